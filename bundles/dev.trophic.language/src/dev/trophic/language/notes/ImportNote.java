package dev.trophic.language.notes;

import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.model.semantics.Names;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A comment line that the importer writes above a declaration. It gives the evidence, and tells a
 * later update what the manifests said then, as opposed to what the user has changed since.
 *
 * @param claim such as {@code Deployment web[3]} or {@code uses optional cache}
 * @param reason the evidence, or empty
 */
public record ImportNote(String claim, String reason) {
  /** Follows the {@code //} of a note. */
  private static final String MARK = "> ";

  public static final String USES = "uses ";
  public static final String OPTIONAL = "optional ";
  public static final String REQUIRES = "requires ";
  public static final String NO_RULE = "no rule";
  public static final String DOUBT = "in doubt";

  /** Its reason is the namespace, which tells one team's {@code db} from another's. */
  public static final String NAMESPACE = "namespace";

  /** Before a quorum or a use that the import could not settle, and one that the user has. */
  public static final String QUESTION = "question ";

  public static final String SETTLED = "settled ";

  /** What the notes call a real node, and the assumed ones. */
  public static final String NODE = "Node";

  public static final String CLUSTER = "Cluster";

  /** What they call a host that the files name, and do not have. */
  public static final String ADDRESS = "Address";

  /** What they call a service that only traces show. */
  public static final String TRACED = "Traced";

  /** Stands for the real nodes in a list of hosts. */
  public static final String ALL = "all";

  public static final String EXCEPT = " except ";

  /** The reason of hosts that were seen. */
  public static final String SEEN = "where its Pods ran";

  /** Marks assumed nodes whose number the import chose. */
  public static final ImportNote SIZED =
      new ImportNote(
          ImportNote.REMARK,
          "assumed, with enough nodes in each zone for all replicas of a workload");

  /** The first release noted only why it had chosen the hosts. */
  static final String PLACED = "placed";

  public static final String REMARK = "note";

  /** Its reason for a placement that the manifests leave open. */
  static final String TOGETHER = "on one node, since nothing forces the replicas apart";

  private static final Pattern LINE =
      Pattern.compile("\\s*+// > ((?:[^\":]++|\"(?:[^\"\\\\]++|\\\\.)*+\")++)(?:: (.*))?");

  public ImportNote {
    reason = Phrases.printable(reason);
  }

  /** The note that a line of a model is, if it is one. */
  public static Optional<ImportNote> parse(String line) {
    Matcher parts = LINE.matcher(line.stripTrailing());
    return parts.matches()
        ? Optional.of(new ImportNote(parts.group(1), Objects.toString(parts.group(2), "")))
        : Optional.empty();
  }

  /** This note with another name for an address, if it is about that or about its use. */
  public Optional<ImportNote> withAddressRenamed(String old, String name) {
    return Stream.of(ADDRESS + " ", USES, USES + OPTIONAL, QUESTION + USES, SETTLED + USES)
        .filter(start -> claim.equals(start + Names.write(old)))
        .findFirst()
        .map(start -> new ImportNote(start + Names.write(name), reason));
  }

  /** Without the {@code //}. */
  @Override
  public String toString() {
    return MARK + claim + (reason.isEmpty() ? "" : ": " + reason);
  }
}
