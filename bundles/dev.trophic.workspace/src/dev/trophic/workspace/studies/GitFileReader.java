package dev.trophic.workspace.studies;

import dev.trophic.files.process.CommandRunner;
import dev.trophic.model.diagnostics.Document;
import dev.trophic.model.diagnostics.Rule;
import dev.trophic.model.diagnostics.SourceText;
import dev.trophic.model.diagnostics.Span;
import dev.trophic.workspace.Workspace;
import dev.trophic.workspace.input.ImportSummary;
import dev.trophic.workspace.input.ReadException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;

/** Asks the installed {@code git} for a model as it was in a commit, with all that it included. */
public final class GitFileReader {
  private static final Duration PATIENCE = Duration.ofSeconds(30);

  private GitFileReader() {}

  /** Whatever goes wrong is a finding of the document. */
  public static Document read(Workspace workspace, Path file, String revision) {
    String name = revision + ":" + file.getFileName();

    try {
      if (!workspace.isModel(file.toString())) {
        return refused(
            name, "only a model file can be read from a commit; import it, and commit that");
      }
      Path real = file.toRealPath();
      Path folder = real.resolveSibling("");
      SourceText source = new SourceText(name, blob(folder, real, revision), Optional.of(real));
      Workspace past = workspace.with(included -> included(folder, included, revision));
      return past.check(past.reader(source).read(source, new ImportSummary()));
    } catch (ReadException unreadable) {
      return refused(name, unreadable.finding().message());
    } catch (IOException failure) {
      return refused(name, "git cannot give this version: " + cause(failure));
    }
  }

  private static SourceText included(Path folder, Path file, String revision) throws IOException {
    try {
      String text = blob(folder, file, revision);
      return new SourceText(revision + ":" + path(folder, file), text, Optional.of(file));
    } catch (IOException failure) {
      throw new IOException(cause(failure), failure);
    }
  }

  /** Git runs in the model's folder, since that of an included file may be gone by now. */
  private static String blob(Path folder, Path file, String revision) throws IOException {
    String object = revision + ":./" + path(folder, file);
    List<String> command =
        List.of("git", "-C", folder.toString(), "cat-file", "blob", "--end-of-options", object);
    try {
      return CommandRunner.run(command, PATIENCE, SourceText.MAX_MEBIBYTES);
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    }
  }

  private static String path(Path folder, Path file) {
    return folder.relativize(file).toString().replace(File.separatorChar, '/');
  }

  /** The usual causes in plain words, and any other in git's own. */
  private static String cause(IOException failure) {
    String said = String.valueOf(failure.getMessage());
    if (said.contains("not a git repository")) {
      return "the file is in no repository";
    }
    return said.matches("(?i).*(exists on disk, but not in|object name '?HEAD['.:]).*")
        ? "the file is not in that commit; commit it first"
        : said;
  }

  private static Document refused(String name, String message) {
    return Document.refused(new SourceText(name, ""), Rule.UNREADABLE_FILE, Span.START, message);
  }
}
