package dev.trophic.analysis.recovery;

import static dev.trophic.analysis.recovery.Network.NEVER;
import static dev.trophic.analysis.recovery.Network.NONE;

import com.google.common.collect.Lists;
import dev.trophic.model.semantics.Instance;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a part waits for last, what that waits for, and so on. */
final class CriticalPath {
  /** From the part to its first cause. */
  final List<Integer> nodes = new ArrayList<>();

  /**
   * Those of the nodes that are stopped or fail over, and do not merely wait for what they need.
   */
  final List<Integer> sources = new ArrayList<>();

  /** Empty unless the path comes back to itself. */
  final List<Integer> circle = new ArrayList<>();

  private final Simulation run;

  CriticalPath(Simulation run, int part) {
    this.run = run;
    Set<Integer> seen = new HashSet<>();
    for (List<Integer> step = trace(run, part); !step.isEmpty(); ) {
      int source = step.get(step.size() - 1);
      nodes.addAll(step);
      if (!seen.add(source)) {
        nodes.remove(nodes.size() - 1);
        circle.addAll(nodes.subList(nodes.indexOf(source), nodes.size()));
        break;
      }
      sources.add(source);
      step = before(source);
    }
  }

  private List<Integer> before(int source) {
    Network network = run.network;
    Network.Unit unit = network.unit(source);
    if (!network.members.get(source)) {
      return unit.members()
          .filter(member -> run.begunAt(source) > 0 && run.readyAt(member) == run.begunAt(source))
          .limit(1)
          .boxed()
          .toList();
    } else if (run.begunAt(source) > run.hostedAt(source)) {
      return trace(run, unit.start());
    }
    int host = hostAwaited(run, source);
    return host == NONE ? List.of() : trace(run, host);
  }

  /** The gate of the host that a stopped member waits for, if it does. */
  static int hostAwaited(Simulation run, int member) {
    Network network = run.network;
    if (network.absent.get(member)
        || run.incident.failed().get(member) && run.hostedAt(member) == NEVER) {
      return NONE;
    }
    int host = network.host(member);
    if (network.isScheduled(member) && run.seating instanceof PlacedSeating placed) {
      Instance moved = placed.moves.get(member);
      boolean refused =
          moved == null && placed.hasLeft(member) && placed.refusal(run, member).isPresent();
      host = moved != null ? network.node(moved) : refused ? NONE : placed.origin(member);
    }
    return host != NONE && run.upAt(host) == run.hostedAt(member) ? host : NONE;
  }

  /**
   * The nodes on the shortest way from a gate to a source that comes up at the same time, or
   * nothing if the gate was never down or can never hold.
   */
  static List<Integer> trace(Simulation run, int start) {
    Map<Integer, Integer> users = new HashMap<>(Map.of(start, NONE));
    Deque<Integer> open = new ArrayDeque<>(List.of(start));
    Deque<Integer> spare = new ArrayDeque<>();
    while (open.size() + spare.size() > 0 && run.upAt(start) > 0) {
      int gate = open.isEmpty() ? spare.remove() : open.remove();
      if (isSource(run, gate)) {
        return Lists.reverse(
            Stream.iterate(gate, each -> each != NONE, each -> users.getOrDefault(each, NONE))
                .filter(run.network::isNode)
                .toList());
      }
      run.network.spend(run.network.inputs(gate).length);
      // A stopped replica is not to blame while enough others run, and only lack what they need.
      boolean enoughRun =
          IntStream.of(run.network.inputs(gate))
                  .filter(
                      input ->
                          run.upAt(input) < run.upAt(start)
                              || run.upAt(input) == run.upAt(start) && !isSource(run, input))
                  .count()
              >= run.network.count(gate);
      IntStream.of(run.network.inputs(gate))
          .filter(
              input -> run.upAt(input) == run.upAt(start) && users.putIfAbsent(input, gate) == null)
          .forEach(input -> (enoughRun && isSource(run, input) ? spare : open).add(input));
    }
    return List.of();
  }

  private static boolean isSource(Simulation run, int gate) {
    return run.network.isNode(gate)
        && run.hasStopped(gate)
        && run.readyAt(gate) == run.upAt(gate)
        && (run.network.members.get(gate) || run.upAt(gate) < NEVER);
  }
}
