package dev.trophic.model.semantics;

import static dev.trophic.model.diagnostics.Phrases.quote;

import dev.trophic.model.Communication;
import dev.trophic.model.Component;
import dev.trophic.model.diagnostics.Phrases;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Whether some optional uses are needed after all. At worst, each is. */
public record UseQuestion(List<Communication> uses, String reason) implements OpenQuestion {
  static Optional<UseQuestion> among(List<Uncertainty> all) {
    List<Communication> uses = new ArrayList<>();
    Set<String> reasons = new LinkedHashSet<>();
    for (Uncertainty each : all) {
      for (Communication use : each.uses()) {
        if (!each.settled() && use.isOptional() && use.eContainer() == each.subject()) {
          uses.add(use);
          reasons.add(each.reason());
        }
      }
    }
    return uses.isEmpty()
        ? Optional.empty()
        : Optional.of(new UseQuestion(uses, String.join(", or ", reasons)));
  }

  private static Component user(Communication use) {
    return (Component) use.eContainer();
  }

  @Override
  public Component subject() {
    return user(uses.get(0));
  }

  /** Each user with what it may need, as in {@code 'web' needs 'db'}. */
  public String list(String verb, String between) {
    Map<Component, List<String>> targets = new LinkedHashMap<>();
    for (Communication use : uses) {
      targets
          .computeIfAbsent(user(use), key -> new ArrayList<>())
          .add(quote(Notation.of(use.getTarget())));
    }
    return targets.entrySet().stream()
            .limit(SHOWN)
            .map(
                each ->
                    quote(each.getKey().getName())
                        + " "
                        + verb
                        + " "
                        + Phrases.list(each.getValue(), SHOWN))
            .collect(Collectors.joining(between))
        + (targets.size() > SHOWN ? ", and so on for " + (targets.size() - SHOWN) + " more" : "");
  }

  @Override
  public String text() {
    return "does " + list("need", ", does ") + "?";
  }

  @Override
  public String advice() {
    return "remove 'optional' if so, or else change 'question' to 'settled' in the comment";
  }

  @Override
  public void assumeWorst(UnaryOperator<Component> twin) {
    for (Communication use : uses) {
      twin.apply(user(use)).getUses().get(user(use).getUses().indexOf(use)).setOptional(false);
    }
  }
}
