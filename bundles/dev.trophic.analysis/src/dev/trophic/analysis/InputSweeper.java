package dev.trophic.analysis;

import static dev.trophic.model.diagnostics.Phrases.quote;

import com.google.common.collect.Lists;
import dev.trophic.analysis.recovery.RecoveryAnalysis;
import dev.trophic.model.Component;
import dev.trophic.model.Deployment;
import dev.trophic.model.DeploymentPackage;
import dev.trophic.model.Load;
import dev.trophic.model.TimeSpan;
import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.model.diagnostics.Suggestions;
import dev.trophic.model.results.InputPoint;
import dev.trophic.model.results.InputSweep;
import dev.trophic.model.results.ResultsFactory;
import dev.trophic.model.results.SweptFigure;
import dev.trophic.model.results.SweptInput;
import dev.trophic.model.semantics.Clause;
import dev.trophic.model.semantics.Decimals;
import dev.trophic.model.semantics.Instance;
import dev.trophic.model.semantics.MeanTimes;
import dev.trophic.model.semantics.Names;
import dev.trophic.model.semantics.Parts;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;

/**
 * Varies times and loads one at a time, and finds what that does to availability or to the longest
 * outage.
 */
public final class InputSweeper {
  private static final List<Clause> INPUTS =
      List.of(
          Clause.MTTF,
          Clause.MTTR,
          Clause.STARTUP,
          Clause.MOVES,
          Clause.FAILOVER,
          Clause.CAPACITY,
          Clause.LOAD);
  private static final List<String> FACTORS = List.of("0.1", "0.2", "0.5", "1", "2", "5", "10");
  private static final List<String> RANKING_FACTORS = List.of("0.5", "1", "2");

  /** Each costs two analyses. */
  private static final int MOST_INPUTS = 100;

  private final Deployment copy;
  private final ScenarioAnalysis analysis;
  private final InputSweep sweep = ResultsFactory.eINSTANCE.createInputSweep();

  /** Prepares one sweep. */
  public InputSweeper(ScenarioAnalysis analysis, SweptFigure figure) {
    this.analysis = analysis;
    copy = EcoreUtil.copy(analysis.deployment());
    sweep.setScenario(analysis.name());
    sweep.setFigure(figure);
    sweep.setCurrent(measure());
  }

  /** Halves and doubles each input, with the one that matters most first. */
  public InputSweep rank() {
    List<Map.Entry<Component, Clause>> inputs =
        Lists.reverse(INPUTS).stream()
            .filter(
                clause ->
                    sweep.getFigure() == SweptFigure.AVAILABILITY
                        || clause != Clause.MTTF && clause != Clause.MTTR)
            .flatMap(
                clause ->
                    copy.getComponents().stream()
                        .filter(each -> own(each, clause).isPresent())
                        .map(each -> Map.entry(each, clause)))
            .toList();
    sweep.setSkipped(Math.max(0, inputs.size() - MOST_INPUTS));
    inputs.stream()
        .limit(MOST_INPUTS)
        .map(
            each ->
                vary(
                    each.getKey(),
                    each.getValue(),
                    around(own(each.getKey(), each.getValue()).orElseThrow(), RANKING_FACTORS)))
        .sorted(Comparator.comparingDouble(each -> -range(each)))
        .forEachOrdered(sweep.getInputs()::add);
    return sweep;
  }

  /**
   * Varies one input.
   *
   * @param word the first word of a clause
   * @param values as the language writes them, or none for a range around its own
   * @throws AnalysisException if the component lacks the input, or a value does not fit it
   */
  public InputSweep vary(String name, String word, List<String> values) {
    List<String> names = copy.getComponents().stream().map(Component::getName).toList();
    if (!(Parts.byName(copy).get(Names.normalize(name)) instanceof Component component)) {
      throw new AnalysisException(
          "there is no component "
              + quote(name)
              + Suggestions.orElse(name, names, "take one of " + Phrases.list(names, 8)));
    }
    Clause clause =
        Clause.beginningWith(word)
            .filter(INPUTS::contains)
            .orElseThrow(
                () ->
                    new AnalysisException(
                        quote(word)
                            + " cannot be varied; take one of "
                            + Phrases.list(
                                INPUTS.stream().map(Clause::firstWord).toList(), INPUTS.size())));
    Object own =
        own(component, clause)
            .orElseThrow(
                () ->
                    new AnalysisException(
                        quote(name)
                            + " has no "
                            + quote(clause.keyword())
                            + " to vary; add one to its declaration"));
    sweep
        .getInputs()
        .add(
            vary(
                component,
                clause,
                values.isEmpty()
                    ? around(own, FACTORS)
                    : values.stream().map(each -> parse(each, clause)).toList()));
    return sweep;
  }

