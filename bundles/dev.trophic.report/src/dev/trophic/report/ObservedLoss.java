package dev.trophic.report;

import dev.trophic.model.results.Impact;
import dev.trophic.model.results.Outage;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What an outage means for one scenario.
 *
 * @param scenario its name
 * @param observed how many parts it observes
 * @param down those of them that are down
 */
public record ObservedLoss(String scenario, int observed, List<String> down) {
  public static ObservedLoss of(String scenario, List<String> observed, Outage outage) {
    Set<String> down = outage.getDown().stream().map(Impact::getPart).collect(Collectors.toSet());
    return new ObservedLoss(
        scenario, observed.size(), observed.stream().filter(down::contains).toList());
  }
}
