package dev.trophic.tests.drills;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Iterators;
import dev.trophic.tests.Checkout;
import dev.trophic.tests.Invocation;
import dev.trophic.tests.Mutator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Iterator;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The history is only ever added to, and opens whatever has happened to it. */
class HistoryTest {
  private static final Path STORED = Checkout.ROOT.resolve("tests/stored/drill-history-1");

  @TempDir private Path folder;

  private Path model;
  private Path history;
  private String stored;

  @BeforeEach
  void copyTheStoredHistory() throws IOException {
    model = Files.copy(STORED.resolve("shop.trophic"), folder.resolve("shop.trophic"));
    history = Files.copy(STORED.resolve("shop.drills.jsonl"), folder.resolve("shop.drills.jsonl"));
    stored = Files.readString(history);
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n"})
  void theFirstFormatOpensWhole(String lineEnd) throws IOException {
    Files.writeString(
        history, ("\n".equals(lineEnd) ? "" : "\uFEFF") + stored.replace("\n", lineEnd));

    Invocation list = drill("--list", "--format", "json");
    JsonNode first =
        drill("--show", list.json().findValue("id").asText(), "--format", "json").json();

    assertThat(list.err()).isEmpty();
    assertThat(list.json().findValuesAsText("verdict")).containsExactly("failed", "unfinished");
    assertThat(first.findValuesAsText("proposal")).containsExactly("service web uses db");
    assertThat(first.at("/indicators/measured/sensitivity/0/sensitivity").asDouble()).isOne();
    assertThat(drill("--recover", "--dry-run").out())
        .contains("run \"rm\" \"-f\" \"fault\" within 1 min", "run \"rm\" \"-f\" \"built\"");
  }

  @Test
  void aLineThatACrashCutShortCostsOnlyItself() throws IOException {
    String torn = stored + "{\"version\":1,\"id\":\"x\",\"ev";
    Files.writeString(history, torn);

    Invocation recovery = drill("--recover", "--forget");

    assertThat(recovery.err())
        .contains("damaged and left out: line " + (stored.lines().count() + 1));
    assertThat(Files.readString(history)).startsWith(torn + "\n");
    assertThat(drill("--list", "--format", "json").json().findValuesAsText("verdict"))
        .containsExactly("failed", "aborted");
  }

  @Test
  void aLaterFormatIsRefusedAndLeftAlone() throws IOException {
    String later = stored + "{\"version\": 2, \"event\": \"unheard-of\"}\n";
    Files.writeString(history, later);

    assertThat(drill("--sequence", "db").err()).contains("needs a later release");
    assertThat(history).hasContent(later);
  }

  @Test
  void aDrillThatCannotBeRecordedDoesNotBegin() throws IOException {
    Files.delete(history);
    Files.createSymbolicLink(history, folder.resolve("missing/folder"));

    assertThat(drill("--sequence", "db").err()).contains("cannot write");
    assertThat(folder.toFile().list())
        .containsExactlyInAnyOrder("shop.trophic", "shop.drills.jsonl");
  }

  @Test
  void aWorkFolderThatIsNoPathIsDamage() throws IOException {
    Files.writeString(history, stored.replace("\"work\":\"", "\"work\":\"\\u0000"));

    Invocation recovery = drill("--recover", "--forget");

    assertThat(recovery.err()).contains("damaged and left out");
    assertThat(recovery.status()).isZero();
  }

  /** No recovery here runs a step, since a damaged one could be any command. */
  @Test
  void aDamagedHistoryIsReadOrExplained() {
    String first = stored.replaceFirst("(?s).*?\"id\":\"(.*?)\".*", "$1");
    Iterator<String> formats = Iterators.cycle("text", "json", "junit", "html");
    Set<Boolean> warned = new HashSet<>();
    new Mutator(stored, "\"web\"", "[\"db\",\"db\"]", "{\"web\":1e999}", "\"PASSED\"", "\"ALL\"")
        .forEach(
            60,
            damaged -> {
              Files.writeString(history, damaged);
              String messages =
                  drill("--show", first, "--format", formats.next()).err()
                      + drill("--list").err()
                      + drill("--recover", "--dry-run").err()
                      + drill("--recover", "--forget").err();
              assertThat(messages).doesNotContain("internal error", "Exception");
              warned.add(messages.contains("damaged and left out: line"));
            });
    assertThat(warned).contains(true, false);
  }

  private Invocation drill(Object... options) {
    return Invocation.trophic(
        Stream.concat(Stream.of("drill", model), Stream.of(options)).toArray());
  }
}
