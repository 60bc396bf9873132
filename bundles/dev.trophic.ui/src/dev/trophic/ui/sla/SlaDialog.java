package dev.trophic.ui.sla;

import dev.trophic.model.Deployment;
import dev.trophic.model.NamedElement;
import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.model.semantics.Parts;
import dev.trophic.model.workflows.Endpoint;
import dev.trophic.model.workflows.semantics.Endpoints;
import dev.trophic.sla.MeasureSettings;
import dev.trophic.sla.SlaSettings;
import dev.trophic.sla.http.HttpServiceCaller;
import dev.trophic.sla.results.SearchMethod;
import dev.trophic.ui.help.Help;
import dev.trophic.ui.views.Forms;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.dialogs.TrayDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Group;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Spinner;
import org.eclipse.swt.widgets.Text;

/**
 * Asks how to search. It never remembers a wish to call the real services, and shows where they
 * are.
 */
final class SlaDialog extends TrayDialog {
  private static final int ORIGINS_SHOWN = 20;
  private static final int FIELD_WIDTH = 260;

  private final Deployment deployment;
  private Supplier<Optional<SlaRequest>> form = Optional::empty;
  private Optional<SlaRequest> request = Optional.empty();

  SlaDialog(Shell parent, Deployment deployment) {
    super(parent);
    setHelpAvailable(true);
    this.deployment = deployment;
  }

  /** Empty if the user cancels. */
  Optional<SlaRequest> ask() {
    open();
    return request;
  }

  @Override
  @NonNullByDefault({})
  protected void configureShell(Shell shell) {
    super.configureShell(shell);
    Help.attach(shell, "sla.md");
    shell.setText("Search for SLA Violations");
  }

  @Override
  @NonNullByDefault({})
  protected Control createDialogArea(Composite parent) {
    Composite area = (Composite) super.createDialogArea(parent);
    Group search = group(area, "Search");
    Supplier<Optional<String>> workflow =
        name(search, "&Workflow:", "All", deployment.getWorkflows());
    Spinner failures = Forms.number(search, "&Failures, at most:", 0, 0, SlaSettings.MAX_FAILURES);
    Supplier<Optional<String>> scenario =
        name(search, "What may f&ail:", "Any component", deployment.getScenarios());
    Supplier<List<SearchMethod>> methods = methods(search);
    Spinner seed =
        Forms.number(search, "&Seed:", (int) SlaSettings.DEFAULTS.seed(), 0, Integer.MAX_VALUE);
    Supplier<Optional<SlaRequest.Calling>> calling = calling(group(area, "Real services"));
    Supplier<Optional<Path>> cases = cases(group(area, "Or replay saved cases"), search);
    form =
        () ->
            Optional.of(
                new SlaRequest(
                    workflow.get(),
                    scenario.get(),
                    SlaSettings.of(methods.get(), failures.getSelection(), seed.getSelection()),
                    calling.get(),
                    cases.get()));
    return area;
  }

  @Override
  protected void okPressed() {
    request = form.get();
    super.okPressed();
  }

  private static Supplier<List<SearchMethod>> methods(Group group) {
    Map<String, List<SearchMethod>> choices = new LinkedHashMap<>();
    choices.put("Automatic", List.of());
    choices.put("Compare the three", SearchMethod.SAMPLING);
    Stream.of(SearchMethod.values())
        .forEach(method -> choices.put(Phrases.capitalised(method.label()), List.of(method)));
    Combo combo = Forms.combo(group, "&Method:", 1, List.copyOf(choices.keySet()));
    return () -> choices.getOrDefault(combo.getText(), List.of());
  }

  private Supplier<Optional<SlaRequest.Calling>> calling(Group group) {
    List<String> origins =
        Parts.within(deployment, Endpoint.class).stream()
            .flatMap(each -> Endpoints.origin(each).stream())
            .distinct()
            .toList();
    Button measure = new Button(group, SWT.CHECK);
    measure.setText("&Call the real services");
    measure.setEnabled(!origins.isEmpty());
    GridDataFactory.fillDefaults().span(2, 1).applyTo(measure);
    Label where = new Label(group, SWT.WRAP);
    where.setText(
        origins.isEmpty()
            ? "No offer has an address, after 'http'."
            : "They are at " + Phrases.list(origins, ORIGINS_SHOWN) + ".");
    GridDataFactory.fillDefaults().span(2, 1).hint(FIELD_WIDTH, SWT.DEFAULT).applyTo(where);
    Spinner calls =
        Forms.number(
            group,
            "&Budget of calls:",
            MeasureSettings.DEFAULT_CALLS,
            1,
            MeasureSettings.MAX_CALLS);
    Spinner rate =
        Forms.number(
            group,
            "Calls &per second:",
            HttpServiceCaller.DEFAULT_RATE,
            1,
            MeasureSettings.MAX_CALLS);
    Spinner timeout =
        Forms.number(
            group,
            "&Timeout in ms:",
            (int) HttpServiceCaller.DEFAULT_TIMEOUT.toMillis(),
            1,
            (int) HttpServiceCaller.MAX_TIMEOUT.toMillis());
    Runnable update =
        () ->
            Stream.of(calls, rate, timeout)
                .forEach(each -> each.setEnabled(measure.getSelection()));
    measure.addListener(SWT.Selection, event -> update.run());
    update.run();
    return () ->
        measure.getSelection()
            ? Optional.of(
                new SlaRequest.Calling(
                    calls.getSelection(),
                    rate.getSelection(),
                    Duration.ofMillis(timeout.getSelection())))
            : Optional.empty();
  }

  private Supplier<Optional<Path>> cases(Group group, Group search) {
    Text file = new Text(group, SWT.BORDER);
    file.setMessage("A file of cases");
    GridDataFactory.swtDefaults().align(SWT.FILL, SWT.CENTER).grab(true, false).applyTo(file);
    file.addListener(
        SWT.Modify,
        event ->
            Stream.of(search.getChildren())
                .forEach(each -> each.setEnabled(file.getText().isBlank())));
    Forms.button(
        group,
        "B&rowse…",
        () -> {
          FileDialog dialog = new FileDialog(getShell(), SWT.OPEN);
          dialog.setFilterExtensions(new String[] {"*.json"});
          dialog.openDialog().ifPresent(file::setText);
        });
    return () -> Optional.of(file.getText().strip()).filter(name -> !name.isEmpty()).map(Path::of);
  }

  private static Group group(Composite parent, String title) {
    Group group = new Group(parent, SWT.NONE);
    group.setText(title);
    GridLayoutFactory.swtDefaults().numColumns(2).applyTo(group);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(group);
    return group;
  }

  /** A choice of one declaration, or of none in particular. */
  private static Supplier<Optional<String>> name(
      Group group, String label, String none, List<? extends NamedElement> declared) {
    Combo combo =
        Forms.combo(
            group,
            label,
            1,
            Stream.concat(Stream.of(none), declared.stream().map(NamedElement::getName)).toList());
    return () -> combo.getSelectionIndex() > 0 ? Optional.of(combo.getText()) : Optional.empty();
  }
}
