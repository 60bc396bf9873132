package dev.trophic.agent.sites;

import java.lang.invoke.MethodType;
import org.eclipse.jdt.annotation.Nullable;

/** The values that an experiment hands to the application, which must be of the right types. */
public final class Values {
  private Values() {}

  /**
   * The primitive, wrapper or string that a text stands for.
   *
   * @throws IllegalArgumentException if it is no value of the type with that name
   */
  public static Object parse(String type, String text) {
    return switch (type) {
      case "java.lang.String", "java.lang.CharSequence" -> text;
      case "boolean", "java.lang.Boolean" -> Boolean.valueOf(require(text, "(?i)true|false"));
      case "char", "java.lang.Character" -> require(text, "[\\x00-\\uFFFF]").charAt(0);
      case "byte", "java.lang.Byte" -> Byte.valueOf(text);
      case "short", "java.lang.Short" -> Short.valueOf(text);
      case "int", "java.lang.Integer" -> Integer.valueOf(text);
      case "long", "java.lang.Long" -> Long.valueOf(text);
      case "float", "java.lang.Float" -> Float.valueOf(text);
      case "double", "java.lang.Double" -> Double.valueOf(text);
      // Nothing says that the caller of a generic method expects text.
      default -> throw new IllegalArgumentException(type);
    };
  }

  private static String require(String text, String pattern) {
    if (!text.matches(pattern)) {
      throw new IllegalArgumentException(text);
    }
    return text;
  }

  /**
   * The value itself, or the same number or text in the type's own class.
   *
   * @param role what the value is for, as in "the result"
   * @throws IllegalArgumentException which says that it does not fit
   */
  public static @Nullable Object fit(Class<?> type, @Nullable Object value, String role) {
    Class<?> boxed = MethodType.methodType(type).wrap().returnType();
    if (value == null ? !type.isPrimitive() : boxed.isInstance(value)) {
      return value;
    }
    String misfit =
        role
            + " must be of the type "
            + type.getTypeName()
            + ", not "
            + (value == null ? "null" : value.getClass().getTypeName());
    if (!(Number.class.isAssignableFrom(boxed)
        ? value instanceof Number
        : type == String.class && value instanceof CharSequence)) {
      throw new IllegalArgumentException(misfit);
    }
    try {
      return parse(type.getName(), String.valueOf(value));
    } catch (IllegalArgumentException inexact) {
      throw new IllegalArgumentException(misfit, inexact);
    }
  }
}
