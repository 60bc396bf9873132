package dev.trophic.benchmarks;

import com.sun.tools.attach.AgentInitializationException;
import com.sun.tools.attach.AgentLoadException;
import com.sun.tools.attach.AttachNotSupportedException;
import com.sun.tools.attach.VirtualMachine;
import dev.trophic.agent.control.AgentFinder;
import dev.trophic.agent.control.DetectorGenerator;
import dev.trophic.agent.control.RemoteAgent;
import dev.trophic.agent.detectors.DetectorPlan;
import dev.trophic.agent.faults.Fault;
import dev.trophic.agent.protocol.Message;
import dev.trophic.model.Part;
import dev.trophic.setup.Trophic;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;

/**
 * What the agent costs the forum in throughput.
 *
 * <p>Two JVMs run the forum, and the load changes between them every few milliseconds, so whatever
 * else the machine does hits both alike. In each round, one of them has the agent and then the
 * other, so that their own difference cancels too. Rounds with no agent show the noise that
 * remains. Medians leave out the collector's pauses, so the servers' processor time is given as
 * well.
 *
 * <p>Given the jar of another agent, such as an earlier release's, it puts that into the other JVM,
 * with the same faults or detectors.
 */
public final class AgentBenchmark {
  private static final Duration SLICE = Duration.ofMillis(3);
  private static final Duration WARM_UP = Duration.ofSeconds(50);

  /** Each request passes its woven methods, and fails its matcher. */
  private static final String WOVEN = "servlet delay --time=1000 --requestpath=/other";

  /** The forum has none of their methods. Only this agent gets them. */
  private static final List<String> WAITING =
      List.of("dubbo delay --time=1000 --provider", "rocketmq delay --time=1000");

  /** The most percent that may be lost against another agent. */
  private static final int AGAINST_OTHER = 2;

  private static final String MEASURED = "measured";

  /** Weaving makes a JVM compile again, so what is woven gets few long rounds, and comes last. */
  private enum Setting {
    NONE("No agent: the noise", 0, 12, 6, 0, 1000),
    IDLE("An idle agent", 2, 12, 6, 300, 1000),
    UNSELECTED("Faults that select no request", 10, 4, 3, 5000, 2000),
    DETECTORS("Four detectors", 10, 4, 2, 8000, 3000);

    private final String label;
    private final int target;
    private final int rounds;
    private final int roundsAgainstOther;
    private final Duration settling;
    private final Duration measuring;

    Setting(
        String label,
        int target,
        int rounds,
        int roundsAgainstOther,
        int settlingMillis,
        int measuringMillis) {
      this.label = label;
      this.target = target;
      this.rounds = rounds;
      this.roundsAgainstOther = roundsAgainstOther;
      settling = Duration.ofMillis(settlingMillis);
      measuring = Duration.ofMillis(measuringMillis);
    }
  }

  /** One forum's throughput, and its requests for each processor second, over the other's. */
  private record Share(double throughput, double economy) {}

  private final Path folder;
  private final Optional<Path> otherAgent;
  private final AgentFinder agents;
  private final DetectorPlan plan;
  private final DescriptiveStatistics plainRates = new DescriptiveStatistics();

  private AgentBenchmark(Path folder, Optional<Path> otherAgent) {
    this.folder = folder;
    this.otherAgent = otherAgent;
    agents = new AgentFinder(Optional.of(folder));
    Part forum =
        Trophic.WORKSPACE
            .read(LoadedForum.FOLDER.resolve("forum.trophic"))
            .deployment()
            .getComponents()
            .get(0);
    plan = DetectorGenerator.generate(forum, false).orElseThrow();
  }

  public static void main(String[] otherAgent) throws IOException {
    Path folder = Files.createTempDirectory("benchmark");
    try (LoadedForum one = new LoadedForum();
        LoadedForum other = new LoadedForum()) {
      new AgentBenchmark(
              folder, Stream.of(otherAgent).findFirst().map(jar -> Path.of(jar).toAbsolutePath()))
          .run(one, other);
    } finally {
      PathUtils.deleteDirectory(folder);
    }
  }

