package dev.trophic.sla.results;

import java.util.List;
import java.util.OptionalDouble;

/**
 * A case that breaks a bound.
 *
 * @param when such as "zone b is lost and width is over 2,000 pixels"; empty for always
 * @param causes the least sets of failures with the effect of the case's own
 * @param measurements one for each time that it was measured; the figure is the mildest
 * @param down for each component that could have served, why it is down
 * @param steps the first of its run
 * @param moreSteps how many follow
 */
public record Violation(
    SavedCase testCase,
    String when,
    List<List<String>> causes,
    double figure,
    List<Double> measurements,
    OptionalDouble estimate,
    List<String> down,
    List<Step> steps,
    int moreSteps) {
  /**
   * A call, a decision or a loop.
   *
   * @param figure what a call contributed
   * @param estimate what it was believed to, if it was measured
   * @param total the figure of the run up to here
   */
  public record Step(
      String text, OptionalDouble figure, OptionalDouble estimate, OptionalDouble total) {}
}
