package dev.trophic.engine;

/**
 * One step of a failure sequence.
 *
 * @param run the number of the sequence, from 1
 * @param number its place in the sequence, from 1
 * @param component what was injected
 * @param loss the observed weight that it lost
 * @param upWeight the observed weight that is left
 */
public record Step(int run, int number, String component, long loss, long upWeight) {}
