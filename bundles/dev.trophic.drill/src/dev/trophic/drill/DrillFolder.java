package dev.trophic.drill;

import static dev.trophic.model.diagnostics.Phrases.quote;

import dev.trophic.language.edit.MentionFinder;
import dev.trophic.language.includes.ModelFiles;
import dev.trophic.model.diagnostics.Document;
import dev.trophic.model.diagnostics.SourceText;
import dev.trophic.model.drills.Drill;
import java.nio.file.Path;
import java.util.Optional;

/** A drill's commands run in the folder of the model's file, and its history is kept there. */
public final class DrillFolder {
  private DrillFolder() {}

  /** Throws a {@link DrillException} if a drill was written for another folder. */
  public static void require(Document model, Drill drill) {
    SourceText declaring =
        model.sources().isOneFile()
            ? model.source()
            : model.sources().fileAt(MentionFinder.extent(drill).offset());
    if (!folder(declaring).equals(folder(model.sources().top()))) {
      throw new DrillException(
          "drill %s is in %s, and its commands expect that folder; drill a model there, or move it beside %s"
              .formatted(quote(drill.getName()), declaring.file(), model.sources().top().file()));
    }
  }

  private static Optional<Path> folder(SourceText file) {
    return file.location()
        .map(each -> ModelFiles.identity(each.toAbsolutePath().resolveSibling("")));
  }
}
