package dev.trophic.report;

import dev.trophic.model.results.Assessment;
import dev.trophic.model.results.Sensitivity;
import dev.trophic.model.results.SinglePointOfFailure;
import java.io.IOException;
import java.io.Writer;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.csv.CSVFormat;
import org.eclipse.jdt.annotation.Nullable;

/** A table for spreadsheets, in which no name can turn into a formula. */
public final class CsvReport {
  private static final CSVFormat FORMAT = CSVFormat.RFC4180;
  private static final Pattern LIKE_A_FORMULA = Pattern.compile("\\s*[=+@-]");

  private final Writer writer;

  private CsvReport(Writer writer, String header) throws IOException {
    this.writer = writer;
    row((Object[]) header.split(","));
  }

  /** Begins a table of the steps of failure sequences. */
  public static CsvReport trace(Writer writer) throws IOException {
    return new CsvReport(writer, "scenario,run,step,component,loss,up");
  }

  /** A row for each injected component, and for each other single point of failure. */
  public static void assessments(List<Assessment> results, Writer writer) throws IOException {
    CsvReport table =
        new CsvReport(
            writer,
            "scenario,method,robustness,lower,upper,component,injected,sensitivity,blastRadius");
    for (Assessment result : results) {
      Set<String> injected = new HashSet<>();
      for (Sensitivity each : result.getSensitivities()) {
        injected.add(each.getComponent());
        table.component(result, each.getComponent(), true, each.getValue(), each.getBlastRadius());
      }
      for (SinglePointOfFailure each : result.getSinglePointsOfFailure()) {
        if (!injected.contains(each.getComponent())) {
          table.component(result, each.getComponent(), false, null, each.getBlastRadius());
        }
      }
    }
  }

  private void component(
      Assessment result, String name, boolean injected, @Nullable Double sensitivity, long radius)
      throws IOException {
    row(
        result.getScenario(),
        result.getMethod(),
        result.getRobustness(),
        result.getLowerBound(),
        result.getUpperBound(),
        name,
        injected,
        sensitivity == null ? "" : sensitivity,
        radius);
  }

  public void row(Object... cells) throws IOException {
    FORMAT.printRecord(writer, Arrays.stream(cells).map(CsvReport::inert).toArray());
  }

  /** Rows as a clipboard holds them for a spreadsheet. */
  public static String tabSeparated(List<List<String>> rows) {
    return rows.stream()
        .map(
            row ->
                CSVFormat.TDF.format(row.stream().map(CsvReport::inert).toArray())
                    + System.lineSeparator())
        .collect(Collectors.joining());
  }

  private static Object inert(Object cell) {
    return cell instanceof String text && LIKE_A_FORMULA.matcher(text).lookingAt()
        ? "'" + text
        : cell;
  }
}
