package dev.trophic.ui.editor;

import dev.trophic.language.ide.text.OutlineEntry;
import dev.trophic.model.diagnostics.SourceSet;
import dev.trophic.model.diagnostics.SourceText;
import dev.trophic.model.diagnostics.Span;
import dev.trophic.ui.Icons;
import dev.trophic.ui.live.OpenModel;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToIntFunction;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.dialogs.PopupDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Text;

/** A pop-up with the declarations of all files of a model, which narrows as the user types. */
final class QuickOutline extends PopupDialog {
  private static final Point SIZE = new Point(520, 380);

  private final OpenModel model;
  private final SourceSet sources;
  private final List<Row> all = new ArrayList<>();
  private List<Row> shown = all;
  private Optional<Text> filter = Optional.empty();

  private record Row(OutlineEntry entry, String owner) {}

  QuickOutline(OpenModel model, SourceSet sources, List<OutlineEntry> entries) {
    super(
        model.editor().getSite().getShell(),
        SWT.NO_TRIM | SWT.ON_TOP,
        true,
        false,
        false,
        false,
        false,
        null,
        "Type to narrow, and press Enter");
    this.model = model;
    this.sources = sources;
    entries.forEach(entry -> add(entry, ""));
  }

  private void add(OutlineEntry entry, String owner) {
    if (!"uses".equals(entry.keyword())) {
      all.add(new Row(entry, owner));
      entry.children().forEach(child -> add(child, owner.isEmpty() ? entry.label() : owner));
    }
  }

  @Override
  @NonNullByDefault({})
  protected Control createDialogArea(Composite parent) {
    Composite area = (Composite) super.createDialogArea(parent);
    Text typed = new Text(area, SWT.NONE);
    filter = Optional.of(typed);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(typed);
    Table table = new Table(area, SWT.SINGLE | SWT.VIRTUAL | SWT.FULL_SELECTION);
    GridDataFactory.fillDefaults().grab(true, true).applyTo(table);
    table.addListener(SWT.SetData, event -> fill((TableItem) event.item, event.index));
    typed.addListener(SWT.Modify, event -> narrow(table, typed.getText()));
    typed.addListener(
        SWT.KeyDown,
        key -> {
          int step =
              (key.keyCode == SWT.ARROW_DOWN ? 1 : 0) - (key.keyCode == SWT.ARROW_UP ? 1 : 0);
          if (step != 0 && !shown.isEmpty()) {
            table.setSelection(Math.floorMod(table.getSelectionIndex() + step, shown.size()));
            key.doit = false;
          }
        });
    typed.addListener(SWT.DefaultSelection, event -> go(table));
    table.addListener(SWT.DefaultSelection, event -> go(table));
    narrow(table, "");
    return area;
  }

  private void fill(TableItem item, int index) {
    if (index < shown.size()) {
      Row row = shown.get(index);
      Span target = row.entry().target();
      String file =
          sources.isOwn(target)
              ? ""
              : "  –  " + SourceText.shortName(sources.fileAt(target.offset()).file());
      item.setText((row.owner().isEmpty() ? "" : row.owner() + " › ") + row.entry().label() + file);
      item.setImage(Icons.declaredBy(row.entry().keyword()));
    }
  }

  /** What begins with the text goes before what only has it. */
  private void narrow(Table table, String typed) {
    String wanted = typed.strip().toLowerCase(Locale.ROOT);
    ToIntFunction<Row> place = row -> row.entry().label().toLowerCase(Locale.ROOT).indexOf(wanted);
    table.removeAll();
    shown =
        all.stream()
            .filter(row -> place.applyAsInt(row) >= 0)
            .sorted(Comparator.comparing(row -> place.applyAsInt(row) > 0))
            .toList();
    table.setItemCount(shown.size());
    table.setSelection(0);
  }

  private void go(Table table) {
    int index = table.getSelectionIndex();
    if (index >= 0) {
      close();
      model.goTo(sources, shown.get(index).entry().target());
    }
  }

  @Override
  protected Control getFocusControl() {
    return filter.orElseThrow();
  }

  @Override
  protected Point getDefaultSize() {
    return new Point(SIZE.x, SIZE.y);
  }
}
