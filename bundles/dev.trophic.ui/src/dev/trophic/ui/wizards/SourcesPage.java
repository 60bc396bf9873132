package dev.trophic.ui.wizards;

import dev.trophic.model.diagnostics.Finding;
import dev.trophic.model.diagnostics.SourceSet;
import dev.trophic.ui.help.Help;
import dev.trophic.ui.live.BackgroundWorker;
import dev.trophic.ui.views.Forms;
import dev.trophic.workspace.ImportOptions;
import dev.trophic.workspace.Imported;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.wizard.WizardPage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Spinner;
import org.eclipse.swt.widgets.Text;

/** Asks for the files to import, and reads them as soon as they are named. */
final class SourcesPage extends WizardPage {
  private static final int FINDINGS_SHOWN = 50;

  private final BackgroundWorker background = new BackgroundWorker("Reading the files to import");
  private final List<Path> proposed;
  private final Optional<Path> model;
  private final String before;
  private final BiFunction<List<Path>, ImportOptions, Imported> reader;
  private Consumer<Read> listener = result -> {};
  private Optional<Read> read = Optional.empty();
  private Optional<Consumer<Boolean>> drillChoice = Optional.empty();

  /** Files that could be read, with the model that they give. */
  record Read(List<Path> paths, ImportOptions options, List<String> typed, SourceSet model) {}

  /** The page's fields. */
  private record Fields(
      Text paths,
      OptionFields options,
      Spinner zones,
      Spinner nodes,
      Text report,
      DiffView change) {}

  /** What the files give, and how that differs from the model as it is. */
  private record Preview(Imported imported, String difference) {}

  /** A page for a model with some text, which is empty for a new one. */
  SourcesPage(
      List<Path> proposed,
      Optional<Path> model,
      String before,
      BiFunction<List<Path>, ImportOptions, Imported> reader) {
    super("sources", "Files to Import", null);
    this.proposed = proposed;
    this.model = model;
    this.before = before;
    this.reader = reader;
    setPageComplete(false);
  }

  /** Adds a check box for a drill. The files are read again after each change of it. */
  void offerDrill(Consumer<Boolean> chosen) {
    drillChoice = Optional.of(chosen);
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
            new OptionFields(page, model),
            count(page, "Cluster &zones:"),
            count(page, "Cluster no&des:"),
            report(page),
            change(page));

    fields
        .options()
        .onChange(
            List.of(paths, fields.zones(), fields.nodes()),
            () -> {
              background.cancel();
              accept(Optional.empty());
            },
            () -> start(fields));
    drillChoice.ifPresent(chosen -> drillBox(page, fields, chosen));
    page.addDisposeListener(event -> background.cancel());
    setControl(page);
    Help.attach(page, "importing.md");
    proposed.forEach(path -> add(paths, path.toString()));
  }

  private void drillBox(Composite page, Fields fields, Consumer<Boolean> chosen) {
    Button box = new Button(page, SWT.CHECK);
    box.setText("Add a dr&ill for these files, or the controls that the model's drill lacks");
    GridDataFactory.fillDefaults().span(3, 1).applyTo(box);
    box.addListener(
        SWT.Selection,
        event -> {
          chosen.accept(box.getSelection());
          accept(Optional.empty());
          start(fields);
        });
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
      List<Path> paths = OptionFields.words(fields.paths(), "\\R").map(Path::of).toList();
      fields.change().show("");
      fields.report().setText(paths.isEmpty() ? "" : "Reading…");
      if (!paths.isEmpty()) {
        ImportOptions options =
            fields
                .options()
                .options(
                    paths.get(0), fields.zones().getSelection(), fields.nodes().getSelection());
        background.request(
            () -> preview(reader.apply(paths, options)),
            preview -> {
              show(preview.imported(), fields.report());
              fields.change().show(preview.difference());
              accept(
                  preview
                      .imported()
                      .model()
                      .map(found -> new Read(paths, options, fields.options().texts(), found)));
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
