package dev.trophic.manifests.system;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.Multimap;
import dev.trophic.workspace.input.FilePosition;
import dev.trophic.workspace.input.ImportSummary;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Guesses the dependencies that show only as host names. A guess is hard unless there is a reason
 * to doubt it; then it is optional, which changes no figure, and its evidence gives the reason.
 */
public final class DependencyGuesser {
  /** The name service of a system. */
  @FunctionalInterface
  public interface Resolver {
    /** What answers when a workload calls a host, whose name is in lower case. */
    List<DependencyTarget> resolve(Workload caller, String host);

    /** The names by which the system itself is reached from outside. */
    default Set<String> ownHosts() {
      return Set.of();
    }
  }

  /** The targets of one setting that stand in for each other. */
  private record Candidate(ConfigValue setting, List<DependencyTarget> targets) {
    boolean names(Workload workload) {
      return targets.stream().anyMatch(target -> target.workload() == workload);
    }
  }

  private record Guess(Workload user, Dependency need, boolean shared) {}

  private static final String SHARED = "shared settings that also name ";
  private static final String PEER = "a peer, listed with ";
  private static final String SCRAPED = "a monitor outlives what it watches";
  private static final String TELEMETRY = "it only takes telemetry";

  private final Resolver resolver;
  private final ImportSummary summary;
  private final Map<ConfigValue, Set<String>> hosts = new HashMap<>();
  private final Multimap<FilePosition, Workload> readers = LinkedHashMultimap.create();
  private final Map<Workload, Integer> numbers = new HashMap<>();
  private final Map<Workload, BitSet> declaredReach = new HashMap<>();

  private DependencyGuesser(Resolver resolver, ImportSummary summary) {
    this.resolver = resolver;
    this.summary = summary;
  }

  /** Adds guesses to the declared needs of each workload. */
  public static void run(List<Workload> workloads, Resolver resolver, ImportSummary summary) {
    StatefulSystems.recognise(workloads);
    DependencyGuesser guesser = new DependencyGuesser(resolver, summary);
    for (Workload workload : workloads) {

      Stream.concat(
              workload.configValues().stream(),
              workload.start().initSettings().values().stream().flatMap(List::stream))
          .forEach(setting -> guesser.readers.put(setting.place(), workload));
    }
    workloads.stream().filter(KnownPrograms::isStore).forEach(guesser::dropSettingsOfOthers);
    List<Guess> guesses =
        withoutContradicted(
            workloads.stream()
                .flatMap(user -> guesser.guesses(user, user.configValues()))
                .toList());
    List<Runnable> atStart = workloads.stream().flatMap(guesser::initGuesses).toList();
    guesses.forEach(guess -> guess.user().needs().add(guess.need()));
    atStart.forEach(Runnable::run);
    guesser.report(guesses);
    ImpliedStores.add(workloads, guesser::isShared, summary);
    StatefulSystems.joinMembers(workloads);
  }

  /** A store that is given the settings of its clients reads only those of its own cluster. */
  private void dropSettingsOfOthers(Workload store) {
    store
        .configValues()
        .removeIf(
            setting ->
                isShared(setting)
                    && !readers.get(setting.place()).stream().allMatch(KnownPrograms::isStore)
                    && candidates(store, setting)
                        .flatMap(each -> each.targets().stream().map(DependencyTarget::workload))
                        .noneMatch(
                            each ->
                                KnownPrograms.areAlike(store, each)
                                    || KnownPrograms.isCoordinator(each)));
  }

  /** An address among shared settings is not used by what its owner is shown to need. */
  private static List<Guess> withoutContradicted(List<Guess> guesses) {
    Multimap<Workload, Workload> needed = HashMultimap.create();
    guesses.stream()
        .filter(each -> !each.shared() && !each.need().optional())
        .forEach(each -> needed.putAll(each.user(), each.need().workloads()));
    List<Guess> kept = new ArrayList<>();
    for (Guess each : guesses) {
      Workload user = each.user();
      if (each.shared()
          && each.need().workloads().stream()
              .allMatch(
                  target ->
                      !KnownPrograms.isStore(target)
                          && (needed.containsEntry(target, user)
                              || target.targets().anyMatch(user::equals)))) {
        user.calls().markWeak();
      } else {
        kept.add(each);
      }
    }
    return kept;
  }

  /** They are added last, since a guess takes every need that is there for a declared one. */
  private Stream<Runnable> initGuesses(Workload user) {
    return user.start().initSettings().entrySet().stream()
        .flatMap(
            init ->
                guesses(user, init.getValue())
                    .map(guess -> () -> StartNeeds.addInit(user, init.getKey(), guess.need())));
  }

  private Stream<Guess> guesses(Workload user, List<ConfigValue> settings) {
    List<Candidate> candidates =
        settings.stream().flatMap(setting -> candidates(user, setting)).toList();
    Set<String> directories =
        candidates.stream()
            .filter(candidate -> isShared(candidate.setting()) && candidate.names(user))
            .map(candidate -> candidate.setting().batch())
            .collect(Collectors.toSet());

    Set<Workload> declared = new HashSet<>(List.of(user));
    user.needs().forEach(need -> need.anyOf().forEach(each -> declared.add(each.workload())));
    Map<Set<DependencyTarget>, Dependency> needs = new LinkedHashMap<>();
    Set<Set<DependencyTarget>> own = new HashSet<>();
    for (Candidate candidate : candidates) {
      candidate.targets().stream()
          .map(DependencyTarget::workload)
          .filter(each -> each != user)
          .forEach(user.calls().addressed()::add);
      List<DependencyTarget> targets =
          candidate.targets().stream().filter(each -> !declared.contains(each.workload())).toList();
      if (!targets.isEmpty()) {
        String doubt = doubt(user, candidate, targets, directories);
        if (isWeak(doubt)) {
          user.calls().markWeak();
        }
        String evidence =
            "guessed from " + candidate.setting().where() + (doubt.isEmpty() ? "" : "; ");
        if (!isShared(candidate.setting()) || candidate.names(user)) {
          own.add(Set.copyOf(targets));
        }
        needs.merge(
            Set.copyOf(targets),
            new Dependency(targets, !doubt.isEmpty(), evidence + doubt, question(user, doubt)),
            (first, later) -> first.optional() && !later.optional() ? later : first);
      }
    }
    return needs.entrySet().stream()
        .map(each -> new Guess(user, each.getValue(), !own.contains(each.getKey())));
  }

