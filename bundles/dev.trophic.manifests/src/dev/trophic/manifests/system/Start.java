package dev.trophic.manifests.system;

import dev.trophic.model.semantics.Clause;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What the manifests say on how a replica starts, and on when a lost one is replaced. */
public final class Start {
  /** A time above 0, and where the manifests show it. */
  record Time(long seconds, String evidence) {}

  private final Map<Clause, Time> times = new EnumMap<>(Clause.class);
  private final List<Dependency> needs = new ArrayList<>();
  private final Map<String, List<ConfigValue>> initSettings = new LinkedHashMap<>();
  private boolean bounded;

  /** Records that the {@code startup} that is set bounds the start of all its programs. */
  public void markBounded() {
    bounded = true;
  }

  /** Why a start may take longer than the model says. */
  Optional<String> unknownTime() {
    if (!initSettings.isEmpty()) {
      return Optional.of("nothing limits the time of init containers");
    }
    return bounded ? Optional.empty() : Optional.of("nothing states the time");
  }

  Map<Clause, Time> times() {
    return times;
  }

  /** Sets {@code startup} or {@code moves after}. No time is no clause. */
  public void set(Clause clause, long seconds, String evidence) {
    if (seconds > 0) {
      times.put(clause, new Time(seconds, evidence));
    }
  }

  /** What must be up before a replica begins to start. */
  public List<Dependency> needs() {
    return needs;
  }

  /** The settings of each container that ends before the others begin, by its name. */
  public Map<String, List<ConfigValue>> initSettings() {
    return initSettings;
  }
}
