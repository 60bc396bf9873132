package dev.trophic.drill.history;

import dev.trophic.drill.history.Event.Injecting;
import dev.trophic.drill.history.Event.Preparing;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What a drill has done to a system and not yet undone. Thread-safe. */
public final class Debts {
  private final Map<String, Injecting> faults = new LinkedHashMap<>();
  private final Map<String, Event.Spawned> processes = new LinkedHashMap<>();
  private final Set<String> released = new HashSet<>();
  private Optional<Preparing> setUp = Optional.empty();

  synchronized void apply(Event event) {
    if (event instanceof Preparing preparing) {
      setUp = Optional.of(preparing);
    } else if (event instanceof Event.Dismantled) {
      setUp = Optional.empty();
    } else if (event instanceof Injecting fault) {
      faults.put(fault.victim(), fault);
    } else if (event instanceof Event.Restored restored) {
      faults.remove(restored.victim());
    } else if (event instanceof Event.Spawned spawned) {
      processes.put(spawned.family().mark(), spawned);
    } else if (event instanceof Event.Released gone) {
      processes.remove(gone.mark());
      released.add(gone.mark());
    } else if (event instanceof Event.Forgotten) {
      setUp = Optional.empty();
      faults.clear();
      processes.clear();
    }
  }

  /** The latest first, which is the order to undo them in. */
  public synchronized List<Injecting> faults() {
    List<Injecting> latestFirst = new ArrayList<>(faults.values());
    Collections.reverse(latestFirst);
    return latestFirst;
  }

  public synchronized List<Event.Spawned> processes() {
    return List.copyOf(processes.values());
  }

  public synchronized boolean isReleased(String mark) {
    return released.contains(mark);
  }

  /** The experiment that is still to be torn down. */
  public synchronized Optional<Preparing> setUp() {
    return setUp;
  }

  public synchronized boolean isEmpty() {
    return faults.isEmpty() && processes.isEmpty() && setUp.isEmpty();
  }
}
