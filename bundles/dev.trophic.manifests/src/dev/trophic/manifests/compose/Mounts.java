package dev.trophic.manifests.compose;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.graph.SuccessorsFunction;
import com.google.common.graph.Traverser;
import dev.trophic.manifests.system.ConfigValue;
import dev.trophic.manifests.system.TextBudget;
import dev.trophic.manifests.system.Workload;
import dev.trophic.workspace.input.FilePosition;
import dev.trophic.workspace.input.ImportSummary;
import dev.trophic.workspace.tree.Node;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a service's volumes tell: the settings in mounted files, and whether it keeps data. */
final class Mounts {
  private static final Pattern SETTINGS =
      Pattern.compile(
          "(?i)(?!(docker-)?compose\\b)(.*\\.(conf|cfg|cnf|ya?ml|toml|ini|properties|env|xml|hcl|vcl|alloy|template)"
              + "|.*(config|settings|datasource).*\\.json|Caddyfile"
              + "|(.*[._-])?(conf|config|configuration|settings)([._-].*)?\\.(py|rb|php|js|exs))");
  private static final Pattern SCRIPT = Pattern.compile("(?i).*\\.(sh|bash|js|py|rb|php|lua|json)");
  private static final Pattern FOR_SETTINGS = Pattern.compile("/etc/.*|.*(conf|provisioning).*");
  private static final long MOST_BYTES = 1 << 20;
  private static final int DEEPEST = 4;

  private final Path folder;
  private final Node configs;
  private final TextBudget budget;
  private final ImportSummary summary;
  private final Map<List<Object>, List<Path>> listed = new HashMap<>();
  private final Map<List<Path>, List<Path>> mentions = new HashMap<>();
  private final Map<Path, ConfigValue> read = new HashMap<>();
  private final Multiset<String> sources = HashMultiset.create();

  Mounts(Path folder, Node project, TextBudget budget, ImportSummary summary) {
    this.folder = folder;
    this.budget = budget;
    this.summary = summary;
    configs = project.get("configs");
    project.get("services").fields().values().stream()
        .flatMap(service -> service.get("volumes").items().stream())
        .forEach(volume -> sources.add(parts(volume).get(0)));
  }

  void add(Workload workload, Node service) {
    String told =
        Stream.concat(
                Stream.of(service.get("entrypoint"), service.get("command")),
                service.get("environment").fields().values().stream())
            .flatMap(each -> each.texts().stream())
            .collect(Collectors.joining(" "));
    service.get("volumes").items().forEach(volume -> mount(workload, volume, told));
    for (Node entry : service.get("configs").items()) {
      Node file = configs.get((entry.isText() ? entry : entry.get("source")).text(), "file");
      if (file.isPresent()) {
        workload.configValues().addAll(settings(file, "", told));
      }
    }
  }

  private static List<String> parts(Node volume) {
    return volume.isText()
        ? List.of(volume.text().split(":", -1))
        : Stream.of("source", "target", "read_only").map(key -> volume.get(key).text()).toList();
  }

  private void mount(Workload workload, Node volume, String told) {
    List<String> parts = parts(volume);
    if (parts.size() < 2 || parts.get(0).isEmpty()) {
      return;
    }
    String source = parts.get(0);
    boolean writable = parts.size() == 2 || !parts.get(2).matches("true|(.*,)?ro(,.*)?");
    boolean named =
        Character.isLetterOrDigit(source.charAt(0))
            && (volume.isText() || !"bind".equals(volume.get("type").text()));
    if (writable
        && (named || parts.get(1).matches("(.*/)?data(/[^.]*)?|/var/lib/(?!docker)[^.]*"))) {
      workload.state().addVolume();
    } else if (source.startsWith(".")
        || source.startsWith(folder.toAbsolutePath().normalize() + "/")) {
      workload.configValues().addAll(settings(volume.with(source), parts.get(1), told));
    }
  }

  /**
   * The settings in a file or folder. Scripts in a folder count if something names them, and of a
   * folder that several services mount, one that names files reads only those.
   */
  private List<ConfigValue> settings(Node written, String target, String told) {
    Path path = ShortFormExpander.path(folder, written);
    List<Path> files = files(path, written, FOR_SETTINGS.matcher(target).matches() ? DEEPEST : 1);
    Set<Path> chosen = new TreeSet<>();
    SuccessorsFunction<Path> named =
        file ->
            mentions.computeIfAbsent(
                List.of(path, file), key -> namedIn(value(file, written).value(), files));
    Traverser.forGraph(named)
        .breadthFirst(files.contains(path) ? files : namedIn(told, files))
        .forEach(chosen::add);
    if (sources.count(written.text()) < 2 || chosen.stream().noneMatch(Mounts::holdsSettings)) {
      files.stream().filter(Mounts::holdsSettings).forEach(chosen::add);
    }
    return chosen.stream().map(file -> value(file, written)).toList();
  }

  private static List<Path> namedIn(String text, List<Path> files) {
    return files.stream().filter(file -> text.contains("/" + file.getFileName())).toList();
  }

  private static boolean holdsSettings(Path file) {
    return SETTINGS.matcher(file.getFileName().toString()).matches();
  }

  private List<Path> files(Path path, Node written, int depth) {
    // The project's own folder has the Compose file, which names every service.
    boolean own = folder.toAbsolutePath().normalize().startsWith(path.toAbsolutePath().normalize());
    return listed.computeIfAbsent(
        List.of(path, depth),
        key -> {
          try (Stream<Path> files = Files.walk(path, own ? 0 : depth)) {
            return files
                .filter(file -> Files.isRegularFile(file) && file.toFile().length() <= MOST_BYTES)
                .filter(file -> holdsSettings(file) || SCRIPT.matcher(file.toString()).matches())
                .toList();
          } catch (IOException | UncheckedIOException unreadable) {
            summary.leaveOut("mounted files that cannot be read", written.text());
            return List.of();
          }
        });
  }

  private ConfigValue value(Path file, Node written) {
    return read.computeIfAbsent(
        file,
        key -> {
          String text = "";
          try {
            text = new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
          } catch (IOException unreadable) {
            summary.leaveOut("mounted files that cannot be read", written.text());
          }
          return new ConfigValue(
              "",
              budget.spend(text, written.place()),
              "file " + file.getFileName(),
              FilePosition.of(file),
              file.toString(),
              true);
        });
  }
}
