package dev.trophic.tests.manifests;

import static dev.trophic.tests.Invocation.trophic;
import static dev.trophic.tests.manifests.ManifestFolder.declarations;
import static dev.trophic.tests.manifests.ManifestFolder.edges;
import static dev.trophic.tests.manifests.ManifestFolder.imported;
import static org.assertj.core.api.Assertions.assertThat;

import dev.trophic.tests.Invocation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What traces give, alone and with manifests. */
class TracesTest {
  private static final String COMPOSE =
      "services: {web: {depends_on: [%s]}, cart: {}, cache: {}, db: {}}";

  private final ManifestFolder files;
  private final StringBuilder lines = new StringBuilder();
  private int requests;
  private int spans;

  TracesTest(@TempDir Path folder) {
    files = new ManifestFolder(folder);
  }

  /**
   * Adds a request to {@code web}, a second after the last.
   *
   * @param calls each a host, with a {@code !} after it if the call fails
   */
  private void request(String route, int status, String... calls) {
    requests++;
    int root = span("web", 0, 2, route, "http.response.status_code", status);
    for (String call : calls) {
      String host = call.replace("!", "");
      int client =
          span(
              "web",
              root,
              call.endsWith("!") ? -3 : 3,
              "GET",
              "url.full",
              "http://me:hunter2@" + host + "/?key=hunter2");
      if ("cartservice".equals(call)) {
        span(host, client, 2, "GET /items", "http.response.status_code", 200);
      }
    }
  }

  /** A kind below 0 marks an error. */
  private int span(String service, int parent, int kind, String name, String key, Object value) {
    lines.append(
        """
        {'resourceSpans':[{'scopeSpans':[{'spans':[{'traceId':'%x','spanId':'%x','parentSpanId':'%x','kind':%s,'name':'%s',\
        'startTimeUnixNano':'%s000000000','endTimeUnixNano':'%s000000000','status':{'code':%s},\
        'attributes':[{'key':'%s','value':{'stringValue':'%s'}}]}]}],\
        'resource':{'attributes':[{'key':'service.name','value':{'stringValue':'%s'}}]}}]}
        """
            .formatted(
                requests,
                ++spans,
                parent,
                Math.abs(kind),
                name,
                requests,
                requests + 1,
                kind < 0 ? 2 : 0,
                key,
                value,
                service)
            .replace('\'', '"'));
    return spans;
  }

  private Path traces() {
    Path file = files.write("traces" + requests + ".jsonl", lines.toString());
    lines.setLength(0);
    return file;
  }

  private Path shop() {
    request("GET /books/17?token=hunter2", 200, "db", "cache");
    request("GET /books/18", 200, "db", "cache!");
    request("GET /books/19", 500, "db!");
    request("POST /cart", 200, "cartservice");
    request("GET /healthz", 200);
    return traces();
  }

  private String update(Path model, Path source) throws IOException {
    Invocation run = trophic("import", source, "--update", model);
    assertThat(run.status()).as(run.err()).isZero();
    return Files.readString(model);
  }

  private static List<String> uses(String model) {
    return edges(new Invocation(0, model, ""));
  }

  @Test
  void tracesAloneGiveCallsJourneysAndShares() {
    Path traces = shop();
    Invocation run = imported(traces);
    assertThat(declarations(run))
        .containsExactlyInAnyOrder(
            "service cartservice",
            "service web uses optional cache, cartservice, db",
            "external cache",
            "external db",
            "journey web-get-books-id weight 75 requires web and db",
            "journey web-post-cart weight 25 requires web and cartservice");
    assertThat(run.out()).contains("3 of 4 requests, 0.6 a second over 5 s");
    assertThat(run.toString()).doesNotContain("hunter2");
    assertThat(trophic("analyze", traces).status()).isZero();
  }

  @Test
  void neitherARetryNorLuckNorAnotherOperationMakesACallOptional() {
    request("GET /a", 200, "retried!", "retried", "lucky!", "partly!");
    request("GET /a", 503, "lucky!");
    request("GET /b", 200, "partly");
    request("GET /b", 404, "refused!");
    assertThat(edges(imported(traces())))
        .containsExactly("web>lucky", "web>partly", "web>refused", "web>retried");
  }

