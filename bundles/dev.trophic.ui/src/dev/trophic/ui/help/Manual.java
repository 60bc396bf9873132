package dev.trophic.ui.help;

import static dev.trophic.model.diagnostics.Phrases.quote;

import dev.trophic.model.diagnostics.Phrases;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URL;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.commonmark.ext.gfm.tables.TableCell;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Code;
import org.commonmark.node.Document;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;
import org.eclipse.core.runtime.Platform;
import org.osgi.framework.Bundle;
import org.osgi.framework.FrameworkUtil;

/** The pages of the manual. An address is a path in the checkout, or a query for a search. */
public final class Manual {
  public static final URI CONTENTS = URI.create("README.md#manual");
  public static final URI WELCOME = URI.create("docs/welcome.md");
  private static final Pattern SOURCE = Pattern.compile("bundles/([^/]+)/src/(.+)");
  private static final Parser PARSER =
      Parser.builder().extensions(List.of(TablesExtension.create())).build();
  private static final int EXCERPT = 70;

  private Manual() {}

  public static URI search(String words) {
    return URI.create("?" + URLEncoder.encode(words, StandardCharsets.UTF_8));
  }

  /** The files that are written in Markdown. */
  public static List<String> pages() {
    return Stream.concat(
            Collections.list(bundle().findEntries("docs", "*.md", false)).stream()
                .map(page -> page.getPath().substring(1))
                .sorted(),
            Stream.of("README.md", "CHANGELOG.md"))
        .toList();
  }

  /** A page, a picture, an example, or a resource of another bundle. */
  public static Optional<URL> find(String file) {
    Matcher source = SOURCE.matcher(file);
    return source.matches()
        ? Optional.ofNullable(Platform.getBundle(source.group(1)))
            .map(other -> other.getResource(source.group(2)))
        : Optional.ofNullable(bundle().getEntry(file));
  }

  private static Bundle bundle() {
    return FrameworkUtil.getBundle(Manual.class);
  }

  static Node read(URI address) {
    return address.getRawQuery() == null
        ? read(address.getPath())
        : matches(URLDecoder.decode(address.getRawQuery(), StandardCharsets.UTF_8));
  }

  private static Node read(String file) {
    try (InputStream contents = find(file).orElseThrow(FileNotFoundException::new).openStream()) {
      String text = new String(contents.readAllBytes(), StandardCharsets.UTF_8);
      if (file.endsWith(".md")) {
        return PARSER.parse(text);
      }
      FencedCodeBlock listing = new FencedCodeBlock();
      listing.setLiteral(text);
      return with(titled(file), listing);
    } catch (IOException missing) {
      return titled("The manual has no " + file);
    }
  }

  /** The sections that have all the words, and first those that have them in their heading. */
  private static Node matches(String query) {
    List<Pattern> words =
        Stream.of(query.strip().split("\\s+"))
            .map(word -> Pattern.compile(word, Pattern.LITERAL | Pattern.CASE_INSENSITIVE))
            .toList();
    Predicate<String> hasAll = text -> words.stream().allMatch(word -> word.matcher(text).find());
    List<Passage> found =
        pages().stream()
            .flatMap(Manual::passages)
            .filter(each -> hasAll.test(each.title + " " + each.text))
            .sorted(Comparator.comparing(each -> !hasAll.test(each.title)))
            .toList();
    Node page = titled(Phrases.count(found.size(), "section") + " with " + quote(query));
    for (Passage each : found) {
      int at =
          words
              .get(0)
              .matcher(each.text)
              .results()
              .mapToInt(MatchResult::start)
              .findFirst()
              .orElse(0);
      String excerpt =
          each.text.substring(
              Math.max(0, at - EXCERPT), Math.min(each.text.length(), at + EXCERPT));
      with(
          page,
          with(
              new Paragraph(),
              with(new Link(each.address, null), new Text(each.title)),
              new Text(
                  "\n…"
                      + excerpt.replaceAll(at > EXCERPT ? "^\\S*|\\S*$" : "\\S*$", "").strip()
                      + "…")));
    }
    return page;
  }

  /** What stands under one heading. */
  private record Passage(String address, String title, StringBuilder text) {}

  private static Stream<Passage> passages(String file) {
    List<Passage> all = new ArrayList<>();
    for (Node block : children(read(file))) {
      if (block instanceof Heading heading) {
        String page = all.isEmpty() ? "" : all.get(0).title + " › ";
        all.add(
            new Passage(file + "#" + anchor(heading), page + words(heading), new StringBuilder()));
      } else if (!all.isEmpty()) {
        all.get(all.size() - 1).text.append(words(block).replaceAll("\\s+", " "));
      }
    }
    return all.stream();
  }

  /** As GitHub and GitLab name it. */
  static String anchor(Heading heading) {
    return words(heading)
        .replaceAll("[^\\w -]", "")
        .strip()
        .replace(' ', '-')
        .toLowerCase(Locale.ROOT);
  }

  static String words(Node node) {
    if (node instanceof Text text) {
      return text.getLiteral();
    } else if (node instanceof Code code) {
      return code.getLiteral();
    } else if (node instanceof FencedCodeBlock code) {
      return code.getLiteral();
    } else if (node instanceof IndentedCodeBlock code) {
      return code.getLiteral();
    }
    boolean ends =
        node instanceof Paragraph || node instanceof TableCell || node.getFirstChild() == null;
    return children(node).stream().map(Manual::words).collect(Collectors.joining())
        + (ends ? " " : "");
  }

  static List<Node> children(Node parent) {
    return Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNext).toList();
  }

  private static Node titled(String title) {
    Heading heading = new Heading();
    heading.setLevel(2);
    return with(new Document(), with(heading, new Text(title)));
  }

  private static Node with(Node parent, Node... children) {
    List.of(children).forEach(parent::appendChild);
    return parent;
  }
}
