package dev.trophic.drill.steps;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * A process with all that it has started. A child whose parent has ended has no ancestor left, so
 * on Linux it is also known by its session, and by a mark in its environment.
 *
 * @param started in milliseconds since 1970; tells it from a later process with the same id
 * @param mark the value of {@link #MARK} that its members inherit
 */
public record Family(long pid, long started, String mark) {
  static final String MARK = "TROPHIC_DRILL";

  private static final Duration PATIENCE = Duration.ofSeconds(10);

  /** The system derives start times from the clock, which may be adjusted. */
  private static final long DRIFT = 3000;

  public Family {
    Objects.requireNonNull(mark);
  }

  static Family of(ProcessHandle process, String mark) {
    return new Family(
        process.pid(), process.info().startInstant().orElse(Instant.now()).toEpochMilli(), mark);
  }

  /** The process of this driver. */
  public static Family driver() {
    return of(ProcessHandle.current(), "");
  }

  /** Whether the first process itself still runs. */
  public boolean isAlive() {
    return head().isPresent();
  }

  /**
   * Kills all members, and tells whether they are gone.
   *
   * @param own whether this driver began it; else its session's id may have passed to another
   */
  public boolean end(boolean own) {
    boolean session = isAlive() || own && ProcessHandle.of(pid).filter(Family::runs).isEmpty();
    return end(
        () ->
            Stream.concat(
                head().stream().flatMap(head -> Stream.concat(Stream.of(head), head.descendants())),
                ProcessHandle.allProcesses()
                    .filter(
                        each ->
                            session && stat(each, 3).equals(String.valueOf(pid))
                                || !mark.isEmpty() && markOf(each).equals(mark))));
  }

  /** Kills each process with a mark that fits, and tells whether they are gone. */
  public static boolean endAll(Predicate<String> marks) {
    return end(
        () ->
            ProcessHandle.allProcesses()
                .filter(each -> marks.test(markOf(each)))
                .flatMap(each -> Stream.concat(Stream.of(each), each.descendants())));
  }

  /** Looks again after each round, since a member may start another as it dies. */
  private static boolean end(Supplier<Stream<ProcessHandle>> members) {
    long deadline = System.nanoTime() + PATIENCE.toNanos();
    Set<ProcessHandle> left = new HashSet<>();
    do {
      members.get().forEach(left::add);
      left.removeIf(each -> !runs(each) || each.equals(ProcessHandle.current()));
      left.forEach(ProcessHandle::destroyForcibly);
      if (!left.isEmpty()) {
        Stop.NEVER.pause(Duration.ofMillis(10));
      }
    } while (!left.isEmpty() && System.nanoTime() - deadline < 0);
    return left.isEmpty();
  }

  private Optional<ProcessHandle> head() {
    return ProcessHandle.of(pid)
        .filter(Family::runs)
        .filter(
            each ->
                each.info()
                    .startInstant()
                    .filter(time -> Math.abs(time.toEpochMilli() - started) < DRIFT)
                    .isPresent());
  }

  /**
   * Java takes a dead process for alive until someone collects it, which in a container may be
   * never.
   */
  private static boolean runs(ProcessHandle process) {
    return process.isAlive() && !("Z".equals(stat(process, 0)) && "1".equals(stat(process, 17)));
  }

  /**
   * A field of those after the name: the state is 0, the session 3 and the number of threads 17.
   */
  private static String stat(ProcessHandle process, int field) {
    String stat = read(process, "stat");
    String[] fields = stat.substring(stat.lastIndexOf(')') + 1).strip().split(" ");
    return field < fields.length ? fields[field] : "";
  }

  private static String markOf(ProcessHandle process) {
    return Arrays.stream(read(process, "environ").split("\0"))
        .filter(entry -> entry.startsWith(MARK + "="))
        .map(entry -> entry.substring(MARK.length() + 1))
        .findFirst()
        .orElse("");
  }

  private static String read(ProcessHandle process, String file) {
    try {
      return Files.readString(
          Path.of("/proc", String.valueOf(process.pid()), file), StandardCharsets.ISO_8859_1);
    } catch (IOException goneOrForeign) {
      return "";
    }
  }
}
