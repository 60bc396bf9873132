package dev.trophic.ui.editor;

import dev.trophic.language.includes.IncludeLine;
import dev.trophic.model.diagnostics.SourceSet;
import dev.trophic.model.diagnostics.Span;
import dev.trophic.ui.live.OpenModel;
import java.util.Optional;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.Region;
import org.eclipse.jface.text.hyperlink.AbstractHyperlinkDetector;
import org.eclipse.jface.text.hyperlink.IHyperlink;
import org.eclipse.ui.INavigationHistory;
import org.eclipse.ui.texteditor.ITextEditor;

/** Leads from a name to its declaration. */
public final class DeclarationLinks extends AbstractHyperlinkDetector {
  @Override
  @NonNullByDefault({})
  public IHyperlink[] detectHyperlinks(ITextViewer viewer, IRegion region, boolean several) {
    IHyperlink[] links =
        OpenModel.of(getAdapter(ITextEditor.class))
            .flatMap(model -> link(model, region.getOffset()))
            .stream()
            .toArray(IHyperlink[]::new);
    return links.length == 0 ? null : links;
  }

  /** This runs as the pointer moves, so it never waits for a parse. */
  private static Optional<Link> link(OpenModel model, int offset) {
    return model
        .buffer()
        .state()
        .parsed()
        .flatMap(
            parsed ->
                parsed
                    .mentionAt(offset)
                    .map(
                        mention ->
                            new Link(
                                model,
                                parsed.sources(),
                                mention.span(),
                                mention.symbol().nameSpan()))
                    .or(() -> included(model, parsed.sources(), offset)));
  }

  private static Optional<Link> included(OpenModel model, SourceSet sources, int offset) {
    for (IncludeLine line : IncludeLine.in(sources.own().text())) {
      if (line.span().touches(offset)) {
        return line.fileIn(sources)
            .map(
                file ->
                    new Link(
                        model, sources, line.span(), new Span(sources.spanOf(file).offset(), 0)));
      }
    }
    return Optional.empty();
  }

  /** From one range of a text to another. */
  private record Link(OpenModel model, SourceSet sources, Span from, Span to)
      implements IHyperlink {
    @Override
    public IRegion getHyperlinkRegion() {
      return new Region(from.offset(), from.length());
    }

    @Override
    public String getTypeLabel() {
      return "Declaration";
    }

    @Override
    public String getHyperlinkText() {
      return "Open Declaration";
    }

    @Override
    public void open() {
      INavigationHistory history = model.editor().getSite().getPage().getNavigationHistory();
      history.markLocation(model.editor());
      model.goTo(sources, to);
      history.markLocation(model.editor().getSite().getPage().getActiveEditor());
    }
  }
}
