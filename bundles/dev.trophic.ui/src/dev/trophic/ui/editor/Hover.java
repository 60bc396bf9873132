package dev.trophic.ui.editor;

import com.google.common.escape.Escaper;
import com.google.common.html.HtmlEscapers;
import dev.trophic.language.ide.live.Captions;
import dev.trophic.language.ide.live.HoverText;
import dev.trophic.language.ide.text.Lexer;
import dev.trophic.language.ide.text.ParsedText;
import dev.trophic.model.diagnostics.Span;
import dev.trophic.ui.live.LiveBuffer;
import java.util.Optional;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.text.IInformationControlCreator;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextHover;
import org.eclipse.jface.text.ITextHoverExtension;
import org.eclipse.jface.text.ITextHoverExtension2;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.Region;

/** Describes the name under the pointer, with its condition, place and figures, or the keyword. */
public final class Hover implements ITextHover, ITextHoverExtension, ITextHoverExtension2 {
  @Override
  @NonNullByDefault({})
  public IRegion getHoverRegion(ITextViewer viewer, int offset) {
    return Lexer.scan(viewer.getDocument().get(), new Span(offset, 1)).stream()
        .findFirst()
        .map(token -> new Region(token.span().offset(), token.span().length()))
        .orElse(new Region(offset, 0));
  }

  @Override
  @NonNullByDefault({})
  public String getHoverInfo2(ITextViewer viewer, IRegion region) {
    Optional<String> html =
        LiveBuffer.of(viewer.getDocument()).flatMap(buffer -> describe(buffer, region.getOffset()));
    return html.isPresent() ? html.get() : null;
  }

  @Deprecated
  @Override
  @NonNullByDefault({})
  public String getHoverInfo(ITextViewer viewer, IRegion region) {
    return getHoverInfo2(viewer, region);
  }

  @Override
  public IInformationControlCreator getHoverControlCreator() {
    return HoverBox::new;
  }

  private static Optional<String> describe(LiveBuffer buffer, int offset) {
    ParsedText parsed = buffer.read();
    return HoverText.at(parsed, offset, Captions.of(buffer.state(), buffer.scenario()))
        .map(Hover::html);
  }

  private static String html(HoverText description) {
    Escaper text = HtmlEscapers.htmlEscaper();
    StringBuilder html = new StringBuilder("<b>" + text.escape(description.title()) + "</b>");
    description
        .facts()
        .forEach(
            (heading, fact) ->
                html.append(
                    "<br>"
                        + (heading.isEmpty() ? "" : "<b>" + text.escape(heading) + ":</b> ")
                        + text.escape(fact)));
    return html.toString();
  }
}
