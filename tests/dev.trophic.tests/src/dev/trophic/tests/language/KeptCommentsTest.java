package dev.trophic.tests.language;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trophic.language.TrophicLanguage;
import dev.trophic.language.edit.ModelEditor;
import dev.trophic.language.edit.TextEdit;
import dev.trophic.language.ide.assist.Fixes;
import dev.trophic.language.ide.text.ParsedText;
import dev.trophic.model.Component;
import dev.trophic.model.diagnostics.Document;
import dev.trophic.model.diagnostics.Finding;
import dev.trophic.model.diagnostics.SourceSet;
import dev.trophic.model.diagnostics.SourceText;
import dev.trophic.model.semantics.Clause;
import dev.trophic.model.semantics.Instance;
import dev.trophic.model.semantics.Kind;
import dev.trophic.model.semantics.Notation;
import dev.trophic.model.semantics.Parts;
import dev.trophic.setup.Trophic;
import dev.trophic.tests.Models;
import dev.trophic.workspace.ImportOptions;
import dev.trophic.workspace.Observations;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Comments are strewn between the tokens of a model. Each edit must keep them all, in their order,
 * and give the same model as it does without them.
 */
class KeptCommentsTest {
  private static final String MODEL =
      """
      zone a zone b vm n1 in a vm n2 in a vm n3[2] in b
      service db[2] on n1, n2 quorum 1 mttf 1 y
      service cache on n3[1] tags t, u
      service web[2] on n1, n2 uses db, optional cache requires (db or cache) and 1 of (n1, n2)
      scenario s { observe web, cache inject zone, n1 except n2 expect survives any 1 }
      """;
  private static final List<String> HOSTS =
      List.of("n1", "n1, n3", "n3[2], n1, n2", "any n1, n2", "n1, n2, n3[1]", "n2");
  private static final List<String> FORMULAS =
      List.of("db", "not db", "db or n1", "(db or cache) and 1 of (n1, n2) and a", "1 of (n1, n2)");
  private static final Pattern TOKEN = Pattern.compile("(?m)^//.*\n|[\\w.-]+|\\S");
  private static final Pattern COMMENT = Pattern.compile("// c\\d+|/\\* c\\d+\\s+\\*/");
  private static final List<String> GAPS =
      List.of(" // c%d\n", "\n  // c%d\n  ", "/* c%d */", " /* c%d\n */ ", "// c%d\n    ", "\n");

  private final Random random = new Random(1);

  @Test
  void theEditorKeepsEveryComment() {
    for (int round = 0; round < 400; round++) {
      long seed = random.nextLong();
      assertKept(MODEL, text -> edit(text, new Random(seed)));
    }
  }

  @Test
  void formattingKeepsEveryComment() {
    for (int round = 0; round < 30; round++) {
      assertKept(MODEL, text -> TrophicLanguage.format(text).orElseThrow());
    }
  }

  /** Among the fixes are the plans of the advice. */
  @Test
  void quickFixesKeepEveryComment(@TempDir Path folder) {
    for (String model : List.of(MODEL, MODEL.replace("db[2]", "db").replace(" quorum 1", ""))) {
      for (int round = 0; round < 3; round++) {
        String text = strew(model);
        List<String> plain = fixed(model, folder);
        List<String> fixed = fixed(text, folder);
        assertThat(fixed).isNotEmpty().hasSameSizeAs(plain);
        for (int index = 0; index < fixed.size(); index++) {
          assertKept(text, fixed.get(index), plain.get(index));
        }
      }
    }
  }

