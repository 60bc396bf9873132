package dev.trophic.benchmarks;

import static dev.trophic.benchmarks.BenchmarkModels.print;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** What users wait for: whole commands, each against its target. It fails if one is missed. */
@Command(name = "benchmark commands", mixinStandardHelpOptions = true)
public final class CommandBenchmark implements Callable<Integer> {
  private static final int SMALL = 50;
  private static final int MEDIUM = 500;
  private static final int LARGE = 5000;
  private static final int MOST_GROWTH = 12;
  private static final int LARGE_ADVICE_CPU = 60;
  private static final int START_ROUNDS = 5;

  /** A first plan of one move that adds nothing, and meets all expectations. */
  private static final Pattern BEST_PLAN =
      Pattern.compile(
          "\"plans\":\\[\\{\"steps\":\\[\"move[^\"]*\"],\"addedInstances\":0,[^{]*"
              + "\"expectations\":(\\d+),\"expectationsMet\":\\1,");

  /** A command, and how many times as long as {@code format} it may take at each size. */
  private enum Row {
    FORMAT("format", 1, 1),
    CHECK("check", 1.5, 2),
    ANALYZE("analyze", 1.5, 2),
    CUTS("cuts", 1.5, 2),
    AVAILABILITY("availability --format json", 1.5, 2),
    ADVISE("advise --format json", 3, 5),
    REPORT("analyze --format html", 3, 5);

    final String words;
    final double small;
    final double medium;

    Row(String words, double small, double medium) {
      this.words = words;
      this.small = small;
      this.medium = medium;
    }

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  @Option(
      names = "--released",
      paramLabel = "FOLDER",
      description = "A built checkout or an unpacked archive of a release, to compare the start.")
  private List<Path> releases = new ArrayList<>();

  @Option(
      names = "--sizes",
      split = ",",
      paramLabel = "N",
      description = "Only these numbers of services (default: 50,500,5000).")
  private List<Integer> sizes = List.of(SMALL, MEDIUM, LARGE);

  @Option(names = "--rounds", description = "The quickest of so many counts, below 500 services.")
  private int rounds = 5;

  @Option(names = "--seconds", description = "Stop a command after so long (default: 60).")
  private int seconds = 60;

  private final Path folder = ProcessTimer.ROOT.resolve(".tools/benchmark");
  private final Path launcher = ProcessTimer.ROOT.resolve("trophic");
  private int missed;

  private CommandBenchmark() {}

  public static void main(String[] arguments) {
    System.exit(new CommandLine(new CommandBenchmark()).execute(arguments));
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    Files.createDirectories(folder);
    for (Path release : releases) {
      start(release);
    }
    for (boolean scheduled : List.of(false, true)) {
      Map<Integer, Map<Row, CommandRun>> runs = new TreeMap<>();
      for (int size : sizes.stream().sorted().toList()) {
        ServiceModel model = new ServiceModel(size, scheduled);
        Map<Row, CommandRun> found = measure(model);
        runs.put(size, found);
        print("%n%s", model.name());
        found.forEach((row, run) -> report(row, run, size, runs));
        if (size == MEDIUM) {
          smallHeap(model);
        }
      }
    }
    if (sizes.contains(LARGE)) {
      atTheLimit();
    }
    print("%n%d missed. The models are in %s.", missed, folder);
    return missed == 0 ? 0 : 1;
  }

  /** Compares a checkout with a checkout, and an archive with an archive. */
  private void start(Path release) throws IOException, InterruptedException {
    boolean checkout = Files.isRegularFile(release.resolve("trophic"));
    Path theirs = release.resolve(checkout ? "trophic" : "bin/trophic").toAbsolutePath();
    Path ours = checkout ? launcher : archive();
    Path model = write(new ServiceModel(SMALL, false));
    List<CommandRun> before = new ArrayList<>();
    List<CommandRun> now = new ArrayList<>();
    for (int round = 0; round < START_ROUNDS; round++) {
      before.add(run(theirs, Row.FORMAT, model, Map.of()));
      now.add(
          run(
              ours,
              Row.FORMAT,
              model,
              Map.of("TROPHIC_CACHE", "now", "XDG_CACHE_HOME", folder.toString())));
    }
    CommandRun released = before.stream().reduce(CommandRun::orQuicker).orElseThrow();
    CommandRun today = now.stream().reduce(CommandRun::orQuicker).orElseThrow();
    print("%nformat from %s", checkout ? "a checkout" : "the archive");
    line("released", released, List.of());
    line("today", today, List.of(ratio("of that", today.wall() / released.wall(), 0.5)));
    if (!checkout) {
      line("no cache", run(ours, Row.FORMAT, model, Map.of("TROPHIC_CACHE", "off")), List.of());
    }
  }

  /** The archive's files as they are unpacked. */
  private Path archive() throws IOException {
    Path sources = ProcessTimer.ROOT.resolve("releng/dev.trophic.dist/src/archive");
    Path home = folder.resolve("archive");
    Map<String, Path> files =
        Map.of(
            "bin/trophic", sources.resolve("bin/trophic"),
            "lib/java.sh", sources.resolve("lib/java.sh"),
            "lib/trophic.jar", ProcessTimer.ROOT.resolve(".tools/trophic.jar"));
    for (Map.Entry<String, Path> file : files.entrySet()) {
      Path copy = home.resolve(file.getKey());
      Files.createDirectories(copy.getParent());
      Files.copy(
          file.getValue(),
          copy,
          StandardCopyOption.REPLACE_EXISTING,
          StandardCopyOption.COPY_ATTRIBUTES);
    }
    return home.resolve("bin/trophic");
  }

