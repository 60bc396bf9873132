package dev.trophic.design.services;

import dev.trophic.design.edits.Declarations;
import dev.trophic.design.edits.Field;
import dev.trophic.design.edits.Need;
import dev.trophic.design.text.Boxes;
import dev.trophic.design.text.Draft;
import dev.trophic.design.text.HeldArrows;
import dev.trophic.design.text.Refusal;
import dev.trophic.design.text.Revision;
import dev.trophic.design.text.Surroundings.Prompt;
import dev.trophic.design.text.TextResource;
import dev.trophic.model.Part;
import dev.trophic.model.Replica;
import dev.trophic.model.semantics.Kind;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.emf.ecore.EObject;

/** The tools that change the text. Each returns an object, as Sirius's operations expect. */
public class ToolServices {
  /** Sirius rolls a tool back, its changes to the diagram too, if the cancellation says this. */
  private static final String ROLL_BACK = "-RT-";

  /** Declares a part of a {@link Kind} inside a box or the deployment. */
  public EObject declare(EObject container, String kind) {
    return edit(container, draft -> Declarations.create(draft, Kind.valueOf(kind), container));
  }

  public EObject rename(EObject box, String name) {
    return edit(box, draft -> Declarations.rename(draft, box, name));
  }

  /** Removes the declaration of a box, with all its replicas. */
  public EObject undeclare(EObject box) {
    return edit(box, draft -> draft.editor().remove(draft.part(box)));
  }

  public EObject moveTo(EObject box, EObject container) {
    return edit(box, draft -> Declarations.move(draft, box, container));
  }

  public EObject connect(EObject from, String need, EObject to) {
    return edit(from, draft -> Need.valueOf(need).connect(draft, from, to));
  }

  /** An arrow whose other end has just been deleted has gone with it. */
  public EObject disconnect(EObject from, String need, EObject to) {
    return TextResource.of(to).isEmpty()
        ? from
        : edit(from, draft -> Need.valueOf(need).disconnect(draft, from, to));
  }

  public EObject retarget(EObject from, String need, EObject to, EObject newTo) {
    edit(from, draft -> Need.valueOf(need).retarget(draft, from, to, newTo));
    siblings(from).forEach(each -> held(from).hold(each, need, newTo));
    return from;
  }

  public EObject handOver(EObject from, String need, EObject to, EObject newFrom) {
    edit(from, draft -> Need.valueOf(need).handOver(draft, from, to, newFrom));
    siblings(to).forEach(each -> held(from).hold(newFrom, need, each));
    return from;
  }

  /** Asks for the new value of a {@link Field}, and checks it while it is typed. */
  public EObject prompt(EObject box, String field) {
    return revise(box, resource -> ask(resource, box, Field.valueOf(field)));
  }

  private static Stream<Replica> siblings(EObject box) {
    return box instanceof Replica replica
        ? replica.getComponent().getReplicas().stream().filter(each -> each != box)
        : Stream.empty();
  }

  private static HeldArrows held(EObject box) {
    return TextResource.of(box).orElseThrow().heldArrows();
  }

  private static Revision ask(TextResource resource, EObject box, Field field) {
    Part part = resource.draft().part(box);
    Function<String, Revision> written = answer -> field.write(resource.draft(), part, answer);
    Prompt prompt =
        new Prompt(
            field.title() + " of " + Boxes.part(box).getName(),
            field.hint(),
            field.read(resource.drawn(), part),
            answer -> objection(() -> written.apply(answer)));
    return resource
        .surroundings()
        .ask(prompt)
        .map(written)
        .orElseThrow(() -> new OperationCanceledException(ROLL_BACK));
  }

  private static Optional<String> objection(Runnable attempt) {
    try {
      attempt.run();
      return Optional.empty();
    } catch (Refusal refusal) {
      return Optional.of(refusal.reason());
    }
  }

  private static EObject edit(EObject subject, Consumer<Draft> change) {
    return revise(
        subject,
        resource -> {
          Draft draft = resource.draft();
          change.accept(draft);
          return draft.result();
        });
  }

  /** Of several selected boxes, an earlier one may have taken the subject with it. */
  private static EObject revise(EObject subject, Function<TextResource, Revision> change) {
    TextResource.of(subject)
        .ifPresent(
            resource -> {
              try {
                resource.adopt(change.apply(resource));
              } catch (Refusal refusal) {
                resource.surroundings().refused(refusal.reason());
                throw new OperationCanceledException(ROLL_BACK);
              }
            });
    return subject;
  }
}
