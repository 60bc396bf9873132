package dev.trophic.manifests.system;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.collect.Sets;
import com.google.common.graph.GraphBuilder;
import com.google.common.graph.Graphs;
import com.google.common.graph.MutableGraph;
import dev.trophic.language.notes.ImportNote;
import dev.trophic.language.notes.QuestionNotes;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Looks for signs that programs have addresses built in. One sign is enough to ask about the whole
 * system, since the other programs of the same makers may well have some too.
 */
final class UnseenCalls {
  private final MutableGraph<Workload> seen = GraphBuilder.directed().allowsSelfLoops(true).build();
  private final Set<Workload> callers = new LinkedHashSet<>();
  private final Set<Workload> callees = new LinkedHashSet<>();
  private final Set<Workload> called = new HashSet<>();
  private final Set<Workload> alternatives = new HashSet<>();
  private final Multiset<String> stores = HashMultiset.create();
  private final long entries;
  private final boolean partial;

  private UnseenCalls(List<Workload> workloads, boolean partial) {
    this.partial = partial;
    workloads.forEach(this::survey);
    for (Workload each : workloads.stream().filter(Workload::runs).toList()) {
      // A store calls only its own kind, and nothing has just one of some alternatives built in.
      boolean member = alternatives.contains(each);
      if (!each.calls().isComplete()
          && (!KnownPrograms.isStore(each)
              || !member && stores.count(KnownPrograms.program(each)) > 1)) {
        callers.add(each);
      }
      if (!member && each.calls().exposure() != CallEvidence.Exposure.NONE) {
        callees.add(each);
      }
    }
    entries = workloads.stream().filter(this::mayBeEntry).count();
  }

  /** A route, or a program that listens and that nothing calls. */
  private boolean mayBeEntry(Workload workload) {
    return workload.runs()
        ? callers.contains(workload) && listens(workload) && !called.contains(workload)
        : !workload.needs().isEmpty();
  }

  private static boolean listens(Workload workload) {
    return workload.calls().exposure().compareTo(CallEvidence.Exposure.INSIDE) >= 0;
  }

  private void survey(Workload workload) {
    seen.addNode(workload);
    if (!KnownPrograms.isScraper(workload)) {
      workload.targets().forEach(target -> seen.putEdge(workload, target));
      workload
          .targets()
          .filter(target -> !KnownPrograms.areAlike(workload, target))
          .forEach(called::add);
    }
    workload.needs().stream()
        .filter(need -> !need.optional() && need.workloads().size() > 1)
        .forEach(need -> alternatives.addAll(need.workloads()));
    if (KnownPrograms.isStore(workload)) {
      stores.add(KnownPrograms.program(workload));
    }
  }

  /**
   * The note for each party to such calls, or none if there is no sign of any.
   *
   * @param partial whether the system has more workloads, in other manifests
   */
  static Map<Workload, ImportNote> notes(List<Workload> workloads, boolean partial) {
    UnseenCalls calls = new UnseenCalls(workloads, partial);
    Map<Workload, ImportNote> notes = new HashMap<>();
    if (Sets.union(calls.callers, calls.callees).stream().anyMatch(calls::raisesQuestion)) {
      for (Workload each : Sets.union(calls.callers, calls.callees)) {
        String sign =
            calls.isUncalled(each) ? "nothing is seen to call it" : calls.signOfCalls(each);
        notes.put(
            each,
            QuestionNotes.onCalls(
                calls.callers.contains(each), calls.callees.contains(each), sign));
      }
    }
    return notes;
  }

  /** A sign counts if the files show no way between the workload and some other party. */
  private boolean raisesQuestion(Workload party) {
    return callers.contains(party) && !party.calls().weakness().isEmpty()
        || isUncalled(party) && hasStranger(party, callers)
        || !signOfCalls(party).isEmpty()
            && hasStranger(
                party, isLeaf(party) ? Sets.filter(callees, KnownPrograms::isStore) : callees);
  }

  /**
   * It is plausible that what is called calls no other program, but less so that it has no store.
   */
  private boolean isLeaf(Workload workload) {
    return called.contains(workload) && workload.needs().isEmpty();
  }

  private boolean hasStranger(Workload party, Set<Workload> others) {
    return partial
        || !Sets.union(
                Graphs.reachableNodes(seen, party),
                Graphs.reachableNodes(Graphs.transpose(seen), party))
            .containsAll(others);
  }

  /**
   * One that is open to the outside is the way in, but several may be open just for their
   * developers. What is open only to the inside is there for another program.
   */
  private boolean isUncalled(Workload workload) {
    return callees.contains(workload)
        && !called.contains(workload)
        && (KnownPrograms.isStore(workload)
            || switch (workload.calls().exposure()) {
              case OUTSIDE -> entries > 1;
              case POSSIBLE -> workload.needs().isEmpty();
              default -> true;
            });
  }

  private String signOfCalls(Workload workload) {
    Set<Workload> addressed = workload.calls().addressed();
    if (!callers.contains(workload) || KnownPrograms.isStore(workload)) {
      return "";
    } else if (addressed.isEmpty()) {
      return "it is given no address of another";
    } else if (workload.targets().anyMatch(each -> each.runs() && !addressed.contains(each))) {
      return "it calls another without being given the address";
    } else if (workload.configValues().stream().anyMatch(HostNames::isUnsetAddress)) {
      return "a variable for an address has no value";
    }
    return workload.calls().weakness();
  }
}
