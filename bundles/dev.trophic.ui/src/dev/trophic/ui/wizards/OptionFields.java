package dev.trophic.ui.wizards;

import dev.trophic.ui.views.Forms;
import dev.trophic.workspace.HelmOptions;
import dev.trophic.workspace.ImportOptions;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Text;

/**
 * The fields that say how Compose files and charts are read. They begin as they last were for the
 * model.
 */
final class OptionFields {
  private static final int PAUSE_MILLISECONDS = 300;

  private final Text profiles;
  private final Text variables;
  private final Text values;
  private final Text settings;
  private final Text release;

  OptionFields(Composite page, Optional<Path> model) {
    profiles = Forms.text(page, "Compose &profiles:", 2, "separated by commas; * for all");
    variables = Forms.text(page, "Compose &variables file:", 2, ".env beside the first file");
    values =
        Forms.text(
            page,
            "&Helm values files:",
            2,
            "from the chart's folder, separated by commas; the last wins");
    settings =
        Forms.text(
            page, "Helm &settings:", 2, "as for --set, such as web.replicas=3,cache.enabled=true");
    release = Forms.text(page, "Helm &release:", 2, "the name of the chart");
    List<String> last = model.map(LastSources::options).orElse(List.of());
    IntStream.range(0, last.size()).forEach(index -> all().get(index).setText(last.get(index)));
  }

  private List<Text> all() {
    return List.of(profiles, variables, values, settings, release);
  }

  List<String> texts() {
    return all().stream().map(Text::getText).toList();
  }

  /**
   * Tells of each change in these fields or some others.
   *
   * @param changed runs at once
   * @param settled runs when typing has paused
   */
  void onChange(List<Control> others, Runnable changed, Runnable settled) {
    Display display = profiles.getDisplay();
    Stream.concat(all().stream(), others.stream())
        .forEach(
            field ->
                field.addListener(
                    SWT.Modify,
                    event -> {
                      changed.run();
                      display.timerExec(PAUSE_MILLISECONDS, settled);
                    }));
    profiles.addDisposeListener(event -> display.timerExec(-1, settled));
  }

  /**
   * Files are named from the folder of a source, since the workbench's own means nothing to its
   * user.
   */
  ImportOptions options(Path source, int zones, int nodes) {
    Path folder = Files.isDirectory(source) ? source : source.resolveSibling("");
    return new ImportOptions(
        words(profiles, ",").toList(),
        words(variables, "\\R").map(folder::resolve).toList(),
        Map.of(),
        zones,
        nodes,
        false,
        new HelmOptions(
            words(values, ",").map(folder::resolve).toList(),
            words(settings, "\\R").toList(),
            release.getText().strip()),
        Map.of());
  }

  static Stream<String> words(Text field, String separator) {
    return Stream.of(field.getText().split(separator))
        .map(String::strip)
        .filter(word -> !word.isEmpty());
  }
}
