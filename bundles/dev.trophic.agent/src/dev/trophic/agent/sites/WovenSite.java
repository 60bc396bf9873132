package dev.trophic.agent.sites;

import java.lang.reflect.Method;
import java.util.stream.Stream;

/** A woven site in a loaded class, and the method or field that it concerns. */
public record WovenSite(Class<?> owner, Member member) {
  /** The method, if the site is one. */
  public Method method() {
    return Stream.of(owner.getDeclaredMethods())
        .filter(each -> !each.isSynthetic() && each.getName().equals(member.name()))
        .filter(
            each ->
                Stream.of(each.getParameterTypes())
                    .map(Class::getName)
                    .toList()
                    .equals(member.parameters()))
        .findFirst()
        .orElseThrow();
  }

  /** What code for this site can see. The JDK's classes get the application's class path. */
  public ClassLoader loader() {
    ClassLoader own = owner.getClassLoader();
    return own == null || own == ClassLoader.getPlatformClassLoader()
        ? ClassLoader.getSystemClassLoader()
        : own;
  }

  @Override
  public String toString() {
    return owner.getName() + "." + member.name();
  }
}
