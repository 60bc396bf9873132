package dev.trophic.manifests.compose;

import static dev.trophic.model.diagnostics.Phrases.quote;

import dev.trophic.manifests.system.TextBudget;
import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.model.diagnostics.Rule;
import dev.trophic.model.diagnostics.SourceText;
import dev.trophic.model.diagnostics.Suggestions;
import dev.trophic.workspace.ImportOptions;
import dev.trophic.workspace.input.FilePosition;
import dev.trophic.workspace.input.ImportSummary;
import dev.trophic.workspace.input.TextFiles;
import dev.trophic.workspace.tree.Node;
import dev.trophic.workspace.tree.TreeReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Loads Compose files into one tree: interpolated, extended, included and overlaid. */
final class ComposeLoader {
  private static final int MAX_FILES = 1000;
  private static final int MAX_CHAIN = 100;
  private static final String PROJECT_NAME = "COMPOSE_PROJECT_NAME";

  /**
   * A file, interpolated.
   *
   * @param file as the user would name it
   * @param root its tree
   * @param folder what its paths are relative to
   */
  private record LoadedFile(Path file, Node root, Path folder) {}

  private record Base(Path file, String service) {}

  private final ImportSummary summary;
  private final TextBudget budget;
  private final Set<Path> seen = new HashSet<>();
  private final Deque<Path> including = new ArrayDeque<>();
  private final Map<ComposeVariables, Map<Path, LoadedFile>> bases = new HashMap<>();
  private final Function<Path, SourceText> texts;
  private int loads;

  ComposeLoader(Function<Path, SourceText> texts, ImportSummary summary, TextBudget budget) {
    this.texts = texts;
    this.summary = summary;
    this.budget = budget;
  }

  static Path folder(Path file) {
    return file.resolveSibling("");
  }

  /** The variables that the options, the environment and the files of variables give. */
  ComposeVariables variables(ImportOptions options, Path folder) {
    Map<String, String> given = new HashMap<>(System.getenv());
    // A file that mounts ${PWD} is meant to be run in its own folder.
    given.put("PWD", folder.toAbsolutePath().normalize().toString());
    given.putAll(options.variables());
    return variables(new ComposeVariables(given, budget, summary), options.envFiles(), folder);
  }

  /**
   * Settles the project's name: that of its variable, of the last file with one, or of its folder.
   */
  String name(List<Path> files, ComposeVariables variables) {
    String name = variables.get(PROJECT_NAME).orElse("");
    if (name.isEmpty()) {
      name =
          files.stream()
              .flatMap(file -> TreeReader.parse(TextFiles.load(file), summary::warn).stream())
              .map(document -> document.get("name"))
              .filter(Node::isText)
              .reduce((earlier, later) -> later)
              .map(written -> variables.interpolate(written).text())
              .filter(written -> !written.isEmpty())
              .orElse(
                  String.valueOf(folder(files.get(0)).toAbsolutePath().normalize().getFileName()));
    }
    name = name.toLowerCase(Locale.ROOT).replaceAll("^[^a-z0-9]+|[^a-z0-9_-]+", "");
    variables.set(PROJECT_NAME, name);
    return name;
  }

  /** Adds the variables of some files, or else of a folder's {@code .env}, below those given. */
  ComposeVariables variables(ComposeVariables given, List<Path> files, Path folder) {
    Path standard = folder.resolve(".env");
    Map<String, String> earlier = new HashMap<>();
    for (Path file : files.isEmpty() && Files.isRegularFile(standard) ? List.of(standard) : files) {
      EnvFile.read(text(file), given, earlier, false)
          .forEach((name, value) -> earlier.put(name, value.text()));
    }

    return given.over(earlier);
  }

  SourceText text(Path file) {
    SourceText source = texts.apply(file);
    budget.spend(source.text(), FilePosition.of(file));
    if (seen.add(identity(file))) {
      summary.read("file");
    }
    return source;
  }

  /** The files, each laid over those before it. */
  Node load(List<Path> files, Path folder, ComposeVariables variables) {
    Node project = Node.nothing(FilePosition.of(files.get(0)));
    for (Path file : files) {
      including.addLast(file);
      LoadedFile loaded = loaded(file, folder, variables);
      Map<String, Node> services = new LinkedHashMap<>(loaded.root().get("services").fields());
      services.replaceAll((name, each) -> service(loaded, name, variables, new HashSet<>()));
      Map<String, Node> fields = new LinkedHashMap<>(loaded.root().fields());
      fields.put("services", loaded.root().get("services").with(services));
      Node own = loaded.root().with(fields);
      for (Node entry : loaded.root().get("include").items()) {
        own = adopt(include(entry, folder, variables), own);
      }
      project = TreeMerger.merge(project, own);
      including.removeLast();
    }
    return TreeMerger.settle(project);
  }

