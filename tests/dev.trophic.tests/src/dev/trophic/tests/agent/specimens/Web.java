package dev.trophic.tests.agent.specimens;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.HttpURLConnection;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.time.Duration;

/** The JDK's server on loopback, and its clients. They wait briefly for the path "/impatient". */
final class Web {
  private static final HttpClient CLIENT = HttpClient.newHttpClient();
  private static final String BASE = serve();

  private Web() {}

  private static String serve() {
    try {
      HttpServer server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
      server.createContext(
          "/",
          exchange -> {
            try (exchange) {
              exchange.sendResponseHeaders(200, 0);
              exchange.getResponseBody().write("served".getBytes(StandardCharsets.UTF_8));
            }
          });
      server.start();
      return "http://127.0.0.1:" + server.getAddress().getPort();
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  static String base() {
    return BASE;
  }

  static String sync(String path) throws IOException, InterruptedException {
    return CLIENT.send(request(path), HttpResponse.BodyHandlers.ofString()).body();
  }

  static String async(String path) {
    return CLIENT
        .sendAsync(request(path), HttpResponse.BodyHandlers.ofString())
        .handle((response, failure) -> failure == null ? response.body() : "failed " + failure)
        .join();
  }

  static String classic(String path) throws IOException {
    HttpURLConnection connection =
        (HttpURLConnection) URI.create(BASE + path).toURL().openConnection();
    connection.setReadTimeout(patience(path));
    connection.getResponseCode();
    try (InputStream body = connection.getInputStream()) {
      return new String(body.readAllBytes(), StandardCharsets.UTF_8);
    }
  }

  private static HttpRequest request(String path) {
    return HttpRequest.newBuilder(URI.create(BASE + path))
        .timeout(Duration.ofMillis(patience(path)))
        .build();
  }

  private static int patience(String path) {
    return path.equals("/impatient") ? 50 : 60_000;
  }
}