  @Test
  void anUpdateGivesWhatAnImportOfBothDoes() throws IOException {
    Path compose = files.write("compose.yaml", COMPOSE.formatted("cache"));
    Path traces = shop();
    Invocation both = imported(compose, traces, "--no-drill");
    Path model = files.write("m.trophic", imported(compose, "--no-drill").out());
    String merged = update(model, traces);
    assertThat(uses(merged))
        .isEqualTo(edges(both))
        .containsExactly("web?cache", "web>cart", "web>db");
    assertThat(update(model, traces)).isEqualTo(merged);
    assertThat(update(model, compose)).isEqualTo(merged);
    assertThat(update(files.write("both.trophic", both.out()), traces)).isEqualTo(both.out());
  }

  @Test
  void neitherKindOfUpdateTakesAwayWhatTheOtherShowed() throws IOException {
    Path compose =
        files.write(
            "compose.yaml",
            "services: {web: {depends_on: [db, mail, old]}, db: {}, mail: {}, old: {}}");
    Path model = files.write("m.trophic", imported(compose, "--no-drill").out());
    assertThat(uses(update(model, shop()))).contains("web>mail", "web>old", "web?cache");
    files.write("compose.yaml", "services: {web: {depends_on: [mail]}, mail: {}}");
    assertThat(uses(update(model, compose)))
        .containsExactly("web>db", "web>mail", "web?cache", "web>cartservice");
    request("GET /books/1", 200, "cache");
    assertThat(uses(update(model, traces())))
        .containsExactly("web>db", "web>mail", "web?cache", "web>cartservice");
    request("GET /books/1", 500, "cache!");
    assertThat(update(model, traces()))
        .contains("requires web and db and cache")
        .doesNotContain("optional cache");
  }

  @Test
  void aGuessedHostEarnsNoPass() throws IOException {
    Path traces = shop();
    Path manifests = files.write("k.yaml", ManifestFolder.deployment("web", 1));
    String scenario = "\nscenario s { observe cartservice inject zone-b expect survives any 1 }\n";
    String merged = update(files.write("m.trophic", imported(manifests).out()), traces);
    for (String model : List.of(imported(manifests, traces).out(), merged)) {
      assertThat(trophic("check", files.write("m.trophic", model + scenario)).toString())
          .contains("undecided", "only traces show it");
    }
    assertThat(update(files.write("m.trophic", merged), manifests)).isEqualTo(merged);
  }

  @Test
  void aLoadFromTheNotesFollowsThemUpwards() throws IOException {
    request("GET /a", 200);
    request("GET /a", 200, "db");
    String first = imported(traces()).out();
    assertThat(first).contains("// >> load 0.5: requests a second");
    Path model =
        files.write("m.trophic", first.replace("external db", "external db capacity 9 load 0.5"));
    request("GET /a", 200, "db");
    assertThat(update(model, traces())).contains("external db capacity 9 load 1\n");
    request("GET /a", 200);
    request("GET /a", 200, "db");
    assertThat(update(model, traces())).contains("external db capacity 9 load 1\n");
  }

  @Test
  void wholeNumbersMayHaveAPoint() throws IOException {
    Path traces = shop();
    String pointed = Files.readString(traces).replaceAll("(\"(kind|code)\":\\d)", "$1.0");
    assertThat(imported(files.write("my traces.json", pointed)).out())
        .isEqualTo(imported(traces).out());
  }

  @Test
  void theUsersEditsStay() throws IOException {
    Path traces = shop();
    String edited =
        imported(traces)
            .out()
            .replace("\nexternal db", "\nexternal books")
            .replace("cartservice, db", "books")
            .replace("weight 75 requires web and db", "weight 9 requires web and books");
    String after = update(files.write("m.trophic", edited), traces);
    assertThat(uses(after)).containsExactly("web?cache", "web>books");
    assertThat(after).contains("weight 9 requires web and books").doesNotContain("external db");
  }

  @Test
  void faultsAreNamed() throws IOException {
    String whole = Files.readString(shop());
    Map.of(
            whole.substring(0, whole.length() - 9),
            "the JSON ends too early",
            "{\"resourceSpans\": []}",
            "have no span",
            whole.replace("service.name", "name"),
            "no 'service.name'",
            whole.replace("traceId", "x"),
            "lacks its own identifier")
        .forEach(
            (text, message) ->
                assertThat(trophic("import", files.write("bad.json", text)).err())
                    .contains(message));
  }
}
