package dev.trophic.agent.faults;

import dev.trophic.agent.protocol.ErrorCode;
import dev.trophic.agent.sites.Member;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** A target as a plug-in declares it. */
final class PluginTarget extends Target {
  /**
   * Methods of a type and its subtypes.
   *
   * @param when the switch that chooses them, if any does
   */
  record Methods(
      String type, List<String> names, Optional<List<String>> parameters, Optional<Flag> when) {
    boolean has(Member method) {
      return names.contains(method.name())
          && parameters.map(method.parameters()::equals).orElse(true);
    }
  }

  /**
   * The class that implements it, and what that is shown.
   *
   * @param jar none if the agent's own has the class
   */
  record Code(Optional<Path> jar, String className, List<Methods> calls) {}

  /** Which matchers go together, and which of them ignore case. */
  record Matching(List<Flag> oneOf, List<Flag> atMostOneOf, List<Flag> anyCase) {}

  private final List<Action> actions;
  private final Code code;
  private final Matching matching;

  PluginTarget(
      String name,
      String description,
      List<Flag> flags,
      List<Action> actions,
      Code code,
      Matching matching) {
    super(name, description, flags);
    this.actions = actions;
    this.code = code;
    this.matching = matching;
  }

  @Override
  public List<Action> actions() {
    return actions;
  }

  @Override
  public List<List<Flag>> rivals() {
    return List.of(matching.oneOf, matching.atMostOneOf);
  }

  @Override
  String normal(Flag flag, String value) {
    return flag.isSwitch() || matching.anyCase.contains(flag)
        ? value.toLowerCase(Locale.ROOT)
        : value;
  }

  @Override
  public CallSelector selector(Flags flags) {
    List<Flag> given =
        flags().stream()
            .filter(each -> each.isSwitch() ? flags.isSet(each) : flags.optional(each).isPresent())
            .toList();
    for (List<Flag> rivals : rivals()) {
      if (rivals.stream().filter(given::contains).count() > 1) {
        throw ErrorCode.ILLEGAL_PARAMETER.reject("give only one of " + list(rivals, " and "));
      }
    }
    List<Flag> choosers =
        code.calls.stream().flatMap(each -> each.when.stream()).distinct().toList();
    List<Methods> chosen =
        code.calls.stream().filter(each -> each.when.map(given::contains).orElse(true)).toList();
    List<Flag> needed = chosen.isEmpty() ? choosers : matching.oneOf;
    if (!needed.isEmpty() && Collections.disjoint(needed, given)) {
      throw ErrorCode.MISSING_PARAMETER.reject(list(needed, " or ") + " is required");
    }
    Map<String, Predicate<String>> matchers = new LinkedHashMap<>();
    for (Flag flag : given) {
      String wanted = normal(flag, flags.text(flag));
      if (!choosers.contains(flag)) {
        matchers.put(flag.name(), value -> wanted.equals(normal(flag, value)));
      }
    }
    return new PluginCalls(new Code(code.jar, code.className, chosen), matchers, flags);
  }

  private static String list(List<Flag> flags, String between) {
    return flags.stream().map(Flag::toString).collect(Collectors.joining(between));
  }
}
