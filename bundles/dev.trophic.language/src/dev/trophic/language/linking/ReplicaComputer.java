package dev.trophic.language.linking;

import dev.trophic.model.semantics.Replicas;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.xtext.resource.DerivedStateAwareResource;
import org.eclipse.xtext.resource.IDerivedStateComputer;

/** Gives a parsed model its replica objects, which have no text of their own. */
@NonNullByDefault({})
public final class ReplicaComputer implements IDerivedStateComputer {
  @Override
  public void installDerivedState(DerivedStateAwareResource resource, boolean preLinkingPhase) {
    FileIndex.deployment(resource).ifPresent(Replicas::derive);
  }

  @Override
  public void discardDerivedState(DerivedStateAwareResource resource) {
    FileIndex.deployment(resource).ifPresent(Replicas::discard);
  }
}
