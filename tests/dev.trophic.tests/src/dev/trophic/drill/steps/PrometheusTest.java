package dev.trophic.drill.steps;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trophic.drill.steps.Answer.Status;
import dev.trophic.tests.Mutator;
import java.util.EnumSet;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** A damaged answer of Prometheus is explained, and never passes a firing alert off as quiet. */
class PrometheusTest {
  private static final String FIRING =
      """
      {"status": "success", "data": {"groups": [
        {"name": "shop", "interval": 60, "rules": [
          {"name": "Errors", "state": "firing", "health": "ok", "labels": {"severity": "page"},
           "alerts": [{"state": "firing", "value": "1e+00"}]}]}
      ]}}
      """;

  @Test
  void noDamageSilencesAnAlert() {
    Set<Status> seen = EnumSet.noneOf(Status.class);
    new Mutator(FIRING)
        .forEach(
            500,
            json -> {
              Answer answer = Prometheus.read(json, "Errors");
              assertThat(answer.detail()).isNotBlank().doesNotContain("Exception", "\n");
              seen.add(answer.status());
            });
    assertThat(seen).containsExactly(Status.NO, Status.UNKNOWN);
  }
}
