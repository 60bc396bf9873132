package dev.trophic.manifests.update;

import dev.trophic.language.notes.ManifestMatcher;
import dev.trophic.model.SelectorTerm;
import dev.trophic.model.diagnostics.Document;
import dev.trophic.model.drills.Command;
import dev.trophic.model.drills.Control;
import dev.trophic.model.drills.Drill;
import dev.trophic.model.drills.Pods;
import dev.trophic.model.semantics.Kind;
import dev.trophic.model.semantics.Parts;
import dev.trophic.model.semantics.Placeholders;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import org.eclipse.emf.common.util.ECollections;
import org.eclipse.emf.ecore.util.EcoreUtil;

/** Fits the drill that manifests imply to a model whose user has renamed or deleted workloads. */
public final class DrillNames {
  private DrillNames() {}

  /** Changes the drill, and returns it. */
  public static Drill inModel(Drill fresh, Document model) {
    ManifestMatcher matcher = new ManifestMatcher(model.deployment(), model.text());
    List<Control> controls = new ArrayList<>();
    for (Control control : fresh.getControls()) {
      List<SelectorTerm> terms = control.getTargets().getIncluded();
      terms.removeIf(
          term -> !Kind.isKeyword(term.getWord()) && matcher.part(term.getWord()).isEmpty());
      for (SelectorTerm term : List.copyOf(terms)) {
        String name = term.getWord();
        if (!matcher.inModel(name).equals(name)) {
          Control own = withName(control, name);
          own.getTargets().getIncluded().clear();
          own.getTargets().getIncluded().add(term);
          term.setWord(matcher.inModel(name));
          controls.add(own);
        }
      }
      if (!terms.isEmpty()) {
        controls.add(control);
      }
    }
    ECollections.setEList(fresh.getControls(), controls);
    return fresh;
  }

  /** A copy that has the manifests' name, where the placeholder would give the model's. */
  private static Control withName(Control control, String name) {
    UnaryOperator<String> literal =
        text ->
            text.replaceAll(
                "(?<!\\$)\\$\\{name}", Matcher.quoteReplacement(Placeholders.escape(name)));
    Control copy = EcoreUtil.copy(control);
    Parts.within(copy, Command.class).forEach(step -> step.getArguments().replaceAll(literal));
    Parts.within(copy, Pods.class).forEach(pods -> pods.setLabels(literal.apply(pods.getLabels())));
    return copy;
  }
}
