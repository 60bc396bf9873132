package dev.trophic.ui.wizards;

import dev.trophic.model.diagnostics.Finding;
import dev.trophic.model.diagnostics.SourceSet;
import dev.trophic.ui.live.BackgroundWorker;
import dev.trophic.ui.views.Forms;
import dev.trophic.workspace.HelmOptions;
import dev.trophic.workspace.ImportOptions;
import dev.trophic.workspace.Imported;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.wizard.WizardPage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Spinner;
import org.eclipse.swt.widgets.Text;

/** Asks for the files to import, and reads them as soon as they are named. */
final class SourcesPage extends WizardPage {
  private static final int FINDINGS_SHOWN = 50;
  private static final int PAUSE_MILLISECONDS = 300;

  private final BackgroundWorker background = new BackgroundWorker("Reading the files to import");
  private final List<Path> proposed;
  private final String before;
  private final BiFunction<List<Path>, ImportOptions, Imported> reader;
  private Consumer<Read> listener = result -> {};
  private Optional<Read> read = Optional.empty();

  /** Files that could be read, with the model that they give. */
  record Read(List<Path> paths, ImportOptions options, SourceSet model) {}

  /** The page's fields. */
  private record Fields(
      Text paths,
      Text profiles,
      Text variables,
      Text values,
      Text settings,
      Text release,
      Spinner zones,
      Spinner nodes,
      Text report,
      DiffView change) {}

  /** What the files give, and how that differs from the model as it is. */
  private record Preview(Imported imported, String difference) {}

  /** A page for a model with some text, which is empty for a new one. */
  SourcesPage(
      List<Path> proposed, String before, BiFunction<List<Path>, ImportOptions, Imported> reader) {
    super("sources", "Files to Import", null);
    this.proposed = proposed;
    this.before = before;
    this.reader = reader;
    setPageComplete(false);
  }

  void onRead(Consumer<Read> action) {
    listener = action;
  }

  @Override
  public void setVisible(boolean visible) {
    super.setVisible(visible);
    if (visible) {
      getControl().setFocus();
    }
  }

  Optional<Read> read() {
    return read;
  }

  @Override
  @NonNullByDefault({})
  public void createControl(Composite parent) {
    Composite page = Forms.page(parent);
    Label label = new Label(page, SWT.NONE);
    label.setText("Fi&les or folders,\none to a line:");
    GridDataFactory.swtDefaults().align(SWT.BEGINNING, SWT.BEGINNING).span(1, 2).applyTo(label);
    Text paths = new Text(page, SWT.BORDER | SWT.MULTI | SWT.V_SCROLL | SWT.H_SCROLL);
    GridDataFactory.fillDefaults().grab(true, false).span(1, 2).hint(360, 60).applyTo(paths);
    Forms.button(page, "&Add Files…", () -> addFiles(paths));
    Forms.button(
        page,
        "Add F&older…",
        () -> new DirectoryDialog(getShell()).openDialog().ifPresent(folder -> add(paths, folder)));
    Fields fields =
        new Fields(
            paths,
            Forms.text(page, "Compose &profiles:", 2, "separated by commas; * for all"),
            Forms.text(page, "Compose &variables file:", 2, ".env beside the first file"),
            Forms.text(page, "&Helm values files:", 2, "separated by commas; the last wins"),
            Forms.text(
                page,
                "Helm &settings:",
                2,
                "as for --set, such as web.replicas=3,cache.enabled=true"),
            Forms.text(page, "Helm &release:", 2, "the name of the chart"),
            count(page, "Cluster &zones:"),
            count(page, "Cluster no&des:"),
            report(page),
            change(page));

    Runnable start = () -> start(fields);
    for (Control field :
        List.of(
            paths,
            fields.profiles(),
            fields.variables(),
            fields.values(),
            fields.settings(),
            fields.release(),
            fields.zones(),
            fields.nodes())) {
      field.addListener(
          SWT.Modify,
          event -> {
            background.cancel();
            accept(Optional.empty());
            page.getDisplay().timerExec(PAUSE_MILLISECONDS, start);
          });
    }
    page.addDisposeListener(
        event -> {
          page.getDisplay().timerExec(-1, start);
          background.cancel();
        });
    setControl(page);
    proposed.forEach(path -> add(paths, path.toString()));
  }

