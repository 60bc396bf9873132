package dev.trophic.model.semantics;

import dev.trophic.model.DeploymentFactory;
import dev.trophic.model.Part;
import dev.trophic.model.Reference;
import java.util.List;
import java.util.Objects;
import org.eclipse.jdt.annotation.Nullable;

/**
 * A part under its bare name, or one of its replicas.
 *
 * @param part the declaration
 * @param replica from 1, or 0 for the bare name
 */
public record Instance(Part part, int replica) {
  public static Instance of(Part part) {
    return new Instance(part, 0);
  }

  /** What a resolved reference refers to. */
  public static Instance of(Reference reference) {
    return new Instance(reference.getPart(), Objects.requireNonNullElse(reference.getReplica(), 0));
  }

  /** Such as {@code node} or {@code node[2]}. */
  public String name() {
    return replica == 0 ? part.getName() : part.getName() + '[' + replica + ']';
  }

  /** A new reference to this. */
  public Reference reference() {
    Reference reference = DeploymentFactory.eINSTANCE.createReference();
    reference.setPart(part);
    reference.setReplica(replica == 0 ? null : replica);
    return reference;
  }

  /** Whether this is the bare name of a replicated component. */
  public boolean isGroup() {
    return replica == 0 && Replicas.count(part) > 0;
  }

  /** The replicas behind a bare replicated name; anything else stands for itself. */
  public List<Instance> expand() {
    if (!isGroup()) {
      return List.of(this);
    }
    Instance[] replicas = new Instance[size()];
    for (int index = 0; index < replicas.length; index++) {
      replicas[index] = new Instance(part, index + 1);
    }
    return List.of(replicas);
  }

  /** The length of {@link #expand()}. */
  public int size() {
    return replica == 0 ? Math.max(1, Replicas.count(part)) : 1;
  }

  public Instance member(int index) {
    return isGroup() ? new Instance(part, index + 1) : this;
  }

  // Written out, since a record's own take a new process a long time to link.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Instance that && part == that.part && replica == that.replica;
  }

  @Override
  public int hashCode() {
    return 31 * part.hashCode() + replica;
  }
}
