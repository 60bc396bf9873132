package dev.trophic.drill.report;

import static dev.trophic.model.diagnostics.Phrases.sentence;

import dev.trophic.drill.DrillScope;
import dev.trophic.drill.findings.Disagreement;
import dev.trophic.drill.findings.DrillIndicators;
import dev.trophic.drill.findings.IndicatorComparison;
import dev.trophic.drill.history.DrillRecord;
import dev.trophic.drill.plan.DrillPlan;
import dev.trophic.drill.plan.Experiment;
import dev.trophic.drill.plan.Strategy;
import dev.trophic.drill.run.DryRun;
import dev.trophic.drill.trace.DrillVerdict;
import dev.trophic.drill.trace.ExperimentTrace;
import dev.trophic.drill.trace.InjectedFault;
import dev.trophic.drill.trace.MeasuredOutage;
import dev.trophic.engine.NaturalOrder;
import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.model.results.Assessment;
import dev.trophic.report.NumberFormats;
import dev.trophic.report.sections.Section;
import dev.trophic.report.sections.Section.Tone;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A drill for people: the verdict, what the model has wrong, the indicators and the steps. */
public final class DrillSections {
  private static final int THREATS_SHOWN = 10;
  private static final int NAMES_SHOWN = 8;
  private static final int UNCONTROLLED_SHOWN = 30;

  private DrillSections() {}

  public static List<Section> of(DrillReport report) {
    List<Section> sections = new ArrayList<>(List.of(verdict(report), disagreements(report)));
    if (report.comparison().isPresent()) {
      IndicatorComparison both = report.comparison().get();
      sections.addAll(
          List.of(robustness(report.drill(), both), sensitivities(both), threats(both)));
    } else {
      sections.add(noIndicators(report.drill()));
    }
    sections.add(steps(report));
    sections.removeIf(section -> section.notes().isEmpty() && section.rows().isEmpty());
    return sections;
  }

  /** The verdict and the most telling finding, for one line. */
  public static String summary(DrillReport report) {
    DrillRecord drill = report.drill();
    List<ExperimentTrace> bad =
        drill.traces().stream().filter(trace -> !trace.verdict().isGood()).toList();
    Stream<String> findings =
        Stream.of(
                bad.stream()
                    .filter(
                        trace ->
                            trace.assertions().stream()
                                .anyMatch(each -> each.verdict() == DrillVerdict.FAILED))
                    .flatMap(trace -> trace.reasons().stream()),
                report.disagreements().stream()
                    .map(each -> "the model is wrong: " + each.message()),
                bad.stream().flatMap(trace -> trace.reasons().stream()),
                report.comparison().stream()
                    .map(
                        each ->
                            "the model agrees; robustness "
                                + fixed(each.measured().robustness())
                                + " over "
                                + Phrases.count(each.counted(), "sequence")))
            .flatMap(Function.identity());
    return sentence(
        report.status() + findings.findFirst().map(finding -> "; " + finding).orElse(""));
  }

  /** The experiments of a plan. */
  public static Section plan(DrillPlan plan) {
    Section section = Section.of("Experiments", plan.strategy().label());
    if (plan.strategy() == Strategy.ALL || plan.strategy() == Strategy.RANDOM) {
      section =
          section.note(
              "These follow if the model is right. Each victim is chosen from what is really up.");
    }
    return untested(section, plan.untested(), plan.uncontrolled())
        .table(
            "rll",
            List.of("#", "Fails", "Claim"),
            IntStream.range(0, plan.experiments().size())
                .mapToObj(
                    index -> {
                      Experiment each = plan.experiments().get(index);
                      return List.of(
                          String.valueOf(index + 1),
                          String.join(", ", each.victims()),
                          String.join("\n", each.claims()));
                    }));
  }

  /** The steps of a dry run. */
  public static Section dryRun(List<DryRun.Item> items) {
    return Section.of("Steps", "none has run")
        .table(
            "lll",
            List.of("To", "Of", "Step"),
            items.stream()
                .map(
                    item ->
                        List.of(
                            item.purpose(),
                            Phrases.printable(item.subject()),
                            Phrases.printable(item.step()))));
  }

