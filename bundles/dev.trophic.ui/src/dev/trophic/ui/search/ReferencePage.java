package dev.trophic.ui.search;

import dev.trophic.model.diagnostics.Span;
import dev.trophic.ui.Icons;
import dev.trophic.ui.live.OpenModel;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.viewers.IStructuredContentProvider;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.search.ui.text.AbstractTextSearchResult;
import org.eclipse.search.ui.text.AbstractTextSearchViewPage;
import org.eclipse.search.ui.text.Match;
import org.eclipse.ui.PartInitException;

/** Shows the lines that a {@link ReferenceQuery} has found. */
@NonNullByDefault({})
public final class ReferencePage extends AbstractTextSearchViewPage {
  public ReferencePage() {
    super(FLAG_LAYOUT_FLAT);
  }

  @Override
  protected void configureTableViewer(TableViewer viewer) {
    viewer.setContentProvider(
        (IStructuredContentProvider) input -> lines((AbstractTextSearchResult) input));
    viewer.setLabelProvider(
        LabelProvider.createTextImageProvider(
            line -> ((ReferenceQuery.Line) line).label(), line -> Icons.image("deployment")));
  }

  private static Object[] lines(AbstractTextSearchResult result) {
    return Stream.of(result.getElements())
        .map(ReferenceQuery.Line.class::cast)
        .sorted(
            Comparator.<ReferenceQuery.Line, String>comparing(line -> line.file().file())
                .thenComparingInt(ReferenceQuery.Line::number))
        .toArray();
  }

  @Override
  protected void configureTreeViewer(TreeViewer viewer) {
    throw new IllegalStateException("this page is only ever flat");
  }

  @Override
  protected void elementsChanged(Object[] lines) {
    getViewer().refresh();
  }

  @Override
  protected void clear() {
    getViewer().refresh();
  }

  @Override
  protected void showMatch(Match match, int offset, int length, boolean activate)
      throws PartInitException {
    Optional<Path> file = ((ReferenceQuery.Line) match.getElement()).file().location();
    if (file.isPresent()) {
      OpenModel.open(getSite().getPage(), file.get(), activate)
          .ifPresent(model -> model.reveal(new Span(offset, length)));
    }
  }
}
