package dev.trophic.sla.results;

import java.util.List;
import java.util.Map;

/**
 * A test case by names, which outlives changes to its model.
 *
 * @param bound the one that it was made for
 * @param inputs each a boolean, a number, a string or a list of such; from a file, all are strings
 * @param bindings the component for each task that it calls
 */
public record SavedCase(
    String workflow,
    String bound,
    Map<String, Object> inputs,
    Map<String, String> bindings,
    List<String> failed) {}
