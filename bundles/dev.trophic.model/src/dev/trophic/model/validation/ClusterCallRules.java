package dev.trophic.model.validation;

import static dev.trophic.model.diagnostics.Phrases.quote;

import dev.trophic.model.diagnostics.Suggestions;
import dev.trophic.model.drills.ClusterCall;
import dev.trophic.model.drills.Control;
import dev.trophic.model.semantics.Placeholders;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The rules on a {@code kubernetes} step. It would ignore a misspelt argument, and reach too far.
 */
final class ClusterCallRules {
  private static final List<String> KEYS =
      List.of("zone", "node", "nodes", "assumed", "of", "pod", "replicas", "quorum", "namespace");

  private ClusterCallRules() {}

  static Optional<String> fault(ClusterCall call) {
    String action = call.getArguments().get(0);
    if (!(call.eContainer() instanceof Control
        && action.matches("fail|restore|probe")
        && action.equals(call.eContainmentFeature().getName()))) {
      return Optional.of(
          "'kubernetes' serves a control's 'fail', 'restore' or 'probe' line, and has that word as its first text");
    }
    List<String> arguments = call.getArguments().stream().skip(1).toList();
    return arguments.stream()
        .flatMap(each -> malformed(each).stream())
        .findFirst()
        .or(() -> missing(action, arguments));
  }

  private static Optional<String> malformed(String argument) {
    String[] sides = argument.split("=", 2);
    if (argument.startsWith("--")) {
      return Optional.empty();
    } else if (!KEYS.contains(sides[0])) {
      return Optional.of(
          quote(sides[0])
              + " is no argument of 'kubernetes'"
              + Suggestions.orElse(
                  sides[0], KEYS, "use " + String.join(", ", KEYS) + ", or an option of kubectl"));
    } else if (sides.length == 1) {
      return Optional.of("write \"" + argument + "=\" and a value");
    }
    boolean counts = Set.of("quorum", "replicas").contains(sides[0]);
    String value =
        Placeholders.fill(
            sides[1],
            mark -> Set.of(Placeholders.NAME, Placeholders.WORK).contains(mark) ? "a" : "1");
    return counts && !value.matches("\\d{1,9}")
        ? Optional.of("write a number after \"" + sides[0] + "=\"")
        : Optional.empty();
  }

  private static Optional<String> missing(String action, List<String> arguments) {
    Predicate<String> has =
        keys -> arguments.stream().anyMatch(each -> each.matches("(" + keys + ")=\\S.*"));
    String own =
        has.test("of")
            ? Map.of("restore", "replicas", "probe", "pod|quorum").getOrDefault(action, "of")
            : "fail".equals(action) ? "nodes" : "zone|node";
    return Stream.of("zone|node|of", own, "--context")
        .filter(has.negate())
        .findFirst()
        .map(keys -> "this step needs \"" + keys.replace("|", "=…\" or \"") + "=…\"");
  }
}
