package dev.trophic.cli;

import dev.trophic.analysis.Analysis;
import dev.trophic.analysis.AnalysisException;
import dev.trophic.model.Scenario;
import dev.trophic.model.diagnostics.Document;
import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.model.diagnostics.Rule;
import dev.trophic.model.results.ExpectationResult;
import dev.trophic.model.results.Verdict;
import dev.trophic.report.CheckText;
import dev.trophic.report.CheckedFile;
import dev.trophic.report.JUnitReport;
import dev.trophic.report.JsonReports;
import dev.trophic.report.SarifReport;
import dev.trophic.setup.Trophic;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code trophic check}. */
@Command(name = "check", description = "Validate models and test their 'expect' lines, as in CI.")
final class CheckCommand extends Subcommand {

  @Parameters(
      paramLabel = "FILE",
      arity = "1..*",
      description = "The models, in any readable format, or folders of .trophic files.")
  private List<Path> files = new ArrayList<>();

  @Option(
      names = "--scenario",
      paramLabel = "NAME",
      order = 10,
      description = "Test this scenario only, not each declared one.")
  private @Nullable String scenario;

  @Mixin private final FormatOption format = new FormatOption(Format.SARIF, Format.JUNIT);

  /** What to try for the first model with a scenario whose expectation fails. */
  private Optional<String> hint = Optional.empty();

  @Override
  List<Path> inputs() {
    return FolderExpander.expand(files);
  }

  @Override
  public Integer call() {
    List<CheckedFile> results =
        Trophic.WORKSPACE.wholeModels(inputs()).stream().distinct().map(this::check).toList();
    switch (format.get()) {
      case JSON -> emit(writer -> JsonReports.check(results, writer));
      case SARIF -> emit(writer -> SarifReport.write(results, Version.number(), writer));
      case JUNIT -> emit(writer -> JUnitReport.write(results, writer));
      default -> {
        emitText(page -> CheckText.write(results, page));
        hint.ifPresent(status()::tell);
      }
    }
    if (results.stream().anyMatch(result -> !result.blockers().isEmpty())) {
      return ExitStatus.REFUSED;
    }
    return results.stream().allMatch(CheckedFile::passes) ? ExitStatus.OK : ExitStatus.NOT_MET;
  }

  private CheckedFile check(Path file) {
    Document document = read(file);
    Map<String, List<ExpectationResult>> verdicts = new LinkedHashMap<>();
    if (document.isAnalysable()) {
      Analysis analysis = analyse(document);
      List<Scenario> scenarios = select(analysis, file);
      document =
          document
              .with(analysis.check(scenarios))
              .with(Trophic.WORKSPACE.observations(() -> Optional.of(file)).problems(analysis));
      scenarios.forEach(each -> verdicts.put(each.getName(), analysis.of(each).expectations()));
      if (hint.isEmpty()
          && document.findings().stream()
              .noneMatch(each -> each.rule() == Rule.DIFFERS_FROM_MANIFEST)
          && verdicts.values().stream()
              .flatMap(List::stream)
              .anyMatch(each -> each.getVerdict() == Verdict.FAILS)) {
        String name = Phrases.printable(file.toString());
        hint = Optional.of("For changes that may help: trophic advise " + name);
      }
      document
          .deployment()
          .getWorkflows()
          .forEach(each -> verdicts.put("workflow " + each.getName(), analysis.expectations(each)));
    }
    status().report(document.findings());
    return new CheckedFile(file.toString(), document.findings(), verdicts);
  }

  private List<Scenario> select(Analysis analysis, Path file) {
    String name = scenario;
    try {
      return name == null ? analysis.scenarios() : List.of(analysis.scenario(name));
    } catch (AnalysisException unknown) {
      throw new RefusedException(file + ": " + unknown.getMessage());
    }
  }
}
