package dev.trophic.language.formatting;

import dev.trophic.model.semantics.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.eclipse.xtext.GrammarUtil;
import org.eclipse.xtext.Keyword;
import org.eclipse.xtext.nodemodel.ILeafNode;
import org.eclipse.xtext.nodemodel.INode;

/**
 * Rewrites the white space of a text that parses, and nothing else. Each declaration and each line
 * of a scenario begins a line. Other line breaks are the author's, and stay; so do single blank
 * lines, the kind of line end and a byte-order mark.
 */
public final class TextFormatter {
  static final String INDENT = "    ";
  private static final Pattern LINE_END = Pattern.compile("\r\n?|\n");
  private static final Set<String> NO_SPACE_BEFORE = Set.of(",", ")", "[", "]");
  private static final Set<String> NO_SPACE_AFTER = Set.of("(", "[");

  /**
   * A token or a comment.
   *
   * @param text its text
   * @param role what it does to the layout
   * @param breaks the line breaks before it
   */
  private record Piece(String text, Role role, int breaks) {}

  /** The ways in which a piece can stand. */
  private enum Role {
    DECLARATION,
    SCENARIO_LINE,
    OPENING,
    CLOSING,
    COMMENT,
    OTHER;

    boolean beginsLine() {
      return this == DECLARATION || this == SCENARIO_LINE || this == CLOSING;
    }
  }

  private final List<Piece> pieces = new ArrayList<>();
  private final StringBuilder result = new StringBuilder();
  private final String lineEnd;

  private TextFormatter(INode root) {
    String text = root.getText();
    lineEnd = LINE_END.matcher(text).results().findFirst().map(end -> end.group()).orElse("\n");
    result.append(text.startsWith("\uFEFF") ? "\uFEFF" : "");
    int breaks = 0;
    for (ILeafNode leaf : root.getLeafNodes()) {
      if (leaf.isHidden() && !leaf.getText().startsWith("/")) {
        breaks += (int) LINE_END.matcher(leaf.getText()).results().count();
      } else {
        pieces.add(new Piece(leaf.getText().stripTrailing(), role(leaf), breaks));
        breaks = 0;
      }
    }
  }

  public static String format(INode root) {
    return new TextFormatter(root).write();
  }

  private static Role role(ILeafNode leaf) {
    if (leaf.isHidden()) {
      return Role.COMMENT;
    }
    if (!(leaf.getGrammarElement() instanceof Keyword keyword)
        || "Name".equals(GrammarUtil.containingRule(keyword).getName())) {
      return Role.OTHER;
    }
    return switch (keyword.getValue()) {
      case "{" -> Role.OPENING;
      case "}" -> Role.CLOSING;
      case "observe", "inject", "expect" -> Role.SCENARIO_LINE;
      case "deployment", "scenario" -> Role.DECLARATION;
      default -> Kind.isKeyword(keyword.getValue()) ? Role.DECLARATION : Role.OTHER;
    };
  }

  private String write() {
    int[] depths = depths();
    boolean lineHasToken = false;
    for (int i = 0; i < pieces.size(); i++) {
      Piece piece = pieces.get(i);
      int breaks = i == 0 ? 0 : breaks(pieces.get(i - 1), piece, lineHasToken);
      if (breaks > 0) {
        result.append(lineEnd.repeat(breaks)).append(INDENT.repeat(depths[i]));
        lineHasToken = false;
      } else if (i > 0 && isSpaced(pieces.get(i - 1), piece)) {
        result.append(' ');
      }
      result.append(piece.text());
      lineHasToken |= piece.role() != Role.COMMENT;
    }
    return result.append(pieces.isEmpty() ? "" : lineEnd).toString();
  }

  private static int breaks(Piece previous, Piece piece, boolean lineHasToken) {
    if (piece.role() == Role.OPENING && previous.role() != Role.COMMENT) {
      return 0;
    }
    int least = piece.role().beginsLine() && lineHasToken ? 1 : 0;
    int most = previous.role() == Role.OPENING || piece.role() == Role.CLOSING ? 1 : 2;
    return Math.max(least, Math.min(most, piece.breaks()));
  }

  private static boolean isSpaced(Piece previous, Piece piece) {
    return piece.role() == Role.COMMENT
        || !NO_SPACE_BEFORE.contains(piece.text()) && !NO_SPACE_AFTER.contains(previous.text());
  }

  /** How far each piece is indented if it begins a line. A comment goes with what follows it. */
  private int[] depths() {
    int[] depths = new int[pieces.size()];
    int block = 0;
    int following = 0;
    for (int i = pieces.size() - 1; i >= 0; i--) {
      Role role = pieces.get(i).role();
      depths[i] =
          switch (role) {
            case DECLARATION, OPENING, CLOSING -> 0;
            case SCENARIO_LINE -> 1;
            case COMMENT -> following;
            case OTHER -> block + 1;
          };
      if (role == Role.CLOSING || role == Role.OPENING) {
        block = role == Role.CLOSING ? 1 : 0;
      }
      following = role == Role.CLOSING ? 1 : depths[i];
    }
    return depths;
  }
}
