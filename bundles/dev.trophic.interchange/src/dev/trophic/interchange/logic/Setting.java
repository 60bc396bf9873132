package dev.trophic.interchange.logic;

import dev.trophic.interchange.ExportException;
import dev.trophic.model.Deployment;
import dev.trophic.model.DeploymentFactory;
import dev.trophic.model.Scenario;
import dev.trophic.model.semantics.Instance;
import dev.trophic.model.semantics.Selection;
import java.util.List;
import java.util.Set;

/**
 * A scenario with its selectors evaluated.
 *
 * @param name the scenario's
 * @param observed components, groups of replicas and journeys
 * @param injected components and single replicas
 */
public record Setting(String name, Set<Instance> observed, Set<Instance> injected) {
  /** The declared scenarios, or else the default one. */
  public static List<Setting> of(Deployment deployment) {
    Selection selection =
        new Selection(
            deployment,
            problem -> {
              throw new ExportException(problem.message());
            });
    Scenario standard = DeploymentFactory.eINSTANCE.createScenario();
    standard.setName("default");
    List<Scenario> declared = deployment.getScenarios();
    return (declared.isEmpty() ? List.of(standard) : declared)
        .stream()
            .map(
                each ->
                    new Setting(each.getName(), selection.observed(each), selection.injected(each)))
            .toList();
  }
}
