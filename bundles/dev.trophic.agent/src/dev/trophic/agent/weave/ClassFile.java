package dev.trophic.agent.weave;

import java.util.Optional;
import java.util.Set;
import net.bytebuddy.description.field.FieldDescription;
import net.bytebuddy.description.type.TypeDescription;
import net.bytebuddy.dynamic.ClassFileLocator;
import net.bytebuddy.pool.TypePool;

/** A class that is being loaded or changed, and the types that its loader can see. */
record ClassFile(TypeDescription type, ClassFileLocator code, TypePool pool) {
  boolean descendsFrom(Set<String> names) {
    return descends(type, names);
  }

  private static boolean descends(TypeDescription type, Set<String> names) {
    try {
      TypeDescription.Generic parent = type.getSuperClass();
      return names.contains(type.getName())
          || parent != null && descends(parent.asErasure(), names)
          || type.getInterfaces().asErasures().stream().anyMatch(each -> descends(each, names));
    } catch (TypePool.Resolution.NoSuchTypeException generatedOrMissing) {
      return names.contains(type.getName());
    }
  }

  /** The field that an instruction means, which its owner may have inherited. */
  Optional<FieldDescription> field(String owner, String name) {
    try {
      for (var type : pool.describe(owner.replace('/', '.')).resolve()) {
        for (FieldDescription field : type.asErasure().getDeclaredFields()) {
          if (field.getName().equals(name)) {
            return Optional.of(field);
          }
        }
      }
      return Optional.empty();
    } catch (TypePool.Resolution.NoSuchTypeException generatedOrMissing) {
      return Optional.empty();
    }
  }
}
