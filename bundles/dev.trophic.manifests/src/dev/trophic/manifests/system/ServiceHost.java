package dev.trophic.manifests.system;

import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A host name that may be that of a Service in a cluster.
 *
 * @param namespace empty for the caller's own
 * @param onePod whether it names only one Pod of the Service
 * @param certain whether it has {@code .svc}, without which the namespace may be a public domain
 */
public record ServiceHost(String service, String namespace, boolean onePod, boolean certain) {
  private static final Pattern FORM =
      Pattern.compile(
          "(?:(?<pod>[^.]+-\\d+)\\.)?(?<service>[^.]+)(?:\\.(?<namespace>[^.]+)(?<svc>\\.svc(?:\\.[^.]+\\.local)?)?)?");

  public static Optional<ServiceHost> parse(String host) {
    Matcher parts = FORM.matcher(host);
    return parts.matches()
        ? Optional.of(
            new ServiceHost(
                parts.group("service"),
                Objects.toString(parts.group("namespace"), ""),
                parts.group("pod") != null,
                parts.group("svc") != null))
        : Optional.empty();
  }
}
