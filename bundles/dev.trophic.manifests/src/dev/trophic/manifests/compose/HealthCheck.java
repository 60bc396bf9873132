package dev.trophic.manifests.compose;

import dev.trophic.manifests.system.Start;
import dev.trophic.model.semantics.Clause;
import dev.trophic.workspace.tree.Node;
import java.util.Map;
import java.util.regex.Pattern;

/** Reads how long a service may take to start before Compose gives it up as unhealthy. */
final class HealthCheck {
  private static final Pattern PART = Pattern.compile("(\\d{1,9}(?:\\.\\d{1,9})?)(h|ms|us|ns|m|s)");
  private static final Map<String, Double> SECONDS =
      Map.of("h", 3600.0, "m", 60.0, "s", 1.0, "ms", 1e-3, "us", 1e-6, "ns", 1e-9);
  private static final int DEFAULT_INTERVAL_SECONDS = 30;
  private static final int DEFAULT_RETRIES = 3;

  private HealthCheck() {}

  static void read(Node check, Start start) {
    if (!check.isPresent()
        || "true".equals(check.get("disable").text())
        || check.get("test").texts().contains("NONE")) {
      return;
    }
    // The engine takes 0 for the default.
    double interval = seconds(check.get("interval"));
    int retries = check.get("retries").count(0, Integer.MAX_VALUE);
    double longest =
        seconds(check.get("start_period"))
            + (interval == 0 ? DEFAULT_INTERVAL_SECONDS : interval)
                * (retries == 0 ? DEFAULT_RETRIES : retries);
    start.set(
        Clause.STARTUP,
        (long) Math.ceil(longest),
        "what its health check allows for; a drill can measure it");
    start.markBounded();
  }

  private static double seconds(Node duration) {
    if (!PART.matcher(duration.text()).replaceAll("").matches("0?")) {
      throw duration.place().invalid("this must be a duration, such as 30s or 1m30s");
    }
    return PART.matcher(duration.text())
        .results()
        .mapToDouble(
            part -> Double.parseDouble(part.group(1)) * SECONDS.getOrDefault(part.group(2), 0.0))
        .sum();
  }
}
