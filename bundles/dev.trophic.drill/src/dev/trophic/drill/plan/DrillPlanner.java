package dev.trophic.drill.plan;

import static dev.trophic.model.diagnostics.Phrases.quote;

import com.google.common.base.Suppliers;
import com.google.common.collect.Sets;
import dev.trophic.analysis.Analysis;
import dev.trophic.analysis.AnalysisSettings;
import dev.trophic.drill.Deduction;
import dev.trophic.drill.DrillException;
import dev.trophic.drill.DrillScope;
import dev.trophic.drill.PartIndex;
import dev.trophic.drill.ToolCapabilities;
import dev.trophic.drill.trace.ProbeRound;
import dev.trophic.model.Component;
import dev.trophic.model.RecoveryExpectation;
import dev.trophic.model.Scenario;
import dev.trophic.model.SurvivalExpectation;
import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.model.diagnostics.Suggestions;
import dev.trophic.model.results.Threat;
import dev.trophic.model.semantics.Expectations;
import dev.trophic.model.semantics.Instance;
import dev.trophic.model.semantics.Names;
import dev.trophic.model.semantics.Parts;
import dev.trophic.model.semantics.Placement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Makes the plans for one scenario. Each refuses what the tool could not carry out. */
public final class DrillPlanner {
  /** An expectation that a drill can test, on so many failures. */
  private record Expected(
      String text, int failures, Optional<Duration> within, boolean limitsData) {
    String claim(List<String> victims) {
      return quote(text)
          + " holds for "
          + Phrases.list(victims, 4)
          + (limitsData ? "; the data lost is not tested" : "");
    }
  }

  private final ToolCapabilities tool;
  private final Analysis analysis;
  private final PartIndex partIndex;
  private final DrillScope scope;
  private final List<Expected> expected;

  public DrillPlanner(ToolCapabilities tool, Analysis analysis, Scenario scenario) {
    this.tool = tool;
    this.analysis = analysis;
    partIndex = new PartIndex(tool.deployment(), analysis);
    scope = DrillScope.of(tool, scenario);
    expected = tool.testsExpectations() ? expected(scenario) : List.of();
  }

  /** Whether a scenario has an expectation that a drill can test. */
  public static boolean isTestable(Scenario scenario) {
    return !expected(scenario).isEmpty();
  }

  private static List<Expected> expected(Scenario scenario) {
    return Stream.concat(
            Parts.within(scenario, SurvivalExpectation.class).stream()
                .map(
                    each ->
                        new Expected(
                            Expectations.of(each).text(),
                            each.getFailures(),
                            Optional.empty(),
                            false)),
            Parts.within(scenario, RecoveryExpectation.class).stream()
                .map(
                    each ->
                        new Expected(
                            "recovers any " + each.getFailures() + " within " + each.getWithin(),
                            each.getFailures(),
                            Optional.of(each.getWithin().duration()),
                            each.getLosing() != null)))
        .toList();
  }

  public PartIndex partIndex() {
    return partIndex;
  }

  public DrillScope scope() {
    return scope;
  }

  /**
   * What a drill does unless it is told otherwise. That of a cluster tries each set of failures
   * that the scenario expects to survive or recover from, or each single one if it expects nothing.
   */
  public DrillPlan usual() {
    if (!tool.testsExpectations()) {
      return claims();
    }
    requireScope();
    Set<String> injected = scope.rates().keySet();
    List<Integer> sizes =
        expected.stream()
            .map(each -> Math.min(injected.size(), each.failures()))
            .distinct()
            .sorted()
            .toList();
    List<Experiment> experiments = new ArrayList<>();
    for (int size : sizes.isEmpty() ? List.of(1) : sizes) {
      for (Set<String> victims : Sets.combinations(injected, size)) {
        if (experiments.size() == DrillPlan.MAX_EXPERIMENTS) {
          throw DrillPlan.tooLong();
        }
        experiments.add(experiment(List.copyOf(victims)));
      }
    }
    List<String> untested =
        expected.stream()
            .flatMap(each -> scope.spared().stream().map(name -> each.claim(List.of(name))))
            .toList();
    return new DrillPlan(
        Strategy.CLAIMS, experiments, untested, untested.isEmpty() ? List.of() : scope.spared(), 0);
  }

  /** It is held to each expectation that covers its failures. */
  private Experiment experiment(List<String> victims) {
    List<Expected> covering =
        expected.stream()
            .filter(
                each ->
                    victims.size() <= each.failures()
                        && scope.rates().keySet().containsAll(victims))
            .toList();
    List<String> observed =
        Stream.concat(scope.weights().keySet().stream(), scope.unseen().stream()).toList();
    return new Experiment(
        victims,
        covering.stream().map(each -> each.claim(victims)).toList(),
        covering.stream()
            .map(
                each ->
                    new OutageLimit(
                        each.text(), each.within(), observed, unseen(victims, observed)))
            .toList());
  }

