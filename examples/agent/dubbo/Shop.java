import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.Executors;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.apache.dubbo.config.ApplicationConfig;
import org.apache.dubbo.config.ProtocolConfig;
import org.apache.dubbo.config.ReferenceConfig;
import org.apache.dubbo.config.RegistryConfig;
import org.apache.dubbo.config.ServiceConfig;
import org.apache.dubbo.config.bootstrap.DubboBootstrap;
import org.apache.dubbo.rpc.RpcException;

/** The provider of reviews, or a page that shows them if it can get them. */
final class Shop {
  /** 127.0.0.1 as one number. Dubbo takes the usual spelling for all interfaces. */
  private static final String LOOPBACK = "2130706433";

  private Shop() {}

  /** Takes its name, the port for its page, the provider's port, and its folder. */
  public static void main(String[] arguments) throws IOException, InterruptedException {
    String name = arguments[0];
    int providerPort = Integer.parseInt(arguments[2]);
    System.setProperty("user.home", arguments[3]);
    System.setProperty("jdk.net.hosts.file", arguments[3] + "/no-hosts");
    // Dubbo would try out the machine's addresses, and warns of each call without them.
    System.setProperty("dubbo.network.interface.ignored", ".*");
    Logger.getLogger("").setLevel(Level.OFF);
    ApplicationConfig application = new ApplicationConfig(name);
    application.setQosEnable(false);
    application.setRegisterMode("interface"); // Or it would serve its metadata on all interfaces.
    DubboBootstrap dubbo =
        DubboBootstrap.getInstance()
            .application(application)
            .registry(new RegistryConfig(RegistryConfig.NO_AVAILABLE));
    if (name.equals("reviews")) {
      dubbo.service(provider(providerPort)).start().await();
      return;
    }
    ReferenceConfig<Reviews> reference = new ReferenceConfig<>();
    reference.setInterface(Reviews.class);
    reference.setUrl("dubbo://" + LOOPBACK + ":" + providerPort);
    // The storefront keeps Dubbo's defaults: three tries of a second each.
    if (name.equals("catalogue")) {
      reference.setTimeout(300);
      reference.setRetries(0);
    }
    awaitProvider(providerPort);
    dubbo.reference(reference).start();
    Reviews reviews = reference.get();
    serve(Integer.parseInt(arguments[1]), reviews);
  }

  private static ServiceConfig<Reviews> provider(int port) {
    ProtocolConfig protocol = new ProtocolConfig("dubbo", port);
    protocol.setHost(LOOPBACK);
    ServiceConfig<Reviews> service = new ServiceConfig<>();
    service.setInterface(Reviews.class);
    service.setRef(product -> "five stars");
    service.setProtocol(protocol);
    service.setScope("remote");
    return service;
  }

  /** A consumer that came first would take a minute to connect again. */
  private static void awaitProvider(int port) throws InterruptedException {
    while (true) {
      try {
        new Socket("127.0.0.1", port).close();
        return;
      } catch (IOException notYet) {
        Thread.sleep(100);
      }
    }
  }

  private static String page(Reviews reviews) {
    try {
      return "a teapot, " + reviews.of("teapot");
    } catch (RpcException optional) {
      return "a teapot, not reviewed";
    }
  }

  private static void serve(int port, Reviews reviews) throws IOException {
    HttpServer server = HttpServer.create(new InetSocketAddress("127.0.0.1", port), 0);
    server.setExecutor(Executors.newCachedThreadPool());
    server.createContext(
        "/",
        exchange -> {
          try (exchange) {
            byte[] body = page(reviews).getBytes(StandardCharsets.UTF_8);
            exchange.sendResponseHeaders(200, body.length);
            exchange.getResponseBody().write(body);
          }
        });
    server.start();
  }
}
