package dev.trophic.engine;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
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
    Arrays.setAll(blocks, block -> new Moments());
  }

  static Indicators of(Scenario scenario, Sampling sampling, Threats threats, Monitor monitor) {
    SampledIndicators sampled = new SampledIndicators(scenario, sampling, monitor);
    Losses losses = sampled.playAll();
    Moments moments = new Moments();
    Arrays.stream(sampled.blocks).forEach(moments::add);
    return new Indicators(
        moments.mean(), moments.interval(), losses.survival(), losses.sensitivities(), threats);
  }

  private Losses playAll() {
    int threads = Math.min(sampling.threads(), blocks.length);
    ExecutorService pool = Executors.newFixedThreadPool(threads);
    try {
      List<CompletableFuture<Losses>> shares =
          Stream.generate(() -> CompletableFuture.supplyAsync(this::playBlocks, pool))
              .limit(threads)
              .toList();
      return shares.stream().map(CompletableFuture::join).reduce(Losses::plus).orElseThrow();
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

  private Losses playBlocks() {
    Run run = new Run(scenario);
    Roulette roulette = new Roulette(scenario);
    Losses losses = new Losses(scenario);
    for (int block = nextBlock.getAndIncrement();
        block < blocks.length;
        block = nextBlock.getAndIncrement()) {
      monitor.progress("sampling", (double) block / blocks.length);
      for (int number = firstRun(block); number < firstRun(block + 1); number++) {
        monitor.checkCancelled();
        roulette.play(run, sampling.seed(), number);
        losses.add(run);
        blocks[block].add(run.robustness());
      }
    }
    return losses;
  }

  private int firstRun(int block) {
    return (int) ((long) sampling.runs() * block / blocks.length);
  }
}
