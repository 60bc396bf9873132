package dev.trophic.design.edits;

import dev.trophic.design.text.Draft;
import dev.trophic.design.text.Refusal;
import dev.trophic.design.text.Revision;
import dev.trophic.language.edit.Clause;
import dev.trophic.model.Component;
import dev.trophic.model.Part;
import dev.trophic.model.diagnostics.Span;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.jdt.annotation.Nullable;

/** The pieces of a declaration that are edited as language text, in a dialog. */
public enum Field {
  FORMULA("Formula", Clause.REQUIRES, "What it needs to stay up, such as \"a and (b or 2 of c)\"."),
  HOSTS("Hosts", Clause.HOSTING, "Such as \"node[1], node[2]\" or \"any node\"."),
  MTTF("Mean time to failure", Clause.MTTF, "Such as \"4000 h\" or \"2 y\"."),
  MTTR("Mean time to repair", Clause.MTTR, "Such as \"20 min\"."),
  QUORUM("Quorum", Clause.QUORUM, "A number, \"majority\" or \"all\"."),
  REPLICAS("Replicas", null, "How many there are.");

  private final String title;
  private final @Nullable Clause clause;
  private final String hint;

  Field(String title, @Nullable Clause clause, String hint) {
    this.title = title;
    this.clause = clause;
    this.hint = hint;
  }

  public String title() {
    return title;
  }

  /** How to write a value. */
  public String hint() {
    return hint;
  }

  /** The value as the text has it, or empty. */
  public String read(Revision revision, Part part) {
    Clause known = clause;
    if (known == null) {
      return Objects.toString(((Component) part).getReplicaCount(), "");
    }
    Optional<Span> value = known.value(part);
    return value.map(span -> revision.text().substring(span.offset(), span.end())).orElse("");
  }

  /**
   * The text with another value, or without any for an empty one.
   *
   * @throws Refusal if the value is wrong, or reaches beyond this field
   */
  public Revision write(Draft draft, Part part, String answer) {
    String value = answer.strip();
    Clause known = clause;
    if (known == null) {
      draft.editor().setReplicaCount((Component) part, value.isEmpty() ? null : count(value));
      return draft.finishedResult();
    }
    if (value.isEmpty()) {
      draft.editor().unset(part, known);
    } else {
      draft.editor().set(part, known, value);
    }
    Revision result = draft.finishedResult();
    // A trailing comment, for one, would swallow the clauses that follow on its line.
    String written = result.part(part.getName()).map(each -> read(result, each)).orElse("");
    if (!written.lines().toList().equals(value.lines().toList())) {
      throw new Refusal("write only the value here; edit anything else in the text");
    }
    return result;
  }

  private static int count(String value) {
    try {
      return Integer.parseInt(value);
    } catch (NumberFormatException notACount) {
      throw new Refusal("the number of replicas is a whole number, such as 3");
    }
  }
}
