package dev.trophic.ui.help;

import dev.trophic.report.picture.Palette;
import dev.trophic.ui.views.GcSurface;
import java.net.URI;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Code;
import org.commonmark.node.CustomBlock;
import org.commonmark.node.Emphasis;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Link;
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.resource.ResourceManager;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.GlyphMetrics;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.graphics.TextLayout;
import org.eclipse.swt.widgets.Control;

/**
 * Sets a page in a text widget, for the width that it has. A browser would be simpler, but many a
 * Linux has none that SWT can embed. The data of a style is the address of a link, or a picture.
 */
@NonNullByDefault({})
final class Typesetter extends AbstractVisitor {

  private static final int INDENT = 22;

  /** A paragraph, which the widget wraps. Tabs lead from the first indent to the second. */
  private record Line(int offset, int indent, int wrapIndent, int[] tabs, boolean shaded) {}

  private final StyledText widget;
  private final URI address;
  private final ResourceManager resources;
  private final Palette palette;
  private final int width;
  private final StringBuilder text = new StringBuilder();
  private final List<StyleRange> styles = new ArrayList<>();
  private final List<Line> lines = new ArrayList<>();
  private final Map<String, Integer> anchors = new HashMap<>();
  private StyleRange style = new StyleRange();
  private int depth;

  Typesetter(StyledText widget, URI address, ResourceManager resources) {
    this.widget = widget;
    this.address = address;
    this.resources = resources;
    // A dialog's new tray has no theme yet, so the colours are those around the pane.
    Control around = widget.getParent().getParent();
    palette = GcSurface.palette(around);
    widget.setBackground(around.getBackground());
    widget.setForeground(GcSurface.colour(palette.ink()));
    width =
        Math.max(
            INDENT,
            widget.getClientArea().width - widget.getLeftMargin() - widget.getRightMargin());
  }

  /** Returns the offset of each heading, by its anchor. */
  Map<String, Integer> set(Node page) {
    page.accept(this);
    if (address.getFragment() != null) {
      // So that even the last heading can be scrolled to the top.
      text.append("\n".repeat(widget.getClientArea().height / widget.getLineHeight()));
    }
    widget.setText(text.toString());
    widget.setStyleRanges(styles.toArray(StyleRange[]::new));
    Color shade = GcSurface.colour(palette.shade(Palette.DARK.equals(palette) ? 0 : 0.09));
    for (Line line : lines) {
      int index = widget.getLineAtOffset(line.offset);
      widget.setLineIndent(index, 1, line.indent);
      widget.setLineWrapIndent(index, 1, line.wrapIndent);
      widget.setLineTabStops(index, 1, line.tabs);
      widget.setLineBackground(index, 1, line.shaded ? shade : null);
    }
    return anchors;
  }

  private void begin(int indent, int wrapIndent, boolean shaded, int... tabs) {
    text.append(lines.isEmpty() ? "" : "\n");
    lines.add(new Line(text.length(), indent, wrapIndent, tabs, shaded));
  }

  private void gap() {
    if (!lines.isEmpty()) {
      begin(0, 0, false);
    }
  }

  private void write(String words) {
    StyleRange range = (StyleRange) style.clone();
    range.start = text.length();
    range.length = words.length();
    styles.add(range);
    text.append(words);
  }

  private void styled(Consumer<StyleRange> change, Runnable contents) {
    StyleRange outer = style;
    style = (StyleRange) outer.clone();
    change.accept(style);
    contents.run();
    style = outer;
  }

  @Override
  public void visit(Heading heading) {
    gap();
    begin(0, 0, false);
    anchors.putIfAbsent(Manual.anchor(heading), text.length());
    int larger = Math.max(0, 8 - 3 * heading.getLevel());
    Font font =
        resources.create(
            JFaceResources.getDefaultFontDescriptor().increaseHeight(larger).setStyle(SWT.BOLD));
    styled(next -> next.font = font, () -> visitChildren(heading));
  }

  @Override
  public void visit(Paragraph paragraph) {
    if (paragraph.getPrevious() != null || !(paragraph.getParent() instanceof ListItem)) {
      gap();
      begin(depth * INDENT, depth * INDENT, false);
    }
    visitChildren(paragraph);
  }

  @Override
  public void visit(ListItem item) {
    if (depth == 0 && item.getPrevious() == null) {
      gap();
    }
    begin(depth * INDENT, (depth + 1) * INDENT, false, INDENT);
    write(
        item.getParent() instanceof OrderedList list
            ? Manual.children(list).indexOf(item) + 1 + ".\t"
            : " •\t");
    depth++;
    visitChildren(item);
    depth--;
  }

  @Override
  public void visit(FencedCodeBlock code) {
    list(code.getLiteral());
  }

  @Override
  public void visit(IndentedCodeBlock code) {
    list(code.getLiteral());
  }

  private void list(String code) {
    gap();
    for (String line : code.lines().toList()) {
      begin(4, 2 * INDENT, true);
      styled(next -> next.font = JFaceResources.getTextFont(), () -> write(line));
    }
  }

