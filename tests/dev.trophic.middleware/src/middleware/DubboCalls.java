package middleware;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.apache.dubbo.config.ApplicationConfig;
import org.apache.dubbo.config.MethodConfig;
import org.apache.dubbo.config.ProtocolConfig;
import org.apache.dubbo.config.ReferenceConfig;
import org.apache.dubbo.config.RegistryConfig;
import org.apache.dubbo.config.ServiceConfig;
import org.apache.dubbo.config.bootstrap.DubboBootstrap;
import org.apache.dubbo.rpc.RpcException;
import org.apache.dubbo.rpc.service.GenericService;

/**
 * Provides a service twice, and calls it over sockets: the group "eu" has version 1.0 and Dubbo's
 * own protocol, and the group "us" has no version and Triple.
 */
public final class DubboCalls {
  /** 127.0.0.1 as one number. Dubbo takes the usual spelling for all interfaces. */
  private static final String LOOPBACK = "2130706433";

  private static final Map<String, String> VERSIONS = Map.of("eu", "1.0", "us", "");
  private static final Map<String, String> ADDRESSES = new HashMap<>();
  private static final Map<List<?>, Object> REFERENCES = new HashMap<>();
  private static final AtomicInteger WAVES = new AtomicInteger();

  private static CompletableFuture<?> begun = new CompletableFuture<>();

  private DubboCalls() {}

  public static String start() throws IOException {
    // Dubbo would try out the machine's addresses, and warns of each call without them.
    System.setProperty("dubbo.network.interface.ignored", ".*");
    Logger.getLogger("").setLevel(Level.OFF);
    ApplicationConfig application = new ApplicationConfig("greetings");
    application.setQosEnable(false);
    application.setRegisterMode("interface"); // Or it would serve its metadata on all interfaces.
    DubboBootstrap dubbo =
        DubboBootstrap.getInstance()
            .application(application)
            .registry(new RegistryConfig(RegistryConfig.NO_AVAILABLE));
    dubbo.service(service("eu", "dubbo")).service(service("us", "tri")).start();
    return "started";
  }

  private static ServiceConfig<Greeter> service(String group, String protocolName)
      throws IOException {
    ProtocolConfig protocol = new ProtocolConfig(protocolName, Ports.free());
    protocol.setHost(LOOPBACK);
    protocol.setThreads(8);
    ADDRESSES.put(group, protocolName + "://" + LOOPBACK + ":" + protocol.getPort());
    ServiceConfig<Greeter> service = new ServiceConfig<>();
    service.setInterface(Greeter.class);
    service.setRef(new Greetings());
    service.setGroup(group);
    service.setVersion(VERSIONS.get(group));
    service.setProtocol(protocol);
    service.setScope("remote");
    return service;
  }

  private static <T> T reference(Class<T> type, String group, String timeout) {
    return type.cast(
        REFERENCES.computeIfAbsent(
            List.of(type, group, timeout),
            key -> {
              ReferenceConfig<T> reference = new ReferenceConfig<>();
              reference.setInterface(Greeter.class.getName());
              reference.setGroup(group);
              reference.setVersion(VERSIONS.get(group));
              reference.setUrl(ADDRESSES.get(group));
              reference.setTimeout(Integer.valueOf(timeout));
              reference.setRetries(1);
              if (type == GenericService.class) {
                reference.setGeneric("true");
              } else {
                MethodConfig oneWay = new MethodConfig();
                oneWay.setName("wave");
                oneWay.setReturn(false);
                reference.setMethods(List.of(oneWay));
              }
              return reference.get();
            }));
  }

  /** The answer of a method, or the kind of its failure. A synchronous call is tried twice. */
  public static Object call(String group, String method, String timeout)
      throws InterruptedException {
    try {
      begin(group, method, timeout);
    } catch (RuntimeException failure) {
      return describe(failure);
    }
    return finish();
  }

  /** Tells whether the answer is there when the method has returned. */
  public static boolean begin(String group, String method, String timeout) {
    Greeter greeter = reference(Greeter.class, group, timeout);
    begun =
        switch (method) {
          case "greetLater" -> greeter.greetLater();
          case "ponderLater" -> greeter.ponderLater();
          case "ponder" -> CompletableFuture.completedFuture(greeter.ponder());
          default -> CompletableFuture.completedFuture(greeter.greet());
        };
    return begun.isDone();
  }

  public static Object finish() throws InterruptedException {
    try {
      return begun.get();
    } catch (ExecutionException failure) {
      return "later " + describe(failure.getCause());
    }
  }

  public static Object generic(String group) {
    return reference(GenericService.class, group, "60000")
        .$invoke("greet", new String[0], new Object[0]);
  }

  /** Returns how many waves have arrived. */
  public static int wave(String count) {
    for (int each = 0; each < Integer.parseInt(count); each++) {
      reference(Greeter.class, "eu", "60000").wave();
    }
    return WAVES.get();
  }

  private static String describe(Throwable failure) {
    String detail = String.valueOf(failure.getMessage()).contains("EXHAUSTED") ? " exhausted" : "";
    return failure.getClass().getSimpleName()
        + (failure instanceof RpcException rpc && rpc.isTimeout() ? " timeout" : detail);
  }

  private static final class Greetings implements Greeter {
    @Override
    public String greet() {
      return "hello";
    }

    @Override
    public CompletableFuture<String> greetLater() {
      return CompletableFuture.completedFuture(greet());
    }

    @Override
    public String ponder() {
      return ponderLater().join();
    }

    @Override
    public CompletableFuture<String> ponderLater() {
      return new CompletableFuture<String>().completeOnTimeout("hmm", 400, TimeUnit.MILLISECONDS);
    }

    @Override
    public void wave() {
      WAVES.incrementAndGet();
    }
  }
}