  private static Section verdict(DrillReport report) {
    DrillRecord drill = report.drill();
    List<ExperimentTrace> traces = drill.traces();
    Map<DrillVerdict, Integer> counts = new TreeMap<>(Comparator.reverseOrder());
    traces.forEach(trace -> counts.merge(trace.verdict(), 1, Integer::sum));
    String tally =
        counts.entrySet().stream()
            .map(each -> each.getValue() + " " + each.getKey().label())
            .collect(Collectors.joining(", "));
    Tone tone = report.verdict().map(DrillSections::tone).orElse(Tone.DOUBTFUL);
    Section section =
        Section.of(
                "Drill " + Phrases.printable(drill.plan().drill()) + ": " + report.status(),
                Phrases.printable(drill.id()))
            .note(
                tone,
                Phrases.count(traces.size(), "experiment")
                    + (tally.isEmpty() ? "." : ": " + tally + "."));
    if (drill.verdict().equals(Optional.of(DrillVerdict.RECORDED))) {
      section = section.note("No assertion was checked.");
    } else if (report.refutesSince()) {
      section =
          section.note(Tone.BAD, "It passed when it ran, but it refutes the model as it is now.");
    }
    for (String remark : drill.remarks()) {
      section = section.note(Tone.DOUBTFUL, sentence(Phrases.printable(remark)));
    }
    if (!drill.isSettled() && !drill.isRunning()) {
      section =
          section.note(
              Tone.BAD,
              "The system may still be faulty. Finish the clean-up with 'trophic drill --recover'.");
    }
    return untested(section, drill.plan().untested(), drill.plan().uncontrolled())
        .table(
            "rllrl",
            List.of("#", "Failed", "Verdict", "Seconds", "Notes"),
            IntStream.range(0, traces.size()).mapToObj(index -> row(index + 1, traces.get(index))));
  }

  private static List<String> row(int number, ExperimentTrace trace) {
    Stream<String> claims = trace.claims().stream().map(claim -> "tests that " + claim);
    return List.of(
        String.valueOf(number),
        Phrases.printable(trace.title()),
        trace.verdict().label(),
        NumberFormats.fixed(trace.seconds(), 1),
        Stream.concat(trace.reasons().stream(), claims)
            .map(Phrases::printable)
            .collect(Collectors.joining("\n")));
  }

  private static Section untested(Section section, List<String> claims, List<String> uncontrolled) {
    return claims.isEmpty()
        ? section
        : section.note(
            Tone.DOUBTFUL,
            Phrases.count(claims.size(), "claim")
                + " of the model cannot be tested, because the drill does not say how to fail "
                + (uncontrolled.isEmpty()
                    ? "what they are about"
                    : Phrases.printable(Phrases.list(uncontrolled, UNCONTROLLED_SHOWN)))
                + ". Add a 'control' with 'fail' and 'restore' steps for each.");
  }

  private static Section disagreements(DrillReport report) {
    Section section = Section.of("The model against the system", "");
    long states = report.drill().traces().stream().mapToLong(trace -> trace.steps().size()).sum();
    if (report.disagreements().isEmpty() && states > 0) {
      return section.note(
          Tone.GOOD,
          "They agree after "
              + (states == 1
                  ? "the fault."
                  : "each of the " + Phrases.number(states) + " faults."));
    }
    for (Disagreement each : report.disagreements()) {
      section =
          section.note(
              Tone.BAD, sentence(each.type().label().replace('-', ' ') + ": " + each.message()));
      Optional<String> proposal = report.proposal(each);
      if (proposal.isPresent()) {
        section = section.note("Proposed: " + proposal.get());
      }
    }
    return section;
  }

  private static Section robustness(DrillRecord drill, IndicatorComparison comparison) {
    DrillScope scope = drill.plan().scope();
    String basis =
        drill.plan().strategy() == Strategy.RANDOM
            ? " drawn with seed " + drill.plan().seed()
            : " of total probability " + NumberFormats.fixed(comparison.measured().coverage(), 4);
    Section section =
        Section.of("Robustness", "scenario " + Phrases.printable(scope.scenario()))
            .note(
                "Measured %s and predicted %s, over %s%s."
                    .formatted(
                        fixed(comparison.measured().robustness()),
                        fixed(comparison.predicted().robustness()),
                        Phrases.count(comparison.counted(), "sequence"),
                        basis));
    if (comparison.overall().isPresent()) {
      Assessment overall = comparison.overall().get();
      String figure = fixed(overall.getRobustness()) + " (" + NumberFormats.basis(overall) + ")";
      section = section.note("Over all sequences, the model predicts " + figure + ".");
      if (overall.isScheduled()) {
        section =
            section.note(
                "The real placement is unknown, so where a loss depends on it, the prediction of a sequence follows the measurement.");
      }
    }
    if (drill.verdict().equals(Optional.of(DrillVerdict.FAILED))
        && comparison.measured().robustness() > 1 - 1e-9) {
      section =
          section.note(
              "These figures count only the probes of the observed parts, which stayed up.");
    }
    if (comparison.measured().unfinished() > 0) {
      section =
          section.note(
              "A sequence that stops early scores as if nothing more failed, and so higher than a whole one.");
    }
    if (!scope.unseen().isEmpty()) {
      section =
          section.note(
              Tone.DOUBTFUL, "Not observed, for want of a probe: " + names(scope.unseen()) + ".");
    }
    return scope.spared().isEmpty()
        ? section
        : section.note(
            Tone.DOUBTFUL, "Not injected, for want of a control: " + names(scope.spared()) + ".");
  }

