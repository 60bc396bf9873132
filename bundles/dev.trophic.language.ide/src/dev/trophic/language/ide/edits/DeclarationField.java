package dev.trophic.language.ide.edits;

import static java.util.Objects.requireNonNull;

import dev.trophic.language.edit.ClauseSpans;
import dev.trophic.language.edit.ModelEditor;
import dev.trophic.model.Component;
import dev.trophic.model.Part;
import dev.trophic.model.diagnostics.Span;
import dev.trophic.model.semantics.Clause;
import dev.trophic.model.semantics.Kind;
import dev.trophic.model.semantics.Placement;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;

/**
 * A piece of a declaration that is edited as language text: a clause, or the number of replicas.
 *
 * @param clause empty for the number of replicas
 */
public record DeclarationField(Optional<Clause> clause) {
  public static final DeclarationField REPLICAS = new DeclarationField(Optional.empty());

  /** The value of a clause that is a keyword alone, where the part has it. */
  public static final String YES = "yes";

  private static final String AMONG = "among ";
  private static final Map<Clause, Clause> PARTNERS =
      Map.of(Clause.CAPACITY, Clause.LOAD, Clause.LOAD, Clause.CAPACITY);

  public static DeclarationField of(Clause clause) {
    return new DeclarationField(Optional.of(clause));
  }

  /** All that a part of this one's kind can have, in the order in which they are printed. */
  public static List<DeclarationField> of(Part part) {
    return Stream.concat(Stream.of(REPLICAS), Stream.of(Clause.values()).map(DeclarationField::of))
        .filter(field -> field.appliesTo(part))
        .toList();
  }

  public boolean appliesTo(Part part) {
    return clause
        .map(known -> known.feature().getEContainingClass().isInstance(part))
        .orElse(part instanceof Component);
  }

  /** The clause's keyword. */
  public String title(Part part) {
    return clause.map(known -> known.keyword(Kind.of(part))).orElse("replicas");
  }

  /** The field that a part must have exactly if it has this one. */
  public Optional<DeclarationField> partner() {
    return clause.filter(PARTNERS::containsKey).map(own -> of(requireNonNull(PARTNERS.get(own))));
  }

  /** How to write a value. */
  public String hint() {
    return clause.map(Clause::help).orElse("How many there are.");
  }

  /** Whether its only values are {@link #YES} and none. */
  public boolean isFlag() {
    return clause.filter(Clause::isFlag).isPresent();
  }

  /** The value as the text of a parsed part has it, or empty. Hosts keep their {@code among}. */
  public String read(Part part) {
    if (clause.isEmpty()) {
      return Objects.toString(((Component) part).getReplicaCount(), "");
    }
    Clause known = clause.get();
    if (!known.isIn(part)) {
      return "";
    } else if (known.isFlag()) {
      return YES;
    }
    String text = NodeModelUtils.getNode(part).getRootNode().getText();
    Span value = ClauseSpans.value(part, known).orElseThrow();
    StringBuilder read =
        new StringBuilder(known == Clause.HOSTING && Placement.isScheduled(part) ? AMONG : "");
    read.append(text, value.offset(), value.end());
    if (known.isRule()) {
      List<INode> rules = NodeModelUtils.findNodesForFeature(part, known.feature());
      for (INode rule : rules.subList(1, rules.size())) {
        read.append(' ').append(text, rule.getOffset(), rule.getEndOffset());
      }
    }
    return read.toString();
  }

  /**
   * Gives a part another value, or none for an empty one. The result is still to be checked, by
   * {@link NewErrors#refuseAll} and {@link #requireWritten}.
   */
  public void write(ModelEditor editor, Part part, String answer) {
    String value = answer.strip();
    Clause known = clause.orElse(null);
    if (known == null) {
      editor.setReplicaCount((Component) part, value.isEmpty() ? null : count(value));
    } else if (known == Clause.HOSTING) {
      writeHosts(editor, (Component) part, value);
    } else if (value.isEmpty()) {
      editor.unset(part, known);
    } else if (known.isFlag() && !value.equals(YES)) {
      throw new EditException("write '" + YES + "' or nothing");
    } else {
      editor.set(part, known, known.isFlag() ? "" : value);
    }
  }

  /**
   * Refuses an answer that reaches beyond this field. A trailing comment, for one, would swallow
   * the clauses that follow on its line.
   *
   * @param edited the part as the edited text has it, if it still does
   */
  public void requireWritten(Optional<Part> edited, String answer) {
    String written = edited.map(this::read).orElse("");
    if (clause.isPresent() && !withoutBlanks(written).equals(withoutBlanks(answer))) {
      throw new EditException("write only the value here; edit anything else in the text");
    }
  }

  private static String withoutBlanks(String text) {
    return text.replaceAll("\\s", "");
  }

  private static void writeHosts(ModelEditor editor, Component component, String value) {
    if (value.startsWith(AMONG)) {
      editor.setHosts(component, true, value.substring(AMONG.length()).strip());
      return;
    }
    DeclarationEdits.requireNoRules(component);
    if (value.isEmpty()) {
      editor.unset(component, Clause.HOSTING);
    } else if (Placement.isScheduled(component)) {
      editor.setHosts(component, false, value);
    } else {
      editor.set(component, Clause.HOSTING, value);
    }
  }

  private static int count(String value) {
    try {
      return Integer.parseInt(value);
    } catch (NumberFormatException notACount) {
      throw new EditException("the number of replicas is a whole number, such as 3");
    }
  }
}
