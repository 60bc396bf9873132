package dev.trophic.report;

import dev.trophic.model.results.Assessment;
import java.time.Instant;
import java.util.List;

/**
 * What a running system was like at one moment.
 *
 * @param time when
 * @param stopped what should run and did not
 * @param losses for each scenario, the observed parts that were down
 * @param assessments for each scenario, with the stopped counted as failed
 */
public record Observation(
    Instant time, List<String> stopped, List<ObservedLoss> losses, List<Assessment> assessments) {}
