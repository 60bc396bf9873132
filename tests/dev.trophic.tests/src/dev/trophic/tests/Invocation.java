package dev.trophic.tests;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.trophic.cli.Main;
import dev.trophic.cli.Terminal;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** One run of the command line, inside this process. */
public record Invocation(int status, String out, String err) {
  public static Invocation trophic(Object... arguments) {
    return run(false, arguments);
  }

  public static Invocation run(boolean colour, Object... arguments) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    String[] words = Arrays.stream(arguments).map(Object::toString).toArray(String[]::new);
    int status = Main.run(new Terminal(out, new PrintWriter(err), colour, false), words);
    return new Invocation(status, out.toString(), err.toString());
  }

  /** The first scenario of a command's JSON. */
  public static JsonNode scenario(Object... arguments) {
    Invocation run =
        trophic(Stream.concat(Arrays.stream(arguments), Stream.of("--format", "json")).toArray());
    assertThat(run.status()).as(run.err()).isZero();
    return run.json().get("scenarios").get(0);
  }

  public JsonNode json() {
    try {
      return new ObjectMapper().readTree(out);
    } catch (JsonProcessingException invalid) {
      throw new AssertionError(this.toString(), invalid);
    }
  }

  public static List<String> texts(JsonNode array) {
    return array.valueStream().map(JsonNode::asText).toList();
  }
}
