package dev.trophic.model.semantics;

import static dev.trophic.model.diagnostics.Phrases.quote;

import dev.trophic.model.Component;
import dev.trophic.model.DeploymentFactory;
import dev.trophic.model.Quorum;
import dev.trophic.model.QuorumKind;
import java.util.List;
import java.util.function.UnaryOperator;

/** How many of its replicas a component needs. At worst, all. */
public record QuorumQuestion(Component subject, String reason) implements OpenQuestion {
  static List<QuorumQuestion> among(List<Uncertainty> all) {
    return all.stream()
        .filter(each -> each.topic() == Uncertainty.Topic.QUORUM && !each.settled())
        .filter(
            each -> each.subject().getQuorum() == null && Instance.of(each.subject()).size() > 1)
        .map(each -> new QuorumQuestion(each.subject(), each.reason()))
        .toList();
  }

  @Override
  public String text() {
    return "how many replicas does " + quote(subject.getName()) + " need?";
  }

  @Override
  public String advice() {
    return "add 'quorum 1', 'quorum majority' or 'quorum all'";
  }

  @Override
  public void assumeWorst(UnaryOperator<Component> twin) {
    Component copy = twin.apply(subject);
    if (copy.getReplicaCount() != null) {
      Quorum all = DeploymentFactory.eINSTANCE.createQuorum();
      all.setKind(QuorumKind.ALL);
      copy.setQuorum(all);
    }
  }
}
