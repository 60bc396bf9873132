package dev.trophic.design.text;

import dev.trophic.model.Deployment;
import dev.trophic.model.Part;
import dev.trophic.model.semantics.Parts;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.emf.common.util.ECollections;
import org.eclipse.emf.common.util.EList;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;

/**
 * Makes a live model equal to a parsed one. Declarations that stay keep their objects, and so their
 * boxes keep their positions.
 */
final class ModelReconciler {
  /** From a copy of the parsed model to the live object that stands in for it. */
  private final Map<EObject, EObject> kept = new HashMap<>();

  private ModelReconciler(Deployment live, Deployment fresh) {
    kept.put(fresh, live);
    Map<String, Part> known = Parts.byName(live);
    for (Part part : Parts.of(fresh)) {
      Part same = known.get(part.getName());
      if (same != null && same.eClass() == part.eClass()) {
        kept.put(part, same);
      }
    }
    // Text does not record a renaming, so one name gone and one come, of one kind, count as such.
    List<Part> gone = onlyIn(live, fresh);
    List<Part> come = onlyIn(fresh, live);
    if (gone.size() == 1 && come.size() == 1 && gone.get(0).eClass() == come.get(0).eClass()) {
      kept.put(come.get(0), gone.get(0));
    }
  }

  private static List<Part> onlyIn(Deployment one, Deployment other) {
    Map<String, Part> others = Parts.byName(other);
    return Parts.of(one).stream().filter(part -> !others.containsKey(part.getName())).toList();
  }

  static void update(Deployment live, Deployment parsed) {
    Deployment fresh = EcoreUtil.copy(parsed);
    ModelReconciler reconciler = new ModelReconciler(live, fresh);
    reconciler.redirectReferences(fresh);
    reconciler.kept.forEach(reconciler::transfer);
    live.getComponents().forEach(ReplicaPool::attach);
  }

  private void redirectReferences(Deployment fresh) {
    EcoreUtil.UsageCrossReferencer.findAll(kept.keySet(), fresh)
        .forEach(
            (target, settings) ->
                settings.stream()
                    .filter(setting -> isWritten(setting.getEStructuralFeature()))
                    .forEach(setting -> EcoreUtil.replace(setting, target, kept.get(target))));
  }

  private void transfer(EObject fresh, EObject live) {
    for (EStructuralFeature feature : fresh.eClass().getEAllStructuralFeatures()) {
      if (!isWritten(feature)) {
        continue;
      }
      if (feature.isMany()) {
        List<Object> values = values(fresh, feature).stream().map(this::standIn).toList();
        ECollections.setEList(values(live, feature), values);
      } else if (fresh.eIsSet(feature)) {
        live.eSet(feature, fresh.eGet(feature));
      } else {
        live.eUnset(feature);
      }
    }
  }

  private Object standIn(Object value) {
    return value instanceof EObject object ? kept.getOrDefault(object, object) : value;
  }

  private static boolean isWritten(EStructuralFeature feature) {
    return feature.isChangeable()
        && !feature.isDerived()
        && !(feature instanceof EReference link && link.isContainer());
  }

  @SuppressWarnings("unchecked")
  private static EList<Object> values(EObject object, EStructuralFeature feature) {
    return (EList<Object>) object.eGet(feature);
  }
}
