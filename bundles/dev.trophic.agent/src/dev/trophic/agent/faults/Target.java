package dev.trophic.agent.faults;

import java.util.List;

/** A kind of call that a fault can hit. Its flags are the matchers. */
public abstract class Target extends CatalogueEntry {
  Target(String name, String description, List<Flag> flags) {
    super(name, description, flags);
  }

  /** What can be done to its calls. */
  public List<Action> actions() {
    return Catalogue.ON_ANY_CALL;
  }

  /** Groups of matchers, of each of which an experiment can have only one. */
  public List<List<Flag>> rivals() {
    return List.of();
  }

  /** Checks the matchers, and touches nothing yet. */
  public abstract CallSelector selector(Flags flags);

  /** One spelling for all values of a matcher that mean the same, so that duplicates show. */
  String normal(@SuppressWarnings("unused") Flag flag, String value) {
    return value;
  }
}
