package dev.trophic.agent.faults;

import java.util.List;

/** A target or an action. */
public abstract class CatalogueEntry {
  private final String name;
  private final String description;
  private final List<Flag> flags;
  private final List<String> aliases;

  CatalogueEntry(String name, String description, List<Flag> flags, String... aliases) {
    this.name = name;
    this.description = description;
    this.flags = flags;
    this.aliases = List.of(aliases);
  }

  public String name() {
    return name;
  }

  public String description() {
    return description;
  }

  public List<Flag> flags() {
    return flags;
  }

  /** Whether a word of a request means this one. */
  public boolean isCalled(String word) {
    return name.equalsIgnoreCase(word) || aliases.contains(word);
  }
}