  /** A store calls few others, but any other program may read any of its settings. */
  private static String question(Workload user, String doubt) {
    if (doubt.startsWith(PEER) && user.state().whyNotInterchangeable().isPresent()) {
      return "the members of a cluster may not stand in for each other";
    }
    return doubt.startsWith(SHARED)
            && !KnownPrograms.isStore(user)
            && !KnownPrograms.isMonitor(user)
        ? "it is given the address among shared settings"
        : "";
  }

  /** Hosts of one setting that differ only in their marks are replicas under separate names. */
  private Stream<Candidate> candidates(Workload user, ConfigValue setting) {
    Map<List<String>, Set<DependencyTarget>> families = new LinkedHashMap<>();
    for (String host : hosts.computeIfAbsent(setting, HostNames::in)) {
      List<DependencyTarget> targets = resolver.resolve(user, host);
      if (!targets.isEmpty()) {
        Workload first = targets.get(0).workload();
        String stem =
            first.state().system().isPresent()
                    && StatefulSystems.isSingle(first)
                    && targets.size() == 1
                ? StatefulSystems.stem(first)
                : host.replaceAll("\\d", "");
        families
            .computeIfAbsent(
                List.of(stem, KnownPrograms.program(first)), key -> new LinkedHashSet<>())
            .addAll(targets);
      }
    }
    return families.values().stream().map(targets -> new Candidate(setting, List.copyOf(targets)));
  }

  private String doubt(
      Workload user, Candidate candidate, List<DependencyTarget> targets, Set<String> directories) {
    Workload first = targets.get(0).workload();
    boolean inDirectory =
        isShared(candidate.setting()) && directories.contains(candidate.setting().batch());
    if (candidate.names(user)) {
      return PEER + user.name() + " itself";
    } else if (targets.size() < candidate.targets().size()) {
      return "an alternative to a declared dependency";
    } else if (inDirectory && (KnownPrograms.isStore(user) || !KnownPrograms.isStore(first))) {
      return SHARED + user.name() + " may go unused";
    }
    String byRole = doubtByRole(user, candidate.setting(), first);
    if (!byRole.isEmpty()) {
      return byRole;
    }
    return targets.stream().anyMatch(target -> declaresNeedOf(target.workload(), user))
        ? "the declared dependencies run the other way"
        : "";
  }

  private static boolean isWeak(String doubt) {
    return !List.of("", SCRAPED, TELEMETRY).contains(doubt)
        && !doubt.startsWith(PEER)
        && !doubt.startsWith(SHARED);
  }

  private static String doubtByRole(Workload user, ConfigValue setting, Workload target) {
    if (KnownPrograms.isScraper(user)) {
      return SCRAPED;
    } else if (KnownPrograms.isMonitor(user)) {
      return KnownPrograms.needsItsTargets(user) ? "" : "a monitor may outlive what it calls";
    } else if (KnownPrograms.sendsMail(target)) {
      return "it only takes mail";
    }
    return KnownPrograms.takesTelemetry(target)
            || KnownPrograms.isTelemetry(setting) && !KnownPrograms.isStore(target)
        ? TELEMETRY
        : "";
  }

  private boolean isShared(ConfigValue setting) {
    return !setting.batch().isEmpty() && readers.get(setting.place()).size() > 1;
  }

  private boolean declaresNeedOf(Workload start, Workload end) {
    return declaredReach.computeIfAbsent(start, this::reach).get(number(end));
  }

  private BitSet reach(Workload start) {
    BitSet reached = new BitSet();
    Deque<Workload> open = new ArrayDeque<>(List.of(start));
    while (!open.isEmpty()) {
      for (Dependency need : open.remove().needs()) {
        Workload next = need.anyOf().get(0).workload();
        if (!need.optional() && !reached.get(number(next))) {
          reached.set(number(next));
          open.add(next);
        }
      }
    }
    return reached;
  }

  private int number(Workload workload) {
    return numbers.computeIfAbsent(workload, key -> numbers.size());
  }

  private void report(List<Guess> guesses) {
    int count =
        guesses.stream()
            .flatMap(
                guess ->
                    guess.need().anyOf().stream()
                        .map(each -> List.of(guess.user(), each.workload())))
            .collect(Collectors.toSet())
            .size();
    if (count > 0) {
      summary.guess(
          ImportSummary.count(count, "dependency")
              + " from host names, with the evidence in comments");
    }
    for (Guess guess : guesses) {
      for (DependencyTarget target :
          guess.need().optional() ? guess.need().anyOf() : List.<DependencyTarget>of()) {
        summary.guess(
            "that these are optional", guess.user().name() + " → " + target.workload().name());
      }
    }
    summary.leaveOut("dependencies that only the programs know");
  }
}
