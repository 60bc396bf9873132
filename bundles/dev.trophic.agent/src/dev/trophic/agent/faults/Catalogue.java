package dev.trophic.agent.faults;

import dev.trophic.agent.protocol.ErrorCode;
import dev.trophic.agent.protocol.RejectedException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.NonNull;

/** The targets and actions that come with the agent. */
public final class Catalogue {
  static final List<Action> ON_ANY_CALL =
      List.of(new Delay(), new ThrowException(), new ReturnValue());

  static final List<Action> ON_JVM =
      Stream.concat(ON_ANY_CALL.stream(), Stream.of(new RunScript(), new CpuLoad(), new HeapLoad()))
          .toList();

  public static final List<Target> TARGETS =
      List.of(
          new MethodTarget(),
          new ServletTarget(),
          new HttpServerTarget(),
          new HttpClientTarget(),
          new JdbcTarget(),
          PluginDescriptors.builtIn("dubbo.json"),
          PluginDescriptors.builtIn("rocketmq.json"));

  public static final List<Action> ACTIONS =
      TARGETS.stream().flatMap(each -> each.actions().stream()).distinct().toList();

  private Catalogue() {}

  /** Every flag that an experiment on some targets takes, and the first of those with one name. */
  public static List<Flag> flags(List<Target> targets) {
    Stream<Flag> matchers = targets.stream().flatMap(each -> each.flags().stream());
    Stream<Flag> ofActions =
        targets.stream()
            .flatMap(each -> each.actions().stream())
            .flatMap(each -> each.flags().stream());
    Map<String, Flag> byName = new LinkedHashMap<>();
    Stream.of(matchers, ofActions, Fault.LIMITS.stream(), Stream.of(FileFlags.PLUGIN))
        .flatMap(each -> each)
        .forEach(flag -> byName.putIfAbsent(flag.name(), flag));
    return List.copyOf(byName.values());
  }

  /**
   * The targets that an experiment can have: that of its plug-in, if it has one, or else the
   * agent's own. None of the plug-in's code is loaded.
   *
   * @throws RejectedException if that is no plug-in
   */
  public static List<Target> targets(Optional<Path> plugin) {
    return plugin.map(jar -> List.of(PluginDescriptors.read(jar))).orElse(TARGETS);
  }

  public static Target target(String word) {
    return find(TARGETS, "target", word);
  }

  public static Action action(String word) {
    return find(ACTIONS, "action", word);
  }

  /**
   * @param kind what a refusal calls the entries
   * @throws RejectedException if the word means none of them
   */
  public static <P extends @NonNull CatalogueEntry> P find(
      List<P> known, String kind, String word) {
    for (P entry : known) {
      if (entry.isCalled(word)) {
        return entry;
      }
    }
    String names = known.stream().map(CatalogueEntry::name).collect(Collectors.joining(", "));
    throw ErrorCode.UNSUPPORTED.reject("unknown " + kind + " '" + word + "'; there are " + names);
  }
}
