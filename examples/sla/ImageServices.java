import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.concurrent.Executors;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Stand-ins for the services of image.trophic, on loopback. They process nothing, and answer at
 * once, all but one: sharpener-b slows down on wide images, which its estimate does not say.
 *
 * <p>Run it with {@code java ImageServices.java [PORT]}.
 */
public final class ImageServices {
  private static final Pattern WIDTH = Pattern.compile("dim1=(\\d{1,4})");

  private ImageServices() {}

  public static void main(String[] arguments) throws IOException {
    int port = arguments.length == 0 ? 8471 : Integer.parseInt(arguments[0]);
    HttpServer server =
        HttpServer.create(new InetSocketAddress(InetAddress.getByName("127.0.0.1"), port), 0);
    server.createContext("/", ImageServices::answer);
    server.setExecutor(Executors.newCachedThreadPool());
    server.start();
    System.out.println("Serving on port " + server.getAddress().getPort());
  }

  private static void answer(HttpExchange exchange) throws IOException {
    try (exchange) {
      Matcher width = WIDTH.matcher(exchange.getRequestURI().toString());
      if (exchange.getRequestURI().getPath().equals("/sharpener-b") && width.find()) {
        Thread.sleep(Math.max(0, Integer.parseInt(width.group(1)) - 2000) / 10);
      }
      exchange.getResponseHeaders().set("Resolution", "300");
      exchange.sendResponseHeaders(204, -1);
    } catch (InterruptedException stopped) {
      Thread.currentThread().interrupt();
    }
  }
}