  private LoadedFile loaded(Path file, Path folder, ComposeVariables variables) {
    if (++loads > MAX_FILES) {
      throw FilePosition.of(file)
          .refuse(Rule.TOO_LARGE, "a project can load " + Phrases.number(MAX_FILES) + " files");
    }
    Node root = Node.nothing(FilePosition.of(file));
    for (Node document : TreeReader.parse(text(file), summary::warn)) {
      boolean legacy = ComposeFiles.isLegacy(document);
      Node own = legacy ? document.with(Map.of("services", document)) : document;
      ComposeKeys.PROJECT.check(own, summary);
      root = TreeMerger.merge(root, own);
    }

    return new LoadedFile(file, variables.interpolate(root), folder);
  }

  private Node service(
      LoadedFile loaded, String name, ComposeVariables variables, Set<Base> chain) {
    Node own =
        ShortFormExpander.of(loaded.root().get("services", name), loaded.folder(), variables);
    Node extension = own.get("extends");
    if (!extension.isPresent()) {
      return own;
    } else if (!chain.add(new Base(identity(loaded.file()), name))) {
      throw extension.place().invalid(quote(name) + " extends itself, in a cycle");
    } else if (chain.size() > MAX_CHAIN) {
      throw extension.place().refuse(Rule.TOO_LARGE, "'extends' can go " + MAX_CHAIN + " deep");
    }
    LoadedFile home = loaded;
    if (extension.isMapping() && extension.get("file").isPresent()) {
      home =
          bases
              .computeIfAbsent(variables, key -> new HashMap<>())
              .computeIfAbsent(
                  existing(loaded.folder(), extension.get("file")),
                  file -> loaded(file, folder(file), variables));
    }
    String base = (extension.isText() ? extension : extension.get("service")).text();
    Set<String> known = home.root().get("services").fields().keySet();
    if (!known.contains(base)) {
      String advice = Suggestions.orElse(base, known, "define it in " + home.file());
      throw extension.place().invalid("there is no service " + quote(base) + " to extend" + advice);
    }
    return own.with(TreeMerger.merge(service(home, base, variables, chain), own).fields());
  }

  private Node include(Node entry, Path folder, ComposeVariables outer) {
    Node settings = entry.isText() ? entry.with(Map.of("path", entry)) : entry;
    List<Path> files =
        settings.get("path").oneOrMore().stream().map(each -> existing(folder, each)).toList();
    if (files.isEmpty()) {
      throw entry.place().invalid("this 'include' has no 'path'");
    } else if (including.size() > MAX_CHAIN) {
      throw entry.place().refuse(Rule.TOO_LARGE, "'include' can go " + MAX_CHAIN + " deep");
    }
    for (Path file : files) {
      if (including.stream().map(ComposeLoader::identity).anyMatch(identity(file)::equals)) {
        String cycle = including.stream().map(each -> each + " → ").collect(Collectors.joining());
        throw entry.place().invalid("the files include each other in a cycle: " + cycle + file);
      }
    }
    Node directory = settings.get("project_directory");
    Path home =
        directory.isPresent() ? ShortFormExpander.path(folder, directory) : folder(files.get(0));
    List<Path> envFiles =
        settings.get("env_file").oneOrMore().stream().map(each -> existing(folder, each)).toList();
    return load(files, home, variables(outer, envFiles, home));
  }

  /** Adds what an included project defines. The same definition may arrive by two ways. */
  private Node adopt(Node included, Node own) {
    included
        .get("services")
        .fields()
        .forEach(
            (name, service) -> {
              Node rival = own.get("services", name);
              String file = service.place().source().file();
              if (rival.isPresent() && !rival.place().source().file().equals(file)) {
                summary.warn(
                    rival.place(), quote(name) + " is also in " + file + "; they are merged");
              }
            });
    Map<String, Node> shared = new LinkedHashMap<>(included.fields());
    shared.keySet().retainAll(Set.of("services", "configs", "networks"));
    return TreeMerger.merge(own.with(shared), own);
  }

  private static Path existing(Path folder, Node written) {
    Path file = ShortFormExpander.path(folder, written);
    if (!Files.isRegularFile(file)) {
      throw written.place().refuse(Rule.UNREADABLE_FILE, "there is no file " + file);
    }
    return file;
  }

  private static Path identity(Path file) {
    try {
      return file.toRealPath();
    } catch (IOException missing) {
      return file.toAbsolutePath().normalize();
    }
  }
}
