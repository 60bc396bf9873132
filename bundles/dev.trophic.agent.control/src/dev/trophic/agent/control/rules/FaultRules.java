package dev.trophic.agent.control.rules;

import static dev.trophic.model.diagnostics.Phrases.quote;

import dev.trophic.agent.faults.Fault;
import dev.trophic.agent.faults.FaultWords;
import dev.trophic.agent.faults.FileFlags;
import dev.trophic.agent.faults.Flag;
import dev.trophic.agent.protocol.RejectedException;
import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.model.diagnostics.Problem;
import dev.trophic.model.diagnostics.Rule;
import dev.trophic.model.drills.AgentCall;
import dev.trophic.model.semantics.Placeholders;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The rules on the words of one fault, and on the files that they name. */
final class FaultRules {
  private FaultRules() {}

  static Optional<Problem> check(AgentCall call, Optional<Path> folder) {
    List<String> words = call.getArguments();
    try {
      Optional<Path> plugin = file(FileFlags.PLUGIN, words, folder);
      if (plugin.isPresent() && !Files.exists(plugin.get())) {
        return missing(call, FileFlags.PLUGIN, ", so the fault's words are not checked");
      } else if (plugin.isPresent() || FaultWords.value(FileFlags.PLUGIN, words).isEmpty()) {
        Fault.parse(words.stream().map(FaultRules::filled).toList(), folder.orElse(Path.of("")));
      }
      return file(FileFlags.SCRIPT, words, folder)
          .filter(script -> !Files.exists(script))
          .flatMap(script -> missing(call, FileFlags.SCRIPT, ""));
    } catch (RejectedException rejection) {
      return Optional.of(Rule.INVALID_DRILL.at(call, Phrases.printable(rejection.getMessage())));
    }
  }

  /** The file that a flag names, unless only a running drill knows where that is. */
  private static Optional<Path> file(Flag flag, List<String> words, Optional<Path> folder) {
    return FaultWords.value(flag, words)
        .filter(path -> Placeholders.in(path).isEmpty())
        .flatMap(path -> folder.map(start -> FileFlags.path(flag, filled(path), start)));
  }

  private static String filled(String word) {
    return Placeholders.fill(word, mark -> "1");
  }

  /** No error, since a build or the drill's set-up may still make the file. */
  private static Optional<Problem> missing(AgentCall call, Flag flag, String consequence) {
    return FaultWords.value(flag, call.getArguments())
        .map(
            path ->
                Rule.MISSING_FAULT_FILE.at(call, "there is no file " + quote(path) + consequence));
  }
}
