package dev.trophic.manifests.system;

import java.util.Optional;
import java.util.regex.Pattern;

/** Recognises the programs whose part in a system is well known, by their images and variables. */
public final class KnownPrograms {
  private static final String COORDINATORS = "etcd|zookeeper|clickhouse-keeper";
  private static final String SHIPPERS =
      "vector|promtail|alloy|fluentd|fluent-bit|filebeat|logspout";
  private static final String COLLECTORS = "(opentelemetry|([\\w-]*-)?otel)-collector[\\w-]*";
  private static final String SCRAPERS = "prometheus|vmagent|telegraf|metricbeat";
  private static final Pattern STORE =
      Pattern.compile(
          "(^|[/_-])(postgres(ql)?|postgis|pgvector|timescaledb|mysql|mariadb|mssql|mongo(db)?|redis|valkey"
              + "|memcached|cassandra|elasticsearch|opensearch|clickhouse|minio|rabbitmq|nats|kafka|"
              + COORDINATORS
              + ")([/-]server)?$");
  private static final Pattern COORDINATOR = Pattern.compile("(" + COORDINATORS + ")$");
  private static final Pattern SCRAPER = named(SCRAPERS);
  private static final Pattern SHIPPER = named(SHIPPERS + "|" + COLLECTORS);
  private static final Pattern FORWARDER = named(SHIPPERS + "|grafana(-oss|-enterprise)?");
  private static final Pattern MONITOR =
      named(
          String.join(
              "|",
              SCRAPERS,
              SHIPPERS,
              COLLECTORS,
              "grafana(-oss|-enterprise)?|[\\w-]*[_-]exporter"));
  private static final Pattern SINK =
      named(
          COLLECTORS
              + "|pushgateway|statsd|zipkin(-slim)?|jaegertracing/(all-in-one|jaeger(-agent|-collector)?)");
  private static final Pattern MAIL =
      named("[\\w-]*(smtp|postfix|exim4?)|mail(hog|pit|dev|catcher)");
  private static final Pattern TELEMETRY =
      Pattern.compile(
          "(?i)(^|_)(otel|otlp|jaeger|zipkin|(dog)?statsd|tracing|sentry_dsn|dd_agent|apm)(_|$)");
  private static final Pattern VERSION = Pattern.compile("@.*|:[^/@:]*+(@.*)?$");

  private KnownPrograms() {}

  private static Pattern named(String programs) {
    return Pattern.compile("(^|/)(" + programs + ")$");
  }

  /** A database, cache or broker, which serves others and calls few. */
  static boolean isStore(Workload workload) {
    return runs(workload, STORE);
  }

  /** The usual word for the store that a workload runs, such as {@code postgres}. */
  static Optional<String> storeName(Workload workload) {
    return STORE
        .matcher(program(workload))
        .results()
        .findFirst()
        .map(
            found ->
                found
                    .group(2)
                    .replaceFirst("^(postg.*|pgvector)", "postgres")
                    .replace("mongodb", "mongo")
                    .replace("valkey", "redis"));
  }

  /** A store through which other stores agree. */
  static boolean isCoordinator(Workload workload) {
    return runs(workload, COORDINATOR);
  }

  /** Something that watches others. */
  public static boolean isMonitor(Workload workload) {
    return runs(workload, MONITOR);
  }

  /** A monitor that asks others for figures, and notes it if they do not answer. */
  static boolean isScraper(Workload workload) {
    return runs(workload, SCRAPER);
  }

  /** A monitor that passes on logs or other telemetry. */
  static boolean isShipper(Workload workload) {
    return runs(workload, SHIPPER);
  }

  /** A monitor that is of no use without what it writes to or reads from. */
  static boolean needsItsTargets(Workload workload) {
    return runs(workload, FORWARDER);
  }

  /** Something that programs send telemetry to, without waiting for it. */
  static boolean takesTelemetry(Workload workload) {
    return runs(workload, SINK);
  }

  static boolean sendsMail(Workload workload) {
    return runs(workload, MAIL);
  }

  static boolean isTelemetry(ConfigValue setting) {
    return TELEMETRY.matcher(setting.key()).find();
  }

  /** Whether two are the same, or run the same store. */
  static boolean areAlike(Workload one, Workload other) {
    return one == other || isStore(one) && storeName(one).equals(storeName(other));
  }

  /** The image without its version, or empty. Later containers are mostly sidecars. */
  static String program(Workload workload) {
    return workload.images().isEmpty()
        ? ""
        : VERSION.matcher(workload.images().get(0)).replaceFirst("");
  }

  /** Whether a pattern is found in the image of a workload. */
  public static boolean runs(Workload workload, Pattern program) {
    return !workload.images().isEmpty() && program.matcher(program(workload)).find();
  }
}
