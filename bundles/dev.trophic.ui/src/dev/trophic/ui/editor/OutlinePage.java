package dev.trophic.ui.editor;

import com.google.common.collect.Iterables;
import dev.trophic.language.ide.text.OutlineEntry;
import dev.trophic.language.ide.text.ParsedText;
import dev.trophic.model.diagnostics.Span;
import dev.trophic.ui.Icons;
import dev.trophic.ui.live.BackgroundWorker;
import dev.trophic.ui.live.EditorTracker;
import dev.trophic.ui.live.OpenModel;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.runtime.IAdapterFactory;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.viewers.ILazyTreeContentProvider;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.eclipse.ui.texteditor.ITextEditor;
import org.eclipse.ui.views.contentoutline.ContentOutlinePage;
import org.eclipse.ui.views.contentoutline.IContentOutlinePage;

/** The declarations of a text, linked with its caret both ways. */
public final class OutlinePage extends ContentOutlinePage {
  /** Gives an outline to the editors of deployments, and to no others. */
  public static final class Factory implements IAdapterFactory {
    @Override
    @NonNullByDefault({})
    public <T> @Nullable T getAdapter(Object editor, Class<T> type) {
      return OpenModel.of((ITextEditor) editor).isPresent()
          ? type.cast(new OutlinePage((ITextEditor) editor))
          : null;
    }

    @Override
    public Class<?>[] getAdapterList() {
      return new Class<?>[] {IContentOutlinePage.class};
    }
  }

  /** A row, which outlasts the parse that it came from. */
  private record Entry(List<Integer> path, String keyword, String label, List<Entry> children) {
    static List<Entry> of(List<Integer> above, List<OutlineEntry> entries) {
      List<Entry> rows = new ArrayList<>();
      for (OutlineEntry each : entries) {
        List<Integer> path = Stream.concat(above.stream(), Stream.of(rows.size())).toList();
        rows.add(new Entry(path, each.keyword(), each.label(), of(path, each.children())));
      }
      return rows;
    }
  }

  private final ITextEditor editor;
  private final EditorTracker tracker = new EditorTracker(this::refresh, this::followCaret);
  private final BackgroundWorker background = new BackgroundWorker("Outlining");
  private Optional<ParsedText> outlined = Optional.empty();
  private List<OutlineEntry> outline = List.of();
  private List<Entry> entries = List.of();

  private OutlinePage(ITextEditor editor) {
    this.editor = editor;
  }

  @Override
  protected int getTreeStyle() {
    return SWT.SINGLE | SWT.H_SCROLL | SWT.V_SCROLL | SWT.VIRTUAL;
  }

  @Override
  @NonNullByDefault({})
  public void createControl(Composite parent) {
    super.createControl(parent);
    TreeViewer tree = getTreeViewer();
    tree.setUseHashlookup(true);
    tree.setContentProvider(new Rows());
    tree.setLabelProvider(
        LabelProvider.createTextImageProvider(
            entry -> ((Entry) entry).label(),
            entry -> Icons.declaredBy(((Entry) entry).keyword())));
    tree.setInput(this);
    tree.getTree().addListener(SWT.Selection, event -> reveal());
    tree.getTree()
        .addListener(SWT.DefaultSelection, event -> tracker.model().ifPresent(OpenModel::activate));
    tracker.follow(editor);
  }

  private void refresh() {
    Optional<ParsedText> parsed = tracker.model().flatMap(model -> model.buffer().state().parsed());
    if (parsed.isPresent() && !parsed.equals(outlined)) {
      outlined = parsed;
      background.request(() -> OutlineEntry.of(parsed.get()), this::show);
    }
  }

  private void show(List<OutlineEntry> found) {
    outline = found;
    List<Entry> next = Entry.of(List.of(), found);
    if (!next.equals(entries)) {
      entries = next;
      getTreeViewer().getTree().setItemCount(next.size());
      getTreeViewer().getTree().clearAll(true);
    }
    followCaret();
  }

  /** Selects the innermost row on show that has the caret. */
  private void followCaret() {
    Tree tree = getTreeViewer().getTree();
    int caret = tracker.model().map(model -> model.selection().offset()).orElse(-1);
    List<OutlineEntry> level = outline;
    Optional<TreeItem> found = Optional.empty();
    for (int index = indexAt(level, caret); index >= 0; index = indexAt(level, caret)) {
      if (found.isPresent()
          && (!found.get().getExpanded() || index >= found.get().getItemCount())) {
        break;
      }
      found = Optional.of(found.isPresent() ? found.get().getItem(index) : tree.getItem(index));
      level = level.get(index).children();
    }
    found.ifPresent(tree::setSelection);
  }

  private static int indexAt(List<OutlineEntry> level, int caret) {
    return Iterables.indexOf(level, entry -> entry.extent().touches(caret));
  }

  private void reveal() {
    if (getTreeViewer().getStructuredSelection().getFirstElement() instanceof Entry entry) {
      List<OutlineEntry> level = outline;
      for (int index : entry.path()) {
        if (index >= level.size()) {
          return;
        }
        Span target = level.get(index).target();
        tracker.model().ifPresent(model -> model.reveal(target));
        level = level.get(index).children();
      }
    }
  }

  @Override
  public void dispose() {
    background.cancel();
    tracker.follow(null);
    super.dispose();
  }

  /** Fills only the rows that are on show. */
  @NonNullByDefault({})
  private final class Rows implements ILazyTreeContentProvider {
    @Override
    public void updateElement(Object parent, int index) {
      // While the tree shrinks, GTK still asks for the rows that are going.
      List<Entry> rows = rows(parent);
      if (index < rows.size()) {
        getTreeViewer().replace(parent, index, rows.get(index));
        getTreeViewer().setChildCount(rows.get(index), rows.get(index).children().size());
      }
    }

    private List<Entry> rows(Object parent) {
      return parent instanceof Entry entry ? entry.children() : entries;
    }

    @Override
    public void updateChildCount(Object element, int current) {
      getTreeViewer().setChildCount(element, rows(element).size());
    }

    @Override
    public Object getParent(Object element) {
      return null;
    }
  }
}
