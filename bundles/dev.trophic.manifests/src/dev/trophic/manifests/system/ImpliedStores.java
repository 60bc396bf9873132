package dev.trophic.manifests.system;

import dev.trophic.workspace.input.ImportSummary;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Guesses who uses a store from names alone, for programs that have its address built in. */
final class ImpliedStores {
  private static final Pattern SUFFIX =
      Pattern.compile("[-_](db|database|cache|redis|mysql|mariadb|postgres(ql)?|mongo(db)?)$");
  private static final Pattern OFF = Pattern.compile("(?i)false|no|off|0");

  private ImpliedStores() {}

  /**
   * Adds the guesses, after those from addresses.
   *
   * @param shared whether other workloads get a setting from the same lines
   */
  static void add(List<Workload> workloads, Predicate<ConfigValue> shared, ImportSummary summary) {
    Map<String, Workload> byName = new HashMap<>();
    Map<String, List<Workload>> stores = new TreeMap<>();
    Set<Workload> called = new HashSet<>();
    for (Workload each : workloads) {
      byName.put(each.name(), each);
      KnownPrograms.storeName(each)
          .ifPresent(name -> stores.computeIfAbsent(name, key -> new ArrayList<>()).add(each));
      each.targets().forEach(called::add);
    }
    stores.values().removeIf(alike -> alike.size() > 1);
    for (Workload each : workloads) {
      Workload owner = byName.get(SUFFIX.matcher(each.name()).replaceFirst(""));
      if (owner != null && owner != each && !called.contains(each) && each.needs().isEmpty()) {
        use(owner, each, "its name", summary);
      }
      if (!KnownPrograms.isStore(each)
          && !KnownPrograms.isMonitor(each)
          && !SUFFIX.matcher(each.name()).find()) {
        stores.forEach(
            (name, only) ->
                mention(each, name, shared)
                    .filter(
                        setting ->
                            each.targets()
                                .flatMap(next -> Stream.concat(Stream.of(next), next.targets()))
                                .noneMatch(only::contains))
                    .ifPresent(setting -> use(each, only.get(0), setting.where(), summary)));
      }
    }
  }

  /**
   * A variable that speaks of a kind of store, unless one turns it off or gives another address.
   */
  private static Optional<ConfigValue> mention(
      Workload user, String store, Predicate<ConfigValue> shared) {
    List<ConfigValue> about =
        user.configValues().stream()
            .filter(setting -> !setting.key().isEmpty())
            .filter(
                setting ->
                    setting.key().toLowerCase(Locale.ROOT).contains(store)
                        || setting.value().equalsIgnoreCase(store))
            .toList();
    return about.stream()
            .anyMatch(setting -> !HostNames.in(setting).isEmpty() && HostNames.isAddress(setting))
        ? Optional.empty()
        : about.stream()
            .filter(shared.negate())
            .filter(setting -> !OFF.matcher(setting.value()).matches())
            .findFirst();
  }

  private static void use(Workload user, Workload store, String evidence, ImportSummary summary) {
    user.needs().add(Dependency.on(store, false, "guessed from " + evidence));
    summary.guess("these uses from names alone", user.name() + " → " + store.name());
  }
}
