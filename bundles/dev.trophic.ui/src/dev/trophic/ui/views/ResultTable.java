package dev.trophic.ui.views;

import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.report.CsvReport;
import dev.trophic.report.picture.Area;
import dev.trophic.report.picture.Surface;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.dnd.Transfer;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.ui.IActionBars;
import org.eclipse.ui.actions.ActionFactory;

/** A table of any length that sorts by a click on a heading, and copies for a spreadsheet. */
public final class ResultTable<T> {
  private static final int HEADING_ROOM = 30;
  private static final int CELL_ROOM = 16;
  private static final int ROWS_MEASURED = 200;
  private static final int LONGEST_CELL = 400;

  private final Table table;
  private final List<Column<T>> columns;
  private final boolean wraps;
  private List<T> given = List.of();
  private List<T> rows = List.of();

  /**
   * Creates an empty table, whose first column tells its rows apart from one result to the next.
   */
  public ResultTable(Composite parent, String name, List<Column<T>> columns) {
    this.columns = columns;
    // The rows of a virtual table are all of one height.
    wraps = CellText.WRAPS && columns.stream().anyMatch(Column::wraps);
    table = new Table(parent, (wraps ? SWT.NONE : SWT.VIRTUAL) | SWT.MULTI | SWT.FULL_SELECTION);
    table.setHeaderVisible(true);
    table
        .getAccessible()
        .addAccessibleListener(AccessibleListener.getNameAdapter(event -> event.result = name));

    for (Column<T> column : columns) {
      TableColumn widget = new TableColumn(table, column.numeric() ? SWT.RIGHT : SWT.LEFT);
      widget.setText(column.title());
      widget.addListener(SWT.Selection, event -> sortBy(widget, column));
      if (column.wraps()) {
        widget.addListener(SWT.Resize, event -> rewrap());
      }
    }
    table.addListener(SWT.Resize, event -> shareWidth());
    table.addListener(
        SWT.SetData, event -> row(event.index).ifPresent(row -> fill((TableItem) event.item, row)));
    table.addListener(
        SWT.MouseHover, event -> table.setToolTipText(clippedAt(new Point(event.x, event.y))));
    table.setData(ResultTable.class.getName(), this);
    MenuManager menu = new MenuManager();
    menu.add(Actions.of("&Copy", this::copy));
    menu.add(Actions.of("Select &All", table::selectAll));
    table.setMenu(menu.createContextMenu(table));
  }

  /** Lets the Edit menu and its keys reach whichever table of a view has the focus. */
  static void serveEditMenu(IActionBars bars) {
    bars.setGlobalActionHandler(
        ActionFactory.COPY.getId(),
        Actions.of("Copy", () -> focused().ifPresent(ResultTable::copy)));
    bars.setGlobalActionHandler(
        ActionFactory.SELECT_ALL.getId(),
        Actions.of("Select All", () -> focused().ifPresent(each -> each.table.selectAll())));
  }

  private static Optional<ResultTable<?>> focused() {
    Control focus = Display.getCurrent().getFocusControl();
    return focus != null
            && focus.getData(ResultTable.class.getName()) instanceof ResultTable<?> found
        ? Optional.of(found)
        : Optional.empty();
  }

  public Control control() {
    return table;
  }

  /** Shows rows, in the given order unless the user has chosen one. */
  public void show(List<T> next) {
    if (next != given) {
      given = next;
      arrange();
      shareWidth();
    }
  }

  public void scrollToTop() {
    table.setTopIndex(0);
  }

  public void select(T row) {
    table.setSelection(rows.indexOf(row));
  }

  public void onSelect(Consumer<T> action) {
    listen(SWT.Selection, action);
  }

  /** For a double click, or Enter. */
  public void onOpen(Consumer<T> action) {
    listen(SWT.DefaultSelection, action);
  }

  /** Lets a painter draw into the cells of a column. */
  public void decorate(int column, BiConsumer<T, Cell> painter) {
    table.addListener(
        SWT.PaintItem,
        event -> {
          Optional<T> row = row(table.indexOf((TableItem) event.item));
          if (event.index == column && row.isPresent()) {
            Area area =
                new Area(event.x, event.y, table.getColumn(column).getWidth(), event.height);
            GcSurface.paint(
                event.gc, 1, surface -> painter.accept(row.get(), new Cell(surface, area)));
          }
        });
  }

  /** A cell to draw into. */
  public record Cell(Surface surface, Area area) {}

  private void listen(int eventType, Consumer<T> action) {
    table.addListener(
        eventType,
        event -> {
          if (table.getSelectionCount() == 1) {
            action.accept(rows.get(table.getSelectionIndex()));
          }
        });
  }

