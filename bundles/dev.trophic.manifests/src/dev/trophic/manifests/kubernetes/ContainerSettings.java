package dev.trophic.manifests.kubernetes;

import dev.trophic.manifests.system.ConfigValue;
import dev.trophic.manifests.system.TextBudget;
import dev.trophic.workspace.input.FilePosition;
import dev.trophic.workspace.input.ImportSummary;
import dev.trophic.workspace.tree.Node;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Collects what the containers of a workload are told: variables, arguments and mounted files. */
final class ContainerSettings {
  private static final Pattern REFERENCE =
      Pattern.compile("\\$\\(([\\w.-]++)\\)|\\$\\{?+(\\w++)(?::?-[^${}]*+(?=}))?}?");
  private static final Pattern ASSIGNMENT =
      Pattern.compile("(?<![^\\s;])(\\w++)=([\"']?+)([\\w.:-]++)\\2(?![^\\s;])");
  private static final String SERVICE_HOST = "_SERVICE_HOST";

  private final ObjectIndex objects;
  private final ImportSummary summary;
  private final TextBudget budget = new TextBudget();
  private final Map<KubernetesObject, Map<String, Node>> contents = new HashMap<>();

  ContainerSettings(ObjectIndex objects, ImportSummary summary) {
    this.objects = objects;
    this.summary = summary;
  }

  List<ConfigValue> of(KubernetesObject workload) {
    Node spec = workload.pod().get("spec");
    List<ConfigValue> configValues = new ArrayList<>();
    for (String list : List.of("containers", "initContainers")) {
      for (Node container : spec.get(list).items()) {
        if ("containers".equals(list) || StartReader.isSidecar(container)) {
          configValues.addAll(of(workload, container));
        }
      }
    }
    for (Node volume : spec.get("volumes").items()) {
      Predicate<String> seen = mountedFiles(spec, volume);
      Stream.concat(Stream.of(volume), volume.get("projected", "sources").items().stream())
          .flatMap(
              source ->
                  Stream.concat(
                      mounted(workload, "ConfigMap", source.get("configMap"), seen),
                      mounted(workload, "Secret", source.get("secret"), seen)))
          .forEach(configValues::add);
    }
    return configValues;
  }

  /** The variables and arguments of one container. */
  List<ConfigValue> of(KubernetesObject workload, Node container) {
    Map<String, ConfigValue> environment = environment(workload, container);
    List<ConfigValue> configValues = new ArrayList<>(environment.values());
    String arguments =
        Stream.of("command", "args")
            .flatMap(key -> container.get(key).texts().stream())
            .collect(Collectors.joining(" "));
    FilePosition place = container.place();
    // A script may set variables of its own.
    for (Matcher set = ASSIGNMENT.matcher(arguments); set.find(); ) {
      environment.putIfAbsent(set.group(1), ConfigValue.arguments(set.group(3), place));
    }
    configValues.add(ConfigValue.arguments(expand(arguments, environment, place), place));
    return configValues;
  }

  private Map<String, ConfigValue> environment(KubernetesObject workload, Node container) {
    Map<String, ConfigValue> environment = new LinkedHashMap<>();
    for (Node source : container.get("envFrom").items()) {
      String prefix = source.get("prefix").text();
      find(workload, "ConfigMap", source.get("configMapRef"))
          .or(() -> find(workload, "Secret", source.get("secretRef")))
          .stream()
          .flatMap(
              store ->
                  content(store).entrySet().stream()
                      .map(each -> stored(prefix + each.getKey(), each.getValue(), store, true)))
          .forEach(setting -> environment.put(setting.key(), setting));
    }
    for (Node variable : container.get("env").items()) {
      String name = variable.get("name").text();
      environment.put(name, variable(workload, name, variable, environment));
    }
    return environment;
  }

  private ConfigValue variable(
      KubernetesObject workload, String name, Node variable, Map<String, ConfigValue> earlier) {
    Node from = variable.get("valueFrom");
    Node reference = from.get("configMapKeyRef").or(from.get("secretKeyRef"));
    String kind = from.get("secretKeyRef").isPresent() ? "Secret" : "ConfigMap";
    Optional<KubernetesObject> store = find(workload, kind, reference);
    if (store.isPresent()) {
      Node nothing = Node.nothing(variable.place());
      Node value = content(store.get()).getOrDefault(reference.get("key").text(), nothing);
      return stored(name, value, store.get(), false);
    }
    String written = variable.get("value").text();
    if (reference.isPresent() && !"true".equals(reference.get("optional").text())) {
      written =
          reference.get("key").text() + "." + reference.get("name").text() + ConfigValue.UNKNOWN;
    }
    if ("metadata.namespace".equals(from.get("fieldRef", "fieldPath").text())) {
      written = workload.namespace().isEmpty() ? "default" : workload.namespace();
    }
    String value = expand(written, earlier, variable.place());
    return new ConfigValue(
        name,
        value,
        "variable " + name,
        variable.place(),
        "",
        reference.isPresent() || !value.equals(written));
  }

