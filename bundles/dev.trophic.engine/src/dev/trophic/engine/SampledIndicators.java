package dev.trophic.engine;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Estimates the indicators from random sequences, on several threads. The result does not depend on
 * which thread plays which sequence: losses are added as integers, and moments in fixed blocks.
 */
final class SampledIndicators {
  private static final int MAX_BLOCKS = 256;

  private final Scenario scenario;
  private final Sampling sampling;
  private final Monitor monitor;
  private final Supplier<Player> players;
  private final Moments[] blocks;
  private final AtomicInteger nextBlock = new AtomicInteger();

  private SampledIndicators(Scenario scenario, Sampling sampling, Monitor monitor) {
    if (scenario.observedWeight() > Long.MAX_VALUE / sampling.runs()) {
      throw new IllegalArgumentException("too many runs for so much observed weight");
    }
    this.scenario = scenario;
    this.sampling = sampling;
    this.monitor = monitor;
    blocks = new Moments[Math.min(MAX_BLOCKS, sampling.runs())];
    players = Player.fastest(scenario);
  }

  /** The calling thread searches for threats while the others sample, and then joins them. */
  static Indicators of(
      Scenario scenario, Sampling sampling, Supplier<Threats> search, Monitor monitor) {
    return new SampledIndicators(scenario, sampling, monitor).compute(search);
  }

  private Indicators compute(Supplier<Threats> search) {
    ExecutorService pool = Executors.newCachedThreadPool();
    try {
      List<CompletableFuture<Losses>> shares =
          Stream.generate(
                  () -> CompletableFuture.supplyAsync(() -> playBlocks(monitor::isCancelled), pool))
              .limit(Math.min(sampling.threads(), blocks.length) - 1)
              .toList();
      Threats threats = search.get();
      Losses losses = playBlocks(monitor);
      shares.forEach(share -> losses.add(share.join()));
      Moments moments = new Moments();
      Arrays.stream(blocks).forEach(moments::add);
      return new Indicators(
          moments.mean(),
          moments.interval(),
          losses.survival(),
          losses.sensitivities(),
          threats,
          Optional.of(sampling));
    } catch (CompletionException wrapped) {
      if (wrapped.getCause() instanceof Error error) {
        throw error;
      }
      throw wrapped.getCause() instanceof RuntimeException cause ? cause : wrapped;
    } finally {
      nextBlock.set(blocks.length);
      pool.shutdown();
    }
  }

  private Losses playBlocks(Monitor watcher) {
    Player player = players.get();
    Lottery lottery = new Lottery(scenario, sampling.seed());
    Course course = new Course(scenario);
    Losses losses = new Losses(scenario);
    for (int block = nextBlock.getAndIncrement();
        block < blocks.length;
        block = nextBlock.getAndIncrement()) {
      watcher.progress("sampling", (double) block / blocks.length);
      // Made by the thread that fills it, so that it shares no cache line with another's.
      Moments moments = new Moments();
      for (int number = firstRun(block); number < firstRun(block + 1); number++) {
        watcher.checkCancelled();
        player.play(lottery.draw(number), course);
        losses.add(course);
        moments.add(course.robustness());
      }
      blocks[block] = moments;
    }
    return losses;
  }

  private int firstRun(int block) {
    return (int) ((long) sampling.runs() * block / blocks.length);
  }
}