  /** Each round runs all commands, so that a change in the machine's speed touches them alike. */
  private Map<Row, CommandRun> measure(ServiceModel model)
      throws IOException, InterruptedException {
    Path file = write(model);
    Map<Row, CommandRun> runs = new EnumMap<>(Row.class);
    // Noise weighs most on the shortest commands.
    int count = model.services() < MEDIUM ? rounds : model.services() < LARGE ? 2 : 1;
    for (int round = 0; round < count; round++) {
      for (Row row : Row.values()) {
        runs.merge(row, run(launcher, row, file, Map.of()), CommandRun::orQuicker);
      }
    }
    return runs;
  }

  private void report(Row row, CommandRun run, int size, Map<Integer, Map<Row, CommandRun>> all) {
    List<String> checks = new ArrayList<>();
    if (row != Row.FORMAT && size <= MEDIUM) {
      CommandRun format = all.get(size).get(Row.FORMAT);
      checks.add(
          ratio(
              "times format", run.wall() / format.wall(), size <= SMALL ? row.small : row.medium));
      checks.add(String.format(Locale.ROOT, "%.2f times its CPU", run.cpu() / format.cpu()));
    } else if (size == LARGE && all.containsKey(MEDIUM)) {
      CommandRun medium = all.get(MEDIUM).get(row);
      checks.add(ratio("times the time at 500", run.wall() / medium.wall(), MOST_GROWTH));
      checks.add(ratio("times the memory", run.megabytes() / medium.megabytes(), MOST_GROWTH));
    }
    checks.addAll(content(row, run, size));
    line(row, run, checks);
  }

  /** Whether a command's answer is as good as it should be. */
  private List<String> content(Row row, CommandRun run, int size) {
    List<String> checks = new ArrayList<>();
    String output = run.output().replaceAll("\\s", "");
    if (row == Row.ADVISE) {
      checks.add(check("the best plan", BEST_PLAN.matcher(output).find()));
      if (size == LARGE) {
        checks.add(ratio("s of CPU", run.cpu(), LARGE_ADVICE_CPU));
      }
    } else if (row == Row.REPORT) {
      checks.add(check("the move", output.toLowerCase(Locale.ROOT).contains("movedb0[")));
    } else if (row == Row.AVAILABILITY && size == MEDIUM) {
      checks.add(check("shares for each journey", hasAllShares(output, size / 10)));
      // With times to recover in, the figure is an approximation by design.
      if (!output.contains("\"method\":\"timelines\"")) {
        checks.add(check("exact", output.contains("\"exact\"") && !output.contains(":\"bounds\"")));
      }
    }
    return checks;
  }

  private static boolean hasAllShares(String json, int journeys) {
    return IntStream.range(0, journeys)
        .allMatch(each -> json.contains("\"j" + each + "\":[{\"component\""));
  }

  private void smallHeap(ServiceModel model) throws IOException, InterruptedException {
    // Between them, these ask every question that the other commands ask.
    List<CommandRun> runs = new ArrayList<>();
    for (Row row : List.of(Row.CHECK, Row.REPORT)) {
      runs.add(run(launcher, row, write(model), Map.of("TROPHIC_JAVA_OPTIONS", "-Xmx512m")));
    }
    line(
        "small heap",
        runs.stream().max(Comparator.comparingDouble(CommandRun::megabytes)).orElseThrow(),
        List.of(check("check and report in 512 MB", runs.stream().allMatch(CommandRun::answered))));
  }

  private void atTheLimit() throws IOException, InterruptedException {
    Path file =
        Files.writeString(
            folder.resolve("limit.trophic"),
            IntStream.range(0, 10)
                .mapToObj(each -> "service a" + each + "[100000]\n")
                .collect(Collectors.joining()));
    print("%na million components");
    line(Row.ANALYZE, run(launcher, Row.ANALYZE, file, Map.of()), List.of());
  }

  private Path write(ServiceModel model) throws IOException {
    return Files.writeString(folder.resolve(model.name() + ".trophic"), model.text());
  }

  private CommandRun run(Path program, Row row, Path file, Map<String, String> variables)
      throws IOException, InterruptedException {
    List<String> command =
        Stream.of(
                Stream.of(program.toString()),
                Stream.of(row.words.split(" ")),
                Stream.of(file.toString()))
            .flatMap(words -> words)
            .toList();
    return CommandRun.of(command, seconds, variables);
  }

  private void line(Object name, CommandRun run, List<String> checks) {
    print(
        "  %-12s %s   %s",
        name,
        run.figures(),
        run.answered() ? String.join("; ", checks) : check("an answer", false));
  }

  private String ratio(String what, double value, double most) {
    return check(
        String.format(Locale.ROOT, "%.2f %s (at most %.1f)", value, what, most), value <= most);
  }

  private String check(String what, boolean holds) {
    missed += holds ? 0 : 1;
    return what + (holds ? "" : " MISSED");
  }
}
