package dev.trophic.model.placement;

import static dev.trophic.model.diagnostics.Phrases.quote;

import dev.trophic.model.PinRule;
import dev.trophic.model.PlacementRule;
import dev.trophic.model.semantics.Instance;
import dev.trophic.model.semantics.Notation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.eclipse.jdt.annotation.Nullable;

/** Changes a copy of a placement as replicas move. Rules count the domains that are down, too. */
public final class Rescheduler {
  private final PlacementProblem problem;
  private final Assignment first;
  private @Nullable Assignment changed;

  public Rescheduler(PlacementProblem problem, Assignment first) {
    this.problem = problem;
    this.first = first;
  }

  /** Frees the room of a replica, which no rule counts any more. */
  public void evict(Instance replica) {
    current().seat(problem.workload(replica.part()), position(replica), Assignment.PENDING);
  }

  /** The hosts that are up, have room, and obey the rules of an evicted replica. */
  public List<Instance> hostsFor(Instance replica, Predicate<Instance> up) {
    ScheduledComponent workload = problem.workload(replica.part());
    List<Instance> hosts = new ArrayList<>();
    for (int host : workload.hosts()) {
      if (canReach(replica, host, up) && current().canTake(workload, host)) {
        hosts.add(problem.hosts.get(host));
      }
    }
    return hosts;
  }

  /** Puts a replica on one of its {@link #hostsFor possible hosts}. */
  public void seat(Instance replica, Instance host) {
    current().seat(problem.workload(replica.part()), position(replica), problem.numberOf(host));
  }

  /** Why a replica has no possible host, unless that is because none within its reach is up. */
  public Optional<String> refusal(Instance replica, Predicate<Instance> up) {
    ScheduledComponent workload = problem.workload(replica.part());
    return IntStream.of(workload.hosts())
        .filter(host -> canReach(replica, host, up))
        .mapToObj(
            host ->
                current().obstacle(workload, host) instanceof PlacementRule rule
                    ? quote(Notation.of(rule)) + " allows no host that is up"
                    : "no room")
        .max(Comparator.naturalOrder());
  }

  private boolean canReach(Instance replica, int host, Predicate<Instance> up) {
    ScheduledComponent workload = problem.workload(replica.part());
    int origin = first.seats[workload.index()][position(replica)];
    for (PinRule pin : workload.component().getPinned()) {
      int[] domain = problem.domain(pin);
      if (origin != Assignment.PENDING && domain[origin] >= 0 && domain[host] != domain[origin]) {
        return false;
      }
    }
    return up.test(problem.hosts.get(host));
  }

  /** Most incidents move nothing, and need no copy. */
  private Assignment current() {
    Assignment known = changed;
    if (known == null) {
      known = new Assignment(first);
      changed = known;
    }
    return known;
  }

  private static int position(Instance replica) {
    return Math.max(0, replica.replica() - 1);
  }
}
