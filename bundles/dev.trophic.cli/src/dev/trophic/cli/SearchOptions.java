package dev.trophic.cli;

import static dev.trophic.model.diagnostics.Phrases.quote;

import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.model.diagnostics.Suggestions;
import dev.trophic.sla.SlaSettings;
import dev.trophic.sla.results.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import picocli.CommandLine.Option;

/** The options that say how {@code sla} searches. */
final class SearchOptions {
  private static final SlaSettings USUAL = SlaSettings.DEFAULTS;

  @Option(
      names = "--failures",
      paramLabel = "K",
      order = 2,
      description = "Also search over up to K failed components.")
  private int failures;

  @Option(
      names = "--method",
      paramLabel = "METHOD",
      split = ",",
      order = 20,
      description =
          "auto (the default), white-box, black-box, random or exhaustive. Several, or 'all' for the three that sample, run in turn.")
  private List<String> methods = new ArrayList<>();

  @Option(
      names = "--population",
      paramLabel = "N",
      order = 21,
      description = "The cases of a generation (default: ${DEFAULT-VALUE}).")
  private int population = USUAL.population();

  @Option(
      names = "--generations",
      paramLabel = "N",
      order = 22,
      description = "How many there are (default: ${DEFAULT-VALUE}).")
  private int generations = USUAL.generations();

  @Option(
      names = "--crossover",
      paramLabel = "P",
      order = 23,
      description = "The probability that an offspring is crossed (default: ${DEFAULT-VALUE}).")
  private double crossover = USUAL.crossover();

  @Option(
      names = "--mutation",
      paramLabel = "P",
      order = 24,
      description = "The probability that a gene mutates (default: ${DEFAULT-VALUE}).")
  private double mutation = USUAL.mutation();

  @Option(
      names = "--seed",
      paramLabel = "N",
      order = 25,
      description = "The seed of each search (default: ${DEFAULT-VALUE}).")
  private long seed = USUAL.seed();

  SlaSettings settings() {
    Subcommand.requireRange("--failures", failures, 0, SlaSettings.MAX_FAILURES);
    Subcommand.requireRange("--population", population, 2, SlaSettings.MAX_CASES);
    Subcommand.requireRange("--generations", generations, 1, SlaSettings.MAX_CASES / 2);
    if ((long) population * generations > SlaSettings.MAX_CASES) {
      throw new Refusal(
          "--population times --generations is at most " + Phrases.number(SlaSettings.MAX_CASES));
    }
    return new SlaSettings(
        methods.stream().flatMap(SearchOptions::named).distinct().toList(),
        failures,
        population,
        generations,
        probability("--crossover", crossover),
        probability("--mutation", mutation),
        seed);
  }

  private static Stream<Method> named(String word) {
    String name = word.strip().toLowerCase(Locale.ROOT);
    List<String> labels = Stream.of(Method.values()).map(Method::label).toList();
    if ("auto".equals(name) || "all".equals(name)) {
      return "all".equals(name) ? Method.SAMPLING.stream() : Stream.empty();
    } else if (!labels.contains(name)) {
      throw new Refusal(
          "there is no method "
              + quote(word)
              + Suggestions.orElse(name, labels, "use auto, all, " + String.join(", ", labels)));
    }
    return Stream.of(Method.values()[labels.indexOf(name)]);
  }

  private static double probability(String option, double value) {
    if (!(value >= 0 && value <= 1)) {
      throw new Refusal(option + " takes a number from 0 to 1");
    }
    return value;
  }
}
