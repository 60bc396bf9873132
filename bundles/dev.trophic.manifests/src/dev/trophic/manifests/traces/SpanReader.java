package dev.trophic.manifests.traces;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.google.common.collect.Interner;
import com.google.common.collect.Interners;
import dev.trophic.files.FileFailures;
import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.model.diagnostics.Rule;
import dev.trophic.model.semantics.Names;
import dev.trophic.workspace.input.FilePosition;
import dev.trophic.workspace.input.ReadException;
import dev.trophic.workspace.input.TextFiles;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Streams the spans out of OTLP's and Jaeger's JSON, which may be far larger than the memory. */
public final class SpanReader {
  /** The most spans that an import reads. */
  static final int MAX_SPANS = 2_000_000;

  private static final int BEGINNING = 1 << 16;

  private static final Pattern TELLTALE =
      Pattern.compile("\"(resourceSpans|scopeSpans|instrumentationLibrarySpans|spanID)\"\\s*+:");
  private static final Pattern NO_ID = Pattern.compile("0*+");
  private static final Set<String> WRAPPERS =
      Set.of("data", "result", "trace", "batches", "resourceSpans");
  private static final Set<String> HOLDERS = Set.of("scopeSpans", "instrumentationLibrarySpans");

  private final Map<String, List<TraceSpan>> traces = new LinkedHashMap<>();
  private final Interner<String> words = Interners.newStrongInterner();
  private final Interner<TraceSpan.Peer> peers = Interners.newStrongInterner();
  private double firstSecond = Double.POSITIVE_INFINITY;
  private double lastSecond = Double.NEGATIVE_INFINITY;
  private int count;

  SpanReader() {}

  /** Whether a file begins as traces do. */
  public static boolean accepts(Path file) {
    if (!TextFiles.isPipe(file)
        && !(file.toString().matches("(?is).*\\.(jsonl?|ndjson)") && Files.isRegularFile(file))) {
      return false;
    }
    try (InputStream stream = open(file)) {
      String start = new String(stream.readNBytes(BEGINNING), StandardCharsets.UTF_8);
      return TELLTALE.matcher(start).find() && !start.contains("apiVersion:");
    } catch (IOException unreadable) {
      return false;
    }
  }

  private static InputStream open(Path file) throws IOException {
    return TextFiles.isPipe(file)
        ? new ByteArrayInputStream(TextFiles.load(file).text().getBytes(StandardCharsets.UTF_8))
        : Files.newInputStream(file);
  }

  Collection<List<TraceSpan>> traces() {
    return traces.values();
  }

  /** From the start of the first span to the end of the last, or 0 if they have no times. */
  double seconds() {
    return Math.max(0, lastSecond - firstSecond);
  }

  void read(Path file) {
    try (InputStream stream = open(file);
        JsonParser parser = new JsonFactory().createParser(stream)) {
      try {
        while (parser.nextToken() != null) {
          batch(parser, Optional.empty(), file);
        }
      } catch (JsonProcessingException invalid) {
        // Jackson's own message quotes the text, which may be a secret.
        boolean cut = invalid.getOriginalMessage().startsWith("Unexpected end-of-input");
        throw refuse(
            file, parser, Rule.SYNTAX, cut ? "the JSON ends too early" : "this is not valid JSON");
      }
    } catch (IOException failure) {
      throw FilePosition.of(file)
          .refuse(Rule.UNREADABLE_FILE, "cannot read the file: " + FileFailures.reason(failure));
    }
  }

  private static ReadException refuse(Path file, JsonParser parser, Rule rule, String message) {
    JsonLocation place = parser.currentLocation();
    return FilePosition.of(file)
        .refuse(
            rule, message + ", at line " + place.getLineNr() + ", column " + place.getColumnNr());
  }

  /** The emitters of a Jaeger trace have keys. That of an OTLP resource has the empty one. */
  private void batch(JsonParser parser, Optional<Map<String, TraceSpan.Emitter>> outer, Path file)
      throws IOException {
    if (parser.hasToken(JsonToken.START_ARRAY)) {
      while (parser.nextToken() != JsonToken.END_ARRAY) {
        batch(parser, outer, file);
      }
    } else if (parser.hasToken(JsonToken.START_OBJECT)) {
      Map<String, TraceSpan.Emitter> emitters = outer.orElseGet(HashMap::new);
      while (parser.nextToken() != JsonToken.END_OBJECT) {
        String key = parser.currentName();
        parser.nextToken();
        if (WRAPPERS.contains(key) || HOLDERS.contains(key)) {
          batch(parser, HOLDERS.contains(key) ? Optional.of(emitters) : Optional.empty(), file);
        } else {
          field(key, parser, emitters, file);
        }
      }
    }
  }

