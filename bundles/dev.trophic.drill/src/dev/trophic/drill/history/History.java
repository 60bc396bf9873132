package dev.trophic.drill.history;

import dev.trophic.drill.DrillException;
import dev.trophic.model.diagnostics.Phrases;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.LineNumberReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The drills of one model.
 *
 * @param drills the oldest first
 * @param warnings one for the lines that could not be read, if there are any
 */
public record History(Path file, List<DrillRecord> drills, List<String> warnings) {
  private static final long MAX_BYTES = 256 << 20;

  /** The history of {@code shop.trophic} is {@code shop.drills.jsonl}. */
  public static Path beside(Path model) {
    return model.resolveSibling(
        model.getFileName().toString().replaceFirst("\\.trophic$", "") + ".drills.jsonl");
  }

  /** Reads the history of a model, which is empty if there is no file yet. */
  public static History of(Path model) {
    Path file = beside(model);
    try {
      if (!Files.exists(file)) {
        return new History(file, List.of(), List.of());
      } else if (!Files.isRegularFile(file) || Files.size(file) > MAX_BYTES) {
        throw new DrillException(
            file + " must be a file of at most 256 MiB; move it aside to begin a new history");
      }
      return read(file);
    } catch (IOException failure) {
      throw new DrillException("cannot read " + file, failure);
    }
  }

  private static History read(Path file) throws IOException {
    Map<String, DrillRecord> drills = new LinkedHashMap<>();
    List<String> damaged = new ArrayList<>();
    // Unlike a strict reader, this one gets past a character that a crash has cut in two.
    try (LineNumberReader lines =
        new LineNumberReader(
            new InputStreamReader(Files.newInputStream(file), StandardCharsets.UTF_8))) {
      for (String text = lines.readLine(); text != null; text = lines.readLine()) {
        try {
          if (!text.isBlank() && !Line.parse(text).map(line -> apply(line, drills)).orElse(false)) {
            damaged.add(String.valueOf(lines.getLineNumber()));
          }
        } catch (DrillException tooNew) {
          throw new DrillException(file + ":" + lines.getLineNumber() + ": " + tooNew.getMessage());
        }
      }
    }
    String warning = file + ": damaged and left out: line " + Phrases.list(damaged, 5);
    return new History(
        file, List.copyOf(drills.values()), damaged.isEmpty() ? List.of() : List.of(warning));
  }

  private static boolean apply(Line line, Map<String, DrillRecord> drills) {
    DrillRecord drill = drills.get(line.id());
    if (line.event() instanceof Event.Began plan) {
      return drills.putIfAbsent(line.id(), new DrillRecord(line.id(), line.time(), plan)) == null;
    } else if (drill != null) {
      drill.apply(line.event());
    }
    return drill != null;
  }

  /** The drills that have not ended, or have left something behind. */
  public List<DrillRecord> unsettled() {
    return drills.stream().filter(drill -> !drill.isSettled()).toList();
  }

  /** The last drill that has measured the effect of a fault. */
  public Optional<DrillRecord> lastMeasured() {
    return drills.stream()
        .filter(drill -> drill.traces().stream().anyMatch(trace -> !trace.steps().isEmpty()))
        .reduce((earlier, later) -> later);
  }
}
