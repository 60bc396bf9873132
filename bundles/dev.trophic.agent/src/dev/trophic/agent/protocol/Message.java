package dev.trophic.agent.protocol;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.jdt.annotation.Nullable;

/**
 * A JSON object, whose values are strings, whole numbers, booleans, messages, and lists of these.
 * Asking for a value that it lacks throws a {@link RejectedException}.
 */
public final class Message {
  private static final JsonFactory JSON =
      new JsonFactoryBuilder()
          .disable(StreamReadFeature.AUTO_CLOSE_SOURCE)
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxNestingDepth(20)
                  .maxDocumentLength(16 << 20)
                  .build())
          .build();

  private final Map<String, Object> values = new LinkedHashMap<>();

  public static Message of(Map<String, String> texts) {
    Message message = new Message();
    message.values.putAll(texts);
    return message;
  }

  /** Reads up to the brace that closes the object. */
  public static Message read(InputStream in) throws IOException {
    try (JsonParser parser = JSON.createParser(in)) {
      try {
        if (parser.nextToken() == JsonToken.START_OBJECT
            && read(parser) instanceof Message message) {
          return message;
        }
        throw malformed(parser, "expected a JSON object");
      } catch (StreamConstraintsException excess) {
        throw malformed(parser, "the JSON is too long or too deep");
      } catch (JsonProcessingException invalid) {
        throw malformed(parser, "this is not valid JSON");
      }
    }
  }

  private static IOException malformed(JsonParser parser, String what) {
    JsonLocation at = parser.currentLocation();
    return new IOException("line " + at.getLineNr() + ", column " + at.getColumnNr() + ": " + what);
  }

  private static Object read(JsonParser parser) throws IOException {
    switch (parser.currentToken()) {
      case START_OBJECT:
        Message message = new Message();
        while (parser.nextToken() != JsonToken.END_OBJECT) {
          String key = parser.currentName();
          parser.nextToken();
          message.with(key, read(parser));
        }
        return message;
      case START_ARRAY:
        List<Object> items = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
          items.add(read(parser));
        }
        return items;
      case VALUE_NUMBER_INT:
        return parser.getLongValue();
      case VALUE_TRUE, VALUE_FALSE:
        return parser.getBooleanValue();
      case VALUE_STRING:
        return parser.getText();
      default:
        throw malformed(parser, "unexpected " + parser.getText());
    }
  }

  public Message with(String key, Object value) {
    values.put(key, value);
    return this;
  }

  public Message with(String key, Optional<?> value) {
    value.ifPresent(present -> values.put(key, present));
    return this;
  }

  public boolean has(String key) {
    return values.containsKey(key);
  }

  public String text(String key) {
    return as(String.class, key, values.get(key));
  }

  public Optional<String> optional(String key) {
    return values.containsKey(key) ? Optional.of(text(key)) : Optional.empty();
  }

  public long number(String key) {
    return as(Number.class, key, values.get(key)).longValue();
  }

  public boolean isSet(String key) {
    return values.containsKey(key) && as(Boolean.class, key, values.get(key));
  }

  public Message message(String key) {
    return as(Message.class, key, values.get(key));
  }

  public <T> List<T> list(String key, Class<T> type) {
    List<?> items = as(List.class, key, values.get(key));
    return items.stream().map(item -> as(type, key, item)).toList();
  }

  /** Like {@link #list}, and empty if the key is missing. */
  public <T> List<T> listIfAny(String key, Class<T> type) {
    return values.containsKey(key) ? list(key, type) : List.of();
  }

  /** This message, unless it has another key than these. */
  public Message only(String... keys) {
    for (String key : values.keySet()) {
      if (!List.of(keys).contains(key)) {
        throw ErrorCode.ILLEGAL_PARAMETER.reject(
            "unknown key '" + key + "'; there are " + String.join(", ", keys));
      }
    }
    return this;
  }

  /** All values, which must be strings. */
  public Map<String, String> texts() {
    Map<String, String> texts = new LinkedHashMap<>();
    values.keySet().forEach(key -> texts.put(key, text(key)));
    return texts;
  }

  private static <T> T as(Class<T> type, String key, @Nullable Object value) {
    if (!type.isInstance(value)) {
      throw value == null
          ? ErrorCode.MISSING_PARAMETER.reject("'" + key + "' is missing")
          : ErrorCode.ILLEGAL_PARAMETER.reject("'" + key + "' is of the wrong type");
    }
    return type.cast(value);
  }

  /** The JSON, on one line. */
  @Override
  public String toString() {
    return json(false);
  }

  public String json(boolean indented) {
    // To bytes, Jackson escapes the half of a character that UTF-8 could not carry.
    ByteArrayOutputStream text = new ByteArrayOutputStream();
    try (JsonGenerator out = JSON.createGenerator(text)) {
      if (indented) {
        out.setPrettyPrinter(
            new DefaultPrettyPrinter().withObjectIndenter(new DefaultIndenter("  ", "\n")));
      }
      write(out, this);
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
    return text.toString(StandardCharsets.UTF_8);
  }

  private static void write(JsonGenerator out, @Nullable Object value) throws IOException {
    if (value instanceof Message message) {
      out.writeStartObject();
      for (Map.Entry<String, Object> entry : message.values.entrySet()) {
        out.writeFieldName(entry.getKey());
        write(out, entry.getValue());
      }
      out.writeEndObject();
    } else if (value instanceof List<?> items) {
      out.writeStartArray();
      for (Object item : items) {
        write(out, item);
      }
      out.writeEndArray();
    } else {
      out.writeObject(value);
    }
  }
}
