package dev.trophic.analysis;

import dev.trophic.model.Component;
import dev.trophic.model.Deployment;
import dev.trophic.model.Part;
import dev.trophic.model.semantics.Parts;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.eclipse.emf.ecore.util.EcoreUtil;

/**
 * A design less the mean times that another lacks for the same components. Stating one changes the
 * figures, but makes a system neither better nor worse.
 *
 * @param shared a copy with only the mean times that both state
 * @param dropped the components that have lost one in it
 */
record MeanTimes(Deployment shared, List<String> dropped) {
  static MeanTimes of(Deployment design, Deployment other) {
    Deployment copy = EcoreUtil.copy(design);
    Map<String, Part> others = Parts.byName(other);
    List<String> dropped = new ArrayList<>();
    for (Component ours : copy.getComponents()) {
      if (others.get(ours.getName()) instanceof Component theirs) {
        boolean mttf = ours.getMttf() != null && theirs.getMttf() == null;
        boolean mttr = ours.getMttr() != null && theirs.getMttr() == null;
        if (mttf || mttr) {
          ours.setMttf(mttf ? null : ours.getMttf());
          ours.setMttr(mttr ? null : ours.getMttr());
          dropped.add(ours.getName());
        }
      }
    }
    return new MeanTimes(copy, dropped);
  }
}
