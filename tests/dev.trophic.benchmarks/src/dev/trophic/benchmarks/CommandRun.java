package dev.trophic.benchmarks;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * One whole process, as GNU {@code time} saw it.
 *
 * @param wall in seconds
 * @param cpu in seconds, of all threads
 * @param megabytes the peak of its resident memory
 * @param answered false if it refused, crashed or was stopped for taking too long
 */
record CommandRun(double wall, double cpu, double megabytes, boolean answered, String output) {
  /** Runs a command for at most so many seconds, and with these further variables. */
  static CommandRun of(List<String> command, int seconds, Map<String, String> variables)
      throws IOException, InterruptedException {
    Path usage = ProcessTimer.scratch(".usage");
    Path output = ProcessTimer.scratch(".out");
    List<String> words =
        new ArrayList<>(List.of("time", "-q", "-f", "%U %S %M", "-o", usage.toString()));
    words.addAll(List.of("timeout", "--foreground", String.valueOf(seconds)));
    words.addAll(command);
    ProcessBuilder process =
        new ProcessBuilder(words).redirectOutput(output.toFile()).redirectError(Redirect.DISCARD);
    process.environment().putAll(variables);
    long start = System.nanoTime();
    int status = process.start().waitFor();
    double wall = (System.nanoTime() - start) / 1e9;
    String[] used = Files.readString(usage).strip().split(" ");
    return new CommandRun(
        wall,
        Double.parseDouble(used[0]) + Double.parseDouble(used[1]),
        Double.parseDouble(used[2]) / 1024,
        status <= 1,
        Files.readString(output));
  }

  /** The quicker of two, unless one gave no answer. */
  CommandRun orQuicker(CommandRun other) {
    return !answered || other.answered && wall <= other.wall ? this : other;
  }

  String figures() {
    return String.format(Locale.ROOT, "%6.2f s %6.2f s CPU %5.0f MB", wall, cpu, megabytes);
  }
}
