package dev.trophic.tests.agent.specimens;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Stream;

/**
 * Calls the static method that each line of input names, by default in this package, and prints its
 * result.
 */
public final class MethodInvoker {
  private MethodInvoker() {}

  public static void main(String[] none) throws IOException, ReflectiveOperationException {
    System.out.println("ready");
    BufferedReader in =
        new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    for (String line = in.readLine(); line != null; line = in.readLine()) {
      System.out.println(call(line.split(" ")));
    }
  }

  private static String call(String[] words) throws ReflectiveOperationException {
    Class<?>[] parameters = new Class<?>[words.length - 2];
    Arrays.fill(parameters, String.class);
    Method method =
        Class.forName(
                words[0].contains(".")
                    ? words[0]
                    : MethodInvoker.class.getPackageName() + "." + words[0])
            .getDeclaredMethod(words[1], parameters);
    try {
      return String.valueOf(
          method.invoke(null, (Object[]) Arrays.copyOfRange(words, 2, words.length)));
    } catch (InvocationTargetException failure) {
      Throwable thrown = failure.getCause();
      return "threw "
          + thrown.toString().lines().findFirst().orElseThrow()
          + " in "
          + thrown.getStackTrace()[0].getMethodName();
    }
  }

  /** Runs some work on eight threads at once, and passes on what any of them throws. */
  static void together(Runnable work) {
    ExecutorService threads = Executors.newFixedThreadPool(8);
    try {
      CompletableFuture.allOf(
              Stream.generate(() -> CompletableFuture.runAsync(work, threads))
                  .limit(8)
                  .toArray(CompletableFuture<?>[]::new))
          .join();
    } finally {
      threads.shutdown();
    }
  }
}
