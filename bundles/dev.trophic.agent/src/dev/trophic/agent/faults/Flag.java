package dev.trophic.agent.faults;

/**
 * An option of a target or an action, named as in ChaosBlade.
 *
 * @param label stands for its value in the help, and is empty if it is a mere switch
 */
public record Flag(String name, String label, String description) {
  public boolean isSwitch() {
    return label.isEmpty();
  }

  @Override
  public String toString() {
    return "--" + name;
  }
}
