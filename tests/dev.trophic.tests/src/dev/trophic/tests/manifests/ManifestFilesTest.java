package dev.trophic.tests.manifests;

import static dev.trophic.tests.Invocation.trophic;
import static dev.trophic.tests.manifests.ManifestFolder.deployment;
import static dev.trophic.tests.manifests.ManifestFolder.edges;
import static dev.trophic.tests.manifests.ManifestFolder.imported;
import static org.assertj.core.api.Assertions.assertThat;

import dev.trophic.tests.Invocation;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Files as people save them, and files that would never end. */
class ManifestFilesTest {
  private static final String COMPOSE =
      """
      services:
        café:
          env_file: app.env
          depends_on:
            - 数据库
          command: >
            run
            --host ${T_CACHE}
        数据库:
        cache:
        mq:
      """;

  private final ManifestFolder files;

  ManifestFilesTest(@TempDir Path folder) {
    files = new ManifestFolder(folder);
  }

  @Test
  void aFindingOnAFolderIsInTheFileThatItComesFrom() {
    Path db = files.write("app/db.yaml", ManifestFolder.deployment("db", 1));
    Path web = files.write("app/web.yaml", ManifestFolder.deployment("web", 1, "db"));
    assertThat(Invocation.trophic("check", web.getParent()).err())
        .contains(db + ":2:1: info: 'db'");
  }

  static Stream<UnaryOperator<String>> savings() {
    return Stream.of(
        text -> text.replace("\n", "\r\n"),
        text -> "\uFEFF" + text,
        text -> Normalizer.normalize(text, Normalizer.Form.NFD),
        text -> text.replace(":\n", ":\t\n\t\n").replace(": ", ":\t"),
        text -> text.replace("\n  ", "\n\u00A0\u00A0"),
        String::stripTrailing);
  }

  @ParameterizedTest
  @MethodSource("savings")
  void theWayOfSavingChangesNothing(UnaryOperator<String> save) {
    assertThat(edges(compose(UnaryOperator.identity())))
        .containsExactly("café>数据库", "café>mq", "café>cache");
    // A warning has the line of its service, which blank lines move.
    assertThat(compose(save).toString().replaceAll(":\\d+:", ":"))
        .isEqualTo(compose(UnaryOperator.identity()).toString().replaceAll(":\\d+:", ":"));
    String yaml = deployment("web", 2, "db") + deployment("db", 1);
    assertThat(imported(files.write("A.YAML", save.apply(yaml)))).isEqualTo(files.read(yaml));
    assertThat(imported(files.write("B.JSON", save.apply(ManifestFolder.cluster()))))
        .isEqualTo(imported(files.write("c.json", ManifestFolder.cluster())));
  }

  @Test
  void blankDocumentsAndCommentsChangeNothing() {
    for (String yaml : List.of("services: {a: {}}\n", deployment("web", 1))) {
      String emoji = "# " + "🙂".repeat(1500) + "\n#" + "🙂".repeat(1500) + "\n";
      assertThat(files.read("---\n" + emoji + "---\n" + yaml + "---\n\n---\n...\n"))
          .isEqualTo(files.read(yaml));
    }
  }

  @Test
  void manyAliasesAreFineButABombIsNot() {
    String many =
        IntStream.range(0, 300)
            .mapToObj(index -> "  s" + index + ": *a\n")
            .collect(Collectors.joining());
    assertThat(files.read("x-a: &a {image: x}\nservices:\n" + many).err()).contains("300 services");
    StringBuilder bomb = new StringBuilder("services: {a: {}}\nx-0: &a0 [x]\n");
    for (int level = 1; level < 40; level++) {
      bomb.append("x-%1$s: &a%1$s [*a%2$s, *a%2$s, *a%2$s]\n".formatted(level, level - 1));
    }
    files.refused(bomb.toString(), "the aliases expand to more than the limit");
    files.refused("services: &s {a: *s}", "no complete anchor");
    files.refused("services: " + "[".repeat(5000), "nested 200 deep");
  }

  @Test
  void variablesAndIncludesCannotGrowWithoutEnd() {
    for (int level = 0; level < 20; level++) {
      files.write(level + ".yaml", "include: [%1$s.yaml, %1$s.yaml]".formatted(level + 1));
    }
    files.write("20.yaml", "services: {a: {}}");
    files.refused("include: [0.yaml]", "can load 1,000 files");
    files.write("20.yaml", "include: [./sub/../compose.yaml]");
    files.refused("include: [0.yaml]", "in a cycle");
    files.write(".env", "T_A=0123456789\n" + "T_A=$T_A$T_A\n".repeat(60));
    files.refused("services: {a: {}}", "more than the limit of 64 MiB");
  }

  @Test
  void brokenFilesAreRefusedWithTheirLine() {
    files.refused("services:\n\ta: {}", ":2:1: error: this is not valid YAML: indent with spaces");
    files.refused("kind: Pod\nmetadata:\n  name: {{ .Values.name }}", "'helm template'");
    Invocation run =
        trophic("import", files.write("a.json", "{\"apiVersion\": \"v1\",\n\"a\": hunter2}"));
    assertThat(run.err()).contains("a.json:2:", "not valid JSON").doesNotContain("hunter2");
    assertThat(files.read("services:\n  a: {}\n  a: {}").err())
        .contains(":3:3: warning: this key is repeated");
  }

  private Invocation compose(UnaryOperator<String> save) {
    files.write(".env", save.apply("T_CACHE=cache\n"));
    files.write("app.env", save.apply("MQ_HOST=\"mq\"\n"));
    return files.read(save.apply(COMPOSE));
  }
}
