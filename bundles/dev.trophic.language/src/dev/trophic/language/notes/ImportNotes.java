package dev.trophic.language.notes;

import dev.trophic.model.diagnostics.SourceText;
import dev.trophic.model.diagnostics.Span;
import dev.trophic.model.semantics.Clause;
import dev.trophic.model.semantics.Names;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;

/** The notes above one declaration: what the manifests said about it at the last import. */
public final class ImportNotes {
  private static final Pattern HEAD = Pattern.compile("[A-Z]\\w*+ (.+?)(?:\\[([1-9]\\d{0,8})])?");
  private static final Pattern LINE = Pattern.compile("[^\r\n" + SourceText.MARK + "]++");

  /** A comment that the user has added at the end of a note. */
  private static final Pattern ADDITION = Pattern.compile("(?<=\\S)\\h+// .*");

  private static final Pattern PLACEMENT =
      Pattern.compile(
          "(?:among|on|in|apart|spread|with|pinned|offers|takes|startup|moves after|starts after) .+|stopped");

  private final String name;
  private final String replicas;
  private final Map<Span, ImportNote> lines = new LinkedHashMap<>();

  private ImportNotes(String name, String replicas) {
    this.name = name;
    this.replicas = replicas;
  }

  /** Those of a declaration that was never imported. */
  static ImportNotes none(String name) {
    return new ImportNotes(name, "");
  }

  /** All in a text, in its order. Each begins with the note that says what it is about. */
  static List<ImportNotes> in(String text) {
    List<ImportNotes> all = new ArrayList<>();
    for (Matcher line = LINE.matcher(text); line.find(); ) {
      String own = ADDITION.matcher(line.group()).replaceFirst("");
      Optional<ImportNote> note = ImportNote.parse(own);
      Matcher head =
          HEAD.matcher(
              note.filter(each -> each.reason().isEmpty()).map(ImportNote::claim).orElse(""));
      if (head.matches() && Names.isWellWritten(head.group(1))) {
        all.add(new ImportNotes(Names.read(head.group(1)), Objects.toString(head.group(2), "")));
      } else if (all.isEmpty() || note.filter(ImportNotes::isDetail).isEmpty()) {
        continue;
      }
      all.get(all.size() - 1).lines.put(new Span(line.start(), own.length()), note.orElseThrow());
    }
    return all;
  }

  private static boolean isDetail(ImportNote note) {
    String claim = note.claim();
    return claim.startsWith(ImportNote.USES)
        || claim.startsWith(ImportNote.REQUIRES)
        || PLACEMENT.matcher(claim).matches()
        || QuestionNotes.isOne(claim)
        || ImportNote.NAMESPACE.equals(claim)
        || List.of(ImportNote.PLACED, ImportNote.REMARK, ImportNote.NO_RULE, ImportNote.DOUBT)
            .contains(claim);
  }

  /** The name in the manifests. */
  public String name() {
    return name;
  }

  public Map<Span, ImportNote> lines() {
    return lines;
  }

  public boolean isEmpty() {
    return lines.isEmpty();
  }

  public int start() {
    return lines.keySet().iterator().next().offset();
  }

  /** Whether the manifests had that count, which is null for no replicas. */
  public boolean hasReplicas(@Nullable Integer count) {
    return !isEmpty() && replicas.equals(Objects.toString(count, ""));
  }

  @Nullable
  Integer replicas() {
    return replicas.isEmpty() ? null : Integer.valueOf(replicas);
  }

  /** Whether the manifests call it so, as in {@code Deployment}. */
  boolean isA(String sort) {
    return !isEmpty() && lines.values().iterator().next().claim().startsWith(sort + " ");
  }

  /** Whether only traces have shown it. */
  public boolean isFromTraces() {
    return isA(ImportNote.TRACED);
  }

  /** Whether the manifests only had its address. */
  public boolean isAddress() {
    return isA(ImportNote.ADDRESS);
  }

  /** Empty if the manifests left it open. */
  public String namespace() {
    return reasons(ImportNote.NAMESPACE).stream().findFirst().orElse("");
  }

  /** Whether it may be in a namespace. An empty one, on either side, stands for any. */
  public boolean mayBeIn(String other) {
    return other.isEmpty() || namespace().isEmpty() || namespace().equals(other);
  }

  /** Whether the note on an optional use still asks if that is needed. */
  public boolean asksAbout(String target) {
    return !reasons(QuestionNotes.onUse(target, "").claim()).isEmpty();
  }

  /** Whether they are about a real node, or the assumed ones. */
  public boolean isAboutNodes() {
    return isA(ImportNote.NODE) || isA(ImportNote.CLUSTER);
  }

  /** The notes of one clause, each with its keyword. */
  public List<String> clauses(Clause clause) {
    return lines.values().stream()
        .map(ImportNote::claim)
        .filter(
            claim ->
                !ImportNote.DOUBT.equals(claim)
                    && Clause.beginningWith(claim.split(" ")[0]).equals(Optional.of(clause)))
        .toList();
  }

  List<String> reasons(String claim) {
    return lines.values().stream()
        .filter(note -> claim.equals(note.claim()))
        .map(ImportNote::reason)
        .toList();
  }

  /** For each use as the language writes it, whether it was optional. */
  public Map<String, Boolean> uses() {
    Map<String, Boolean> uses = new LinkedHashMap<>();
    claims(ImportNote.USES)
        .forEach(
            use ->
                uses.put(
                    use.replaceFirst("^" + ImportNote.OPTIONAL, ""),
                    use.startsWith(ImportNote.OPTIONAL)));
    return uses;
  }

  /** Empty if there was none. */
  public String formula() {
    return claims(ImportNote.REQUIRES).findFirst().orElse("");
  }

  private Stream<String> claims(String keyword) {
    return lines.values().stream()
        .map(ImportNote::claim)
        .filter(claim -> claim.startsWith(keyword))
        .map(claim -> claim.substring(keyword.length()));
  }
}