  private static Text report(Composite page) {
    heading(page, "What is read, guessed and left out:");
    Text report = new Text(page, SWT.BORDER | SWT.MULTI | SWT.READ_ONLY | SWT.WRAP | SWT.V_SCROLL);
    GridDataFactory.fillDefaults().grab(true, true).span(3, 1).hint(760, 100).applyTo(report);
    return report;
  }

  private DiffView change(Composite page) {
    heading(
        page,
        before.isEmpty()
            ? "The new model, to which Finish adds its drill if it has one:"
            : "What changes in the model:");
    DiffView view = new DiffView(page);
    GridDataFactory.fillDefaults()
        .grab(true, true)
        .span(3, 1)
        .hint(760, 170)
        .applyTo(view.control());
    return view;
  }

  private static void heading(Composite page, String text) {
    Label label = new Label(page, SWT.NONE);
    label.setText(text);
    GridDataFactory.fillDefaults().span(3, 1).indent(0, 6).applyTo(label);
  }

  private static Spinner count(Composite page, String label) {
    Spinner spinner = Forms.number(page, label, 0, 0, ImportOptions.MAX_NODES);
    new Label(page, SWT.NONE).setText("0 for the default");
    return spinner;
  }

  private void addFiles(Text paths) {
    FileDialog dialog = new FileDialog(getShell(), SWT.OPEN | SWT.MULTI);
    if (dialog.open() != null) {
      Stream.of(dialog.getFileNames())
          .forEach(name -> add(paths, Path.of(dialog.getFilterPath()).resolve(name).toString()));
    }
  }

  private static void add(Text paths, String path) {
    paths.setText((paths.getText().strip() + Text.DELIMITER + path).strip());
  }

  private void start(Fields fields) {
    setErrorMessage(null);
    try {
      List<Path> paths = words(fields.paths(), "\\R").map(Path::of).toList();
      ImportOptions options =
          new ImportOptions(
              words(fields.profiles(), ",").toList(),
              words(fields.variables(), "\\R").map(Path::of).toList(),
              Map.of(),
              fields.zones().getSelection(),
              fields.nodes().getSelection(),
              false,
              new HelmOptions(
                  words(fields.values(), ",").map(Path::of).toList(),
                  words(fields.settings(), "\\R").toList(),
                  fields.release().getText().strip()),
              Map.of());
      fields.change().show("");
      fields.report().setText(paths.isEmpty() ? "" : "Reading…");
      if (!paths.isEmpty()) {
        background.request(
            () -> preview(reader.apply(paths, options)),
            preview -> {
              show(preview.imported(), fields.report());
              fields.change().show(preview.difference());
              accept(preview.imported().model().map(model -> new Read(paths, options, model)));
            });
      }
    } catch (InvalidPathException invalid) {
      setErrorMessage(invalid.getMessage());
    }
  }

  private Preview preview(Imported imported) {
    return new Preview(
        imported, imported.text().map(after -> DiffView.between(before, after)).orElse(""));
  }

  private static Stream<String> words(Text field, String separator) {
    return Stream.of(field.getText().split(separator))
        .map(String::strip)
        .filter(word -> !word.isEmpty());
  }

  private void show(Imported imported, Text report) {
    report.setText(
        Stream.concat(
                imported.summary().stream(),
                imported.findings().stream().limit(FINDINGS_SHOWN).map(Finding::toString))
            .collect(Collectors.joining(Text.DELIMITER)));
    if (imported.model().isEmpty()) {
      setErrorMessage("These files cannot be imported. The reason is below.");
    }
  }

  private void accept(Optional<Read> result) {
    read = result;
    result.ifPresent(listener);
    setPageComplete(result.isPresent());
  }
}
