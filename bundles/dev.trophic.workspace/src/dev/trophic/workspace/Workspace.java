package dev.trophic.workspace;

import dev.trophic.analysis.Analysis;
import dev.trophic.analysis.BoundJudge;
import dev.trophic.engine.Monitor;
import dev.trophic.language.TrophicLanguage;
import dev.trophic.language.edit.ModelEditor;
import dev.trophic.language.formatting.DeploymentPrinter;
import dev.trophic.language.includes.IncludeGraph;
import dev.trophic.language.includes.IncludeWalk;
import dev.trophic.language.includes.ModelFiles;
import dev.trophic.model.Deployment;
import dev.trophic.model.diagnostics.Document;
import dev.trophic.model.diagnostics.Problem;
import dev.trophic.model.diagnostics.Rule;
import dev.trophic.model.diagnostics.SourceSet;
import dev.trophic.model.diagnostics.SourceText;
import dev.trophic.model.results.Revision;
import dev.trophic.workspace.input.FilePosition;
import dev.trophic.workspace.input.ImportSummary;
import dev.trophic.workspace.input.ReadException;
import dev.trophic.workspace.input.TextFiles;
import dev.trophic.workspace.output.ExportFormat;
import dev.trophic.workspace.output.ModelWriter;
import dev.trophic.workspace.patch.Patch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The one way to read, import, check and export models, with all that the spokes add. Unless a
 * method says otherwise, whatever goes wrong is a finding, never an exception. Thread-safe.
 */
public record Workspace(List<Extension> extensions, ModelFiles files) {
  /** The language itself, for a text that includes nothing. */
  public static final ModelReader TEXT = ModelReader.of(".trophic", TrophicLanguage::read);

  private static final Set<Rule> UNPARSED =
      Set.of(Rule.SYNTAX, Rule.TOO_LARGE, Rule.INVALID_INCLUDE);

  /** Reads included files from the disk. */
  public Workspace(List<Extension> extensions) {
    this(extensions, TextFiles::loadIncluded);
  }

  public Workspace with(ModelFiles others) {
    return new Workspace(extensions, others);
  }

  /** A file in any format, or a folder of manifests. */
  public Document read(Path path) {
    return read(path, new ImportSummary());
  }

  /** Like {@link #read(Path)}, and tells a summary what was guessed and left out. */
  public Document read(Path path, ImportSummary summary) {
    return read(
        List.of(path), ImportOptions.DEFAULTS, importer -> importer.open(path, summary), summary);
  }

  private Document read(
      List<Path> paths,
      ImportOptions options,
      Function<Importer, Document> reading,
      ImportSummary summary) {
    Path first = paths.get(0);
    try {
      Optional<Importer> importer = importer(first);
      if (importer.isPresent()) {
        return check(reading.apply(importer.get()));
      }
      SourceText source = load(first);
      Document document = check(reader(source).read(source, summary));
      if (document.isAnalysable()
          && (paths.size() > 1 || !options.equals(ImportOptions.DEFAULTS))) {
        throw FilePosition.of(first)
            .refuse(
                Rule.UNREADABLE_FILE,
                "this file is a whole model; import it by itself, and without options");
      }
      return document;
    } catch (ReadException refused) {
      return Document.refused(
          FilePosition.of(first).source(), summary.warningsAnd(refused.finding()));
    }
  }

  /** A text in the language, whatever its name. */
  public Document parse(SourceText source) {
    return parse(gather(source));
  }

  public Document parse(SourceSet sources) {
    return check(TrophicLanguage.read(sources));
  }

  /** The files of the model that a text in the language stands for. */
  public SourceSet gather(SourceText source) {
    return new IncludeGraph(files).modelOf(source);
  }

  /** A file or folder, and all files that it includes. */
  public List<Path> filesOf(Path path) {
    if (!TEXT.hasExtension(path.toString()) || !Files.isRegularFile(path)) {
      return List.of(path);
    }
    try {
      return IncludeWalk.from(files.load(path), files).files().stream()
          .flatMap(each -> each.location().stream())
          .toList();
    } catch (IOException unreadable) {
      return List.of(path);
    }
  }

  /** Some files and folders, without those that are only part of another's model. */
  public List<Path> wholeModels(List<Path> paths) {
    List<Path> texts = paths.stream().filter(each -> TEXT.hasExtension(each.toString())).toList();
    if (texts.size() < 2) {
      return paths;
    }
    IncludeGraph graph = new IncludeGraph(files, texts);
    return paths.stream().filter(each -> !texts.contains(each) || isTop(each, graph)).toList();
  }

  private boolean isTop(Path path, IncludeGraph graph) {
    try {
      return graph.isTop(files.load(path));
    } catch (IOException unreadable) {
      return true;
    }
  }