  /**
   * What no probe shows, of the observed parts and of what they may lose with the victims' hosts.
   */
  private List<String> unseen(List<String> victims, List<String> observed) {
    Deduction probes =
        new Deduction(
            new ProbeRound(
                tool.probed().stream().map(Instance::name).toList(), List.of(), List.of()));
    Supplier<Set<String>> endangered = Suppliers.memoize(() -> partIndex.mayBeDown(victims));
    Stream<String> needed =
        tool.deployment().getComponents().stream()
            .filter(
                each ->
                    !Placement.listedHosts(each).isEmpty()
                        && probes.isUp(Instance.of(each)).isEmpty())
            .map(Component::getName)
            .filter(
                name ->
                    partIndex.isSoftware(name)
                        && !victims.contains(name)
                        && endangered.get().contains(name))
            .filter(name -> !Collections.disjoint(partIndex.down(List.of(name)), observed));
    return Stream.concat(scope.unseen().stream(), needed).distinct().toList();
  }

  public DrillPlan claims() {
    DrillPlan claims = new ClaimFinder(tool.deployment(), partIndex, tool::victims).plan();
    if (claims.experiments().isEmpty()) {
      throw new DrillException(
          claims.untested().isEmpty()
              ? "the model claims no redundancy and no optional link; choose other experiments: all, random ones, the worst threats or a sequence"
              : "no claim can be tested, such as that "
                  + claims.untested().get(0)
                  + "; for its victim, "
                  + tool.advice());
    }
    return claims;
  }

  /** A replicated name stands for its replicas in turn, unless a control fails them as one. */
  public DrillPlan given(List<List<String>> sequences) {
    List<Experiment> experiments = new ArrayList<>();
    for (List<String> sequence : sequences) {
      List<String> victims =
          sequence.stream().flatMap(name -> victims(name).stream()).map(Instance::name).toList();
      if (Set.copyOf(victims).size() < victims.size()) {
        throw new DrillException(
            "the sequence " + quote(String.join(", ", sequence)) + " fails something twice");
      }
      experiments.add(experiment(victims));
    }
    return new DrillPlan(Strategy.GIVEN, experiments, 0);
  }

  public DrillPlan threats(int count) {
    requireScope();
    AnalysisSettings usual = AnalysisSettings.defaults();
    AnalysisSettings settings =
        new AnalysisSettings(usual.approach(), usual.runs(), usual.seed(), usual.threads(), count);
    List<Threat> threats =
        scope.in(analysis, partIndex).orElseThrow().assess(settings).getThreats();
    if (threats.isEmpty()) {
      throw new DrillException(
          "in scenario " + quote(scope.scenario()) + ", no sequence is a threat");
    }
    return new DrillPlan(
        Strategy.THREATS,
        threats.stream().map(threat -> Experiment.of(threat.getSequence())).toList(),
        0);
  }

  public DrillPlan random(int count, long seed) {
    return predict(Strategy.RANDOM, count, seed);
  }

  public DrillPlan all() {
    return predict(Strategy.ALL, 1, 0);
  }

  /** A drill that follows the running system may come to anything that its scenario injects. */
  public List<Instance> victims(DrillPlan plan) {
    boolean open = plan.strategy() == Strategy.RANDOM || plan.strategy() == Strategy.ALL;
    Stream<String> names =
        open
            ? scope.rates().keySet().stream()
            : plan.experiments().stream().flatMap(each -> each.victims().stream());
    return names.distinct().flatMap(name -> partIndex.find(name).stream()).toList();
  }

  /** Runs the experiments against the model, in the place of the running system. */
  private DrillPlan predict(Strategy strategy, int beginnings, long seed) {
    requireScope();
    List<Experiment> empty = Collections.nCopies(beginnings, Experiment.of(List.of()));
    ExperimentCursor cursor = new ExperimentCursor(new DrillPlan(strategy, empty, seed), scope);
    List<Experiment> experiments = new ArrayList<>();
    while (cursor.hasNext()) {
      if (experiments.size() == DrillPlan.MAX_EXPERIMENTS) {
        throw DrillPlan.tooLong();
      }
      List<String> victims = new ArrayList<>(cursor.next().victims());
      cursor.extend(victims, () -> partIndex.down(victims), victims::add);
      experiments.add(Experiment.of(victims));
    }
    return new DrillPlan(strategy, experiments, seed);
  }

  private void requireScope() {
    if (scope.isEmpty()) {
      throw new DrillException(
          "the drill can %s nothing that scenario %s %s; add a control for %s"
              .formatted(
                  scope.weights().isEmpty() ? "probe" : "fail and probe",
                  quote(scope.scenario()),
                  scope.weights().isEmpty() ? "observes" : "injects",
                  Phrases.list(scope.weights().isEmpty() ? scope.unseen() : scope.spared(), 4)));
    }
  }

  private List<Instance> victims(String name) {
    Instance instance =
        partIndex
            .find(Names.normalize(name))
            .orElseThrow(
                () -> new DrillException(Suggestions.unknownName(name, partIndex.names())));
    List<Instance> victims = tool.victims(instance);
    if (victims.isEmpty()) {
      throw new DrillException("cannot fail " + quote(name) + "; " + tool.advice());
    }
    return victims;
  }
}
