package dev.trophic.model.semantics;

import dev.trophic.model.drills.Control;
import dev.trophic.model.drills.Drill;
import dev.trophic.model.drills.DrillsPackage;
import dev.trophic.model.drills.Pods;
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
  private final Map<Instance, Map<EReference, EObject>> lines = new LinkedHashMap<>();

  public Controls(Drill drill, Selection selection) {
    for (Control control : drill.getControls()) {
      for (Instance instance : selection.controlled(control)) {
        Map<EReference, EObject> own = lines.computeIfAbsent(instance, key -> new HashMap<>());
        control.eContents().forEach(line -> own.put(line.eContainmentFeature(), line));
      }
    }
  }

  /** What any control selects, in the order of first mention. */
  public Set<Instance> instances() {
    return Collections.unmodifiableSet(lines.keySet());
  }

  /** The step of the last control that selects an instance and has that line. */
  public Optional<Step> step(Instance instance, EReference line) {
    return line(instance, line).map(Step.class::cast);
  }

  public Optional<Pods> pods(Instance instance) {
    return line(instance, DrillsPackage.Literals.CONTROL__PODS).map(Pods.class::cast);
  }

  private Optional<EObject> line(Instance instance, EReference line) {
    return Optional.ofNullable(lines.getOrDefault(instance, Map.of()).get(line));
  }
}
