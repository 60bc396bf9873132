import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;

/**
 * A small web server with some of SensApp's services. A request for {@code /Registry} does that
 * service's work, and {@code /Registry/stop} and {@code /Registry/start} turn it off and on. A
 * system property, such as {@code -DStorage=8004}, gives the port of each service that it calls.
 */
final class Container {
  private static final int PATIENCE = 2000;
  private static final Map<String, List<String>> CALLS =
      Map.of(
          "Admin", List.of("Notifier", "Registry", "Storage"),
          "Dispatcher", List.of("Notifier", "Registry", "Storage"),
          "Registry", List.of("Storage"));

  private final Set<String> stopped = ConcurrentHashMap.newKeySet();

  private Container() {}

  /** Takes a port, and the services to run on it. */
  public static void main(String[] arguments) throws IOException {
    System.setProperty("sun.net.httpserver.nodelay", "true");
    int port = Integer.parseInt(arguments[0]);
    HttpServer server =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 0);
    Container container = new Container();
    server.createContext("/health", exchange -> reply(exchange, 200));
    for (String service : List.of(arguments).subList(1, arguments.length)) {
      server.createContext(
          "/" + service, exchange -> reply(exchange, container.serve(service, exchange)));
    }
    server.setExecutor(Executors.newCachedThreadPool());
    server.start();
  }

  private int serve(String service, HttpExchange exchange) {
    String path = exchange.getRequestURI().getPath();
    if (path.endsWith("/stop")) {
      stopped.add(service);
    } else if (path.endsWith("/start")) {
      stopped.remove(service);
    } else if (stopped.contains(service)) {
      return 503;
    } else {
      return work(service);
    }
    return 200;
  }

  private static int work(String service) {
    try {
      for (String other : CALLS.getOrDefault(service, List.of())) {
        call(other);
      }
      if ("Storage".equals(service)) {
        store();
      }
      return 200;
    } catch (IOException failure) {
      return 502;
    }
  }

  private static void call(String service) throws IOException {
    URI address = URI.create("http://127.0.0.1:" + Integer.getInteger(service) + "/" + service);
    HttpURLConnection connection = (HttpURLConnection) address.toURL().openConnection();
    connection.setConnectTimeout(PATIENCE);
    connection.setReadTimeout(PATIENCE);
    connection.getInputStream().close();
  }

  /** In the protocol of Redis, which {@link Database} also speaks. */
  private static void store() throws IOException {
    try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), Integer.getInteger("DB"))) {
      socket.setSoTimeout(PATIENCE);
      socket.getOutputStream().write("INCR readings\r\n".getBytes(StandardCharsets.US_ASCII));
      if (socket.getInputStream().read() != ':') {
        throw new IOException("the database did not count the reading");
      }
    }
  }

  private static void reply(HttpExchange exchange, int status) throws IOException {
    try (exchange) {
      exchange.sendResponseHeaders(status, -1);
    }
  }
}
