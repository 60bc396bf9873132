package dev.trophic.agent.faults;

import dev.trophic.agent.protocol.ErrorCode;
import dev.trophic.agent.protocol.RejectedException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The words of a fault, or its first few, sorted into names and flags.
 *
 * @param names the target and the action
 * @param awaited the flag that ends the words, if it lacks its value
 */
public record FaultWords(List<String> names, Map<String, String> flags, Optional<String> awaited) {
  /**
   * @param targets tell which flags take no value
   * @throws RejectedException if a flag is given twice
   */
  public static FaultWords read(List<String> words, List<Target> targets) {
    List<String> switches =
        Catalogue.flags(targets).stream().filter(Flag::isSwitch).map(Flag::toString).toList();
    List<String> names = new ArrayList<>();
    Map<String, String> flags = new HashMap<>();
    for (Iterator<String> rest = words.iterator(); rest.hasNext(); ) {
      String word = rest.next();
      if (!word.startsWith("--")) {
        names.add(word);
        continue;
      }
      String[] pair = (switches.contains(word) ? word + "=true" : word).substring(2).split("=", 2);
      if (pair.length == 1 && !rest.hasNext()) {
        return new FaultWords(names, flags, Optional.of(pair[0]));
      } else if (flags.put(pair[0], pair.length == 2 ? pair[1] : rest.next()) != null) {
        throw ErrorCode.ILLEGAL_PARAMETER.reject("--" + pair[0] + " is given twice");
      }
    }
    return new FaultWords(names, flags, Optional.empty());
  }

  /** The value of a flag, which can be found before the others are known. */
  public static Optional<String> value(Flag flag, List<String> words) {
    for (int index = 0; index < words.size(); index++) {
      if (words.get(index).startsWith(flag + "=")) {
        return Optional.of(words.get(index).split("=", 2)[1]);
      } else if (words.get(index).equals(flag.toString())) {
        return words.stream().skip(index + 1).findFirst();
      }
    }
    return Optional.empty();
  }

  /**
   * The targets that some words can mean.
   *
   * @throws RejectedException if they name a plug-in that is none
   */
  public static List<Target> targets(List<String> words, Path folder) {
    return Catalogue.targets(
        value(FileFlags.PLUGIN, words).map(jar -> FileFlags.path(FileFlags.PLUGIN, jar, folder)));
  }
}
