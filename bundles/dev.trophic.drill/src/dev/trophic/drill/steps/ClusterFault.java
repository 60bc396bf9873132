package dev.trophic.drill.steps;

import java.util.Map;

/** What a {@code kubernetes} step can do to its target. */
interface ClusterFault {
  void fail();

  /** Lets the lost pods be replaced, as Kubernetes does some minutes after a real loss. */
  void release();

  /** Harmless if the fault had no effect. */
  void restore();

  StepResult probe();

  /** Carries out a step. */
  static StepResult carryOut(Kubectl kubectl, Map<String, Long> readyBefore) {
    ClusterFault fault =
        kubectl.value("of").isPresent()
            ? new PodFault(kubectl, readyBefore)
            : new HostFault(kubectl, readyBefore);
    try {
      switch (kubectl.arguments().get(0)) {
        case "fail" -> fault.fail();
        case StepRunner.RELEASE -> fault.release();
        case "restore" -> fault.restore();
        default -> {
          return fault.probe();
        }
      }
      return StepResult.YES;
    } catch (Kubectl.Refusal refusal) {
      return StepResult.unknown(String.valueOf(refusal.getMessage()));
    }
  }
}
