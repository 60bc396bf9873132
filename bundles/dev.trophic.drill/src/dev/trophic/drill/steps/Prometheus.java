package dev.trophic.drill.steps;

import static dev.trophic.model.diagnostics.Phrases.quote;

import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.model.drills.Alert;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Asks whether an alert is firing. It reads the rules and not the list of alerts, in which a
 * misspelt or broken rule would look like a quiet one.
 */
final class Prometheus {
  private record Rules(@Nullable Data data) {}

  private record Data(@Nullable List<@Nullable Group> groups) {}

  private record Group(@Nullable List<@Nullable AlertingRule> rules) {}

  private record AlertingRule(
      @Nullable String name, @Nullable String state, @Nullable String health) {
    boolean isQuiet() {
      return "ok".equals(health) && ("inactive".equals(state) || "pending".equals(state));
    }
  }

  private Prometheus() {}

  static Answer isQuiet(Alert alert, Network network, Stop stop) {
    String url = alert.getServer().replaceFirst("/+$", "") + "/api/v1/rules?type=alert";
    Network.Reply reply = network.send(url, "GET", null, alert.getTimeout(), stop);
    if (!reply.delivery().isYes() || reply.status() != 200) {
      return Answer.unknown(
          "could not ask Prometheus: it "
              + (reply.delivery().isYes()
                  ? "answered with status " + reply.status()
                  : reply.delivery().detail()));
    }
    return read(reply.body(), alert.getRule());
  }

  /** What the body of a reply says of a rule. */
  static Answer read(String json, String name) {
    try {
      return judge(name, rules(json).filter(rule -> name.equals(rule.name())).toList());
    } catch (JsonParseException invalid) {
      return Answer.unknown("got an answer that is not from Prometheus");
    }
  }

  private static Stream<AlertingRule> rules(String json) {
    Data data =
        Optional.of(json)
            .map(text -> new Gson().fromJson(text, Rules.class))
            .map(Rules::data)
            .orElse(null);
    return data == null
        ? Stream.empty()
        : present(data.groups()).flatMap(group -> present(group.rules()));
  }

  private static <T> Stream<T> present(@Nullable List<@Nullable T> items) {
    return items == null ? Stream.empty() : items.stream().flatMap(Stream::ofNullable);
  }

  private static Answer judge(String name, List<AlertingRule> rules) {
    String alert = quote(Phrases.printable(name));
    if (rules.isEmpty()) {
      return Answer.unknown("found no alerting rule " + alert + " in Prometheus");
    } else if (rules.stream().anyMatch(rule -> "firing".equals(rule.state()))) {
      return Answer.no("found " + alert + " firing");
    }
    return rules.stream().allMatch(AlertingRule::isQuiet)
        ? Answer.YES
        : Answer.unknown("found that Prometheus has not evaluated " + alert);
  }
}
