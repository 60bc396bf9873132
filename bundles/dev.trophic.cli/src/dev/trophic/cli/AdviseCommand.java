package dev.trophic.cli;

import dev.trophic.analysis.Analysis;
import dev.trophic.analysis.ScenarioAnalysis;
import dev.trophic.language.TrophicLanguage;
import dev.trophic.language.edit.FileEdits;
import dev.trophic.language.edit.ModelEditor;
import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.model.diagnostics.SourceSet;
import dev.trophic.model.results.Advice;
import dev.trophic.model.results.Plan;
import dev.trophic.model.results.Revision;
import dev.trophic.report.DecisionJson;
import dev.trophic.report.SectionText;
import dev.trophic.report.TextPage;
import dev.trophic.report.sections.AdviceSections;
import dev.trophic.report.sections.Section;
import dev.trophic.setup.Trophic;
import dev.trophic.workspace.input.ReadException;
import dev.trophic.workspace.patch.Patch;
import dev.trophic.workspace.patch.SourceLines;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code trophic advise}. */
@Command(name = "advise", description = "Suggest the changes that help most.")
final class AdviseCommand extends AnalysisCommand {
  private static final int MAX_PLANS = 100;

  @Option(
      names = "--top",
      paramLabel = "N",
      order = 20,
      description = "How many plans to list (default: ${DEFAULT-VALUE}).")
  private int top = 5;

  @Option(
      names = "--apply",
      paramLabel = "N",
      order = 21,
      description = "Carry out this plan in the file, or in a copy that --output names.")
  private @Nullable Integer apply;

  @Option(
      names = "--across-regions",
      order = 23,
      description = "Also place components in regions where they are not yet.")
  private boolean acrossRegions;

  @Option(
      names = "--patch",
      paramLabel = "N",
      arity = "0..1",
      fallbackValue = "1",
      order = 24,
      description = "Print the best plan, or this one, as a diff of the manifests.")
  private @Nullable Integer patch;

  @Option(
      names = "--from",
      paramLabel = "FILE",
      order = 25,
      description =
          "Patch this manifest, folder, chart or overlay, not those that the model names.")
  private List<Path> from = new ArrayList<>();

  @Mixin private final SourceOptions sources = new SourceOptions();
  @Mixin private final FormatOption format = new FormatOption();

  @Override
  String resultKind() {
    if (patch != null) {
      return "patch";
    }
    return apply == null ? super.resultKind() : "advised copy";
  }

  @Override
  void checkOptions() {
    OptionValues.requireRange("--top", top, 1, MAX_PLANS);
    OptionValues.requireRange("--apply", apply, 1, MAX_PLANS);
    OptionValues.requireRange("--patch", patch, 1, MAX_PLANS);
    if (patch != null && (apply != null || !FolderExpander.isText(file()))) {
      throw new RefusedException(
          apply != null
              ? "choose --apply to change the model, or --patch to change its manifests"
              : "--patch takes a model; make one with 'trophic import "
                  + Phrases.printable(file().toString())
                  + " --output MODEL.trophic'");
    } else if (patch == null && !from.isEmpty()) {
      throw new RefusedException("--from is for --patch");
    }
    if (apply != null && !FolderExpander.isText(file())) {
      throw new RefusedException(
          "--apply changes .trophic text; 'trophic import' converts this file to that");
    }
  }

  @Override
  void run(Analysis analysis, List<ScenarioAnalysis> scenarios) {
    Integer chosen = patch == null ? apply : patch;
    Advice advice = analysis.advise(selected(), chosen == null ? top : chosen, acrossRegions);
    if (chosen != null && apply == null) {
      patch(advice, chosen);
    } else if (chosen != null) {
      apply(advice, chosen);
    } else {
      print(AdviceSections.of(advice), advice);
      if (!advice.getPlans().isEmpty() && !SourceLines.of(document().sources()).isEmpty()) {
        status().tell(List.of("To write plan 1 into the manifests, add --patch."));
      }
    }
  }

  private static Plan plan(Advice advice, int number) {
    if (number > advice.getPlans().size()) {
      throw new RefusedException(
          "there is no plan "
              + number
              + "; the search found "
              + Phrases.count(advice.getPlans().size(), "plan"));
    }
    return advice.getPlans().get(number - 1);
  }

  private void patch(Advice advice, int number) {
    List<Path> paths = from.isEmpty() ? SourceLines.of(document().sources()) : from;
    if (paths.isEmpty()) {
      throw new RefusedException(
          "the model does not say which files it came from; name them with --from");
    }
    Optional<Plan> plan =
        number == 1 && !AdviceSections.wantsPlan(advice)
            ? Optional.empty()
            : Optional.of(plan(advice, number));
    Patch made;
    try {
      made =
          Trophic.WORKSPACE.patch(
              document().sources(),
              plan.<List<Revision>>map(Plan::getRevisions).orElse(List.of()),
              paths,
              sources.with(0, 0, false));
    } catch (ReadException unreadable) {
      status().warn(List.of(unreadable.finding()));
      throw new RefusedException();
    }
    List<String> lines = new ArrayList<>(made.manual());
    advice.getObstacles().forEach(each -> lines.add(Phrases.sentence(each)));
    lines.add(
        made.files().isEmpty()
            ? "There is nothing that a patch can change."
            : made.verdict(analyse(made.updated())));
    emit(made.diff(Path.of("")));
    status().tell(lines);
  }

  private void apply(Advice advice, int number) {
    Plan plan = plan(advice, number);
    SourceSet before = document().sources();
    SourceSet after = new ModelEditor(document()).revise(plan.getRevisions()).sources();
    String changed =
        FileEdits.between(before, after).stream()
            .map(each -> each.file().file())
            .collect(Collectors.joining(", "));
    Section changes =
        AdviceSections.applied(
            plan, advice, hasOutputFile() ? outputOr(file()).toString() : changed);
    if (hasOutputFile()) {
      emit(TrophicLanguage.asOneText(after));
      TextPage page = new TextPage(false);
      SectionText.write(List.of(changes), page);
      status().tell(page.toString().lines().toList());
      return;
    }
    edit(before, after);
    advice.getPlans().retainAll(List.of(plan));
    print(changes, advice);
  }

  private void print(Section text, Advice advice) {
    emit(
        format,
        page -> SectionText.write(List.of(text), page),
        writer -> DecisionJson.advice(advice, writer));
  }
}
