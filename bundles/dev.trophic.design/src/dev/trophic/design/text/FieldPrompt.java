package dev.trophic.design.text;

import dev.trophic.design.text.ResourceContext.Prompt;
import dev.trophic.language.ide.edits.DeclarationField;
import dev.trophic.language.ide.edits.EditException;
import dev.trophic.model.Part;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.eclipse.emf.ecore.EObject;

/** Asks for the value of a field, and checks it while it is typed. */
public final class FieldPrompt {
  private FieldPrompt() {}

  /**
   * The text with the answer, unless the user cancels.
   *
   * @param given what other fields are to have, in the same step
   */
  public static Optional<TextRevision> ask(
      TextResource resource,
      EObject box,
      DeclarationField field,
      String initial,
      Map<DeclarationField, String> given) {
    Part part = Boxes.part(box);
    Function<String, TextRevision> written =
        answer -> {
          Map<DeclarationField, String> answers = new HashMap<>(given);
          answers.put(field, answer);
          return resource.beginEdit().with(box, answers);
        };
    Prompt prompt =
        new Prompt(
            part.getName() + ": " + field.title(part),
            field.hint(),
            initial,
            answer -> objection(() -> written.apply(answer)));
    return resource.context().ask(prompt).map(written);
  }

  private static Optional<String> objection(Runnable attempt) {
    try {
      attempt.run();
      return Optional.empty();
    } catch (EditException refusal) {
      return Optional.of(refusal.reason());
    }
  }
}
