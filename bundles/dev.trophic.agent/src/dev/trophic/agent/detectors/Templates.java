package dev.trophic.agent.detectors;

import java.util.List;
import java.util.Optional;

/** The catalogue of property templates. */
public final class Templates {
  public static final List<Template> ALL =
      List.of(new Unique(), new Immutable(), new Initialized(), new Language());

  private Templates() {}

  public static Optional<Template> named(String name) {
    return ALL.stream().filter(template -> template.name().equals(name)).findFirst();
  }
}
