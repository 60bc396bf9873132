package dev.trophic.analysis.recovery;

import static dev.trophic.analysis.recovery.Network.NEVER;
import static dev.trophic.analysis.recovery.Network.NONE;
import static dev.trophic.model.diagnostics.Phrases.quote;

import com.google.common.collect.Lists;
import dev.trophic.model.Component;
import dev.trophic.model.diagnostics.Durations;
import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.model.results.PartTimeline;
import dev.trophic.model.results.PlacedReplica;
import dev.trophic.model.results.ResultsFactory;
import dev.trophic.model.results.Timeline;
import dev.trophic.model.results.Wait;
import dev.trophic.model.results.WaitCause;
import dev.trophic.model.semantics.Instance;
import dev.trophic.model.semantics.Loads;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tells what the parts wait for in a simulation of one placement. */
final class Explainer {
  private static final ResultsFactory FACTORY = ResultsFactory.eINSTANCE;
  private static final int NAMES_SHOWN = 12;

  private final Simulation run;
  private final Network network;
  private final PlacedSeating seating;

  Explainer(Simulation run) {
    this.run = run;
    network = run.network;
    seating = (PlacedSeating) run.seating;
  }

  /** With the critical path of one part. */
  Timeline timeline(int part) {
    Timeline timeline = FACTORY.createTimeline();
    IntToDoubleFunction lost = DataLoss.in(run);
    run.incident.failed().stream().forEach(node -> timeline.getFailures().add(network.name(node)));
    IntStream.range(0, network.nodes.size())
        .filter(node -> run.upAt(node) > 0 || lost.applyAsDouble(node) > 0 || run.incident.cold())
        .boxed()
        .sorted(Comparator.comparingDouble(node -> run.upAt(node)))
        .forEach(node -> timeline.getParts().add(part(node, lost.applyAsDouble(node))));
    CriticalPath path = new CriticalPath(run, part);
    timeline.getCriticalPath().addAll(names(Lists.reverse(path.nodes)));
    timeline.getCircle().addAll(names(path.circle));
    timeline.getPlacement().addAll(placement());
    seating.moves.forEach(
        (replica, host) ->
            timeline.getMoves().add(placed(network.nodes.get(replica), Optional.of(host))));
    return timeline;
  }

  List<PlacedReplica> placement() {
    return seating.placement.replicas().stream()
        .map(each -> placed(each, seating.placement.hostOf(each)))
        .toList();
  }

  private static PlacedReplica placed(Instance replica, Optional<Instance> host) {
    PlacedReplica placed = FACTORY.createPlacedReplica();
    placed.setReplica(replica.name());
    host.map(Instance::name).ifPresent(placed::setHost);
    return placed;
  }

  private PartTimeline part(int node, double lost) {
    PartTimeline part = FACTORY.createPartTimeline();
    part.setPart(network.name(node));
    part.setOutage(run.upAt(node) / 1000);
    part.setDataLost(lost / 1000);
    if (network.members.get(node) && run.hasStopped(node)) {
      if (network.isScheduled(node) && seating.hasLeft(node)) {
        add(part, network.unit(node).movesAfter(), WaitCause.MOVE, NONE);
      }
      add(part, run.hostedAt(node), hostCause(node), blocker(CriticalPath.hostAwaited(run, node)));
      add(part, run.begunAt(node), WaitCause.START_CONDITION, blocker(network.unit(node).start()));
      add(part, run.readyAt(node), WaitCause.STARTUP, NONE);
    } else if (run.hasStopped(node)) {
      Network.Unit unit = network.unit(node);
      add(
          part,
          run.begunAt(node),
          WaitCause.NEED,
          unit.members()
              .filter(each -> run.readyAt(each) == run.begunAt(node))
              .findFirst()
              .orElse(NONE));
      add(
          part,
          run.readyAt(node),
          WaitCause.FAILOVER,
          unit.members().filter(run::isInterrupted).findFirst().orElse(NONE));
    }
    add(
        part,
        run.upAt(node),
        overload(node).isPresent() ? WaitCause.OVERLOAD : WaitCause.NEED,
        blocker(network.inputs(node)[0]));
    return part;
  }

  private void add(PartTimeline part, double until, WaitCause cause, int blocker) {
    List<Wait> waits = part.getWaits();
    double from = waits.isEmpty() ? 0 : waits.get(waits.size() - 1).getUntil();
    if (until / 1000 > from) {
      Wait wait = FACTORY.createWait();
      wait.setFrom(from);
      wait.setUntil(until / 1000);
      wait.setCause(cause);
      wait.setBlocker(blocker == NONE ? null : network.name(blocker));
      waits.add(wait);
    }
  }

