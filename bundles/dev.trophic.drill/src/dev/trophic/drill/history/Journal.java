package dev.trophic.drill.history;

import dev.trophic.drill.DrillException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;

/** Appends the events of one drill to a history. Each is on the disk before the drill goes on. */
public final class Journal {
  private static final DateTimeFormatter ID =
      DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss", Locale.ROOT).withZone(ZoneOffset.UTC);

  private final Path file;
  private final DrillRecord drill;
  private Optional<String> loss = Optional.empty();

  /** Goes on with a drill that the history has. */
  public Journal(History history, DrillRecord drill) {
    file = history.file();
    this.drill = drill;
  }

  public static Journal begin(History history, Event.Began plan) {
    Instant now = Instant.now().truncatedTo(ChronoUnit.MILLIS);
    String id = ID.format(now) + "-" + UUID.randomUUID().toString().substring(0, 6);
    Journal journal = new Journal(history, new DrillRecord(id, now, plan));
    journal.append(new Line(id, now, plan));
    return journal;
  }

  public DrillRecord drill() {
    return drill;
  }

  /**
   * Records what must not happen unrecorded.
   *
   * @throws DrillException if it cannot be written
   */
  public synchronized void announce(Event event) {
    append(line(event));
    drill.apply(event);
  }

  /**
   * Records what has happened. A full disk must not stop a clean-up, so it only counts as a {@link
   * #loss}.
   */
  public synchronized void note(Event event) {
    drill.apply(event);
    try {
      append(line(event));
    } catch (DrillException failure) {
      loss = Optional.of(String.valueOf(failure.getMessage()));
    }
  }

  /** Why an event is missing from the file, if one is. */
  public synchronized Optional<String> loss() {
    return loss;
  }

  private Line line(Event event) {
    return new Line(drill.id(), Instant.now().truncatedTo(ChronoUnit.MILLIS), event);
  }

  private void append(Line line) {
    try {
      Files.writeString(
          file,
          (endsInLine() ? "\n" : "") + line.text() + "\n",
          StandardOpenOption.CREATE,
          StandardOpenOption.APPEND,
          StandardOpenOption.DSYNC);
    } catch (IOException failure) {
      throw new DrillException("cannot write " + file, failure);
    }
  }

  /** A line that a crash cut short must not swallow the next. */
  private boolean endsInLine() throws IOException {
    if (!Files.exists(file) || Files.size(file) == 0) {
      return false;
    }
    try (InputStream bytes = Files.newInputStream(file)) {
      bytes.skipNBytes(Files.size(file) - 1);
      return bytes.read() != '\n';
    }
  }
}
