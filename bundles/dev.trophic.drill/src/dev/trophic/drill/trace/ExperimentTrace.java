package dev.trophic.drill.trace;

import dev.trophic.model.diagnostics.Phrases;
import java.util.List;
import java.util.stream.Stream;

/**
 * The record of one experiment.
 *
 * @param title its victims, as far as they were planned or chosen
 * @param claims what it was meant to test
 * @param remarks what did not go to plan
 * @param start what the probes showed before the first fault
 * @param whole whether each of its steps was measured, so that it can count in the indicators
 */
public record ExperimentTrace(
    String title,
    List<String> claims,
    DrillVerdict verdict,
    List<String> remarks,
    ProbeRound start,
    List<InjectedFault> steps,
    List<AssertionResult> assertions,
    boolean whole,
    double seconds) {
  private static final String REFUTED = "the system refuted what the model said of ";

  public ExperimentTrace {
    claims = List.copyOf(claims);
    remarks = List.copyOf(remarks);
    steps = List.copyOf(steps);
    assertions = List.copyOf(assertions);
  }

  public List<String> victims() {
    return steps.stream().map(InjectedFault::victim).toList();
  }

  /** Whether it broke an expectation in a way that the model of its day allowed for. */
  public boolean confirmedOutage() {
    return remarks.stream().noneMatch(remark -> remark.startsWith(REFUTED))
        && assertions.stream()
            .filter(each -> each.verdict() == DrillVerdict.FAILED)
            .anyMatch(
                each ->
                    claims.stream()
                        .anyMatch(claim -> claim.startsWith(Phrases.quote(each.assertion()))));
  }

  /** The same experiment, failed since the model is wrong about some parts. */
  public ExperimentTrace refuting(List<String> parts) {
    String remark = REFUTED + Phrases.list(parts, 4);
    return new ExperimentTrace(
        title,
        claims,
        DrillVerdict.FAILED,
        Stream.concat(remarks.stream(), Stream.of(remark)).toList(),
        start,
        steps,
        assertions,
        whole,
        seconds);
  }

  /** Why it has its verdict. */
  public List<String> reasons() {
    return Stream.concat(
            assertions.stream()
                .filter(each -> !each.reason().isEmpty())
                .map(each -> Phrases.quote(each.assertion()) + " " + each.reason()),
            remarks.stream())
        .toList();
  }
}