  private ConfigValue stored(String name, Node value, KubernetesObject store, boolean inBulk) {
    String origin = store.kind() + " " + store.name();
    return new ConfigValue(
        name,
        value.text(),
        budget.spend("variable " + name + " in " + origin, value.place()),
        value.place(),
        inBulk ? origin : "",
        "Secret".equals(store.kind()));
  }

  /** All files of a volume, unless each mount picks one by its {@code subPath}. */
  private static Predicate<String> mountedFiles(Node spec, Node volume) {
    Set<String> paths =
        Stream.of("containers", "initContainers")
            .flatMap(list -> spec.get(list).items().stream())
            .flatMap(container -> container.get("volumeMounts").items().stream())
            .filter(mount -> mount.get("name").text().equals(volume.get("name").text()))
            .map(mount -> mount.get("subPath").text())
            .collect(Collectors.toSet());
    return file ->
        paths.isEmpty() || paths.contains("") || paths.contains(file) || file.contains("/");
  }

  private Stream<ConfigValue> mounted(
      KubernetesObject workload, String kind, Node reference, Predicate<String> seen) {
    Map<String, String> picked = new HashMap<>();
    reference
        .get("items")
        .items()
        .forEach(item -> picked.put(item.get("key").text(), item.get("path").text()));
    return find(workload, kind, reference).stream()
        .flatMap(
            map ->
                content(map).entrySet().stream()
                    .filter(entry -> picked.isEmpty() || picked.containsKey(entry.getKey()))
                    .filter(entry -> seen.test(picked.getOrDefault(entry.getKey(), entry.getKey())))
                    .map(entry -> file(entry.getKey(), entry.getValue(), map)));
  }

  /** A file of one line is a single setting, which its name labels. */
  private ConfigValue file(String name, Node content, KubernetesObject map) {
    String origin = map.kind() + " " + map.name();
    String label = content.text().lines().limit(2).count() > 1 ? "" : name;
    String where = budget.spend("file " + name + " in " + origin, content.place());
    return new ConfigValue(
        label, content.text(), where, content.place(), origin, "Secret".equals(map.kind()));
  }

  /**
   * Expands variables as Kubernetes or a shell would. Kubernetes also gives each Service a variable
   * of its own, which stands for its address.
   */
  private String expand(String text, Map<String, ConfigValue> environment, FilePosition place) {
    return REFERENCE
        .matcher(text)
        .replaceAll(
            reference -> {
              String name = Objects.requireNonNullElse(reference.group(1), reference.group(2));
              ConfigValue known = environment.get(name);
              String value = reference.group();
              if (known != null) {
                value = known.value();
              } else if (name.endsWith(SERVICE_HOST)) {
                value = name.replace(SERVICE_HOST, ".svc").replace('_', '-');
              }
              return Matcher.quoteReplacement(budget.spend(value, place));
            });
  }

  private Optional<KubernetesObject> find(KubernetesObject workload, String kind, Node reference) {
    String name = reference.get("name").or(reference.get("secretName")).text();
    Optional<KubernetesObject> found = objects.find(kind, workload.namespace(), name);
    if (found.isEmpty() && !name.isEmpty()) {
      summary.leaveOut("settings that the files lack", kind + " " + name);
    }
    return found;
  }

  private Map<String, Node> content(KubernetesObject store) {
    return contents.computeIfAbsent(
        store,
        key -> {
          Map<String, Node> content = new LinkedHashMap<>(store.node().get("data").fields());
          if ("Secret".equals(store.kind())) {
            content.replaceAll((name, value) -> value.with(decode(value.text())));
            content.putAll(store.node().get("stringData").fields());
          }
          return content;
        });
  }

  /** Placeholders and encrypted values, which are no Base64, name no host. */
  private static String decode(String encoded) {
    try {
      return new String(Base64.getDecoder().decode(encoded.strip()), StandardCharsets.UTF_8);
    } catch (IllegalArgumentException notBase64) {
      return "";
    }
  }
}
