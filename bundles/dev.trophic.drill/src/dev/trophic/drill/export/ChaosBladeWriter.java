package dev.trophic.drill.export;

import static dev.trophic.drill.export.KubernetesYaml.map;

import dev.trophic.drill.export.PodMapping.Share;
import dev.trophic.drill.plan.DrillPlan;
import dev.trophic.drill.plan.Experiment;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Writes a shell script that hands ChaosBlade's operator one fault after the other. The operator
 * has no sequences and no deadline for this fault, so plain YAML would fail everything at once, and
 * for good. All text of the model stays inside quoted here-documents.
 */
final class ChaosBladeWriter {
  private static final String HEAD =
      """
      #!/bin/sh
      # Fails pods or their calls with ChaosBlade's operator, in the cluster of kubectl's current context.
      # Give the numbers of the experiments to run, or none for all. HOLD is the seconds between two steps.
      set -eu
      hold=${HOLD:-%d}

      restore() { kubectl delete chaosblade --selector trophic.dev/drill=%s --ignore-not-found; }
      trap restore EXIT
      trap 'exit 130' HUP INT TERM

      # The phase is Running once any one pod has failed. The arguments are the fewest pods for each entry.
      inject() {
        fault=$(kubectl create --filename - --output name)
        kubectl wait "$fault" --for 'jsonpath={.status.phase}=Running' --timeout 60s
        entry=0
        for least; do
          results=$(kubectl get "$fault" --output "jsonpath={.status.expStatuses[$entry].resStatuses[*].success}")
          chosen=0 failed=0
          for result in $results; do
            chosen=$((chosen + 1))
            [ "$result" != true ] || failed=$((failed + 1))
          done
          if [ "$failed" -lt "$least" ] || [ "$failed" -lt "$chosen" ]; then
            echo "$fault: entry $entry failed $failed of the $chosen pods that it chose, and must fail all, and at least $least" >&2
            kubectl get "$fault" --output 'jsonpath={.status.expStatuses}' >&2
            exit 1
          fi
          entry=$((entry + 1))
        done
        sleep "$hold"
      }
      """;

  private static final String TAIL =
      """

      [ $# -gt 0 ] || set -- %s
      for number; do
        "experiment_$number"
        restore
        sleep "$hold"
      done
      """;

  private final PodMapping cluster;
  private final Consumer<String> notes;
  private final String drill;

  ChaosBladeWriter(PodMapping cluster, Consumer<String> notes) {
    this.cluster = cluster;
    this.notes = notes;
    drill = KubernetesYaml.name(cluster.name());
  }

  String write(DrillPlan plan) {
    if (!cluster.assertions().isEmpty()) {
      notes.accept("the assertions are left out, since ChaosBlade has none");
    }
    StringBuilder script =
        new StringBuilder(String.format(Locale.ROOT, HEAD, cluster.holdSeconds(), drill));
    List<String> numbers = new ArrayList<>();
    for (Experiment experiment : plan.experiments()) {
      String number = String.valueOf(numbers.size() + 1);
      numbers.add(number);
      script.append("\nexperiment_").append(number).append("() {\n");
      int step = 0;
      for (List<Share> shares : cluster.shares(cluster.victims(experiment), notes)) {
        if (!shares.isEmpty()) {
          step++;
          script.append("  inject");
          shares.forEach(share -> script.append(' ').append(share.count()));
          script
              .append(" <<'END'\n")
              .append(resource(drill + "-" + number + "-" + step, experiment, shares))
              .append("END\n");
        }
      }
      script.append("}\n");
    }
    return script + TAIL.formatted(String.join(" ", numbers));
  }

  private String resource(String name, Experiment experiment, List<Share> shares) {
    return KubernetesYaml.yaml(
        KubernetesYaml.object(
            "chaosblade.io/v1alpha1",
            "ChaosBlade",
            map("name", name, "labels", map("trophic.dev/drill", drill)),
            "spec",
            map("experiments", shares.stream().map(share -> fault(share, experiment)).toList())));
  }

  private Map<String, Object> fault(Share share, Experiment experiment) {
    List<String> labels =
        share.workload().labels().entrySet().stream()
            .map(label -> label.getKey() + "=" + label.getValue())
            .toList();
    List<Map<String, Object>> matchers =
        new ArrayList<>(
            List.of(
                matcher("namespace", List.of(share.workload().namespace())),
                matcher("labels", labels)));
    if (!share.isAll()) {
      matchers.add(matcher("evict-count", List.of(String.valueOf(share.count()))));
    }
    Map<String, Object> fault = KubernetesYaml.parse("{scope: pod, target: pod, action: fail}");
    new ChaosBladeJvmFaults(cluster, notes)
        .of(share.workload().component(), cluster.victims(experiment))
        .ifPresent(
            jvm -> {
              fault.putAll(
                  map("scope", "container", "target", jvm.target(), "action", jvm.action()));
              jvm.flags().forEach((name, value) -> matchers.add(matcher(name, List.of(value))));
            });
    fault.putAll(map("desc", KubernetesYaml.describe(experiment), "matchers", matchers));
    return fault;
  }

  private static Map<String, Object> matcher(String name, List<String> values) {
    return map("name", name, "value", values);
  }
}
