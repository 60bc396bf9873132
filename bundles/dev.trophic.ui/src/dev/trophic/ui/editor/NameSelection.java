package dev.trophic.ui.editor;

import dev.trophic.language.ide.text.Lexer;
import dev.trophic.language.ide.text.Token;
import dev.trophic.model.diagnostics.Span;
import java.util.List;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.text.DefaultTextDoubleClickStrategy;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.Region;

/** Lets a double click select all of a name such as {@code eu-west-1}. */
public final class NameSelection extends DefaultTextDoubleClickStrategy {
  @Override
  @NonNullByDefault({})
  protected IRegion findExtendedDoubleClickSelection(IDocument document, int offset) {
    List<Token> tokens = Lexer.scan(document.get(), new Span(offset, 1));
    return tokens.isEmpty() || tokens.get(0).style() != Token.Style.NAME
        ? null
        : new Region(tokens.get(0).span().offset(), tokens.get(0).span().length());
  }
}
