package dev.trophic.analysis;

import dev.trophic.engine.Indicators;
import dev.trophic.engine.Sampling;
import dev.trophic.model.results.Method;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Indicators, and how they were obtained.
 *
 * @param method how
 * @param indicators what was found
 * @param sampling present for a sampled result
 */
record Measure(Method method, Indicators indicators, @Nullable Sampling sampling) {}
