package dev.trophic.agent.faults;

import dev.trophic.agent.sites.Continuation;
import dev.trophic.agent.sites.InterceptedCall;
import dev.trophic.agent.sites.TypeNames;
import dev.trophic.agent.sites.Watch;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** The requests that reach a servlet. It never reads their parameters, which would eat a body. */
final class ServletTarget extends RequestTarget {
  private static final Set<String> SERVLETS =
      Set.of("javax.servlet.Servlet", "jakarta.servlet.Servlet");
  private static final Set<String> REQUESTS =
      Set.of("javax.servlet.http.HttpServletRequest", "jakarta.servlet.http.HttpServletRequest");

  ServletTarget() {
    super("servlet", "Requests to servlets, of javax or jakarta.");
  }

  @Override
  Watch.Calls methods(Function<InterceptedCall, Continuation> listener) {
    return new Watch.Calls(
        "a servlet",
        SERVLETS,
        method ->
            method.name().equals("service")
                && method.parameters().size() == 2
                && !method.isStatic(),
        listener);
  }

  @Override
  Optional<Request> request(InterceptedCall call) {
    Object request = call.argument(0);
    if (request == null) {
      return Optional.empty();
    }
    return TypeNames.ancestor(request.getClass(), REQUESTS)
        .map(
            type ->
                Request.of(
                    TypeNames.get(request, type, "getMethod"),
                    TypeNames.get(request, type, "getRequestURI"),
                    TypeNames.get(request, type, "getQueryString")));
  }
}
