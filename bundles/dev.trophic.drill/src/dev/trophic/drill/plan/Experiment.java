package dev.trophic.drill.plan;

import java.util.List;

/**
 * One run of set-up, faults and tear-down.
 *
 * @param victims what it fails, in turn; a random or exhaustive drill goes on from there
 * @param claims what the model says will survive that, such as "web and db survive the loss of vm"
 * @param limits the expectations that it is held to
 */
public record Experiment(List<String> victims, List<String> claims, List<OutageLimit> limits) {
  public Experiment {
    victims = List.copyOf(victims);
    claims = List.copyOf(claims);
    limits = List.copyOf(limits);
  }

  public Experiment(List<String> victims, List<String> claims) {
    this(victims, claims, List.of());
  }

  public static Experiment of(List<String> victims) {
    return new Experiment(victims, List.of());
  }
}