  @Test
  void anUpdateKeepsEveryComment(@TempDir Path folder) throws IOException {
    List<Path> file = List.of(folder.resolve("compose.yaml"));
    Files.writeString(
        file.get(0),
        "services: {a: {scale: 2, depends_on: [b, c]}, b: {scale: 3}, c: {scale: 2, depends_on: [b]}}");
    String model =
        Trophic.WORKSPACE.importFiles(file, nodes(4), Optional.empty()).text().orElseThrow();
    Files.writeString(
        file.get(0), "services: {a: {depends_on: [d]}, b: {scale: 2}, d: {depends_on: [b]}}");
    String annotated = model.replaceAll("(?m)^// > .*", "$0 // mine");
    assertThat(
            Trophic.WORKSPACE
                .update(
                    SourceSet.of(new SourceText("m.trophic", annotated)),
                    file,
                    nodes(2),
                    Optional.empty())
                .text()
                .orElseThrow()
                .split("// mine", -1))
        .hasSameSizeAs(annotated.split("// mine", -1));
    for (int round = 0; round < 40; round++) {
      assertKept(
          model,
          text ->
              Trophic.WORKSPACE
                  .update(
                      SourceSet.of(new SourceText("m.trophic", text)),
                      file,
                      nodes(2),
                      Optional.empty())
                  .text()
                  .orElseThrow());
    }
  }

  private static ImportOptions nodes(int count) {
    return new ImportOptions(List.of(), List.of(), Map.of(), 0, count, false);
  }

  private static List<String> fixed(String text, Path folder) {
    ParsedText reading = ParsedText.of(Trophic.WORKSPACE, new SourceText("m.trophic", text));
    List<Finding> findings = Models.check(text);
    Observations none =
        Trophic.WORKSPACE.observations(() -> Optional.of(folder.resolve("m.trophic")));
    return findings.stream()
        .flatMap(finding -> Fixes.of(reading, finding, findings, none).stream())
        .map(fix -> TextEdit.apply(text, fix.edits()))
        .toList();
  }

  private static String edit(String text, Random random) {
    Document document = Models.read(text);
    ModelEditor editor = new ModelEditor(document);
    List<Component> all = document.deployment().getComponents();
    Component any = pick(all, random);
    Component web = (Component) Parts.byName(document.deployment()).get("web");
    switch (random.nextInt(11)) {
      case 0 -> editor.set(web, Clause.HOSTING, pick(HOSTS, random));
      case 1 -> editor.set(web, Clause.REQUIRES, pick(FORMULAS, random));
      case 2 -> editor.unset(any, pick(List.of(Clause.values()), random));
      case 3 -> editor.unset(web, Clause.REQUIRES).set(web, Clause.WEIGHT, "2");
      case 4 -> editor.setReplicaCount(any, random.nextBoolean() ? null : 3);
      case 5 -> editor.retarget(pick(all.get(6).getHosting().getHosts(), random), Instance.of(any));
      case 6 -> editor.setOptional(pick(web.getUses(), random), random.nextBoolean());
      case 7 ->
          editor
              .remove(pick(web.getUses(), random))
              .addUse(web, Notation.of(Instance.of(any)), false);
      case 8 -> editor.rename(any, "new name");
      case 9 -> editor.remove(any).declare(Kind.VM, "vm more");
      default -> editor.remove(any).remove(pick(all, random));
    }
    return editor.result();
  }

  private void assertKept(String model, UnaryOperator<String> edit) {
    String text = strew(model);
    assertKept(text, edit.apply(text), edit.apply(model));
  }

  private static void assertKept(String before, String after, String withoutComments) {
    String story = before + "\nbecame\n" + after;
    assertThat(comments(after)).as(story).isEqualTo(comments(before));
    assertThat(tokens(after)).as(story).isEqualTo(tokens(withoutComments));
  }

  private String strew(String model) {
    StringBuilder text = new StringBuilder();
    for (MatchResult token : TOKEN.matcher(model).results().toList()) {
      boolean note = token.group().startsWith("//");
      text.append(note ? "\n" : "").append(token.group());
      String plain = token.group().matches("[])(,]") && random.nextBoolean() ? "" : " ";
      text.append(random.nextInt(3) == 0 ? pick(GAPS, random).formatted(token.start()) : plain);
    }
    return random.nextBoolean() ? text.toString() : text.toString().replace("\n", "\r\n");
  }

  private static List<String> comments(String text) {
    return COMMENT.matcher(text).results().map(MatchResult::group).toList();
  }

  /** What the parser sees, so that code which ends up in a comment is missed. */
  private static List<String> tokens(String text) {
    String code = text.replaceAll("//.*|(?s:/\\*.*?\\*/)", " ");
    return TOKEN.matcher(code).results().map(MatchResult::group).toList();
  }

  private static <T> T pick(List<T> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }
}
