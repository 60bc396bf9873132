package dev.trophic.ui.editor;

import dev.trophic.language.ide.text.Lexer;
import dev.trophic.language.ide.text.Token;
import dev.trophic.model.diagnostics.Span;
import java.util.Locale;
import java.util.Optional;
import org.eclipse.jdt.annotation.NonNull;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.Document;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IDocumentListener;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.ITypedRegion;
import org.eclipse.jface.text.Region;
import org.eclipse.jface.text.TextPresentation;
import org.eclipse.jface.text.presentation.IPresentationDamager;
import org.eclipse.jface.text.presentation.IPresentationRepairer;
import org.eclipse.jface.text.presentation.PresentationReconciler;
import org.eclipse.jface.util.IPropertyChangeListener;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.graphics.Color;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.themes.IThemeManager;

/** Syntax colouring, in the colours of the current theme. */
public final class Colouring extends PresentationReconciler {
  private static final String COLOUR = "dev.trophic.ui.colour.";

  private final IThemeManager themes = PlatformUI.getWorkbench().getThemeManager();
  private final Repairer repairer = new Repairer();
  private IPropertyChangeListener themeListener = event -> {};

  public Colouring() {
    setDamager(repairer, IDocument.DEFAULT_CONTENT_TYPE);
    setRepairer(repairer, IDocument.DEFAULT_CONTENT_TYPE);
  }

  @Override
  @NonNullByDefault({})
  public void install(ITextViewer viewer) {
    super.install(viewer);
    themeListener =
        event -> {
          if (event.getProperty().startsWith(COLOUR)) {
            viewer.invalidateTextPresentation();
          }
        };
    themes.addPropertyChangeListener(themeListener);
  }

  @Override
  public void uninstall() {
    themes.removePropertyChangeListener(themeListener);
    repairer.setDocument(null);
    super.uninstall();
  }

  private Optional<StyleRange> style(Token token, IRegion within) {
    Color colour =
        themes
            .getCurrentTheme()
            .getColorRegistry()
            .get(COLOUR + token.style().name().toLowerCase(Locale.ROOT));
    int start = Math.max(token.span().offset(), within.getOffset());
    int end = Math.min(token.span().end(), within.getOffset() + within.getLength());
    int weight = token.style() == Token.Style.KEYWORD ? SWT.BOLD : SWT.NORMAL;
    return colour == null
        ? Optional.empty()
        : Optional.of(new StyleRange(start, end - start, colour, null, weight));
  }

  /** Repairs the edited lines, or all that follows if a block comment may have moved. */
  @NonNullByDefault({})
  private final class Repairer
      implements IPresentationDamager, IPresentationRepairer, IDocumentListener {
    private @NonNull IDocument document = new Document();
    private boolean hadCommentMark;

    @Override
    public void setDocument(@Nullable IDocument next) {
      document.removeDocumentListener(this);
      document = next == null ? new Document() : next;
      document.addDocumentListener(this);
    }

    @Override
    public void documentAboutToBeChanged(DocumentEvent event) {
      hadCommentMark = hasCommentMark(lines(event.getOffset(), event.getLength()));
    }

    @Override
    public void documentChanged(DocumentEvent event) {}

    @Override
    public IRegion getDamageRegion(
        ITypedRegion partition, DocumentEvent event, boolean repartitioned) {
      Span lines = lines(event.getOffset(), event.getText() == null ? 0 : event.getText().length());
      int end = hadCommentMark || hasCommentMark(lines) ? document.getLength() : lines.end();
      return new Region(lines.offset(), end - lines.offset());
    }

    @Override
    public void createPresentation(TextPresentation presentation, ITypedRegion damage) {
      if (presentation.isEmpty()) {
        presentation.setDefaultStyleRange(
            new StyleRange(damage.getOffset(), damage.getLength(), null, null));
      }
      Lexer.scan(document.get(), new Span(damage.getOffset(), damage.getLength()))
          .forEach(token -> style(token, damage).ifPresent(presentation::addStyleRange));
    }

    private @NonNull Span lines(int offset, int length) {
      try {
        IRegion last = document.getLineInformationOfOffset(offset + length);
        return Span.between(
            document.getLineInformationOfOffset(offset).getOffset(),
            Math.max(offset + length, last.getOffset() + last.getLength()));
      } catch (BadLocationException rewritten) {
        return new Span(0, document.getLength());
      }
    }

    private boolean hasCommentMark(@NonNull Span lines) {
      try {
        String text = document.get(lines.offset(), lines.length());
        return text.contains("/*") || text.contains("*/");
      } catch (BadLocationException rewritten) {
        return true;
      }
    }
  }
}
