package dev.trophic.drill.export;

import static dev.trophic.model.diagnostics.Phrases.quote;

import dev.trophic.agent.faults.Fault;
import dev.trophic.agent.faults.FaultWords;
import dev.trophic.agent.faults.FileFlags;
import dev.trophic.agent.faults.Flag;
import dev.trophic.model.Component;
import dev.trophic.model.drills.AgentCall;
import dev.trophic.model.drills.DrillsPackage.Literals;
import dev.trophic.model.drills.Step;
import dev.trophic.model.semantics.Instance;
import dev.trophic.model.semantics.Placeholders;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Carries the agent's faults of Dubbo and RocketMQ over to ChaosBlade, whose words they have. */
record ChaosBladeJvmFaults(PodMapping cluster, Consumer<String> notes) {
  private static final Set<String> TARGETS = Set.of("dubbo", "rocketmq");

  /** The operator joins the values into a command line, and does not quote them. */
  private static final Pattern PLAIN = Pattern.compile("[\\w.:/@%+][\\w.:/@%+-]*");

  /**
   * A fault in a container's JVM.
   *
   * @param flags with those that find the JVM
   */
  record JvmFault(String target, String action, Map<String, String> flags) {}

  /** The fault for a workload's pods, unless they are to fail as a whole. */
  Optional<JvmFault> of(Component component, List<Instance> victims) {
    List<Instance> causes =
        victims.stream()
            .filter(
                victim -> cluster.podsOn(victim).stream().anyMatch(pod -> pod.part() == component))
            .toList();
    List<Optional<Step>> lines =
        causes.stream()
            .map(
                victim ->
                    cluster
                        .step(victim, Literals.CONTROL__FAIL)
                        .filter(line -> victim.part() == component))
            .distinct()
            .toList();
    Optional<AgentCall> call =
        lines.stream()
            .flatMap(Optional::stream)
            .filter(AgentCall.class::isInstance)
            .map(AgentCall.class::cast)
            .findFirst();
    if (call.isEmpty()) {
      return Optional.empty();
    }
    List<String> words = call.get().getArguments();
    Optional<String> obstacle =
        lines.size() > 1
            ? Optional.of("one experiment fails them in several ways")
            : obstacle(words);
    if (obstacle.isPresent()) {
      notes.accept(
          "the pods of "
              + quote(component.getName())
              + " are failed instead of its agent's fault, since "
              + obstacle.get());
      return Optional.empty();
    }
    notes.accept(
        "a fault of Dubbo or RocketMQ goes to the JVM in each pod's first container; ChaosBlade does not know Dubbo's Triple consumers, or the topics and groups of RocketMQ 5.1 and later");
    Fault fault = Fault.parse(words, Path.of(""));
    Map<String, String> flags = new LinkedHashMap<>(Map.of("container-index", "0"));
    flags.put("process", "java");
    flags.putAll(fault.flags().values());
    // It takes a switch for given, whatever its value.
    fault.target().flags().stream()
        .filter(Flag::isSwitch)
        .forEach(
            flag ->
                flags.computeIfPresent(
                    flag.name(), (name, value) -> Boolean.parseBoolean(value) ? "true" : null));
    return Optional.of(new JvmFault(fault.target().name(), fault.action().name(), flags));
  }

  private static Optional<String> obstacle(List<String> words) {
    if (FaultWords.value(FileFlags.PLUGIN, words).isPresent()) {
      return Optional.of("ChaosBlade cannot load Trophic's plug-ins");
    } else if (words.stream().anyMatch(word -> !Placeholders.in(word).isEmpty())) {
      return Optional.of("a placeholder has a value only in a drill");
    }
    Fault fault = Fault.parse(words, Path.of(""));
    if (!TARGETS.contains(fault.target().name())) {
      return Optional.of("only the targets dubbo and rocketmq are exported");
    }
    return fault.flags().values().entrySet().stream()
        .filter(flag -> !PLAIN.matcher(flag.getValue()).matches())
        .map(flag -> "the operator would not pass on the spaces or signs in --" + flag.getKey())
        .findFirst();
  }
}
