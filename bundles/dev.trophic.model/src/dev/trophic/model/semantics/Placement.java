package dev.trophic.model.semantics;

import dev.trophic.model.Component;
import dev.trophic.model.Hosting;
import java.util.ArrayList;
import java.util.List;

/** Where a hosting clause puts a component's replicas. */
public final class Placement {
  private Placement() {}

  /** The hosts as they are listed, less those whose name is unknown. */
  public static List<Instance> listedHosts(Component component) {
    Hosting hosting = component.getHosting();
    return hosting == null
        ? List.of()
        : hosting.getHosts().stream()
            .filter(host -> Parts.target(host).isPresent())
            .map(Instance::of)
            .toList();
  }

  public static boolean isRescheduled(Component component) {
    return component.getHosting() != null && component.getHosting().isRescheduled();
  }

  /**
   * The host of each replica in turn, or of the component itself: dealt round-robin from the listed
   * hosts and their replicas. Empty without hosts. Not for a rescheduled component.
   */
  public static List<Instance> deal(Component component) {
    return deal(component, Instance.of(component).size());
  }

  /** Like {@link #deal(Component)}, as if it had so many replicas. */
  public static List<Instance> deal(Component component, int wanted) {
    List<Instance> listed = listedHosts(component);
    List<Instance> dealt = new ArrayList<>();
    for (int next = 0; dealt.size() < wanted && !listed.isEmpty(); next++) {
      Instance host = listed.get(next % listed.size());
      for (int index = 0; index < host.size() && dealt.size() < wanted; index++) {
        dealt.add(host.member(index));
      }
    }
    return dealt;
  }
}
