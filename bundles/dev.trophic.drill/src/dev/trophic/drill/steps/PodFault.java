package dev.trophic.drill.steps;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The loss of one pod of a workload, or of all. A deleted one would be replaced at once, so the
 * workload is scaled down.
 *
 * @param readyBefore how many pods were ready before each fault of the drill
 */
record PodFault(Kubectl kubectl, Map<String, Long> readyBefore) implements ClusterFault {
  @Override
  public void fail() {
    if (kubectl.value("pod").isEmpty()) {
      scale("0");
      return;
    }
    readyBefore.put(key(), count(".status.readyReplicas"));
    long replicas = count(".spec.replicas");
    if (replicas == 0) {
      throw new Kubectl.Refusal("found no pod left to take out");
    }
    scale(String.valueOf(replicas - 1));
  }

  @Override
  public void release() {
    restore();
  }

  @Override
  public void restore() {
    scale(kubectl.required("replicas"));
  }

  @Override
  public StepResult probe() {
    Optional<String> quorum = kubectl.value("quorum");
    if (quorum.isPresent() && !quorum.get().matches("\\d{1,9}")) {
      throw new Kubectl.Refusal("needs a number after \"quorum=\"");
    }
    if (quorum.isPresent()) {
      return count(".status.readyReplicas") >= Long.parseLong(quorum.get())
          ? StepResult.YES
          : StepResult.no("found fewer pods ready than the quorum");
    }
    return count(".status.readyReplicas") >= readyBefore.getOrDefault(key(), 1L)
        ? StepResult.YES
        : StepResult.no("found fewer pods ready than before the fault");
  }

  private String key() {
    return String.join(
        " ", kubectl.namespaces().get(0), kubectl.required("of"), kubectl.required("pod"));
  }

  private long count(String field) {
    String text = run("get", "--output=jsonpath={" + field + "}").strip();
    return text.isEmpty() ? 0 : Long.parseLong(text);
  }

  private void scale(String replicas) {
    run("scale", "--replicas=" + replicas);
  }

  private String run(String verb, String option) {
    return kubectl.run(
        kubectl.namespaces().get(0), List.of(verb, option, "--", kubectl.required("of")));
  }
}
