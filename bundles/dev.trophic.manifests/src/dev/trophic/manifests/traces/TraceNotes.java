package dev.trophic.manifests.traces;

import dev.trophic.language.edit.MentionFinder;
import dev.trophic.language.notes.ImportNote;
import dev.trophic.model.Communication;
import dev.trophic.model.Part;
import dev.trophic.model.diagnostics.Document;
import dev.trophic.model.diagnostics.SourceText;
import dev.trophic.model.diagnostics.Span;
import dev.trophic.model.semantics.Names;
import dev.trophic.model.semantics.Parts;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The comments that record what traces showed. They begin with {@code >>}, so that an update from
 * manifests and one from traces each rewrite only their own.
 */
public final class TraceNotes {
  static final String WEIGHT = "weight ";
  static final String LOAD = "load ";

  private static final String HEAD = "traced ";
  private static final Pattern LINE = Pattern.compile("([^\r\n]*+)(?:\r\n?|\n|\\z)");
  private static final Pattern NOTE = Pattern.compile("\\h*+(// >(> .*?))(?:\\h+// .*|\\h*)");

  /** The notes about one thing, and the declaration below them, unless the user deleted that. */
  static final class Block {
    final Map<Span, ImportNote> lines = new LinkedHashMap<>();
    Optional<Part> part = Optional.empty();

    /** What follows some words in the first note that begins with them, or empty. */
    String claim(String words) {
      return lines.values().stream()
          .map(ImportNote::claim)
          .filter(claim -> claim.startsWith(words))
          .map(claim -> claim.substring(words.length()))
          .findFirst()
          .orElse("");
    }
  }

  private final Map<String, Block> blocks = new HashMap<>();
  private final Map<Part, Block> owners = new HashMap<>();
  private final Map<List<Part>, CallTally.Verdict> verdicts = new HashMap<>();

  /** Reads those of a model. */
  public TraceNotes(Document model) {
    TreeMap<Integer, Part> declarations = new TreeMap<>();
    Parts.of(model.deployment())
        .forEach(part -> declarations.put(MentionFinder.extent(part).offset(), part));
    Block open = null;
    for (Matcher line = LINE.matcher(model.text()); line.find(); ) {
      Matcher own = NOTE.matcher(line.group(1).replace(SourceText.MARK, " "));
      ImportNote note = own.matches() ? ImportNote.parse("// " + own.group(2)).orElse(null) : null;
      if (note != null
          && note.claim().startsWith(HEAD)
          && Names.isWellWritten(note.claim().substring(HEAD.length()))) {
        open =
            blocks.computeIfAbsent(
                Names.read(note.claim().substring(HEAD.length())), key -> new Block());
      }
      if (open != null && note != null) {
        open.lines.put(Span.between(line.start() + own.start(1), line.start() + own.end(1)), note);
      } else if (open != null && !line.group(1).strip().startsWith("//")) {
        Block block = open;
        block.part = declarations.subMap(line.start(), line.end()).values().stream().findFirst();
        block.part.ifPresent(part -> owners.put(part, block));
        open = null;
      }
    }
    owners.forEach((part, block) -> block.lines.values().forEach(note -> remember(part, note)));
  }

  private void remember(Part user, ImportNote note) {
    target(note)
        .flatMap(this::block)
        .flatMap(block -> block.part)
        .ifPresent(target -> verdicts.put(List.of(user, target), verdict(note).orElseThrow()));
  }

  private static Optional<CallTally.Verdict> verdict(ImportNote note) {
    return Stream.of(CallTally.Verdict.values())
        .filter(each -> note.claim().startsWith(each.words))
        .reduce((shorter, longer) -> longer);
  }

  /** The name in the traces of what a note says is called, if it is such a note. */
  static Optional<String> target(ImportNote note) {
    return verdict(note)
        .map(verdict -> note.claim().substring(verdict.words.length()))
        .filter(Names::isWellWritten)
        .map(Names::read);
  }

  static ImportNote head(String traced) {
    return new ImportNote(HEAD + Names.write(traced), "");
  }

  /** Without the {@code //}. */
  static List<String> lines(List<ImportNote> notes) {
    return notes.stream().map(note -> ">" + note).toList();
  }

  Optional<Block> block(String traced) {
    return Optional.ofNullable(blocks.get(traced));
  }

  Optional<Block> block(Part part) {
    return Optional.ofNullable(owners.get(part));
  }

  Optional<CallTally.Verdict> verdict(Part user, Part target) {
    return Optional.ofNullable(verdicts.get(List.of(user, target)));
  }

  public boolean shows(Part part) {
    return owners.containsKey(part);
  }

  public boolean shows(Communication use) {
    return verdict((Part) use.eContainer(), use.getTarget().getPart()).isPresent();
  }

  /** Whether requests were seen to fail with the call. */
  public boolean showsVital(Communication use) {
    return verdict((Part) use.eContainer(), use.getTarget().getPart())
        .equals(Optional.of(CallTally.Verdict.VITAL));
  }
}
