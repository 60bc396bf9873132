package dev.trophic.design.text;

import dev.trophic.model.Component;
import dev.trophic.model.DeploymentFactory;
import dev.trophic.model.DeploymentPackage;
import dev.trophic.model.Replica;
import dev.trophic.model.semantics.Replicas;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.emf.common.notify.Notification;
import org.eclipse.emf.common.notify.impl.AdapterImpl;
import org.eclipse.emf.common.util.ECollections;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jdt.annotation.NonNullByDefault;

/**
 * Keeps a component's replicas in step with its count. Undo skips derived features, yet brings back
 * the boxes of removed replicas, so each number must get the same object again.
 */
final class ReplicaPool extends AdapterImpl {
  private final Component component;
  private final List<Replica> pool = new ArrayList<>();

  private ReplicaPool(Component component) {
    this.component = component;
  }

  static void attach(Component component) {
    if (EcoreUtil.getExistingAdapter(component, ReplicaPool.class) == null) {
      ReplicaPool adapter = new ReplicaPool(component);
      component.eAdapters().add(adapter);
      adapter.resize();
    }
  }

  @Override
  @NonNullByDefault({})
  public boolean isAdapterForType(Object type) {
    return type == ReplicaPool.class;
  }

  @Override
  @NonNullByDefault({})
  public void notifyChanged(Notification change) {
    if (change.getFeature() == DeploymentPackage.Literals.COMPONENT__REPLICA_COUNT) {
      resize();
    }
  }

  /** More replicas than a diagram can show get no objects. */
  private void resize() {
    int count = Replicas.count(component) > Boxes.MAX_BOXES ? 0 : Replicas.count(component);
    while (pool.size() < count) {
      Replica replica = DeploymentFactory.eINSTANCE.createReplica();
      replica.setIndex(pool.size() + 1);
      pool.add(replica);
    }
    ECollections.setEList(component.getReplicas(), pool.subList(0, count));
  }
}
