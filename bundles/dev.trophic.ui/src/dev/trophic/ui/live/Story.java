package dev.trophic.ui.live;

import dev.trophic.analysis.Outages;
import dev.trophic.model.results.Outage;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Failures that the user is looking at.
 *
 * @param title where they come from
 * @param failures the names of components and replicas
 * @param inTurn whether they happen one after another
 * @param step how many have happened
 */
public record Story(String title, List<String> failures, boolean inTurn, int step) {
  public static final Story NONE = atOnce("", List.of());

  public static Story atOnce(String title, List<String> failures) {
    return new Story(title, List.copyOf(failures), false, failures.size());
  }

  /** A sequence, at its first failure. */
  public static Story inTurn(String title, List<String> failures) {
    return new Story(title, List.copyOf(failures), true, Math.min(1, failures.size()));
  }

  /** The failures that have happened. */
  public List<String> failed() {
    return failures.subList(0, step);
  }

  public boolean canMove(int steps) {
    return inTurn && step + steps >= 0 && step + steps <= failures.size();
  }

  public Story moved(int steps) {
    return canMove(steps) ? new Story(title, failures, true, step + steps) : this;
  }

  /** What has happened, with these restored if they have all failed, and otherwise failed too. */
  public Story toggled(List<String> names) {
    Set<String> failed = new LinkedHashSet<>(failed());
    if (!failed.addAll(names)) {
      names.forEach(failed::remove);
    }
    return atOnce("What if", List.copyOf(failed));
  }

  public Outage outage(Outages outages) {
    return inTurn ? outages.inTurn(failed()) : outages.atOnce(failed());
  }
}
