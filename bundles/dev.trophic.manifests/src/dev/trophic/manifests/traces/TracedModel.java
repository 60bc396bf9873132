package dev.trophic.manifests.traces;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.graph.SuccessorsFunction;
import com.google.common.graph.Traverser;
import dev.trophic.language.notes.ImportNote;
import dev.trophic.model.Deployment;
import dev.trophic.model.InternalComponent;
import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.model.semantics.Instance;
import dev.trophic.model.semantics.Names;
import dev.trophic.model.semantics.Notation;
import dev.trophic.model.semantics.Placement;
import dev.trophic.workspace.input.ImportSummary;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** The traffic in the terms of one model: the parts that it calls for, and their notes. */
final class TracedModel {
  /**
   * A dependency.
   *
   * @param target its name in the model
   */
  record Use(String target, CallTally.Verdict verdict, ImportNote note) {
    boolean isOptional() {
      return verdict == CallTally.Verdict.OPTIONAL;
    }
  }

  /**
   * A service, or something that one calls.
   *
   * @param name in the model
   * @param traced in the traces
   * @param load the requests a second that it served, if that is known
   */
  record Subject(
      String name, String traced, boolean external, List<Use> uses, Optional<String> load) {
    List<ImportNote> notes() {
      List<ImportNote> notes = new ArrayList<>(List.of(TraceNotes.head(traced)));
      load.ifPresent(
          rate ->
              notes.add(new ImportNote(TraceNotes.LOAD + rate, "requests a second, as recorded")));
      uses.forEach(use -> notes.add(use.note()));
      return notes;
    }
  }

  /**
   * A journey.
   *
   * @param name for the model, unless it has the journey already
   * @param traced the service and the operation
   * @param needs the names in the model of all that it waits for
   * @param weight its share of the requests, in hundredths
   * @param load how many requests were seen, and at what rate
   */
  record Route(String name, String traced, List<String> needs, int weight, String load) {
    String formula() {
      return needs.stream().map(Names::write).collect(Collectors.joining(" and "));
    }

    List<ImportNote> notes() {
      return List.of(
          TraceNotes.head(traced),
          new ImportNote(ImportNote.REQUIRES + formula(), ""),
          new ImportNote(TraceNotes.WEIGHT + weight, load));
    }
  }

  static final String GUESSED = "only traces show it, so its replicas and their hosts are a guess";

  final List<Subject> subjects = new ArrayList<>();
  final List<Route> routes = new ArrayList<>();

  private final Traffic traffic;
  private final TraceNames names;
  private final Map<String, Map<String, CallTally>> calls = new HashMap<>();
  private final Optional<Instance> usualHost;
  private final ImportSummary summary;

  TracedModel(
      Traffic traffic, Deployment model, UnaryOperator<String> settled, ImportSummary summary) {
    this.traffic = traffic;
    this.summary = summary;
    names = new TraceNames(traffic, model, settled, summary);
    usualHost =
        model.getComponents().stream()
            .filter(InternalComponent.class::isInstance)
            .flatMap(each -> Placement.listedHosts(each).stream())
            .map(each -> each.expand().get(0))
            .findFirst();
    traffic.calls.forEach(
        (call, tally) ->
            calls
                .computeIfAbsent(names.of(call.caller()), key -> new TreeMap<>())
                .computeIfAbsent(names.of(call.target()), key -> new CallTally())
                .plus(tally));
    Multiset<String> served = served();
    Map<String, String> traced = names.subjects();
    traced.forEach(
        (name, origin) -> {
          List<Use> uses = new ArrayList<>();
          calls
              .getOrDefault(name, Map.of())
              .forEach(
                  (target, tally) -> {
                    if (!target.equals(name)) {
                      uses.add(
                          new Use(
                              target,
                              tally.verdict(),
                              new ImportNote(
                                  tally.verdict().words
                                      + Names.write(traced.getOrDefault(target, target)),
                                  tally.evidence())));
                    }
                  });
          uses.stream()
              .filter(Use::isOptional)
              .forEach(
                  use ->
                      summary.guess(
                          "that these are optional, as requests succeeded without them",
                          name + " → " + use.target()));
          subjects.add(
              new Subject(
                  name,
                  origin,
                  !traffic.services.contains(origin),
                  uses,
                  rate(served.count(name))));
        });
    long total = traffic.entries.values().stream().mapToLong(requests -> requests.count).sum();
    traffic.entries.entrySet().stream()
        .sorted(
            Map.Entry.comparingByKey(
                Comparator.comparing(Traffic.Entry::service)
                    .thenComparing(Traffic.Entry::operation)))
        .forEach(each -> routes.add(route(each.getKey(), each.getValue(), total)));
  }

  /** For each name in the model, the requests that came in there or called it. */
  private Multiset<String> served() {
    Multiset<String> served = HashMultiset.create();
    traffic.calls.forEach((call, tally) -> served.add(names.of(call.target()), tally.requests()));
    traffic.entries.forEach(
        (entry, requests) -> served.add(names.of(entry.service()), requests.count));
    return served;
  }

  private Optional<String> rate(int requests) {
    return requests > 0 && traffic.seconds > 0
        ? Optional.of(rounded(requests / traffic.seconds))
        : Optional.empty();
  }

  /** The host of a service that the model lacks. With none, it would outlive every machine. */
  Optional<Instance> host(Subject added) {
    Optional<Instance> host = usualHost.filter(each -> !added.external());
    host.ifPresent(
        each ->
            summary.guess(
                "one replica on " + each.name() + " for what only the traces have", added.name()));
    return host;
  }

  /** The notes, as an import of manifests would write them, that put a guessed host in doubt. */
  static List<ImportNote> guessed(Subject added, Instance host) {
    return List.of(
        new ImportNote(ImportNote.TRACED + " " + Names.write(added.name()), ""),
        new ImportNote("on " + Notation.of(host), ""),
        new ImportNote(ImportNote.DOUBT, GUESSED));
  }

  private Route route(Traffic.Entry entry, Traffic.Requests requests, long total) {
    Map<String, Set<String>> waitsFor = new HashMap<>();
    for (Traffic.Call call : requests.calls) {
      String caller = names.of(call.caller());
      String target = names.of(call.target());
      if (Objects.requireNonNull(calls.getOrDefault(caller, Map.of()).get(target)).verdict()
          != CallTally.Verdict.OPTIONAL) {
        waitsFor.computeIfAbsent(caller, key -> new TreeSet<>()).add(target);
      }
    }
    List<String> needs = new ArrayList<>();
    SuccessorsFunction<String> next = caller -> waitsFor.getOrDefault(caller, Set.of());
    Traverser.forGraph(next).breadthFirst(names.of(entry.service())).forEach(needs::add);
    String load =
        "%s of %s".formatted(Phrases.number(requests.count), Phrases.count(total, "request"));
    if (traffic.seconds > 0) {
      load +=
          ", %s a second over %s s"
              .formatted(rounded(requests.count / traffic.seconds), rounded(traffic.seconds));
    }
    int weight = (int) Math.max(1, Math.round(100.0 * requests.count / total));
    return new Route(
        names.journey(entry),
        Phrases.printable(entry.service() + " " + entry.operation()).strip(),
        needs,
        weight,
        load);
  }

  private static String rounded(double figure) {
    return new BigDecimal(figure, new MathContext(3)).stripTrailingZeros().toPlainString();
  }
}
