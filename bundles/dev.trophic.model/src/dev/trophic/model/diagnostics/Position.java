package dev.trophic.model.diagnostics;

/** A place in a text as editors show it. Both numbers count from 1. */
public record Position(int line, int column) {}
