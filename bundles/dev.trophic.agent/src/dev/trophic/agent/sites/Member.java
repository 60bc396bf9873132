package dev.trophic.agent.sites;

import java.lang.reflect.Modifier;
import java.util.List;

/**
 * A method or a field, as its class file declares it.
 *
 * @param type the name of the method's return type, or of the field's type
 * @param parameters the names of the types that a method takes
 */
public record Member(String name, String type, List<String> parameters, int modifiers) {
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
