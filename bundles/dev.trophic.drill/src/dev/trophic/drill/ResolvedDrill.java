package dev.trophic.drill;

import static dev.trophic.model.diagnostics.Phrases.quote;

import dev.trophic.model.Deployment;
import dev.trophic.model.TimeSpan;
import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.model.diagnostics.Suggestions;
import dev.trophic.model.drills.Assertion;
import dev.trophic.model.drills.ClusterCall;
import dev.trophic.model.drills.Drill;
import dev.trophic.model.drills.DrillsPackage.Literals;
import dev.trophic.model.drills.Instruction;
import dev.trophic.model.drills.Phase;
import dev.trophic.model.drills.Step;
import dev.trophic.model.semantics.Controls;
import dev.trophic.model.semantics.Instance;
import dev.trophic.model.semantics.Names;
import dev.trophic.model.semantics.Selection;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BinaryOperator;
import org.eclipse.jdt.annotation.Nullable;

/** A declared drill, with its defaults, and with its controls sorted out by part and replica. */
public final class ResolvedDrill implements ToolCapabilities {
  private static final Duration TIMEOUT = Duration.ofMinutes(1);
  private static final Duration PROBE_TIMEOUT = Duration.ofSeconds(5);
  private static final Duration SETTLE = Duration.ofSeconds(2);
  private static final int GRACE_IN_SETTLES = 5;
  private static final Duration POLL = Duration.ofMillis(250);

  private final Drill drill;
  private final Controls controls;

  private ResolvedDrill(Deployment deployment, Drill drill) {
    this.drill = drill;
    controls = new Controls(drill, new Selection(deployment, problem -> {}));
  }

  /**
   * A drill of a valid deployment.
   *
   * @param name may be left out where there is only one
   */
  public static ResolvedDrill of(Deployment deployment, @Nullable String name) {
    List<String> names = deployment.getDrills().stream().map(Drill::getName).toList();
    String declared =
        "the model has " + Phrases.list(names.stream().map(Phrases::quote).toList(), 8);
    if (names.isEmpty()) {
      throw new DrillException(
          "the model has no drill; declare one, with a control for each component to fail or probe, or let 'import --update --drill' write one from its manifests");
    } else if (name == null && names.size() > 1) {
      throw new DrillException(declared + "; choose one with --drill");
    }
    int index = name == null ? 0 : names.indexOf(Names.normalize(name));
    if (name != null && index < 0) {
      throw new DrillException(
          "there is no drill " + quote(name) + Suggestions.orElse(name, names, declared));
    }
    return new ResolvedDrill(deployment, deployment.getDrills().get(index));
  }

  public Drill drill() {
    return drill;
  }

  @Override
  public Deployment deployment() {
    return (Deployment) drill.eContainer();
  }

  public Optional<Step> start(Instance instance) {
    return controls.step(instance, Literals.CONTROL__START);
  }

  public Optional<Step> jvm(Instance instance) {
    return controls.step(instance, Literals.CONTROL__JVM);
  }

  public Optional<Step> remember(Instance instance) {
    return controls.step(instance, Literals.CONTROL__REMEMBER);
  }

  public Optional<Step> fail(Instance instance) {
    return controls.step(instance, Literals.CONTROL__FAIL);
  }

  public Optional<Step> restore(Instance instance) {
    return controls.step(instance, Literals.CONTROL__RESTORE);
  }

  public Optional<Step> probe(Instance instance) {
    return controls.step(instance, Literals.CONTROL__PROBE);
  }

  /** What any control selects. */
  public Set<Instance> controlled() {
    return controls.instances();
  }

  /** What the drill can see. A process of its own that has no probe is up while it runs. */
  public boolean canProbe(Instance instance) {
    return probe(instance).or(() -> start(instance)).isPresent();
  }

  /** A drill fails only what it can then see to be down. */
  @Override
  public boolean canFail(Instance instance) {
    return fail(instance).or(() -> start(instance)).isPresent() && canProbe(instance);
  }

  @Override
  public List<Instance> probed() {
    return controlled().stream()
        .filter(each -> canProbe(each) && !isSeenOnlyAsVictim(each))
        .toList();
  }

  private boolean isSeenOnlyAsVictim(Instance instance) {
    return probe(instance).orElse(null) instanceof ClusterCall call
        && call.getArguments().stream().noneMatch(each -> each.startsWith("quorum="));
  }

  /** Whether {@code kubernetes} steps take something out, so that no pod is replaced meanwhile. */
  public boolean isClusterFault(Instance instance) {
    return restore(instance).filter(ClusterCall.class::isInstance).isPresent();
  }

  @Override
  public boolean testsExpectations() {
    return controlled().stream().anyMatch(this::isClusterFault);
  }

  @Override
  public String advice() {
    return "give it a control with 'start', or with 'fail', 'restore' and 'probe'";
  }

  /** How long the system may take to come up, go down or settle. */
  public Duration timeout() {
    return or(drill.getTimeout(), TIMEOUT);
  }

  /** How long one step may take. */
  public Duration timeout(Step step) {
    boolean probe =
        step.eContainmentFeature() == Literals.CONTROL__PROBE
            || step.eContainer() instanceof Assertion;
    if (step instanceof Instruction) {
      return or(step.getTimeout(), Duration.ofHours(1));
    }
    return or(
        step.getTimeout(),
        probe && PROBE_TIMEOUT.compareTo(timeout()) < 0 ? PROBE_TIMEOUT : timeout());
  }

  public Duration settle() {
    return or(drill.getSettle(), SETTLE);
  }

  /** How long an outage may be a passing one, where no replica has to take over. */
  public Duration grace() {
    return drill.getAssertions().stream()
        .map(each -> or(each.getTolerance(), Duration.ZERO))
        .map(tolerance -> tolerance.compareTo(timeout()) < 0 ? tolerance : timeout())
        .reduce(settle().multipliedBy(GRACE_IN_SETTLES), BinaryOperator.maxBy(Duration::compareTo));
  }

  public Duration poll() {
    return or(drill.getPoll(), POLL);
  }

  /** The phases in which an alarm is a failure. */
  public static Set<Phase> phases(Assertion assertion) {
    return assertion.getPhases().isEmpty()
        ? EnumSet.of(Phase.DURING, Phase.AFTER)
        : EnumSet.copyOf(assertion.getPhases());
  }

  public static Duration or(@Nullable TimeSpan written, Duration usual) {
    return written == null ? usual : written.duration();
  }
}
