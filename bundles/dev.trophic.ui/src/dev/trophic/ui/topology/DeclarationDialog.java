package dev.trophic.ui.topology;

import com.google.common.collect.Lists;
import dev.trophic.language.edit.FileEdits;
import dev.trophic.language.ide.edits.DeclarationField;
import dev.trophic.language.ide.edits.EditException;
import dev.trophic.language.ide.edits.ModelChange;
import dev.trophic.model.Part;
import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.model.semantics.Kind;
import dev.trophic.model.semantics.Names;
import dev.trophic.ui.live.BackgroundWorker;
import dev.trophic.ui.views.GcSurface;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;

/**
 * Asks for the clauses of a part, and for the name of a new one. It checks them as they are typed.
 */
final class DeclarationDialog extends Dialog {
  private static final int FIELD_CHARACTERS = 30;
  private static final int ONE_COLUMN = 8;
  private static final String NAME_HINT = "What the text and the results call it.";

  private final ModelChange base;
  private final Part part;
  private final Optional<Map<DeclarationField, String>> proposed;
  private final Map<DeclarationField, Supplier<String>> values = new HashMap<>();
  private final BackgroundWorker trial = new BackgroundWorker("Checking a declaration");
  private Supplier<String> typedName;
  private Consumer<String> help = any -> {};
  private Consumer<String> objection = any -> {};
  private String name = "";
  private List<FileEdits> edits = List.of();

  /**
   * Prepares the dialog.
   *
   * @param part one of the model, or the draft of a new one
   * @param proposed values for a new part, and absent for one that exists
   */
  DeclarationDialog(
      Shell parent, ModelChange base, Part part, Optional<Map<DeclarationField, String>> proposed) {
    super(parent);
    this.base = base;
    this.part = part;
    this.proposed = proposed;
    typedName = part::getName;
  }

  String name() {
    return name;
  }

  List<FileEdits> edits() {
    return edits;
  }

  @Override
  protected boolean isResizable() {
    return true;
  }

  @Override
  @NonNullByDefault({})
  protected Control createDialogArea(Composite parent) {
    String kind = Kind.of(part).keyword();
    getShell()
        .setText(
            proposed.isPresent()
                ? "New " + kind
                : "Clauses of " + kind + " " + Phrases.quote(part.getName()));
    getShell().addDisposeListener(event -> trial.cancel());
    Composite area = (Composite) super.createDialogArea(parent);
    if (proposed.isPresent()) {
      Text text = text(column(area), "name", NAME_HINT, part.getName());
      text.selectAll();
      typedName = () -> Names.read(text.getText().strip());
    }
    List<DeclarationField> fields = DeclarationField.of(part);
    List<List<DeclarationField>> halves =
        Lists.partition(fields, Math.max(ONE_COLUMN, (fields.size() + 1) / 2));
    Composite columns = new Composite(area, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(halves.size()).spacing(20, 0).applyTo(columns);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(columns);
    for (List<DeclarationField> half : halves) {
      Composite column = column(columns);
      half.forEach(field -> addField(column, field));
    }
    Label hint = lines(area);
    Label error = lines(area);
    help = text -> hint.setText(LegacyActionTools.escapeMnemonics(text));
    objection =
        text -> {
          error.setForeground(GcSurface.colour(GcSurface.palette(error).alarm()));
          error.setText(LegacyActionTools.escapeMnemonics(Phrases.printable(text)));
        };
    check();
    return area;
  }

  private static Composite column(Composite parent) {
    Composite column = new Composite(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(2).spacing(8, 2).applyTo(column);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(column);
    return column;
  }

  private Label lines(Composite parent) {
    Label label = new Label(parent, SWT.WRAP);
    GridDataFactory.fillDefaults()
        .grab(true, true)
        .hint(
            convertWidthInCharsToPixels(2 * FIELD_CHARACTERS), convertHeightInCharsToPixels(2) + 4)
        .applyTo(label);
    return label;
  }

  private void addField(Composite column, DeclarationField field) {
    String value = proposed.map(all -> all.getOrDefault(field, "")).orElseGet(() -> written(field));
    if (field.isFlag()) {
      new Label(column, SWT.NONE).setText(field.title(part));
      Button box = new Button(column, SWT.CHECK);
      box.setSelection(!value.isEmpty());
      watch(box, SWT.Selection, field.hint());
      values.put(field, () -> box.getSelection() ? DeclarationField.YES : "");
    } else {
      Text text = text(column, field.title(part), field.hint(), value);
      values.put(field, () -> text.getText().strip());
    }
  }

  private Text text(Composite column, String title, String hint, String value) {
    new Label(column, SWT.NONE).setText(title);
    Text text = new Text(column, SWT.BORDER);
    GridDataFactory.fillDefaults()
        .grab(true, false)
        .hint(convertWidthInCharsToPixels(FIELD_CHARACTERS), SWT.DEFAULT)
        .applyTo(text);
    text.setText(value);
    watch(text, SWT.Modify, hint);
    return text;
  }

  private void watch(Control control, int change, String hint) {
    control.setToolTipText(hint);
    control.addListener(SWT.FocusIn, event -> help.accept(hint));
    control.addListener(change, event -> check());
  }

  /** The value in the text, on one line. */
  private String written(DeclarationField field) {
    return field.read(part).replaceAll("\\s*\\R\\s*", " ");
  }

  /** What the answers so far would do, to be worked out on any thread. */
  private Supplier<List<FileEdits>> change() {
    String chosen = typedName.get();
    Map<DeclarationField, String> answers = new HashMap<>();
    values.forEach((field, value) -> answers.put(field, value.get()));
    answers.entrySet().removeIf(answer -> answer.getValue().equals(written(answer.getKey())));
    return () ->
        (proposed.isPresent() ? base.declare(Kind.of(part), chosen) : base)
            .set(chosen, answers)
            .edits();
  }

  private void check() {
    Supplier<List<FileEdits>> change = change();
    trial.request(() -> objectionTo(change), objection);
  }

  private static String objectionTo(Supplier<List<FileEdits>> change) {
    try {
      change.get();
      return "";
    } catch (EditException refused) {
      return Phrases.sentence(refused.reason());
    }
  }

  @Override
  protected void okPressed() {
    trial.cancel();
    name = typedName.get();
    Shell shell = getShell();
    try {
      edits = BackgroundWorker.await(change());
      super.okPressed();
    } catch (EditException refused) {
      if (!shell.isDisposed()) {
        objection.accept(Phrases.sentence(refused.reason()));
      }
    }
  }
}
