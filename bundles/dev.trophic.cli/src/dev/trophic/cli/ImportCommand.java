package dev.trophic.cli;

import dev.trophic.interchange.ImportOptions;
import dev.trophic.interchange.Imported;
import dev.trophic.interchange.Importer;
import dev.trophic.model.diagnostics.Severity;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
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
    Imported imported = Importer.read(files, ImportOptions.DEFAULTS);
    status()
        .report(
            imported.findings().stream().filter(each -> each.severity() != Severity.INFO).toList());
    String text = imported.text().orElseThrow(Refusal::new);
    emit(writer -> writer.write(text));
    return ExitStatus.OK;
  }
}
