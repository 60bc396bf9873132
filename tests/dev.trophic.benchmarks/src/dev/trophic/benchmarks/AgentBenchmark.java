package dev.trophic.benchmarks;

import dev.trophic.agent.control.Agents;
import dev.trophic.agent.control.DetectorGenerator;
import dev.trophic.agent.control.RemoteAgent;
import dev.trophic.agent.detectors.Plan;
import dev.trophic.agent.protocol.Message;
import dev.trophic.interchange.ModelFiles;
import dev.trophic.model.Part;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;

/**
 * What the agent costs the forum in throughput.
 *
 * <p>Two JVMs run the forum, and the load changes between them every few milliseconds, so whatever
 * else the machine does hits both alike. One of them has the agent, and then the other, so that
 * their own difference cancels too. Rounds with no agent at all show the noise that remains.
 */
public final class AgentBenchmark {
  private static final Duration SLICE = Duration.ofMillis(25);
  private static final Duration WARM_UP = Duration.ofSeconds(40);
  private static final Duration RECOMPILING = Duration.ofMillis(1500);
  private static final Duration MEASURING = Duration.ofMillis(1500);

  private enum Setting {
    NONE("no agent (the noise)", Double.NaN),
    IDLE("idle agent", 2),
    DETECTORS("four detectors", 10);

    private final String label;
    private final double target;

    Setting(String label, double target) {
      this.label = label;
      this.target = target;
    }
  }

  private final Agents agents;
  private final Plan plan;
  private final DescriptiveStatistics plainRates = new DescriptiveStatistics();

  private AgentBenchmark(Path folder) {
    agents = new Agents(Optional.of(folder));
    Part forum =
        ModelFiles.read(LoadedForum.FOLDER.resolve("forum.trophic"))
            .deployment()
            .getComponents()
            .get(0);
    plan = DetectorGenerator.generate(forum, false).orElseThrow();
  }

  /** Takes the number of rounds. */
  public static void main(String[] arguments) throws IOException {
    int rounds = arguments.length == 0 ? 9 : Integer.parseInt(arguments[0]);
    Path folder = Files.createTempDirectory("benchmark");
    try (LoadedForum one = new LoadedForum();
        LoadedForum other = new LoadedForum()) {
      new AgentBenchmark(folder).run(one, other, rounds);
    } finally {
      PathUtils.deleteDirectory(folder);
    }
  }

  private void run(LoadedForum one, LoadedForum other, int rounds) {
    compare(one, other, WARM_UP);
    plainRates.clear();
    Map<Setting, DescriptiveStatistics> costs = new EnumMap<>(Setting.class);
    for (int round = 1; round <= rounds; round++) {
      System.err.println("round " + round + " of " + rounds);
      for (Setting setting : Setting.values()) {
        double kept = Math.sqrt(share(setting, one, other) * share(setting, other, one));
        costs
            .computeIfAbsent(setting, absent -> new DescriptiveStatistics())
            .addValue(100 * (1 - kept));
      }
    }
    System.out.printf(
        Locale.ROOT,
        "Without the agent: %,.0f requests a second%n%n",
        plainRates.getPercentile(50));
    System.out.println(
        "| Setting | Throughput lost (median) | Quartiles of "
            + rounds
            + " rounds | Target |\n|---|---|---|---|");
    costs.forEach(AgentBenchmark::print);
  }

  private static void print(Setting setting, DescriptiveStatistics cost) {
    String verdict = cost.getPercentile(50) < setting.target ? "met" : "MISSED";
    System.out.printf(
        Locale.ROOT,
        "| %s | %.1f%% | %.1f%% to %.1f%% | %s |%n",
        setting.label,
        cost.getPercentile(50),
        cost.getPercentile(25),
        cost.getPercentile(75),
        setting == Setting.NONE ? "" : "under " + Math.round(setting.target) + "%: " + verdict);
  }

  /** The throughput of one forum in a setting, as a share of that of the other. */
  private double share(Setting setting, LoadedForum treated, LoadedForum plain) {
    if (setting == Setting.NONE) {
      compare(treated, plain, RECOMPILING);
      return compare(treated, plain, MEASURING);
    }
    RemoteAgent agent = agents.prepare(treated.pid());
    Optional<String> detectors =
        setting == Setting.DETECTORS
            ? Optional.of(agent.detect(plan, Optional.empty()).text("result"))
            : Optional.empty();
    compare(treated, plain, RECOMPILING);
    double share = compare(treated, plain, MEASURING);
    detectors.flatMap(agent::record).ifPresent(AgentBenchmark::requireAtWork);
    agent.revoke();
    return share;
  }

  private static void requireAtWork(Message record) {
    if (record.optional("Warning").isPresent()
        || !record.text("Error").isEmpty()
        || record.number("Hits") > 0) {
      throw new IllegalStateException("the detectors are not in order: " + record);
    }
  }

  /** The median over pairs of slices, whose order alternates. */
  private double compare(LoadedForum treated, LoadedForum plain, Duration time) {
    DescriptiveStatistics ratios = new DescriptiveStatistics();
    for (long end = System.nanoTime() + time.toNanos(); System.nanoTime() < end; ) {
      double before = plain.rate(SLICE);
      double with = treated.rate(SLICE) + treated.rate(SLICE);
      double without = before + plain.rate(SLICE);
      plainRates.addValue(without / 2);
      ratios.addValue(with / without);
    }
    return ratios.getPercentile(50);
  }
}