  /** A document with the findings of the spokes' rules. */
  public Document check(Document document) {
    List<Problem> problems = new ArrayList<>();
    if (document.findings().stream().noneMatch(each -> UNPARSED.contains(each.rule()))) {
      extensions.forEach(each -> each.check(document, problems::add));
    }
    return document.with(problems);
  }

  /**
   * Writes what files describe as {@code .trophic} text.
   *
   * @param modelFolder where the model will be, and so where its drill runs, or empty for no drill
   */
  public Imported importFiles(List<Path> paths, ImportOptions options, Optional<Path> modelFolder) {
    ImportSummary summary = new ImportSummary();
    Document document =
        read(
            paths,
            options,
            importer -> importer.read(paths, options, modelFolder, summary),
            summary);
    if (!document.isAnalysable()) {
      return Imported.refused(document.findings());
    }
    // Printing a .trophic model again would lose its comments.
    Optional<String> text =
        ModelEditor.canEdit(document) && TEXT.hasExtension(document.source().file())
            ? TrophicLanguage.format(TrophicLanguage.asOneText(document.sources()))
            : Optional.of(DeploymentPrinter.print(document.deployment()));
    return new Imported(
        text.map(each -> SourceSet.of(new SourceText("", each))),
        document.findings(),
        summary.lines());
  }

  /**
   * Brings files into the text of a model, and keeps what its user has changed.
   *
   * @param drillFolder the model's folder, if it is to get the drill that the files imply
   */
  public Imported update(
      SourceSet model, List<Path> paths, ImportOptions options, Optional<Path> drillFolder) {
    ImportSummary summary = new ImportSummary();
    try {
      // For a file that none accepts, the first importer says what it expected.
      return importer(paths.get(0))
          .or(() -> importers().findFirst())
          .orElseThrow()
          .update(model, paths, options, drillFolder, summary);
    } catch (ReadException fault) {
      return Imported.refused(summary.warningsAnd(fault.finding()));
    }
  }

  /**
   * The changes to a model's files that carry out some revisions, and that give the files what the
   * model already has.
   *
   * @throws ReadException if they cannot be read
   */
  public Patch patch(
      SourceSet model, List<Revision> revisions, List<Path> paths, ImportOptions options) {
    return importer(paths.get(0))
        .or(() -> importers().findFirst())
        .orElseThrow()
        .patch(model, revisions, paths, options);
  }

  /**
   * The text of a file that is a whole model.
   *
   * @throws ReadException if there is none to be had, or its format is unknown
   */
  public SourceText load(Path file) {
    if (!isModel(file.toString()) && Files.isRegularFile(file)) {
      String known =
          Stream.concat(
                  readers().map(ModelReader::extensions), importers().map(Importer::extensions))
              .flatMap(List::stream)
              .distinct()
              .collect(Collectors.joining(" or "));
      throw FilePosition.of(file)
          .refuse(Rule.UNREADABLE_FILE, "unknown format; a model's file name ends in " + known);
    }
    return TextFiles.load(file);
  }

  /** Whether a file of this name may be a whole model. */
  public boolean isModel(String file) {
    return readers().anyMatch(reader -> reader.hasExtension(file));
  }

  /** The reader of a text whose name {@link #isModel is that of a model}. */
  public ModelReader reader(SourceText source) {
    return readers()
        .filter(reader -> reader.hasExtension(source.file()) && reader.accepts(source))
        .findFirst()
        .orElseThrow();
  }

  public Optional<Importer> importer(Path path) {
    return importers().filter(each -> each.accepts(path)).findFirst();
  }

  public Stream<Importer> importers() {
    return all(each -> each.importers().stream());
  }

  private Stream<ModelReader> readers() {
    return Stream.concat(
        Stream.of(ModelReader.of(".trophic", source -> TrophicLanguage.read(gather(source)))),
        all(each -> each.readers().stream()));
  }

  public List<ModelWriter> writers() {
    return Stream.concat(all(each -> each.writers().stream()), Stream.of(ExportFormat.SVG))
        .toList();
  }

  /** Prepares the analysis of a valid deployment, with its workflows. */
  public Analysis analyse(Deployment deployment, Monitor monitor) {
    return new Analysis(
        deployment,
        all(each -> each.boundJudge().stream()).findFirst().orElse(BoundJudge.NONE),
        monitor);
  }

  public Observations observations(Supplier<Optional<Path>> file) {
    return all(each -> each.observations(file).stream()).findFirst().orElse(Observations.NONE);
  }

  private <T> Stream<T> all(Function<Extension, Stream<T>> contribution) {
    return extensions.stream().flatMap(contribution);
  }
}
