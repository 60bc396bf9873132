package dev.trophic.agent.runtime;

import dev.trophic.agent.protocol.Code;
import dev.trophic.agent.protocol.Message;
import dev.trophic.agent.protocol.Rejection;
import dev.trophic.agent.sites.Shelter;
import dev.trophic.agent.weave.Weaver;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;

/** What an agent has placed, and what it has ended lately. */
final class Ledger {
  private static final int MOST_ENDED = 100;

  private final Weaver weaver;
  private final Map<String, Entry> entries = new LinkedHashMap<>();
  private final Map<String, Future<?>> timeouts = new HashMap<>();
  private final ScheduledThreadPoolExecutor clock =
      new ScheduledThreadPoolExecutor(1, Shelter.threads("timeout"));

  Ledger(Weaver weaver) {
    this.weaver = weaver;
    clock.setRemoveOnCancelPolicy(true);
  }

  static String freshUid() {
    return HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong());
  }

  /** Returns the entry's record. */
  synchronized Message open(Entry entry) {
    for (Entry other : entries.values()) {
      if (other.isOpen() && (other.uid().equals(entry.uid()) || entry.duplicates(other))) {
        throw new Rejection(Code.DUPLICATE, "the experiment exists, as " + other.uid());
      }
    }
    entry.open(weaver);
    entries.remove(entry.uid());
    entries.put(entry.uid(), entry);
    entry
        .timeout()
        .map(limit -> clock.schedule(() -> end(entry), limit.toMillis(), TimeUnit.MILLISECONDS))
        .ifPresent(timeout -> timeouts.put(entry.uid(), timeout));
    return entry.toRecord();
  }

  /** Returns what it was. Destroying it again does no harm. */
  synchronized Message destroy(String uid) {
    Entry entry = entries.get(uid);
    if (entry == null) {
      throw new Rejection(Code.NO_SUCH_RECORD, "no experiment has the id '" + uid + "'");
    }
    end(entry);
    return entry.summary().with("uid", uid);
  }

  private synchronized void end(Entry entry) {
    if (!entry.isOpen()) {
      return;
    }
    entry.close();
    Future<?> timeout = timeouts.remove(entry.uid());
    if (timeout != null) {
      timeout.cancel(false);
    }
    List<Entry> ended = entries.values().stream().filter(each -> !each.isOpen()).toList();
    if (ended.size() > MOST_ENDED) {
      entries.remove(ended.get(ended.get(0) == entry ? 1 : 0).uid());
    }
  }

  synchronized List<Message> records() {
    return entries.values().stream().map(Entry::toRecord).toList();
  }

  synchronized void close() {
    List.copyOf(entries.values()).forEach(this::end);
    clock.shutdownNow();
  }
}
