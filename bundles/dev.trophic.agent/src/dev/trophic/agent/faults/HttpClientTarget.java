package dev.trophic.agent.faults;

import dev.trophic.agent.sites.Continuation;
import dev.trophic.agent.sites.InjectedException;
import dev.trophic.agent.sites.InterceptedCall;
import dev.trophic.agent.sites.ReentrancyGuard;
import dev.trophic.agent.sites.Watch;
import java.net.HttpURLConnection;
import java.net.SocketTimeoutException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpTimeoutException;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.regex.Pattern;

/** The requests that the JDK's two HTTP clients send. */
final class HttpClientTarget extends Target {
  private static final Flag ADDRESS =
      new Flag("uri", "URI", "The address that is called, without its query string.");
  private static final Flag ADDRESS_PATTERN =
      new Flag("uri-regex-pattern", "REGEX", "A pattern for that address.");

  HttpClientTarget() {
    super(
        "http",
        "Requests from the JDK's HttpClient and HttpURLConnection.",
        List.of(ADDRESS, ADDRESS_PATTERN, RequestTarget.METHOD));
  }

  @Override
  public String normal(Flag flag, String value) {
    return flag == RequestTarget.METHOD ? value.toUpperCase(Locale.ROOT) : value;
  }

  @Override
  public CallSelector selector(Flags flags) {
    Optional<String> address = flags.optional(ADDRESS);
    if (address.isPresent() && !address.get().matches("https?://[^?#]+")) {
      throw Flags.illegal(
          ADDRESS, "an address from 'http' on, with no query string", address.get());
    }
    return new Requests(
        address.map(HttpClientTarget::bare),
        flags.pattern(ADDRESS_PATTERN),
        flags.optional(RequestTarget.METHOD));
  }

  /** Drops the query, and gives a mere host its path. */
  private static String bare(String address) {
    return address.replaceFirst("[?#].*", "").replaceFirst("^[^/]*//[^/]*$", "$0/");
  }

  private record Requests(
      Optional<String> address, Optional<Pattern> pattern, Optional<String> method)
      implements CallSelector {
    /** A connection's public methods run many times for one request, and this private one once. */
    @Override
    public Watch.Calls methods(Function<InterceptedCall, Continuation> listener) {
      return new Watch.Calls(
          "one of the JDK's HTTP clients",
          Set.of("java.net.http.HttpClient", "sun.net.www.protocol.http.HttpURLConnection"),
          each -> each.name().matches(each.isPublic() ? "send(Async)?" : "writeRequests"),
          listener);
    }

    @Override
    public boolean matches(InterceptedCall call) {
      if (call.receiver() instanceof HttpURLConnection connection) {
        return matches(connection.getRequestMethod(), connection.getURL().toString());
      }
      return call.argument(0) instanceof HttpRequest request
          && matches(request.method(), request.uri().toString());
    }

    private boolean matches(String sentMethod, String sentAddress) {
      String called = bare(sentAddress);
      return method.map(sentMethod::equalsIgnoreCase).orElse(true)
          && address.map(called::equals).orElse(true)
          && pattern.map(each -> each.matcher(called).matches()).orElse(true);
    }

    @Override
    public Optional<CallEffect> timeout(InterceptedCall call) {
      if (call.receiver() instanceof HttpURLConnection connection) {
        Duration limit = Duration.ofMillis(connection.getReadTimeout());
        return CallEffect.timeout(limit, () -> new SocketTimeoutException("Read timed out"));
      }
      return Client.timeout(call);
    }

    @Override
    public Optional<Continuation> asynchronously(InterceptedCall call, CallEffect effect) {
      return call.place().member().name().equals("sendAsync")
          ? Optional.of(new Continuation.Answer(Client.later(call, effect)))
          : Optional.empty();
    }
  }

  /** Apart from the rest, because a runtime may lack the module {@code java.net.http}. */
  private static final class Client {
    static Optional<CallEffect> timeout(InterceptedCall call) {
      Duration limit = request(call).timeout().orElse(Duration.ZERO);
      return CallEffect.timeout(limit, () -> new HttpTimeoutException("request timed out"));
    }

    static CompletableFuture<?> later(InterceptedCall call, CallEffect effect) {
      Executor delayed =
          CompletableFuture.delayedExecutor(effect.delay().toMillis(), TimeUnit.MILLISECONDS);
      return CompletableFuture.supplyAsync(
              () -> ReentrancyGuard.around(() -> end(call, effect)), delayed)
          .thenCompose(response -> response);
    }

    @SuppressWarnings("unchecked") // The woven method has the same type for both handlers.
    private static CompletableFuture<?> end(InterceptedCall call, CallEffect effect) {
      try {
        if (effect.ending().of(call, null) instanceof Continuation.Answer answer) {
          return CompletableFuture.completedFuture(answer.value());
        }
      } catch (InjectedException injected) {
        return CompletableFuture.failedFuture(injected.getCause());
      }
      return ((HttpClient) call.receiver())
          .sendAsync(
              request(call),
              (HttpResponse.BodyHandler<Object>) call.argument(1),
              (HttpResponse.PushPromiseHandler<Object>) call.argument(2));
    }

    private static HttpRequest request(InterceptedCall call) {
      return (HttpRequest) Objects.requireNonNull(call.argument(0));
    }
  }
}
