package dev.trophic.agent.control.rules;

import dev.trophic.agent.faults.Catalogue;
import dev.trophic.agent.faults.Fault;
import dev.trophic.agent.faults.FaultWords;
import dev.trophic.agent.faults.FileFlags;
import dev.trophic.agent.faults.Flag;
import dev.trophic.agent.faults.Target;
import dev.trophic.agent.protocol.RejectedException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** What can come next among the words of a fault. Of a plug-in it reads only the descriptor. */
public final class FaultCompletion {
  private FaultCompletion() {}

  /**
   * Each word with what it means, or none if those around it are wrong.
   *
   * @param folder where the path of a plug-in begins
   */
  public static Map<String, String> at(
      List<String> before, List<String> after, Optional<Path> folder) {
    List<String> all = Stream.concat(before.stream(), after.stream()).toList();
    Map<String, String> found = new LinkedHashMap<>();
    if (folder.isEmpty() && FaultWords.value(FileFlags.PLUGIN, all).isPresent()) {
      return found;
    }
    try {
      List<Target> targets = FaultWords.targets(all, folder.orElse(Path.of("")));
      FaultWords read = FaultWords.read(before, targets);
      if (read.awaited().isEmpty()) {
        offer(read, targets, found);
      }
    } catch (RejectedException reportedByTheRules) {
      return Map.of();
    }
    all.forEach(
        word ->
            found
                .keySet()
                .removeIf(
                    offered -> offered.startsWith("--") && offered.equals(word.split("=", 2)[0])));
    return found;
  }

  private static void offer(FaultWords read, List<Target> targets, Map<String, String> found) {
    List<String> names = read.names();
    if (names.isEmpty()) {
      targets.forEach(each -> found.put(each.name(), each.description()));
      found.put(FileFlags.PLUGIN.toString(), FileFlags.PLUGIN.description());
      return;
    }
    Target target = Catalogue.find(targets, "target", names.get(0));
    if (names.size() == 1) {
      target.actions().forEach(each -> found.put(each.name(), each.description()));
      return;
    }
    for (Flag flag :
        Fault.flagsOf(target, Catalogue.find(target.actions(), "action", names.get(1)))) {
      found.put(flag.toString(), (flag.isSwitch() ? "" : flag.label() + ": ") + flag.description());
    }
    target.rivals().stream()
        .filter(rivals -> rivals.stream().anyMatch(each -> read.flags().containsKey(each.name())))
        .flatMap(List::stream)
        .forEach(excluded -> found.remove(excluded.toString()));
  }
}
