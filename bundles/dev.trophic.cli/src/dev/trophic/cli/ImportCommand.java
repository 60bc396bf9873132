package dev.trophic.cli;

import dev.trophic.interchange.ModelFormat;
import dev.trophic.language.TrophicLanguage;
import dev.trophic.language.formatting.DeploymentPrinter;
import dev.trophic.model.diagnostics.Document;
import dev.trophic.model.diagnostics.SourceText;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code trophic import}. */
@Command(name = "import", description = "Write a model as .trophic text.")
final class ImportCommand extends Subcommand {
  @Parameters(paramLabel = "FILE", arity = "1..*", description = "The model, such as a .trio file.")
  private List<Path> files = new ArrayList<>();

  @Override
  List<Path> inputs() {
    return files;
  }

  @Override
  public Integer call() {
    if (files.size() > 1) {
      throw new Refusal("each of these files is a whole model; import them one at a time");
    }
    Document document = load(files.get(0));
    warn(document);
    SourceText source = document.source();
    // Printing a .trophic model again would lose its comments.
    String text =
        ModelFormat.of(source.file()).equals(Optional.of(ModelFormat.TROPHIC))
            ? TrophicLanguage.format(source.text()).orElseThrow()
            : DeploymentPrinter.print(document.deployment());
    emit(writer -> writer.write(text));
    return ExitStatus.OK;
  }
}
