package dev.trophic.drill.steps;

import dev.trophic.model.TimeSpan;
import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.model.drills.Connection;
import dev.trophic.model.drills.Request;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.ConnectException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.net.UnknownHostException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.channels.UnresolvedAddressException;
import java.nio.charset.StandardCharsets;
import java.security.cert.CertificateException;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.eclipse.jdt.annotation.Nullable;

/**
 * The steps that go over the network. A refusal or a silence is a no, since that is how a failed
 * server answers. An unknown host or an untrusted certificate says nothing of the server.
 */
final class Network {
  private static final int MAX_BODY = 16 << 20;

  /** A reply, or the answer for the lack of one. */
  record Reply(Answer delivery, int status, String body) {}

  private final HttpClient client =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  Answer ask(Request request, Stop stop) {
    Reply reply =
        send(
            request.getUrl(),
            Objects.requireNonNullElse(request.getMethod(), "GET"),
            request.getBody(),
            request.getTimeout(),
            stop);
    Integer wanted = request.getStatus();
    if (!reply.delivery().isYes()) {
      return reply.delivery();
    } else if (wanted == null ? reply.status() >= 400 : reply.status() != wanted) {
      return Answer.no("answered with status " + reply.status());
    }
    return request.getContent() == null || reply.body().contains(request.getContent())
        ? Answer.YES
        : Answer.no("answered without " + Phrases.quote(Phrases.printable(request.getContent())));
  }

  Reply send(String url, String method, @Nullable String body, TimeSpan timeout, Stop stop) {
    ByteArrayOutputStream received = new ByteArrayOutputStream();
    CompletableFuture<HttpResponse<Void>> exchange;
    try {
      HttpRequest.Builder request =
          HttpRequest.newBuilder(URI.create(url))
              .method(
                  method,
                  body == null
                      ? HttpRequest.BodyPublishers.noBody()
                      : HttpRequest.BodyPublishers.ofString(body));
      if (body != null && body.matches("(?s)\\s*[{\\[].*")) {
        request.header("Content-Type", "application/json");
      }
      exchange =
          client.sendAsync(
              request.build(),
              HttpResponse.BodyHandlers.ofByteArrayConsumer(
                  chunk ->
                      chunk
                          .filter(bytes -> received.size() < MAX_BODY)
                          .ifPresent(received::writeBytes)));
    } catch (IllegalArgumentException invalid) {
      return new Reply(Answer.unknown("has no valid URL"), 0, "");
    }
    Answer delivery = outcome(exchange, timeout, stop);
    return new Reply(
        delivery,
        delivery.isYes() ? exchange.join().statusCode() : 0,
        received.toString(StandardCharsets.UTF_8));
  }

  Answer connect(Connection connection, Stop stop) {
    // Looking up a name cannot be given a timeout, so it has a thread of its own.
    CompletableFuture<Boolean> attempt = new CompletableFuture<>();
    try (Socket socket = new Socket()) {
      Thread thread =
          new Thread(() -> connect(socket, connection.getAddress(), attempt), "trophic-drill-tcp");
      thread.setDaemon(true);
      thread.start();
      return outcome(attempt, connection.getTimeout(), stop);
    } catch (IOException unclosed) {
      return Answer.unknown("could not run: " + unclosed.getMessage());
    }
  }

  private static void connect(Socket socket, String address, CompletableFuture<Boolean> attempt) {
    try {
      URI parsed = URI.create("tcp://" + address);
      socket.connect(new InetSocketAddress(parsed.getHost(), parsed.getPort()));
      attempt.complete(true);
    } catch (IOException | IllegalArgumentException failure) {
      attempt.completeExceptionally(failure);
    }
  }

  private static Answer outcome(CompletableFuture<?> attempt, TimeSpan timeout, Stop stop) {
    try {
      if (!stop.await(attempt, timeout.duration())) {
        return Answer.no("gave no answer within " + timeout);
      }
      attempt.join();
      return Answer.YES;
    } catch (CompletionException failure) {
      return explain(failure.getCause());
    } finally {
      attempt.cancel(true);
    }
  }

  private static Answer explain(Throwable failure) {
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      if (cause instanceof UnresolvedAddressException || cause instanceof UnknownHostException) {
        return Answer.unknown("names an unknown host");
      } else if (cause instanceof CertificateException
          || cause instanceof IllegalArgumentException) {
        return Answer.unknown(
            "could not run: " + Phrases.printable(String.valueOf(cause.getMessage())));
      }
    }
    return Answer.no(
        failure instanceof ConnectException ? "could not connect" : "lost its connection");
  }
}