  private static Section noIndicators(DrillRecord drill) {
    Section section = Section.of("Robustness", "");
    return drill.traces().stream().noneMatch(ExperimentTrace::whole)
        ? section
        : section.note(
            "No indicators: they need experiments that fail only what scenario %s injects, and probes for what it observes."
                .formatted(Phrases.quote(Phrases.printable(drill.plan().scope().scenario()))));
  }

  private static Section sensitivities(IndicatorComparison comparison) {
    return Section.of("Sensitivity", "observed weight lost when it fails")
        .table(
            "lrr",
            List.of("Component", "Measured", "Predicted"),
            comparison.measured().sensitivitiesWorstFirst().stream()
                .map(
                    each ->
                        List.of(
                            Phrases.printable(each.getKey()),
                            NumberFormats.fixed(each.getValue(), 2),
                            sensitivity(comparison.predicted(), each.getKey()))));
  }

  private static String sensitivity(DrillIndicators indicators, String component) {
    Double value = indicators.sensitivities().get(component);
    return value == null ? "none" : NumberFormats.fixed(value, 2);
  }

  private static Section threats(IndicatorComparison comparison) {
    Map<List<String>, DrillIndicators.Threat> predicted = comparison.predicted().threats();
    return Section.of("Threats", "probability times loss of robustness")
        .table(
            "rrrl",
            List.of("Measured", "Predicted", "Probability", "Sequence"),
            comparison.measured().threatsWorstFirst().stream()
                .limit(THREATS_SHOWN)
                .map(
                    each ->
                        List.of(
                            fixed(each.getValue().threat()),
                            fixed(predicted.getOrDefault(each.getKey(), each.getValue()).threat()),
                            NumberFormats.fromLog(each.getValue().logProbability()),
                            Phrases.printable(String.join(", ", each.getKey())))));
  }

  private static Section steps(DrillReport report) {
    List<List<String>> rows = new ArrayList<>();
    List<ExperimentTrace> traces = report.drill().traces();
    for (int index = 0; index < traces.size(); index++) {
      ExperimentTrace trace = traces.get(index);
      for (int step = 0; step < trace.steps().size(); step++) {
        rows.add(
            List.of(
                step == 0 ? String.valueOf(index + 1) : "",
                Phrases.printable(trace.steps().get(step).victim()),
                effect(report, trace, step)));
      }
    }
    return Section.of("Steps", "")
        .table("rll", List.of("#", "Fault", "Went down with it"), rows.stream());
  }

  /** What a fault took down, and what stood against the prediction. */
  public static String effect(DrillReport report, ExperimentTrace trace, int step) {
    InjectedFault injection = trace.steps().get(step);
    Set<String> before =
        Set.copyOf((step == 0 ? trace.start() : trace.steps().get(step - 1).after()).down());
    Set<String> predicted = Set.copyOf(report.predictedDown(trace, step));
    Set<String> possible = report.possiblyDown(trace, step);
    List<String> fallen =
        injection.after().down().stream()
            .filter(name -> !before.contains(name) && !name.equals(injection.victim()))
            .sorted(
                Comparator.<String, Boolean>comparing(possible::contains)
                    .thenComparing(NaturalOrder::compare))
            .map(name -> possible.contains(name) ? name : name + " (not predicted)")
            .toList();
    List<String> standing = injection.after().up().stream().filter(predicted::contains).toList();
    List<String> back =
        injection.outages().stream()
            .filter(MeasuredOutage::ended)
            .map(
                each ->
                    each.component()
                        + " ("
                        + NumberFormats.fixed(each.seconds(), 1)
                        + " s"
                        + report
                            .predictedOutage(trace, step, each)
                            .map(
                                seconds ->
                                    ", predicted "
                                        + (Double.isFinite(seconds)
                                            ? NumberFormats.fixed(seconds, 1) + " s"
                                            : "for good"))
                            .orElse("")
                        + ")")
            .toList();
    return (fallen.isEmpty() ? "nothing" : names(fallen))
        + (back.isEmpty() ? "" : "; down for a while: " + names(back))
        + (standing.isEmpty() ? "" : "; up against the prediction: " + names(standing));
  }

  private static Tone tone(DrillVerdict verdict) {
    return switch (verdict) {
      case RECORDED -> Tone.PLAIN;
      case PASSED -> Tone.GOOD;
      case INCONCLUSIVE, ABORTED -> Tone.DOUBTFUL;
      case FAILED -> Tone.BAD;
    };
  }

  private static String names(List<String> names) {
    return Phrases.printable(Phrases.list(names, NAMES_SHOWN));
  }

  private static String fixed(double value) {
    return NumberFormats.fixed(value, 4);
  }
}