  @Override
  public void visit(Text words) {
    write(words.getLiteral());
  }

  @Override
  public void visit(HtmlInline tag) {
    write(tag.getLiteral());
  }

  @Override
  public void visit(SoftLineBreak end) {
    write(" ");
  }

  @Override
  public void visit(Code code) {
    styled(next -> next.font = JFaceResources.getTextFont(), () -> write(code.getLiteral()));
  }

  @Override
  public void visit(Emphasis words) {
    styled(next -> next.fontStyle |= SWT.ITALIC, () -> visitChildren(words));
  }

  @Override
  public void visit(StrongEmphasis words) {
    styled(next -> next.fontStyle |= SWT.BOLD, () -> visitChildren(words));
  }

  @Override
  public void visit(Link link) {
    styled(
        next -> {
          next.data = address.resolve(link.getDestination());
          next.foreground = GcSurface.colour(palette.accent());
          next.underline = true;
          next.underlineStyle = SWT.UNDERLINE_LINK;
        },
        () -> visitChildren(link));
  }

  @Override
  public void visit(Image image) {
    var picture =
        resources.create(
            ImageDescriptor.createFromURL(
                Manual.find(address.resolve(image.getDestination()).getPath()).orElseThrow()));
    Rectangle size = picture.getBounds();
    int shown = Math.min(size.width, width - 2);
    styled(
        next -> {
          next.data = picture;
          next.metrics = new GlyphMetrics(size.height * shown / size.width, 0, shown);
        },
        () -> write("\uFFFC")); // The character that stands for an object.
    begin(0, 0, false);
    styled(next -> next.foreground = GcSurface.colour(palette.faint()), () -> visitChildren(image));
  }

  /** A table has its columns if only the last must wrap, and is otherwise a list. */
  @Override
  public void visit(CustomBlock table) {
    List<List<Node>> rows =
        Manual.children(table).stream()
            .flatMap(part -> Manual.children(part).stream())
            .map(Manual::children)
            .toList();
    int last = rows.get(0).size() - 1;
    int[] ends =
        IntStream.rangeClosed(0, last).map(column -> widest(rows, column) + INDENT).toArray();
    Arrays.parallelPrefix(ends, Integer::sum);
    gap();
    if (last > 0 && (ends[last] <= width || ends[last - 1] <= width / 3)) {
      for (int row = 0; row < rows.size(); row++) {
        begin(0, ends[last - 1], row % 2 == 0, ends);
        List<Node> cells = rows.get(row);
        int weight = row == 0 ? SWT.BOLD : SWT.NORMAL;
        styled(next -> next.fontStyle = weight, () -> join(cells, "\t"));
      }
    } else {
      stack(rows);
    }
  }

  /** Short words name a row, and each other cell has a line below them. */
  private void stack(List<List<Node>> rows) {
    List<Node> headings = rows.get(0);
    List<List<Node>> body = rows.subList(1, rows.size());
    List<Integer> naming = new ArrayList<>();
    List<Integer> others = new ArrayList<>();
    for (int column = 0; column < headings.size(); column++) {
      (column == 0 || column < headings.size() - 1 && hasShortWords(body, column) ? naming : others)
          .add(column);
    }
    for (int row = 0; row < body.size(); row++) {
      List<Node> cells = body.get(row);
      begin(4, 4, row % 2 == 0);
      styled(
          next -> next.fontStyle = SWT.BOLD,
          () ->
              join(
                  naming.stream()
                      .map(cells::get)
                      .filter(cell -> cell.getFirstChild() != null)
                      .toList(),
                  " · "));
      for (int column : others) {
        if (cells.get(column).getFirstChild() != null) {
          begin(INDENT, INDENT, row % 2 == 0);
          if (others.size() > 1) {
            styled(
                next -> next.foreground = GcSurface.colour(palette.faint()),
                () -> write(Manual.words(headings.get(column)).strip() + ": "));
          }
          visitChildren(cells.get(column));
        }
      }
    }
  }

  private static boolean hasShortWords(List<List<Node>> rows, int column) {
    return rows.stream().allMatch(row -> Manual.words(row.get(column)).matches("\\D{0,25}"));
  }

  private void join(List<Node> cells, String separator) {
    for (Node cell : cells) {
      write(cell == cells.get(0) ? "" : separator);
      visitChildren(cell);
    }
  }

  private int widest(List<List<Node>> rows, int column) {
    TextLayout layout = new TextLayout(widget.getDisplay());
    int widest = 0;
    for (List<Node> row : rows) {
      int sum = 0;
      for (Node part : Manual.children(row.get(column))) {
        layout.setFont(
            part instanceof Code
                ? JFaceResources.getTextFont()
                : row == rows.get(0)
                    ? JFaceResources.getFontRegistry().getBold(JFaceResources.DEFAULT_FONT)
                    : widget.getFont());
        layout.setText(Manual.words(part));
        sum += layout.getBounds().width;
      }
      widest = Math.max(widest, sum);
    }
    layout.dispose();
    return widest;
  }
}
