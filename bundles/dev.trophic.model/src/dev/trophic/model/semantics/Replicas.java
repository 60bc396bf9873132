package dev.trophic.model.semantics;

import dev.trophic.model.Component;
import dev.trophic.model.Deployment;
import dev.trophic.model.DeploymentFactory;
import dev.trophic.model.Part;
import dev.trophic.model.Quorum;
import dev.trophic.model.Replica;
import org.eclipse.emf.ecore.util.InternalEList;

/** The replicas of components, and their quorums. */
public final class Replicas {
  /** The most replicas that one component may have. */
  public static final int MAX_PER_COMPONENT = 100_000;

  /** The most components that a deployment may have, counting each replica. */
  public static final int MAX_INSTANCES = 1_000_000;

  /** The most uses that a deployment may have, counting those of each replica. */
  public static final int MAX_LINKS = 10_000_000;

  private Replicas() {}

  /** How many replicas a part has: 0 if it is not replicated, or its count is not valid. */
  public static int count(Part part) {
    Integer count = part instanceof Component component ? component.getReplicaCount() : null;
    return count == null || count < 1 || count > MAX_PER_COMPONENT ? 0 : count;
  }

  /** The components of a deployment, counting each replica. */
  public static long instances(Deployment deployment) {
    return deployment.getComponents().stream().mapToLong(each -> Instance.of(each).size()).sum();
  }

  /** The uses of a deployment, counting those of each replica. */
  public static long links(Deployment deployment) {
    return deployment.getComponents().stream()
        .mapToLong(each -> (long) Instance.of(each).size() * each.getUses().size())
        .sum();
  }

  /** How many replicas must be up for the bare name to count as up. */
  public static int quorum(Component component) {
    Quorum quorum = component.getQuorum();
    int replicas = Instance.of(component).size();
    if (quorum == null) {
      return 1;
    }
    return switch (quorum.getKind()) {
      case COUNT -> quorum.getCount();
      case MAJORITY -> replicas / 2 + 1;
      case ALL -> replicas;
    };
  }

  /** Gives each replicated component its {@link Replica} objects, if the model is not too large. */
  public static void derive(Deployment deployment) {
    discard(deployment);
    if (instances(deployment) > MAX_INSTANCES) {
      return;
    }
    for (Component component : deployment.getComponents()) {
      InternalEList<Replica> replicas = (InternalEList<Replica>) component.getReplicas();
      for (int index = 1; index <= count(component); index++) {
        Replica replica = DeploymentFactory.eINSTANCE.createReplica();
        replica.setIndex(index);
        replicas.addUnique(replica);
      }
    }
  }

  public static void discard(Deployment deployment) {
    deployment.getComponents().forEach(component -> component.getReplicas().clear());
  }
}