  private void field(
      String key, JsonParser parser, Map<String, TraceSpan.Emitter> emitters, Path file)
      throws IOException {
    if ("spans".equals(key) && parser.hasToken(JsonToken.START_ARRAY)) {
      while (parser.nextToken() != JsonToken.END_ARRAY) {
        if (++count > MAX_SPANS) {
          throw refuse(
              file,
              parser,
              Rule.TOO_LARGE,
              "an import reads "
                  + Phrases.count(MAX_SPANS, "span")
                  + "; take a shorter time, for these go on");
        } else if (!span(JsonValue.read(parser), emitters)) {
          throw refuse(
              file,
              parser,
              Rule.INVALID_MANIFEST,
              "a span lacks its own identifier or that of its trace");
        }
      }
    } else if ("resource".equals(key)) {
      SpanAttributes attributes = attributes(JsonValue.read(parser).get("attributes"));
      name(
          emitters,
          "",
          attributes.first(
              "k8s.deployment.name", "k8s.statefulset.name", "k8s.daemonset.name", "service.name"));
    } else if ("processes".equals(key)) {
      JsonValue.read(parser)
          .fields()
          .forEach(
              (id, process) ->
                  name(
                      emitters,
                      id,
                      Optional.of(
                              attributes(process.get("tags"))
                                  .first(
                                      "k8s.deployment.name",
                                      "k8s.statefulset.name",
                                      "k8s.daemonset.name"))
                          .filter(each -> !each.isEmpty())
                          .orElse(process.get("serviceName").text())));
    } else {
      parser.skipChildren();
    }
  }

  private void name(Map<String, TraceSpan.Emitter> emitters, String id, String service) {
    emitters.computeIfAbsent(id, key -> new TraceSpan.Emitter()).service =
        words.intern(Names.normalize(service.strip()));
  }

  /** Returns whether it is one. */
  private boolean span(JsonValue span, Map<String, TraceSpan.Emitter> emitters) {
    String trace = span.get("traceId", "traceID").text();
    String id = span.get("spanId", "spanID").text();
    SpanAttributes attributes = attributes(span.get("attributes", "tags"));
    TraceSpan.Role role = role(span.get("kind").text() + attributes.first("span.kind"));
    String status = span.get("status").get("code").text();
    String parent = span.get("parentSpanId", "parentSpanID").text();
    for (JsonValue reference : span.get("references").items()) {
      if (parent.isEmpty() && reference.get("traceID").text().equals(trace)) {
        parent = reference.get("spanID").text();
      }
    }
    time(span);
    traces
        .computeIfAbsent(trace, key -> new ArrayList<>(2))
        .add(
            new TraceSpan(
                id,
                NO_ID.matcher(parent).matches() ? "" : parent,
                emitters.computeIfAbsent(
                    span.get("processID").text(), key -> new TraceSpan.Emitter()),
                role,
                role == TraceSpan.Role.CLIENT
                    ? ""
                    : words.intern(attributes.operation(span.get("name", "operationName").text())),
                peers.intern(
                    role == TraceSpan.Role.SERVER ? new TraceSpan.Peer("", "") : attributes.peer()),
                attributes.outcome("2".equals(status) || status.endsWith("ERROR"))));
    return !trace.isEmpty() && !id.isEmpty();
  }

  private static TraceSpan.Role role(String kind) {
    String word = kind.toUpperCase(Locale.ROOT);
    for (TraceSpan.Role role : TraceSpan.Role.values()) {
      if (word.endsWith(role.name()) || word.equals(String.valueOf(role.ordinal() + 1))) {
        return role;
      }
    }
    return TraceSpan.Role.INTERNAL;
  }

  private void time(JsonValue span) {
    double start =
        span.get("startTimeUnixNano").number() / 1e9 + span.get("startTime").number() / 1e6;
    if (start > 0) {
      firstSecond = Math.min(firstSecond, start);
      lastSecond =
          Math.max(
              lastSecond,
              Math.max(
                  span.get("endTimeUnixNano").number() / 1e9,
                  start + span.get("duration").number() / 1e6));
    }
  }

  private static SpanAttributes attributes(JsonValue list) {
    Map<String, String> values = new HashMap<>();
    for (JsonValue entry : list.items()) {
      JsonValue value = entry.get("value");
      values.put(
          entry.get("key").text(),
          value.text() + value.get("stringValue", "intValue", "boolValue").text());
    }
    return new SpanAttributes(values);
  }
}
