package phonebill;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.Executors;

/**
 * Bills one customer. {@code /call/ID/CALLEE} records a call, {@code /roaming} fetches one from the
 * partner, and {@code /bill} gives the total.
 */
public final class Billing {
  private final Phone phone = new Phone();
  private final Customer customer = new Customer(List.of(phone, new Phone()));
  private final Gateway gateway = new Gateway(phone);

  private Billing() {}

  /** Takes a port, of which 0 means any, and prints it. */
  public static void main(String[] arguments) throws IOException {
    HttpServer server =
        HttpServer.create(new InetSocketAddress("127.0.0.1", Integer.parseInt(arguments[0])), 0);
    server.setExecutor(Executors.newFixedThreadPool(8));
    server.createContext("/", new Billing()::handle);
    server.start();
    System.out.println(server.getAddress().getPort());
  }

  private void handle(HttpExchange exchange) throws IOException {
    int status = 200;
    String answer;
    try {
      answer = answer(exchange.getRequestURI().getPath().split("/"));
    } catch (IOException | RuntimeException failure) {
      status = 500;
      answer = failure.toString();
    }
    try (exchange) {
      exchange.sendResponseHeaders(status, 0);
      exchange.getResponseBody().write((answer + "\n").getBytes(StandardCharsets.UTF_8));
    }
  }

  private String answer(String[] path) throws IOException {
    switch (path[1]) {
      case "call" -> phone.record(new Connection(path[2], path[3]));
      case "roaming" -> gateway.fetch();
      default -> {
        Tariff tariff = new Tariff();
        tariff.load();
        return new Bill(customer).total(tariff) + " cents";
      }
    }
    return "recorded";
  }
}
