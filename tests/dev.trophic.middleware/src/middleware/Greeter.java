package middleware;

import java.util.concurrent.CompletableFuture;

/** A service of Dubbo. */
public interface Greeter {
  String greet();

  CompletableFuture<String> greetLater();

  /** Takes 400 ms. */
  String ponder();

  CompletableFuture<String> ponderLater();

  /** Is called one way. */
  void wave();
}
