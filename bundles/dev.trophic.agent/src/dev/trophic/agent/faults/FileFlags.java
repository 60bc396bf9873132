package dev.trophic.agent.faults;

import dev.trophic.agent.protocol.RejectedException;
import java.net.URI;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The flags that name files, which the agent reads from another working folder than its user's. */
public final class FileFlags {
  public static final Flag PLUGIN = new Flag("plugin", "JAR", "A plug-in that has the target.");
  public static final Flag SCRIPT = new Flag("script-file", "FILE", "The script.");
  static final Flag JARS =
      new Flag("external-jar", "JAR;JAR", "Further jars for the script, such as Groovy's.");
  static final Flag JAR_FOLDER = new Flag("external-jar-path", "DIR", "A folder of such jars.");

  private FileFlags() {}

  /** The same flags, with each file's whole path. */
  static Map<String, String> resolve(Map<String, String> flags, Path folder) {
    Map<String, String> resolved = new HashMap<>(flags);
    for (Flag flag : List.of(PLUGIN, SCRIPT, JAR_FOLDER)) {
      resolved.computeIfPresent(flag.name(), (name, file) -> path(flag, file, folder).toString());
    }
    resolved.computeIfPresent(
        JARS.name(),
        (name, jars) ->
            Stream.of(jars.split(";"))
                .map(jar -> path(JARS, jar, folder).toString())
                .collect(Collectors.joining(";")));
    return resolved;
  }

  /**
   * The file that a flag's value names, by a path or a {@code file:} URL.
   *
   * @throws RejectedException if it is neither
   */
  public static Path path(Flag flag, String value, Path folder) {
    try {
      if (!value.isBlank() && !value.matches("(?!file:)\\w{2,}://.*")) {
        return value.startsWith("file:")
            ? Path.of(URI.create(value))
            : folder.toAbsolutePath().resolve(value);
      }
    } catch (IllegalArgumentException invalid) {
      throw Flags.illegal(flag, "a valid path", value);
    }
    throw Flags.illegal(flag, "a path on this machine", value);
  }
}
