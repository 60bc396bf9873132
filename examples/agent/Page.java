import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.URLConnection;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.Executors;

/** A page that includes another one, if it can get that. */
final class Page {
  private Page() {}

  /** Takes its port, and perhaps the other's port with a timeout in ms, of which 0 means none. */
  public static void main(String[] arguments) throws IOException {
    HttpServer server =
        HttpServer.create(new InetSocketAddress("127.0.0.1", Integer.parseInt(arguments[0])), 0);
    server.setExecutor(Executors.newCachedThreadPool());
    server.createContext(
        "/",
        exchange -> {
          try (exchange) {
            String page =
                arguments.length == 1
                    ? "five stars"
                    : "a teapot, " + include(arguments[1], Integer.parseInt(arguments[2]));
            exchange.sendResponseHeaders(200, 0);
            exchange.getResponseBody().write(page.getBytes(StandardCharsets.UTF_8));
          }
        });
    server.start();
  }

  private static String include(String port, int timeout) {
    try {
      URLConnection other = URI.create("http://127.0.0.1:" + port + "/").toURL().openConnection();
      other.setReadTimeout(timeout);
      try (InputStream body = other.getInputStream()) {
        return new String(body.readAllBytes(), StandardCharsets.UTF_8);
      }
    } catch (IOException optional) {
      return "not reviewed";
    }
  }
}
