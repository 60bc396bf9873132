package dev.trophic.report.picture;

/** A place in a picture. */
public record Point(double x, double y) {}
