package dev.trophic.drill.history;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.trophic.drill.DrillException;
import java.time.Instant;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;

/** An event as the history stores it: one JSON object, which names its drill and its format. */
record Line(String id, Instant time, Event event) {
  private static final int VERSION = 1;
  private static final Gson GSON = new GsonBuilder().disableHtmlEscaping().create();
  private static final Map<String, Class<?>> EVENTS =
      Arrays.stream(Event.class.getPermittedSubclasses())
          .collect(Collectors.toMap(Line::name, type -> type));

  /**
   * Empty if the text is damaged, as after a crash half-way through writing it.
   *
   * @throws DrillException if a later release wrote it, whose debts this one might miss
   */
  static Optional<Line> parse(String text) {
    int version;
    try {
      JsonObject json = JsonParser.parseString(text).getAsJsonObject();
      version = json.get("version").getAsInt();
      if (version <= VERSION) {
        Class<?> type = Objects.requireNonNull(EVENTS.get(json.get("event").getAsString()));
        Event event = Event.class.cast(Objects.requireNonNull(GSON.fromJson(json, type)));
        return Optional.of(
            new Line(
                json.get("id").getAsString(),
                Instant.parse(json.get("time").getAsString()),
                event));
      }
    } catch (RuntimeException damaged) {
      return Optional.empty();
    }
    throw new DrillException(
        "its format is " + version + ", which needs a later release of Trophic");
  }

  String text() {
    JsonObject json = new JsonObject();
    json.addProperty("version", VERSION);
    json.addProperty("id", id);
    json.addProperty("time", time.toString());
    json.addProperty("event", name(event.getClass()));
    GSON.toJsonTree(event).getAsJsonObject().asMap().forEach(json::add);
    return GSON.toJson(json);
  }

  private static String name(Class<?> event) {
    return event.getSimpleName().toLowerCase(Locale.ROOT);
  }
}
