package dev.trophic.manifests.traces;

import dev.trophic.model.diagnostics.Phrases;
import java.util.HashSet;
import java.util.Set;

/** What became of the requests in which one service called another. */
final class CallTally {
  /** What traces show of a dependency, with the words that a note says it by. */
  enum Verdict {
    /** Nothing shows that the caller can do without it. */
    USED("uses "),
    /** Each operation that calls it has succeeded without it, and none has failed with it. */
    OPTIONAL("uses optional "),
    /** The caller has failed when the call did. */
    VITAL("fails with ");

    final String words;

    Verdict(String words) {
      this.words = words;
    }
  }

  private final Set<String> operations = new HashSet<>();
  private final Set<String> tolerant = new HashSet<>();
  private int requests;
  private int survived;
  private int fatal;

  /**
   * Counts a request.
   *
   * @param lost whether every attempt at the call failed, so that no retry saved it
   * @param outcome of the request itself
   */
  void add(String operation, boolean lost, TraceSpan.Outcome outcome) {
    requests++;
    operations.add(operation);
    if (lost && outcome == TraceSpan.Outcome.SUCCEEDED) {
      survived++;
      tolerant.add(operation);
    } else if (lost && outcome == TraceSpan.Outcome.FAILED) {
      fatal++;
    }
  }

  /** Adds the calls to another name of the same thing. */
  CallTally plus(CallTally other) {
    operations.addAll(other.operations);
    tolerant.addAll(other.tolerant);
    requests += other.requests;
    survived += other.survived;
    fatal += other.fatal;
    return this;
  }

  int requests() {
    return requests;
  }

  Verdict verdict() {
    if (fatal > 0) {
      return Verdict.VITAL;
    }
    return tolerant.size() == operations.size() ? Verdict.OPTIONAL : Verdict.USED;
  }

  String evidence() {
    String text = "called in " + Phrases.count(requests, "request");
    if (survived + fatal == 0) {
      return text + ", and never seen to fail";
    }
    text +=
        "; it failed in %s, of which %s succeeded"
            .formatted(
                Phrases.number(survived + fatal),
                survived == 0 ? "none" : Phrases.number(survived));
    return verdict() == Verdict.USED
        ? text + ", but in only %s of %s operations".formatted(tolerant.size(), operations.size())
        : text;
  }
}