  private SweptInput vary(Component component, Clause clause, List<Object> values) {
    SweptInput input = ResultsFactory.eINSTANCE.createSweptInput();
    input.setComponent(component.getName());
    input.setClause(clause.keyword());
    double own = size(own(component, clause).orElseThrow());
    EObject holder = clause == Clause.LOAD ? component.getLoad() : component;
    EStructuralFeature feature =
        clause == Clause.LOAD ? DeploymentPackage.Literals.LOAD__BASE : clause.feature();
    Object written = holder.eGet(feature);
    for (Object value :
        values.stream().sorted(Comparator.comparingDouble(InputSweeper::size)).toList()) {
      holder.eSet(feature, value);
      InputPoint point = ResultsFactory.eINSTANCE.createInputPoint();
      point.setText(value instanceof BigDecimal number ? number.toPlainString() : value.toString());
      point.setValue(size(value));
      point.setCurrent(size(value) == own);
      point.setFigure(point.isCurrent() ? sweep.getCurrent() : measure());
      input.getPoints().add(point);
    }
    holder.eSet(feature, written);
    return input;
  }

  private double measure() {
    Analysis whole = new Analysis(copy, analysis.monitor());
    ScenarioAnalysis varied = whole.of(analysis.declaration());
    if (whole.recovery().isEmpty()
        && (sweep.getFigure() == SweptFigure.OUTAGE || varied.recovery.hasDelays())) {
      throw new AnalysisException(RecoveryAnalysis.NO_TIMELINE);
    } else if (sweep.getFigure() == SweptFigure.OUTAGE) {
      return whole
          .recovery()
          .orElseThrow()
          .longestOutage(varied.observed(), varied.injected())
          .orElseThrow(
              () ->
                  new AnalysisException(
                      "scenario "
                          + quote(analysis.name())
                          + " injects too many components for a sweep of outages; inject fewer"));
    }
    List<String> missing = varied.missingFigures().of(varied.observed());
    if (!missing.isEmpty()) {
      throw new AnalysisException(
          "the downtime of "
              + Phrases.list(missing.stream().map(Phrases::quote).toList(), 8)
              + " is unknown; state both an mttf and an mttr, or add an 'assume' line");
    }
    return varied
        .recovery
        .floors()
        .orElseGet(() -> varied.availabilityBounds(known -> false))
        .values()
        .stream()
        .mapToDouble(each -> each.lower())
        .min()
        .orElseThrow();
  }

  /** A time or a number, which may be assumed. */
  private Optional<Object> own(Component component, Clause clause) {
    if (clause == Clause.MTTF || clause == Clause.MTTR) {
      MeanTimes times = analysis.model().meanTimes(Instance.of(component).member(0).name());
      return Optional.<Object>ofNullable(clause == Clause.MTTF ? times.mttf() : times.mttr())
          .filter(time -> !times.neverFails());
    }
    return Optional.ofNullable(component.eGet(clause.feature()))
        .map(value -> value instanceof Load load ? load.getBase() : value);
  }

  private static List<Object> around(Object own, List<String> factors) {
    BigDecimal amount = own instanceof TimeSpan time ? time.amount() : (BigDecimal) own;
    return factors.stream()
        .map(factor -> amount.multiply(new BigDecimal(factor)).stripTrailingZeros())
        .filter(each -> TimeSpan.isUsable(each) || each.signum() == 0)
        .distinct()
        .<Object>map(each -> own instanceof TimeSpan time ? new TimeSpan(each, time.unit()) : each)
        .toList();
  }

  private static Object parse(String text, Clause clause) {
    try {
      if (clause.takesDuration()) {
        return TimeSpan.parse(text);
      } else if (!text.matches("[\\d.]+") || !TimeSpan.isUsable(Decimals.read(text))) {
        throw new IllegalArgumentException("use a number above 0");
      }
      return Decimals.read(text);
    } catch (IllegalArgumentException invalid) {
      throw new AnalysisException(
          quote(text)
              + " is no value for "
              + quote(clause.keyword())
              + ": "
              + invalid.getMessage());
    }
  }

  private static double size(Object value) {
    return value instanceof TimeSpan time
        ? time.milliseconds() / 1000
        : ((BigDecimal) value).doubleValue();
  }

  private static double range(SweptInput input) {
    DoubleSummaryStatistics figures =
        input.getPoints().stream().mapToDouble(InputPoint::getFigure).summaryStatistics();
    return figures.getMax() == figures.getMin() ? 0 : figures.getMax() - figures.getMin();
  }
}
