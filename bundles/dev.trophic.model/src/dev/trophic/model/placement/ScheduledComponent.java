package dev.trophic.model.placement;

import com.google.common.primitives.Doubles;
import com.google.common.primitives.ImmutableIntArray;
import com.google.common.primitives.Ints;
import dev.trophic.model.Component;
import dev.trophic.model.PlacementRule;
import dev.trophic.model.semantics.Instance;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.jdt.annotation.Nullable;

/**
 * A component that a scheduler places, with its rules over the numbered hosts of a {@link
 * PlacementProblem}.
 *
 * @param hosts those that could take a replica if nothing else were scheduled
 * @param takes of each resource
 * @param refusal the rule that leaves it no host, if it has none and room is not to blame
 */
record ScheduledComponent(
    int index,
    Component component,
    int replicas,
    int[] hosts,
    double[] takes,
    List<Limit> limits,
    List<Link> links,
    @Nullable PlacementRule refusal) {
  /**
   * Limits the replicas in each domain.
   *
   * @param domain of each host, or -1
   * @param domains how many there are, with those that stay empty
   * @param skew or 0 for at most one replica in each
   */
  record Limit(PlacementRule rule, int[] domain, int domains, int skew) {
    /** The most replicas in one domain, of so many in all. */
    int most(int replicas) {
      return skew == 0 ? 1 : replicas - fewestOutside(1, replicas);
    }

    /** How many of so many spread replicas certainly stand outside some domains. */
    int fewestOutside(int hit, int replicas) {
      long fewest = replicas;
      for (long least = Math.max(0, replicas / domains - (long) skew);
          least <= replicas / domains;
          least++) {
        if (domains * (least + skew) >= replicas) {
          fewest =
              Math.min(fewest, Math.max((domains - hit) * least, replicas - hit * (least + skew)));
        }
      }
      return (int) Math.max(0, fewest);
    }

    /** Some hosts by their domains. One without a domain is a group by itself. */
    List<int[]> groups(int[] hosts) {
      Map<Integer, ImmutableIntArray.Builder> groups = new LinkedHashMap<>();
      for (int host : hosts) {
        groups
            .computeIfAbsent(
                domain[host] < 0 ? -1 - host : domain[host], key -> ImmutableIntArray.builder(1))
            .add(host);
      }
      return groups.values().stream().map(each -> each.build().toArray()).toList();
    }
  }

  /** Keeps the replicas in, or out of, the domains of another workload or its own. */
  record Link(PlacementRule rule, int[] domain, int other, boolean together) {}

  boolean needsRoom() {
    for (double amount : takes) {
      if (amount > 0) {
        return true;
      }
    }
    return false;
  }

  String replica(int position) {
    return Instance.of(component).member(position).name();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other;
  }

  @Override
  public int hashCode() {
    return index;
  }

  /** All but its links. The many workloads of a large cluster have few shapes. */
  List<Object> shape() {
    return List.of(
        replicas,
        Ints.asList(hosts),
        Doubles.asList(takes),
        limits.stream()
            .map(limit -> List.of(limit.rule().getKey(), limit.domains(), limit.skew()))
            .toList());
  }
}