  /** Each column gets the room that it needs, and a share of the rest by its weight. */
  private void shareWidth() {
    GC measure = new GC(table);
    int[] least = columns.stream().mapToInt(column -> leastWidth(column, measure)).toArray();
    measure.dispose();
    int rest = Math.max(0, table.getClientArea().width - IntStream.of(least).sum());
    int weights = columns.stream().mapToInt(Column::weight).sum();
    for (int i = 0; i < least.length; i++) {
      table.getColumn(i).setWidth(least[i] + rest * columns.get(i).weight() / weights);
    }
  }

  /** A column without weight never grows, so it must hold its cells too. */
  private int leastWidth(Column<T> column, GC measure) {
    String longest =
        rows.stream()
            .limit(column.weight() == 0 ? ROWS_MEASURED : 0)
            .map(column.text())
            .max(Comparator.comparingInt(String::length))
            .orElse("");
    return Math.max(
        measure.textExtent(column.title()).x + HEADING_ROOM,
        measure.textExtent(longest).x + CELL_ROOM);
  }

  private void sortBy(TableColumn widget, Column<T> column) {
    boolean down =
        table.getSortColumn() == widget ? table.getSortDirection() == SWT.UP : column.numeric();
    table.setSortColumn(widget);
    table.setSortDirection(down ? SWT.DOWN : SWT.UP);
    arrange();
  }

  private void arrange() {
    Optional<String> selected =
        table.getSelectionCount() == 1
            ? Optional.of(key(rows.get(table.getSelectionIndex())))
            : Optional.empty();
    rows = new ArrayList<>(given);
    if (table.getSortColumn() != null) {
      Comparator<T> order = columns.get(table.indexOf(table.getSortColumn())).order();
      rows.sort(table.getSortDirection() == SWT.DOWN ? order.reversed() : order);
    }
    table.deselectAll();
    resize(rows.size());
    table.clearAll();
    rewrap();
    selected.ifPresent(
        key ->
            IntStream.range(0, rows.size())
                .filter(index -> key(rows.get(index)).equals(key))
                .findFirst()
                .ifPresent(table::select));
  }

  /**
   * When the row with the cursor goes, GTK moves the cursor to the next, and asks for that row by
   * the index of the first one removed. If SWT has no item there, it makes one that it never
   * disposes, and that points at freed memory once its row has gone too. So that item is made
   * beforehand. Emptying a table forgets all items first, so the last row goes by itself.
   */
  private void resize(int count) {
    int kept = Math.max(1, count);
    if (kept < table.getItemCount()) {
      table.getItem(kept);
      table.setItemCount(kept);
    }
    table.setItemCount(count);
  }

  private String key(T row) {
    return columns.get(0).text().apply(row);
  }

  /** While a table shrinks, GTK still asks for the rows that are going. */
  private Optional<T> row(int index) {
    return index >= 0 && index < rows.size() ? Optional.of(rows.get(index)) : Optional.empty();
  }

  private void fill(TableItem item, T row) {
    item.setText(
        IntStream.range(0, columns.size())
            .mapToObj(index -> shown(row, index))
            .toArray(String[]::new));
  }

  private String shown(T row, int index) {
    String cell = columns.get(index).text().apply(row);
    if (columns.get(index).wraps()) {
      return CellText.wrapped(
          Phrases.printable(cell), table, table.getColumn(index).getWidth() - CELL_ROOM);
    }
    return Phrases.printable(
        cell.length() > LONGEST_CELL ? cell.substring(0, LONGEST_CELL) + "…" : cell);
  }

  private void rewrap() {
    for (int index = 0; wraps && index < rows.size(); index++) {
      fill(table.getItem(index), rows.get(index));
    }
  }

  /** The text of the cell at a point, if that does not fit. */
  private @Nullable String clippedAt(Point point) {
    TableItem item = table.getItem(point);
    for (int index = 0; item != null && index < columns.size(); index++) {
      if (item.getBounds(index).contains(point)) {
        GC measure = new GC(table);
        boolean fits =
            measure.textExtent(item.getText(index)).x + CELL_ROOM
                <= table.getColumn(index).getWidth();
        measure.dispose();
        return fits ? null : LegacyActionTools.escapeMnemonics(item.getText(index));
      }
    }
    return null;
  }

  private List<String> cells(T row) {
    return columns.stream().map(column -> column.text().apply(row)).toList();
  }

  /** The headings with the selected rows, or with all if none is selected. */
  private void copy() {
    IntStream indices =
        table.getSelectionCount() == 0
            ? IntStream.range(0, rows.size())
            : IntStream.of(table.getSelectionIndices()).sorted();
    List<List<String>> lines =
        new ArrayList<>(List.of(columns.stream().map(Column::title).toList()));
    indices.forEach(index -> lines.add(cells(rows.get(index))));
    Clipboard clipboard = new Clipboard(table.getDisplay());
    clipboard.setContents(
        new Object[] {CsvReport.tabSeparated(lines)}, new Transfer[] {TextTransfer.getInstance()});
    clipboard.dispose();
  }
}
