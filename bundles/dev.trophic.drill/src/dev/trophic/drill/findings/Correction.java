package dev.trophic.drill.findings;

import dev.trophic.language.TrophicLanguage;
import dev.trophic.language.edit.ModelEditor;
import dev.trophic.language.formatting.DeploymentPrinter;
import dev.trophic.model.Communication;
import dev.trophic.model.Component;
import dev.trophic.model.Conjunction;
import dev.trophic.model.Deployment;
import dev.trophic.model.Disjunction;
import dev.trophic.model.Formula;
import dev.trophic.model.Part;
import dev.trophic.model.Reference;
import dev.trophic.model.diagnostics.Document;
import dev.trophic.model.semantics.Clause;
import dev.trophic.model.semantics.Conditions;
import dev.trophic.model.semantics.Instance;
import dev.trophic.model.semantics.Kind;
import dev.trophic.model.semantics.Notation;
import dev.trophic.model.semantics.Parts;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A change of one declaration that makes the model agree with a drill.
 *
 * @param label such as "Add 'uses db' to web"
 */
public record Correction(String label, UnaryOperator<ModelEditor> edit) {
  /** Makes a part need another. */
  static Correction need(Part part, Instance needed) {
    String target = Notation.of(needed);
    if (!(part instanceof Component component)
        || Parts.mentionedIn(part.getRequires()).contains(needed.part())
        || Kind.of(needed.part()).isInfrastructure()) {
      return require(part, target);
    }
    return use(component, needed)
        .filter(Communication::isOptional)
        .map(
            use ->
                new Correction(
                    "Make the use of " + target + " by " + part.getName() + " required",
                    editor -> editor.setOptional(use, false)))
        .orElseGet(
            () ->
                new Correction(
                    "Add 'uses " + target + "' to " + part.getName(),
                    editor -> editor.addUse(component, target, false)));
  }

  /** Makes a part need at least one of several. */
  static Correction needAny(Part part, List<Instance> needed) {
    String any = needed.stream().map(Notation::of).collect(Collectors.joining(" or "));
    return require(part, part.getRequires() == null ? any : "(" + any + ")");
  }

  /** Lets a part do without another, where one plain use or one term of its formula needs it. */
  static Optional<Correction> spare(Part part, Instance lost) {
    Optional<Communication> use =
        part instanceof Component component ? use(component, lost) : Optional.empty();
    String label = "Let " + part.getName() + " do without " + Notation.of(lost);
    if (use.filter(Conditions.hardUses(part)::contains).isPresent()) {
      return Optional.of(new Correction(label, editor -> editor.setOptional(use.get(), true)));
    }
    Formula formula = part.getRequires();
    List<Formula> terms =
        formula instanceof Conjunction all
            ? all.getOperands()
            : Stream.ofNullable(formula).toList();
    return terms.stream()
        .filter(term -> term instanceof Reference reference && Instance.of(reference).equals(lost))
        .filter(term -> part instanceof Component || terms.size() > 1)
        .findFirst()
        .map(
            term ->
                new Correction(
                    label,
                    editor -> {
                      use.ifPresent(each -> editor.setOptional(each, true));
                      return editor.remove((Reference) term);
                    }));
  }

  /**
   * The declaration after this change, on one line. The document is the one that the part is in.
   */
  public String declaration(Document document, Part part) {
    ModelEditor editor = edit.apply(new ModelEditor(document));
    Deployment changed = TrophicLanguage.read(editor.sources()).deployment();
    return DeploymentPrinter.oneLine(Parts.byName(changed).getOrDefault(part.getName(), part));
  }

  private static Correction require(Part part, String term) {
    Formula old = part.getRequires();
    String before =
        old == null
            ? ""
            : (old instanceof Disjunction ? "(" + Notation.of(old) + ")" : Notation.of(old))
                + " and ";
    return new Correction(
        "Make " + part.getName() + " require " + term,
        editor -> editor.set(part, Clause.REQUIRES, before + term));
  }

  private static Optional<Communication> use(Component user, Instance target) {
    return user.getUses().stream()
        .filter(use -> Instance.of(use.getTarget()).equals(target))
        .findFirst();
  }
}