  /** The node that a gate is, or waits for last. */
  private int blocker(int gate) {
    return gate == NONE || network.isNode(gate)
        ? gate
        : CriticalPath.trace(run, gate).stream().findFirst().orElse(NONE);
  }

  private WaitCause hostCause(int member) {
    boolean left = network.isScheduled(member) && seating.hasLeft(member);
    if (CriticalPath.hostAwaited(run, member) != NONE) {
      return left && !network.unit(member).component().getPinned().isEmpty()
          ? WaitCause.PINNED
          : WaitCause.HOST;
    }
    return !left && (network.absent.get(member) || run.incident.failed().get(member))
        ? WaitCause.FAILED
        : WaitCause.PENDING;
  }

  /** In the last moment before it is up. */
  private Optional<String> overload(int node) {
    return network.nodes.get(node).replica() == 0
            && network.nodes.get(node).part() instanceof Component component
        ? Loads.overload(component, each -> run.upAt(network.node(each)) < run.upAt(node))
        : Optional.empty();
  }

  /** Such as "down 6 min, until 'api' is rescheduled". */
  String summary(int part) {
    if (run.upAt(part) == 0) {
      return "stays up";
    }
    CriticalPath path = new CriticalPath(run, part);
    String overload =
        Stream.concat(Stream.of(part), path.nodes.stream())
            .flatMap(
                node ->
                    overload(node)
                        .map(
                            text -> " (" + (node == part ? "" : quoted(node) + " is ") + text + ")")
                        .stream())
            .findFirst()
            .orElse("");
    if (path.sources.isEmpty()) {
      return "never up" + overload;
    }
    return (run.upAt(part) < NEVER
            ? "down " + Durations.text(run.upAt(part)) + ", until " + end(path, part)
            : forGood(path, part))
        + overload;
  }

  private String end(CriticalPath path, int part) {
    int first = path.sources.get(0);
    return path.sources.stream()
        .filter(seating.moves::containsKey)
        .findFirst()
        .map(
            moved ->
                network.nodes.get(moved).part() == network.nodes.get(part).part()
                    ? "rescheduled"
                    : declaration(moved) + " is rescheduled")
        .orElseGet(
            () ->
                (network.unit(first).bare() == part ? "it" : declaration(first))
                    + (network.members.get(first) ? " has started" : " has failed over"));
  }

  private String forGood(CriticalPath path, int part) {
    if (!path.circle.isEmpty()) {
      return "never starts: " + circle(path);
    }
    int root = path.sources.get(path.sources.size() - 1);
    if (hostCause(root) == WaitCause.PENDING && run.hostedAt(root) == NEVER) {
      return (root == part ? "" : "down while " + quoted(root) + " ")
          + "stays pending: "
          + seating.refusal(run, root).orElse("no host is up");
    } else if (!run.incident.failed().get(root)) {
      return "never up: "
          + quoted(root)
          + (network.absent.get(root) ? " is stopped" : " waits for what cannot come up");
    }
    return (root == part ? "down until it is repaired" : "down until " + quoted(root) + " returns")
        + path.sources.stream()
            .filter(node -> network.members.get(node) && hostCause(node) == WaitCause.PINNED)
            .findFirst()
            .map(node -> ": the volume of " + quoted(node) + " is there")
            .orElse("");
  }

  /** Such as "'a' waits for 'b', which waits for 'a'". */
  String circle(CriticalPath path) {
    List<String> names = path.circle.stream().map(this::declaration).distinct().toList();
    return names.size() == 1
        ? names.get(0) + " waits for itself"
        : names.get(0)
            + " waits for "
            + Stream.concat(
                    names.stream().skip(1).limit(NAMES_SHOWN),
                    Stream.of(names.size() > NAMES_SHOWN + 1 ? "others, and so" : names.get(0)))
                .collect(Collectors.joining(", which waits for "))
            + (names.size() > NAMES_SHOWN + 1 ? " for itself" : "");
  }

  /** The starts and failovers on the critical path, each with the time at which it ends. */
  String steps(int part) {
    return Phrases.list(
        Lists.reverse(new CriticalPath(run, part).sources).stream()
            .map(
                node ->
                    declaration(node)
                        + (network.members.get(node) ? " runs at " : " has failed over at ")
                        + Durations.text(run.readyAt(node)))
            .toList(),
        NAMES_SHOWN);
  }

  private List<String> names(List<Integer> nodes) {
    return nodes.stream().map(network::name).distinct().toList();
  }

  private String quoted(int node) {
    return quote(network.name(node));
  }

  private String declaration(int node) {
    return quote(network.nodes.get(node).part().getName());
  }
}