  private void run(LoadedForum one, LoadedForum other) {
    // The first change of a class may discard all compiled code, so that comes before the warm-up.
    for (LoadedForum forum : List.of(one, other)) {
      RemoteAgent agent = agents.prepare(forum.pid());
      agent.detect(plan, Optional.empty());
      agent.revoke();
      // The forum closes a connection that is idle for long.
      compare(one, other, SLICE);
    }
    compare(one, other, otherAgent.isPresent() ? WARM_UP.dividedBy(2) : WARM_UP);
    plainRates.clear();
    System.out.println(
        "| Setting | Rounds | Throughput lost | Its quartiles | More processor time | Target |");
    System.out.println("|---|---|---|---|---|---|");
    for (Setting setting : Setting.values()) {
      DescriptiveStatistics lost = new DescriptiveStatistics();
      DescriptiveStatistics spent = new DescriptiveStatistics();
      for (int round = 0;
          round < (otherAgent.isPresent() ? setting.roundsAgainstOther : setting.rounds);
          round++) {
        Share first = share(setting, one, other);
        Share second = share(setting, other, one);
        lost.addValue(100 * (1 - Math.sqrt(first.throughput * second.throughput)));
        spent.addValue(100 * (1 / Math.sqrt(first.economy * second.economy) - 1));
      }
      print(setting, lost, spent);
    }
    System.out.printf(
        Locale.ROOT,
        "%nWithout this agent: %,.0f requests a second%n",
        plainRates.getPercentile(50));
  }

  private void print(Setting setting, DescriptiveStatistics lost, DescriptiveStatistics spent) {
    int target = otherAgent.isPresent() ? AGAINST_OTHER : setting.target;
    String verdict = lost.getPercentile(50) < target ? "met" : "MISSED";
    System.out.printf(
        Locale.ROOT,
        "| %s | %d | %.1f%% | %.1f%% to %.1f%% | %.1f%% | %s |%n",
        setting.label,
        lost.getN(),
        lost.getPercentile(50),
        lost.getPercentile(25),
        lost.getPercentile(75),
        spent.getPercentile(50),
        setting == Setting.NONE ? "" : "Under " + target + "%: " + verdict);
  }

  private Share share(Setting setting, LoadedForum treated, LoadedForum plain) {
    if (setting == Setting.NONE) {
      return compare(treated, plain, setting.measuring);
    }
    RemoteAgent own = agents.prepare(treated.pid());
    List<RemoteAgent> all =
        Stream.concat(Stream.of(own), otherAgent.stream().map(jar -> attach(jar, plain))).toList();
    if (setting == Setting.UNSELECTED) {
      WAITING.forEach(words -> own.create(fault(words), Optional.empty()));
      all.forEach(agent -> agent.create(fault(WOVEN), Optional.of(MEASURED)));
    } else if (setting == Setting.DETECTORS) {
      all.forEach(agent -> agent.detect(plan, Optional.of(MEASURED)));
    }
    compare(treated, plain, setting.settling);
    Share share = compare(treated, plain, setting.measuring);
    for (RemoteAgent agent : all) {
      agent.record(MEASURED).ifPresent(AgentBenchmark::requireAtWork);
      agent.revoke();
    }
    return share;
  }

  private static Fault fault(String words) {
    return Fault.parse(List.of(words.split(" ")), Path.of(""));
  }

  private RemoteAgent attach(Path jar, LoadedForum forum) {
    try {
      VirtualMachine jvm = VirtualMachine.attach(String.valueOf(forum.pid()));
      jvm.loadAgent(jar.toString(), "folder=" + folder + ",jar=" + jar);
      jvm.detach();
    } catch (AttachNotSupportedException
        | AgentLoadException
        | AgentInitializationException
        | IOException failure) {
      throw new IllegalStateException("cannot attach " + jar, failure);
    }
    return agents.find(forum.pid()).orElseThrow();
  }

  private static void requireAtWork(Message record) {
    if (record.optional("Warning").isPresent()
        || !record.text("Error").isEmpty()
        || record.number("Hits") > 0) {
      throw new IllegalStateException("this is not in order: " + record);
    }
  }

  /** Slices go plain, treated, treated, plain, so that a drift favours neither. */
  private Share compare(LoadedForum treated, LoadedForum plain, Duration time) {
    DescriptiveStatistics ratios = new DescriptiveStatistics();
    List.of(treated, plain).forEach(LoadedForum::resetEconomy);
    for (long end = System.nanoTime() + time.toNanos(); System.nanoTime() < end; ) {
      double before = plain.rate(SLICE);
      double with = treated.rate(SLICE) + treated.rate(SLICE);
      double without = before + plain.rate(SLICE);
      plainRates.addValue(without / 2);
      ratios.addValue(with / without);
    }
    return new Share(ratios.getPercentile(50), treated.economy() / plain.economy());
  }
}
