package dev.trophic.language.ide.text;

import com.google.common.base.Ascii;
import dev.trophic.language.edit.MentionFinder;
import dev.trophic.language.syntax.StatementKeywords;
import dev.trophic.model.Communication;
import dev.trophic.model.diagnostics.Span;
import java.util.Comparator;
import java.util.List;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.eclipse.xtext.resource.XtextResource;

/**
 * A declaration in an outline, or a use or a line of a block within one.
 *
 * @param keyword the word that begins it
 * @param target what to select on going there
 */
public record OutlineEntry(
    String keyword, String label, Span target, Span extent, List<OutlineEntry> children) {
  private static final int LONGEST_LABEL = 60;

  /** Those of the own file. */
  public static List<OutlineEntry> of(ParsedText parsed) {
    return of(parsed, parsed.symbols());
  }

  public static List<OutlineEntry> of(ParsedText parsed, List<Symbol> symbols) {
    String text = parsed.document().text();
    return symbols.stream()
        .map(
            each ->
                new OutlineEntry(
                    each.keyword(),
                    each.label(),
                    each.nameSpan(),
                    each.extent(),
                    children(each.element(), text)))
        .toList();
  }

  private static List<OutlineEntry> children(EObject parent, String text) {
    return parent.eContents().stream()
        .filter(OutlineEntry::isShown)
        .map(child -> entry(child, text))
        .sorted(Comparator.comparingInt(entry -> entry.extent().offset()))
        .toList();
  }

  private static boolean isShown(EObject object) {
    INode node = NodeModelUtils.getNode(object);
    return node != null
        && node.getLength() > 0
        && (object instanceof Communication
            || ((XtextResource) object.eResource())
                .getResourceServiceProvider()
                .get(StatementKeywords.class)
                .beginsLine(
                    NodeModelUtils.findLeafNodeAtOffset(node, node.getOffset())
                        .getGrammarElement()));
  }

  private static OutlineEntry entry(EObject object, String text) {
    Span extent = MentionFinder.extent(object);
    String head =
        text.substring(extent.offset(), extent.end()).split("[\\r\\n]| \\{", 2)[0].strip();
    String label =
        (object instanceof Communication ? "uses " : "") + Ascii.truncate(head, LONGEST_LABEL, "…");
    return new OutlineEntry(
        label.split(" ", 2)[0],
        label,
        new Span(extent.offset(), head.length()),
        extent,
        children(object, text));
  }
}
