package dev.trophic.manifests.system;

import dev.trophic.workspace.input.FilePosition;

/**
 * A setting that may hold host names.
 *
 * @param key the variable's name, or empty for arguments and files
 * @param value may be a secret, so it is never shown
 * @param where how to find it, such as "variable DB_URL"
 * @param place the same for all workloads that take it from the same lines
 * @param batch names the settings that came with it in bulk, or is empty if it was picked by name
 * @param secret whether the manifests call it one
 */
public record ConfigValue(
    String key, String value, String where, FilePosition place, String batch, boolean secret) {
  /** Ends the stand-in for a value that the files refer to and lack. No real host has it. */
  public static final String UNKNOWN = ".unknown.invalid";

  public static ConfigValue arguments(String value, FilePosition place) {
    return new ConfigValue("", value, "its arguments", place, "", false);
  }

  /** The same setting with another value. */
  public ConfigValue with(String other) {
    return other.equals(value) ? this : new ConfigValue(key, other, where, place, batch, secret);
  }

  @Override
  public String toString() {
    return where;
  }
}
