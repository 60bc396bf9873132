package dev.trophic.model.semantics;

import dev.trophic.model.drills.Control;
import dev.trophic.model.drills.Drill;
import dev.trophic.model.drills.Step;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;

/** Which steps a drill has for each part and replica. */
public final class Controls {
  private final Map<Instance, Map<EReference, Step>> lines = new LinkedHashMap<>();

  public Controls(Drill drill, Selection selection) {
    for (Control control : drill.getControls()) {
      for (Instance instance : selection.controlled(control)) {
        Map<EReference, Step> steps = lines.computeIfAbsent(instance, key -> new HashMap<>());
        for (EObject line : control.eContents()) {
          if (line instanceof Step step) {
            steps.put(step.eContainmentFeature(), step);
          }
        }
      }
    }
  }

  /** What any control selects, in the order of first mention. */
  public Set<Instance> instances() {
    return Collections.unmodifiableSet(lines.keySet());
  }

  /** The step of the last control that selects an instance and has that line. */
  public Optional<Step> step(Instance instance, EReference line) {
    return Optional.ofNullable(lines.getOrDefault(instance, Map.of()).get(line));
  }
}
