package dev.trophic.manifests.system;

import com.google.common.collect.LinkedListMultimap;
import com.google.common.collect.Multimap;
import dev.trophic.language.notes.ImportNote;
import dev.trophic.workspace.input.ImportSummary;
import dev.trophic.workspace.output.UniqueNames;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Makes an external of each address that leads out of the files. A host may be a secret, so most
 * are named after their variable.
 */
public final class OutsideAddresses {
  private static final String STORES =
      "postgres(?:ql)?|mysql|mariadb|sqlserver|mongo(?:db)?|rediss?|valkey|amqps?|nats|kafka|cassandra|clickhouse|memcached?";
  private static final Pattern STORE_URL =
      Pattern.compile("\\b(" + STORES + ")(?:\\+\\w{1,20})?://[^\\s\"']++");
  private static final Pattern STORE_LABEL =
      Pattern.compile(
          "(^|_)("
              + STORES
              + "|db|database|datasource|pg(host)?|cache|brokers?|rabbit(mq)?|mq|queue|zk|zookeeper|etcd|elastic\\w*)(_|$)");

  /** Where others reach the workload itself, or a link that it only shows. */
  private static final Pattern OWN_LABEL =
      Pattern.compile(
          "^(host|host_?name|url)$|(^|_)(public|external|root|site|web|frontend|app|self|home|docs?|help|logo|cdn)_(base_)?(ur[il]|host)$|^base_url$");

  private static final Pattern HERE = Pattern.compile("localhost|127\\..*|0\\.0\\.0\\.0|\\d++");

  /** The wish is a name for its external that shows nothing of the value. */
  private record Address(ConfigValue setting, Set<String> hosts, String wish, boolean store) {}

  /** By host. A name without a namespace is another Service in each. */
  private final Multimap<String, Workload> externals = LinkedListMultimap.create();

  private final Set<String> taken;
  private final Set<String> inactive;

  /** The names that stand before a namespace in the names of workloads. */
  private final Set<String> qualified;

  private final UniqueNames names;
  private final DependencyGuesser.Resolver resolver;
  private final ImportSummary summary;

  private OutsideAddresses(
      List<Workload> workloads,
      Set<String> inactive,
      DependencyGuesser.Resolver resolver,
      ImportSummary summary) {
    this.inactive = inactive;
    this.resolver = resolver;
    this.summary = summary;
    taken = new HashSet<>(inactive);
    qualified =
        workloads.stream()
            .map(Workload::name)
            .filter(name -> name.contains("."))
            .map(name -> name.substring(0, name.indexOf('.')))
            .collect(Collectors.toSet());
    workloads.forEach(each -> taken.add(each.name()));
    names = new UniqueNames(List.copyOf(taken));
  }

  /**
   * The workloads, and after them the externals that they now need.
   *
   * @param inactive what the files have and do not run, which is not outside them
   */
  public static List<Workload> add(
      List<Workload> workloads,
      Set<String> inactive,
      DependencyGuesser.Resolver resolver,
      ImportSummary summary) {
    OutsideAddresses outside = new OutsideAddresses(workloads, inactive, resolver, summary);
    Map<ConfigValue, List<Address>> addresses = new HashMap<>();
    for (Workload user : workloads) {
      Stream.concat(
              user.configValues().stream(),
              user.start().initSettings().values().stream().flatMap(List::stream))
          .flatMap(setting -> addresses.computeIfAbsent(setting, OutsideAddresses::search).stream())
          .forEach(address -> outside.follow(user, address));
    }
    return Stream.concat(workloads.stream(), outside.externals.values().stream()).toList();
  }

  /** The addresses in a setting: itself, or the URLs of stores in a longer text. */
  private static List<Address> search(ConfigValue setting) {
    String label = HostNames.label(setting.key());
    if (HostNames.isAddress(setting)) {
      boolean store =
          STORE_LABEL.matcher(label).find() || STORE_URL.matcher(setting.value()).find();
      return store || !OWN_LABEL.matcher(label).find()
          ? List.of(new Address(setting, HostNames.in(setting), label.replace('_', '-'), store))
          : List.of();
    }
    List<Address> all = new ArrayList<>();
    for (Matcher url = STORE_URL.matcher(HostNames.withoutComments(setting.value()));
        url.find(); ) {
      ConfigValue part =
          new ConfigValue("", url.group(), setting.where(), setting.place(), "", true);
      all.add(new Address(part, HostNames.in(part), url.group(1), true));
    }
    return all;
  }

  private void follow(Workload user, Address address) {
    ConfigValue setting = address.setting();
    Set<String> hosts = address.hosts();
    String host = hosts.stream().findFirst().orElse("localhost");
    if (HERE.matcher(host).matches()
        || host.equals(user.name())
        || hosts.stream().anyMatch(each -> !resolver.resolve(user, each).isEmpty())) {
      return;
    } else if (resolver.ownHosts().contains(host)) {
      user.calls().markWeak();
      return;
    } else if (inactive.contains(host)) {
      summary.leaveOut(
          "addresses of services that are not enabled", setting.where() + " of " + user.name());
      return;
    }
    Workload external = external(user, address, host);
    if (qualified.contains(host)) {
      external
          .doubts()
          .add(
              "several namespaces have a workload of its name; give "
                  + user.name()
                  + " its namespace");
    }
    user.needs().add(need(user, setting, external, address.store()));
  }

  private Workload external(Workload user, Address address, String host) {
    String namespace =
        ServiceHost.parse(host).filter(each -> each.namespace().isEmpty()).isPresent()
            ? user.namespace()
            : "";
    for (Workload known : externals.get(host)) {
      if (known.mayBeIn(namespace)) {
        return known;
      }
    }
    Workload external = declare(user, address.setting(), address.wish());
    external.setHost(host);
    external.setNamespace(
        HostNames.showable(address.setting())
            .flatMap(shown -> ServiceHost.parse(host))
            .filter(ServiceHost::certain)
            .map(ServiceHost::namespace)
            .orElse(namespace));
    externals.put(host, external);
    return external;
  }

  private static Dependency need(
      Workload user, ConfigValue setting, Workload external, boolean vital) {
    String evidence = "guessed from " + setting.where();
    if (KnownPrograms.isMonitor(user) || KnownPrograms.isTelemetry(setting)) {
      return Dependency.on(external, true, evidence + "; it only serves monitoring");
    }
    return new Dependency(
        List.of(DependencyTarget.of(external)),
        !vital,
        evidence,
        vital ? "" : "it is given an address outside the files");
  }

  private Workload declare(Workload user, ConfigValue setting, String wish) {
    String name = HostNames.showable(setting).filter(host -> !taken.contains(host)).orElse(wish);
    Workload external =
        new Workload(
            names.claim(taken.add(name) ? name : user.name() + "-" + name),
            ImportNote.ADDRESS,
            setting.place());
    external.remarks().add("it leads to nothing in these files");
    if (setting.value().endsWith(ConfigValue.UNKNOWN)) {
      external
          .doubts()
          .add(
              "the files lack the value of "
                  + setting.where()
                  + ", which may name one of their own workloads");
    }
    summary.guess(
        "that these addresses lead out of the files",
        "%s (%s of %s)".formatted(external.name(), setting.where(), user.name()));
    return external;
  }
}
