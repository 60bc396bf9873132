package dev.trophic.workspace;

import dev.trophic.model.diagnostics.Document;
import dev.trophic.model.diagnostics.SourceSet;
import dev.trophic.model.diagnostics.SourceText;
import dev.trophic.model.results.Revision;
import dev.trophic.workspace.input.ImportSummary;
import dev.trophic.workspace.input.ReadException;
import dev.trophic.workspace.patch.Patch;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * Infers a model from files that describe a system. It throws a {@link ReadException} if it cannot.
 */
public interface Importer {
  /** In lower case, each with its dot. */
  List<String> extensions();

  boolean accepts(Path path);

  /** For a text that is no file. */
  boolean accepts(SourceText text);

  /** The files in a folder that an import looks at. */
  List<Path> files(Path folder);

  /** The model of a file or folder that is only opened, for which no program is ever run. */
  Document open(Path path, ImportSummary summary);

  /**
   * Builds a new model. This and an update may run the programs that render the files.
   *
   * @param modelFolder where the model will be, and so where its drill runs, or empty for no drill
   */
  Document read(
      List<Path> paths, ImportOptions options, Optional<Path> modelFolder, ImportSummary summary);

  /**
   * Brings the files into the text of a model, and keeps what its user has changed.
   *
   * @param drillFolder the model's folder, if it is to get the drill that the files imply
   */
  Imported update(
      SourceSet model,
      List<Path> paths,
      ImportOptions options,
      Optional<Path> drillFolder,
      ImportSummary summary);

  /**
   * Changes the files so that they have what some revisions of the model give it. Nothing is
   * written.
   */
  Patch patch(SourceSet model, List<Revision> revisions, List<Path> paths, ImportOptions options);

  /** The running system that files show, merged into the user's model if there is one. */
  SystemState state(Path path, Optional<SourceSet> model);

  SystemState state(SourceText text, Optional<SourceSet> model);
}
