package dev.trophic.manifests.kubernetes;

import dev.trophic.workspace.tree.Node;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Reads Ingresses and the routes of the Gateway API. No path stands in for another. */
final class Routes {
  static final Set<String> KINDS =
      Set.of("Ingress", "HTTPRoute", "GRPCRoute", "TCPRoute", "TLSRoute", "UDPRoute");

  private Routes() {}

  /** The Services that get traffic, each as an object with only a name and a namespace. */
  static List<KubernetesObject> backends(KubernetesObject route) {
    Stream<Node> paths =
        route.spec("rules").items().stream()
            .flatMap(rule -> rule.get("http", "paths").items().stream())
            .map(path -> path.get("backend"));
    Stream<KubernetesObject> ofIngress =
        Stream.concat(Stream.of(route.spec("defaultBackend").or(route.spec("backend"))), paths)
            .map(backend -> backend.get("service", "name").or(backend.get("serviceName")))
            .map(name -> service(route.namespace(), name));
    Stream<KubernetesObject> ofGateway =
        route.spec("rules").items().stream()
            .flatMap(rule -> rule.get("backendRefs").items().stream())
            .filter(backend -> !"0".equals(backend.get("weight").text()))
            .map(
                backend ->
                    service(
                        backend.get("namespace").or(backend.with(route.namespace())).text(),
                        backend.get("name")));
    return Stream.concat(ofIngress, ofGateway).filter(each -> !each.name().isEmpty()).toList();
  }

  /** The names that it answers to, or none for another kind of object. */
  static List<String> hosts(KubernetesObject item) {
    return !KINDS.contains(item.kind())
        ? List.of()
        : Stream.concat(
                item.spec("hostnames").texts().stream(),
                item.spec("rules").items().stream().map(rule -> rule.get("host").text()))
            .toList();
  }

  private static KubernetesObject service(String namespace, Node name) {
    return new KubernetesObject("Service", namespace, name.text(), Node.nothing(name.place()));
  }
}
