package dev.trophic.tests.ide;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.trophic.language.edit.TextEdit;
import dev.trophic.model.diagnostics.Position;
import dev.trophic.model.diagnostics.SourceText;
import dev.trophic.model.diagnostics.Span;
import dev.trophic.tests.Checkout;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** {@code trophic lsp} as a process of its own, with a client that shares no code with it. */
@Timeout(60)
class LanguageServerTest {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final Map<String, String> DOCUMENT = Map.of("uri", "file:///shop.trophic");

  private final Process server;
  private int lastId;

  LanguageServerTest() throws IOException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String jar = Checkout.ROOT.resolve("releng/dev.trophic.dist/target/trophic.jar").toString();
    server =
        new ProcessBuilder(java, "-jar", jar, "lsp", "--stdio")
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    assertThat(
            request(
                    "initialize",
                    Map.of(
                        "capabilities",
                        Map.of("workspace", Map.of("codeLens", Map.of("refreshSupport", true)))))
                .at("/result/capabilities/renameProvider")
                .asBoolean())
        .isTrue();
  }

  @AfterEach
  void end() {
    server.destroyForcibly();
  }

  @Test
  void flagsTheFlawFixesItAndShowsTheFiguresMove() throws IOException, InterruptedException {
    String flawed = Files.readString(Checkout.example("shop/flawed.trophic"));
    open(flawed);
    JsonNode shared = diagnostics("shared-host");
    JsonNode fix =
        ask(
                "codeAction",
                Map.of("range", shared.get("range"), "context", Map.of("diagnostics", List.of())))
            .get(0);
    assertThat(fix.get("title").asText()).startsWith("Spread 'payment'");

    String fixed = apply(flawed, fix.at("/edit/changes").get(DOCUMENT.get("uri")));
    send(
        Map.of(
            "method",
            "textDocument/didChange",
            "params",
            Map.of(
                "textDocument",
                Map.of("uri", DOCUMENT.get("uri"), "version", 2),
                "contentChanges",
                List.of(Map.of("text", fixed)))));
    JsonNode published = receive(message -> message.at("/params/version").asInt() == 2);
    assertThat(published.findValuesAsText("code"))
        .isNotEmpty()
        .doesNotContain("shared-host", "unmet-expectation");
    // The server asks once with the diagnostics, and once more with the refined figures.
    receive(message -> message.path("method").asText().equals("workspace/codeLens/refresh"));
    receive(message -> message.path("method").asText().equals("workspace/codeLens/refresh"));
    assertThat(ask("codeLens", Map.of()).findValuesAsText("title"))
        .anyMatch(title -> title.startsWith("robustness 0.3333 · ✓ expectations hold"))
        .contains("not injected · blast radius 3 · single point of failure for purchase")
        .doesNotContain("not injected · blast radius 0");

    Map<String, Integer> end = Map.of("line", Integer.MAX_VALUE, "character", Integer.MAX_VALUE);
    Map<String, Object> whole = Map.of("start", Map.of("line", 0, "character", 0), "end", end);
    assertThat(
            ask("codeAction", Map.of("range", whole, "context", Map.of("diagnostics", List.of()))))
        .isNotEmpty();

    request("shutdown", Map.of());
    assertThat(
            request("textDocument/codeLens", Map.of("textDocument", DOCUMENT))
                .at("/error/code")
                .asInt())
        .isEqualTo(-32600);
    send(Map.of("method", "exit"));
    assertThat(server.waitFor()).isZero();
  }

  @Test
  void answersQuestionsAboutATextAndEndsWithItsClient() throws IOException, InterruptedException {
    String text = "/* 😀 */ vm  böx\r\nservice web\r\n  on böx\r\n";
    open(text);
    Map<String, Object> mention = Map.of("position", Map.of("line", 2, "character", 6));
    assertThat(ask("definition", mention).at("/0/range/start").toString())
        .isEqualTo("{\"line\":0,\"character\":13}");
    assertThat(ask("documentHighlight", mention)).hasSize(2);
    assertThat(ask("hover", mention).at("/contents/value").asText()).startsWith("vm böx\nUp while");
    assertThat(ask("completion", mention).findValuesAsText("label")).containsExactly("böx");
    assertThat(ask("documentSymbol", Map.of()).findValuesAsText("name"))
        .containsExactly("böx", "web");
    assertThat(ask("foldingRange", Map.of()).findValuesAsText("endLine")).containsExactly("2");
    assertThat(ask("semanticTokens/full", Map.of()).get("data").toString()).startsWith("[0,0,8,");
    assertThat(
            apply(
                text,
                ask("formatting", Map.of("options", Map.of("tabSize", 4, "insertSpaces", true)))))
        .contains("vm böx\r\n");
    JsonNode renamed =
        ask("rename", Map.of("position", mention.get("position"), "newName", "host"));
    assertThat(apply(text, renamed.get("changes").get(DOCUMENT.get("uri"))))
        .isEqualTo(text.replace("böx", "host"));
    assertThat(
            request(
                    "textDocument/rename",
                    Map.of(
                        "textDocument",
                        DOCUMENT,
                        "position",
                        mention.get("position"),
                        "newName",
                        "web"))
                .at("/error/message")
                .asText())
        .contains("'web'");

    server.getOutputStream().close();
    assertThat(server.waitFor()).isOne();
  }

  @Test
  void followsTheFilesOfAModel(@TempDir Path folder) throws IOException {
    Path base = Files.writeString(folder.resolve("base.trophic"), "vm node\n");
    Path top = folder.resolve("top.trophic");
    String topText = "include \"base.trophic\"\nservice web on node\n";
    Map<String, String> topId = Map.of("uri", top.toUri().toString());
    open(top.toUri().toString(), topText);
    Map<String, Object> mention =
        Map.of(
            "textDocument",
            topId,
            "position",
            Map.of("line", 1, "character", 16),
            "newName",
            "host");
    assertThat(request("textDocument/definition", mention).at("/result/0/uri").asText())
        .isEqualTo(base.toUri().toString());
    JsonNode changes = request("textDocument/rename", mention).at("/result/changes");
    assertThat(apply("vm node\n", changes.get(base.toUri().toString()))).isEqualTo("vm host\n");
    assertThat(apply(topText, changes.get(topId.get("uri")))).endsWith("on host\n");

    open(base.toUri().toString(), "vm unsaved\n");
    JsonNode published =
        receive(
            message ->
                message.at("/params/uri").asText().equals(topId.get("uri"))
                    && message.findValuesAsText("code").contains("unknown-name"));
    assertThat(published.at("/params/diagnostics/0/range/start/line").asInt()).isOne();
  }

  private static String apply(String text, JsonNode edits) {
    SourceText source = new SourceText("", text);
    ToIntFunction<JsonNode> offset =
        at ->
            source.offset(
                new Position(at.get("line").asInt() + 1, at.get("character").asInt() + 1));
    return TextEdit.apply(
        text,
        edits
            .valueStream()
            .map(
                edit ->
                    new TextEdit(
                        Span.between(
                            offset.applyAsInt(edit.at("/range/start")),
                            offset.applyAsInt(edit.at("/range/end"))),
                        edit.get("newText").asText()))
            .toList());
  }

  private void open(String text) throws IOException {
    open(DOCUMENT.get("uri"), text);
  }

  private void open(String uri, String text) throws IOException {
    send(
        Map.of(
            "method",
            "textDocument/didOpen",
            "params",
            Map.of(
                "textDocument",
                Map.of("uri", uri, "languageId", "trophic", "version", 1, "text", text))));
  }

  private JsonNode diagnostics(String code) throws IOException {
    return receive(message -> message.findValuesAsText("code").contains(code))
        .at("/params/diagnostics")
        .valueStream()
        .filter(each -> each.get("code").asText().equals(code))
        .findFirst()
        .orElseThrow();
  }

  private JsonNode ask(String method, Map<String, ?> parameters) throws IOException {
    Map<String, Object> all = new HashMap<>(parameters);
    all.put("textDocument", DOCUMENT);
    return request("textDocument/" + method, all).required("result");
  }

  private JsonNode request(String method, Map<String, ?> parameters) throws IOException {
    int id = ++lastId;
    send(Map.of("id", id, "method", method, "params", parameters));
    return receive(message -> message.path("id").asInt() == id && !message.has("method"));
  }

  private void send(Map<String, ?> message) throws IOException {
    Map<String, Object> all = new HashMap<>(message);
    all.put("jsonrpc", "2.0");
    byte[] body = JSON.writeValueAsBytes(all);
    server
        .getOutputStream()
        .write(("Content-Length: " + body.length + "\r\n\r\n").getBytes(StandardCharsets.US_ASCII));
    server.getOutputStream().write(body);
    server.getOutputStream().flush();
  }

  private JsonNode receive(Predicate<JsonNode> wanted) throws IOException {
    while (true) {
      StringBuilder header = new StringBuilder();
      while (!header.toString().endsWith("\r\n\r\n")) {
        int next = server.getInputStream().read();
        assertThat(next).as("the server's output after %s", header).isNotNegative();
        header.append((char) next);
      }
      int length = Integer.parseInt(header.toString().replace("Content-Length:", "").strip());
      JsonNode message = JSON.readTree(server.getInputStream().readNBytes(length));
      if (wanted.test(message)) {
        return message;
      }
    }
  }
}
