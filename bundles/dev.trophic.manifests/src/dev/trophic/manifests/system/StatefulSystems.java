package dev.trophic.manifests.system;

import com.google.common.collect.Sets;
import com.google.common.graph.GraphBuilder;
import com.google.common.graph.Graphs;
import com.google.common.graph.MutableGraph;
import com.google.common.io.Resources;
import dev.trophic.workspace.input.FilePosition;
import dev.trophic.workspace.input.TextFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Recognises stateful systems by a table, and by the user's own beside the manifests. */
final class StatefulSystems {
  private static final String TABLE = "stateful-systems.txt";
  private static final int MOST_MEMBERS = 7;

  private StatefulSystems() {}

  static void recognise(List<Workload> workloads) {
    List<StatefulSystem> shipped = shipped();
    Map<Path, List<StatefulSystem>> own = new HashMap<>();
    // Many workloads may share one large file.
    Map<List<Object>, Boolean> found = new HashMap<>();
    for (Workload workload : workloads) {
      Path table =
          workload
              .origin()
              .map(origin -> origin.folder().resolve(TABLE))
              .orElseGet(() -> Path.of(workload.place().source().file()).resolveSibling(TABLE));
      Stream.concat(own.computeIfAbsent(table, StatefulSystems::read).stream(), shipped.stream())
          .filter(system -> KnownPrograms.runs(workload, system.image()))
          .filter(
              system ->
                  !system.needsSetting()
                      || workload.configValues().stream()
                          .anyMatch(
                              value ->
                                  found.computeIfAbsent(
                                      List.of(system, value), key -> system.isIn(value))))
          .findFirst()
          .ifPresent(workload.state()::recognise);
    }
  }

  /** Joins the members of a system that are named one by one: alike, or as each other's peers. */
  static void joinMembers(List<Workload> workloads) {
    MutableGraph<Workload> peers = GraphBuilder.undirected().allowsSelfLoops(true).build();
    Map<List<String>, Workload> firsts = new HashMap<>();
    for (Workload member : workloads.stream().filter(StatefulSystems::isSingle).toList()) {

      peers.putEdge(
          member,
          firsts.computeIfAbsent(List.of(system(member).name(), stem(member)), key -> member));
      member.needs().stream()
          .flatMap(need -> need.anyOf().stream().map(DependencyTarget::workload))
          .filter(other -> isSingle(other) && system(other).equals(system(member)))
          .filter(other -> other.needs().stream().anyMatch(need -> need.names(member)))
          .forEach(other -> peers.putEdge(member, other));
    }
    Map<Workload, List<Workload>> clusters = new HashMap<>();
    for (Workload member : peers.nodes()) {
      if (!clusters.containsKey(member)) {
        List<Workload> members =
            Graphs.reachableNodes(peers, member).stream()
                .sorted(Comparator.comparing(Workload::name))
                .toList();
        members.forEach(each -> clusters.put(each, members));
        if (members.size() > 1 && system(member).need() == StatefulSystem.Need.MAJORITY) {
          requireMajority(members);
        }
      }
    }
    clusters.keySet().removeIf(member -> member.needs().isEmpty());
    workloads.forEach(user -> mergeNeeds(user, clusters));
    workloads.forEach(StatefulSystems::doubtChoices);
  }

  /** The name without what tells members apart: in shard01-b that is the letter, not the number. */
  static String stem(Workload member) {
    return member.name().replaceFirst("(?<=[-_\\d])[a-z]$|\\d+(?=\\D*$)(?!(.*[-_])?[a-z]$)", "");
  }

  /**
   * Who waits for several members of a cluster needs the cluster, and not each of them.
   *
   * @param clusters those whose members call something, which separate databases do not
   */
  private static void mergeNeeds(Workload user, Map<Workload, List<Workload>> clusters) {
    Map<List<Workload>, List<Dependency>> singles = new LinkedHashMap<>();
    for (Dependency need : user.needs()) {
      List<Workload> cluster = clusters.get(need.anyOf().get(0).workload());
      if (cluster != null
          && !need.optional()
          && need.anyOf().size() == 1
          && !cluster.contains(user)) {
        singles.computeIfAbsent(cluster, key -> new ArrayList<>()).add(need);
      }
    }
    for (List<Dependency> needs : singles.values()) {
      List<DependencyTarget> members =
          needs.stream().map(need -> need.anyOf().get(0)).distinct().toList();
      if (members.size() > 1) {
        user.needs().removeAll(needs);
        user.needs()
            .add(
                new Dependency(
                    members, false, needs.get(0).evidence() + ", on the members of a cluster"));
      }
    }
  }

  static boolean isSingle(Workload workload) {
    return workload.state().system().isPresent()
        && workload.schedule().filter(spec -> spec.replicas() == 1).isPresent();
  }

  private static StatefulSystem system(Workload member) {
    return member.state().system().orElseThrow();
  }

  /** A client can start from any member, but that does not show that one is enough. */
  private static void doubtChoices(Workload user) {
    for (Dependency need : user.needs()) {
      if (!need.optional() && need.workloads().size() > 1) {
        for (Workload each : need.workloads()) {
          each.state()
              .whyNotInterchangeable()
              .filter(reason -> each.schedule().filter(spec -> spec.replicas() == 1).isPresent())
              .ifPresent(
                  reason -> each.doubts().add("its peers may not stand in for it: " + reason));
        }
      }
    }
  }

  private static void requireMajority(List<Workload> members) {
    for (Workload member : members) {
      Set<Workload> peers = new LinkedHashSet<>(members);
      peers.remove(member);
      if (members.size() > MOST_MEMBERS) {
        member.doubts().add("it needs a majority of its peers, which the model does not say");
        continue;
      }
      member
          .needs()
          .removeIf(
              need -> need.anyOf().stream().allMatch(each -> peers.contains(each.workload())));
      String reason = system(member).reason();
      // A member has a majority unless a group of its peers that would leave none is down.
      for (Set<Workload> group : Sets.combinations(peers, members.size() - members.size() / 2)) {
        member
            .needs()
            .add(new Dependency(group.stream().map(DependencyTarget::of).toList(), false, reason));
      }
    }
  }

  private static List<StatefulSystem> read(Path table) {
    return Files.isRegularFile(table)
        ? StatefulSystem.table(TextFiles.load(table).text(), FilePosition.of(table))
        : List.of();
  }

  private static List<StatefulSystem> shipped() {
    try {
      return StatefulSystem.table(
          Resources.toString(
              Resources.getResource(StatefulSystems.class, TABLE), StandardCharsets.UTF_8),
          FilePosition.of(Path.of(TABLE)));
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
