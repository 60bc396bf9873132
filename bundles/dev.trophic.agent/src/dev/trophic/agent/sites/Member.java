package dev.trophic.agent.sites;

import java.lang.reflect.Modifier;

/**
 * A method or a field, as its class file declares it.
 *
 * @param type the name of the method's return type, or of the field's type
 * @param parameters how many a method takes
 */
public record Member(String name, String type, int parameters, int modifiers) {
  public boolean isPublic() {
    return Modifier.isPublic(modifiers);
  }

  public boolean isPrivate() {
    return Modifier.isPrivate(modifiers);
  }

  public boolean isStatic() {
    return Modifier.isStatic(modifiers);
  }

  public boolean isTransient() {
    return Modifier.isTransient(modifiers);
  }
}
