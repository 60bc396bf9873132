package dev.trophic.manifests.compose;

import dev.trophic.manifests.system.CallEvidence;
import dev.trophic.manifests.system.Dependency;
import dev.trophic.manifests.system.Workload;
import dev.trophic.workspace.tree.Node;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Follows the calls that reach a service through a port that it publishes on the host. */
final class PublishedPorts {
  private static final Pattern PUBLISHED = Pattern.compile("(?:.*:)?([1-9]\\d*):\\d+(?:/\\w+)?");
  private static final Pattern DOCKER_HOST = Pattern.compile("\\bhost\\.docker\\.internal:(\\d++)");
  private static final Pattern OWN_HOST =
      Pattern.compile("\\b(?:host\\.docker\\.internal|localhost|127\\.0\\.0\\.1):(\\d++)");
  private static final String FLUENTD_DEFAULT = "localhost:24224";

  private final Map<String, Workload> publishers = new HashMap<>();

  /** Many services may share one large file. */
  private final Map<String, Boolean> mentioning = new HashMap<>();

  /** The ports of the host that a service asks for by number. */
  static List<String> of(Node service) {
    return service.get("ports").items().stream()
        .map(port -> port.isText() ? port.text() : port.get("published").text() + ":0")
        .map(PUBLISHED::matcher)
        .filter(Matcher::matches)
        .map(found -> found.group(1))
        .toList();
  }

  void add(Workload workload, Node service) {
    List<String> own = of(service);
    own.forEach(port -> publishers.put(port, workload));
    boolean listens = service.get("ports").isPresent() || service.get("expose").isPresent();
    CallEvidence.Exposure inside =
        listens ? CallEvidence.Exposure.INSIDE : CallEvidence.Exposure.POSSIBLE;
    workload.calls().expose(own.isEmpty() ? inside : CallEvidence.Exposure.OUTSIDE);
  }

  /** Gives the host a name for each port in a workload's settings, and follows its logs. */
  void follow(Workload user, Node service, ComposeDns dns) {
    Pattern host = "host".equals(service.get("network_mode").text()) ? OWN_HOST : DOCKER_HOST;
    user.configValues()
        .replaceAll(
            setting ->
                mentioning.computeIfAbsent(setting.value(), text -> OWN_HOST.matcher(text).find())
                    ? setting.with(
                        host.matcher(setting.value()).replaceAll(found -> link(user, found, dns)))
                    : setting);
    Node logging = service.get("logging");
    String options =
        logging.get("options").fields().values().stream()
            .map(Node::text)
            .collect(Collectors.joining(" "));
    boolean usual =
        "fluentd".equals(logging.get("driver").text())
            && !logging.get("options", "fluentd-address").isPresent();
    OWN_HOST
        .matcher(usual ? FLUENTD_DEFAULT : options)
        .results()
        .flatMap(found -> Stream.<Workload>ofNullable(publishers.get(found.group(1))))
        .filter(target -> target != user)
        .forEach(target -> user.needs().add(Dependency.on(target, true, "its logs go there")));
  }

  private String link(Workload user, MatchResult address, ComposeDns dns) {
    Workload target = publishers.get(address.group(1));
    if (target == null) {
      return address.group();
    }
    // Without digits, since hosts that differ only in those stand in for each other.
    String alias =
        address
            .group(1)
            .chars()
            .mapToObj(digit -> Character.toString(digit - '0' + 'a'))
            .collect(Collectors.joining("", "port-", ".invalid"));
    dns.link(user, alias, target);
    return alias + ":" + address.group(1);
  }
}
