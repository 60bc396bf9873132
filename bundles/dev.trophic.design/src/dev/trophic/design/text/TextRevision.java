package dev.trophic.design.text;

import dev.trophic.language.includes.IncludeWalk;
import dev.trophic.model.Deployment;
import dev.trophic.model.Part;
import dev.trophic.model.diagnostics.Document;
import dev.trophic.model.diagnostics.Finding;
import dev.trophic.model.diagnostics.Rule;
import dev.trophic.model.diagnostics.SourceSet;
import dev.trophic.model.diagnostics.SourceText;
import dev.trophic.model.diagnostics.Span;
import dev.trophic.model.semantics.Parts;
import dev.trophic.setup.Trophic;
import dev.trophic.workspace.input.ReadException;
import dev.trophic.workspace.input.TextFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * One state of a file and all that it includes, with the model that they parse to. That model is
 * never changed.
 */
public final class TextRevision {
  /** Sirius draws on the UI thread, and would hold it too long once more were unfolded. */
  public static final int MAX_DECLARATIONS = 1000;

  /** Under these a box would vanish or change its container, and so lose its position. */
  private static final Set<Rule> FLAWS =
      Set.of(
          Rule.UNREADABLE_FILE,
          Rule.TOO_LARGE,
          Rule.SYNTAX,
          Rule.INVALID_INCLUDE,
          Rule.REPEATED_CLAUSE,
          Rule.INVALID_NAME,
          Rule.INVALID_NUMBER,
          Rule.UNKNOWN_NAME,
          Rule.DUPLICATE_NAME,
          Rule.HOSTING_CYCLE,
          Rule.INVALID_HOST,
          Rule.REPLICA_OUT_OF_RANGE);

  private final Document document;
  private final Map<String, Part> parts;

  private TextRevision(Document document) {
    this.document = document;
    parts = Parts.byName(document.deployment());
  }

  /** Of a text that includes nothing. */
  public static TextRevision of(String text) {
    return of(SourceSet.of(new SourceText("", text)));
  }

  static TextRevision of(SourceSet sources) {
    Document document = Trophic.WORKSPACE.parse(sources);
    int declarations = Parts.of(document.deployment()).size();
    if (declarations <= MAX_DECLARATIONS) {
      return new TextRevision(document);
    }
    String message =
        "a diagram shows at most %s declarations, and the model has %s; use the Topology view"
            .formatted(MAX_DECLARATIONS, declarations);
    return new TextRevision(
        document.with(List.of(Rule.TOO_LARGE.at(document.deployment(), message))));
  }

  /** Of the bytes of a file, and of what it includes as that is on the disk. */
  public static TextRevision of(Optional<Path> location, byte[] file) {
    try {
      SourceText top = TextFiles.decode(location.orElse(Path.of("")), file);
      return location.isPresent() ? of(gather(top)) : of(top.text());
    } catch (ReadException notText) {
      String message = notText.finding().message();
      return new TextRevision(
          Document.refused(new SourceText("", ""), Rule.UNREADABLE_FILE, Span.START, message));
    }
  }

  private static SourceSet gather(SourceText top) {
    return IncludeWalk.from(top, Trophic.WORKSPACE.files());
  }

  /** The same top file with what it includes now, if that has changed on the disk. */
  Optional<TextRevision> withIncludedChanged() {
    SourceSet now = gather(sources().own());
    return now.isLike(sources()) ? Optional.empty() : Optional.of(of(now));
  }

  /** Of the top file alone. */
  public String text() {
    return document.source().text();
  }

  public SourceSet sources() {
    return document.sources();
  }

  public Document document() {
    return document;
  }

  public Deployment deployment() {
    return document.deployment();
  }

  public Optional<Part> part(String name) {
    return Optional.ofNullable(parts.get(name));
  }

  /** The first error that keeps this text from being drawn. */
  public Optional<Finding> flaw() {
    return document.findings().stream().filter(each -> FLAWS.contains(each.rule())).findFirst();
  }

  /** Such as "line 3: unknown name 'x'". */
  public String describe(Finding finding) {
    boolean wholeFile = finding.span().equals(Span.START);
    return (wholeFile ? "" : place(finding) + ": ") + finding.message();
  }

  /** Such as "line 3", or "line 3 of cards.trophic" in a model of several files. */
  public String place(Finding finding) {
    return "line "
        + finding.start().line()
        + (sources().isOneFile() ? "" : " of " + SourceText.shortName(finding.file()));
  }
}
