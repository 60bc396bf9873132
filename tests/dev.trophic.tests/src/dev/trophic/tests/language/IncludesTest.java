package dev.trophic.tests.language;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.trophic.language.TrophicLanguage;
import dev.trophic.language.edit.FileEdits;
import dev.trophic.language.edit.ModelEditor;
import dev.trophic.language.formatting.DeploymentPrinter;
import dev.trophic.language.ide.assist.Completion;
import dev.trophic.language.ide.assist.Fix;
import dev.trophic.language.ide.assist.Fixes;
import dev.trophic.language.ide.assist.Proposal;
import dev.trophic.language.ide.text.DeclarationBlock;
import dev.trophic.language.ide.text.FileFindings;
import dev.trophic.language.ide.text.NameUses;
import dev.trophic.language.ide.text.ParsedText;
import dev.trophic.language.ide.text.Symbol;
import dev.trophic.language.includes.IncludeWalk;
import dev.trophic.language.includes.ModelFiles;
import dev.trophic.model.Deployment;
import dev.trophic.model.Part;
import dev.trophic.model.diagnostics.Document;
import dev.trophic.model.diagnostics.Finding;
import dev.trophic.model.diagnostics.SourceText;
import dev.trophic.model.semantics.Kind;
import dev.trophic.model.semantics.Parts;
import dev.trophic.setup.Trophic;
import dev.trophic.tests.Checkout;
import dev.trophic.tests.Models;
import dev.trophic.workspace.Observations;
import dev.trophic.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Models of several files, as the language and the editors see them. */
class IncludesTest {
  private final Map<Path, String> files = new LinkedHashMap<>();
  private final Workspace workspace =
      Trophic.WORKSPACE.with(
          new ModelFiles() {
            @Override
            public SourceText load(Path file) throws IOException {
              if (!files.containsKey(file)) {
                throw new IOException("no such file");
              }
              return source(file, files.get(file));
            }

            @Override
            public List<Path> includers() {
              return List.copyOf(files.keySet());
            }
          });

  /** Each name is without its ending, and followed by its text. */
  private void write(String... namesAndTexts) {
    for (int index = 0; index < namesAndTexts.length; index += 2) {
      files.put(Path.of(namesAndTexts[index] + ".trophic"), namesAndTexts[index + 1]);
    }
  }

  private ParsedText open(String name) {
    Path file = Path.of(name + ".trophic");
    return ParsedText.of(workspace, workspace.files().source(file, files.get(file)));
  }

  private List<String> findings(String name) {
    return open(name).document().findings().stream()
        .filter(each -> each.rule().blocksAnalysis())
        .map(Finding::toString)
        .toList();
  }

  private void save(List<FileEdits> changes) {
    changes.forEach(each -> files.put(each.file().location().orElseThrow(), each.result()));
  }

  private static String include(String... names) {
    return Stream.of(names)
        .map(name -> "include \"" + name + ".trophic\"\n")
        .collect(Collectors.joining());
  }

  @Test
  void aFileCountsOnceAndEachFileStandsForTheSameModel() {
    write(
        "top", "deployment whole\n" + include("teams/a", "teams/b") + "journey j requires a",
        "teams/a", include("../base") + "service a on node uses b // no line end",
        "teams/b", "\uFEFF" + include("./../teams/../base") + "service b on node uses a\r\n",
        "base", "vm node");
    for (String file : List.of("top", "teams/a", "teams/b", "base")) {
      assertThat(findings(file)).isEmpty();
      assertThat(DeploymentPrinter.print(open(file).document().deployment()))
          .isEqualTo(
              DeploymentPrinter.print(
                  Models.read(
                          "deployment whole journey j requires a service a on node uses b service b on node uses a vm node")
                      .deployment()));
    }
    assertThat(open("teams/b").symbols()).extracting(Symbol::name).containsExactly("b");
  }

  @Test
  void aFileThatNamesADeploymentStandsForItselfAndLendsNoName() {
    write(
        "variant",
        include("base") + "service more on node",
        "base",
        "deployment base { property a \"b\" }\nvm node");
    assertThat(open("base").sources().isOneFile()).isTrue();
    Deployment variant = open("variant").document().deployment();
    assertThat(variant.getName()).isNull();
    assertThat(variant.getProperties()).isEmpty();
    assertThat(TrophicLanguage.asOneText(open("variant").sources()))
        .isEqualTo("service more on node\n\nvm node\n");
  }

  @Test
  void theIncludingFilesAssumptionsGoFirstWhicheverFileIsOpen() {
    write(
        "top",
        include("base", "team") + "assume vm mttf 1 d",
        "team",
        include("base") + "assume vm mttf 2 d",
        "base",
        "assume vm mttf 3 d\nvm node");
    assertThat(open("base").document().deployment().getAssumptions())
        .extracting(each -> each.getMttf().toString())
        .containsExactly("1 d", "2 d", "3 d");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          include "gone.trophic"   | vm n | top.trophic:2:9: error: cannot include 'gone.trophic': no such file
          include "/etc/a.trophic" | vm n | give its path from the folder of this file
          include "a\\\\b.trophic" | vm n | write '/' between folders
          include "secret.yaml"    | vm n | only a .trophic file
          include other            | vm n | top.trophic:2:9: error: unexpected 'other'; expected a file's path in double quotes
          vm m      | include "top.trophic" | part.trophic:1:9: error: cannot include 'top.trophic': that makes a circle, top.trophic → part.trophic → top.trophic
          vm n      | vm n         | part.trophic:1:4: error: 'n' is already declared
          vm n      | vm n         | (the other is in top.trophic, line 2)
          vm m      | vm n in x    | part.trophic:1:9: error: unknown name 'x'
          vm m      | uses m       | part.trophic:1:1: error: unexpected 'uses'
          vm m tags | vm n         | top.trophic:2:6: error: the file ends too early
          vm m /* a | vm n /* b */ | top.trophic:2:6: error: the comment is not closed
          """)
  void anErrorIsLocatedInItsOwnFile(String top, String part, String expected) {
    write("top", include("part") + top, "part", part);
    assertThat(findings("top")).singleElement().asString().contains(expected);
  }

  @Test
  void aLongChainEndsAtTheLimit() {
    for (int index = 0; index <= IncludeWalk.MAX_FILES; index++) {
      write("f" + index, include("f" + (index + 1)) + "vm m" + index);
    }
    assertThat(findings("f0")).singleElement().asString().contains("at most 1,000 files");
  }

  @Test
  void anErrorElsewhereIsMarkedAtTheIncludeAndHidesNoName() {
    write(
        "top", include("a", "b") + "service web on node", "a", "", "b", "vm node\nservice x uses");
    ParsedText top = open("top");
    assertThat(FileFindings.of(top.sources(), top.document().findings()))
        .singleElement()
        .asString()
        .startsWith("top.trophic:2:9: error: in b.trophic, line 2: the file ends too early");
    assertThat(top.part("node")).isPresent();
    assertThat(Completion.at(workspace, top.sources(), top.text().length()))
        .extracting(Proposal::text)
        .contains("node");
    assertThatThrownBy(() -> top.renamable(top.text().length()))
        .hasMessageStartingWith("b.trophic has a syntax error");
  }

  @Test
  void aFixEditsTheFileThatHasTheDeclarationAndANewOneGoesIntoTheOpenFile() {
    write(
        "top",
        include("part") + "service web uses db, mail\n",
        "part",
        "service db\r\nservice z\r\n");
    ParsedText top = open("top");
    List<Finding> all = top.document().findings();
    Fix declare = Fixes.of(top, all.get(0), all, Observations.NONE).get(0);
    save(FileEdits.of(top.sources(), declare.edits()));
    Document mended = open("top").document();
    Part db = Parts.byName(mended.deployment()).get("db");
    ModelEditor editor =
        new ModelEditor(mended).remove(db).declareIn(mended.sources().files().get(1));
    save(FileEdits.of(mended.sources(), editor.declare(Kind.SERVICE, "service y").edits()));
    assertThat(files.values())
        .containsExactly(
            include("part") + "service web uses mail\nservice mail\n",
            "service z\r\nservice y\r\n");
  }

  @Test
  void aRenameReachesEveryVariantThatSharesAFile() {
    write(
        "small",
        include("services") + "vm node",
        "large",
        include("services") + "vm node vm spare\nscenario s { inject node }",
        "services",
        "service web on node",
        "apart",
        "vm node");
    NameUses uses = new NameUses(open("small"), files.get(Path.of("small.trophic")).length());
    assertThat(uses.places())
        .extracting(each -> each.file().file())
        .containsExactly("small.trophic", "services.trophic", "large.trophic", "large.trophic");
    assertThatThrownBy(() -> uses.rename("spare"))
        .hasMessage("in the model of large.trophic, 'spare' is already declared");
    save(uses.rename("host"));
    assertThat(files.values())
        .containsExactly(
            include("services") + "vm host",
            include("services") + "vm host vm spare\nscenario s { inject host }",
            "service web on host",
            "vm node");
  }

  @Test
  void aModelCutIntoFilesAtRandomIsTheSameModel() throws IOException {
    Random random = new Random(23);
    for (String name : List.of("shop", "cloudml", "drill", "detectors", "workflow")) {
      String text =
          Files.readString(Checkout.ROOT.resolve("tests/stored/models-1/" + name + ".trophic"));
      Deployment whole = Models.read(text).deployment();
      List<DeclarationBlock> blocks = DeclarationBlock.split(text);
      files.clear();
      int start = 0;
      for (DeclarationBlock block : blocks.subList(1, blocks.size())) {
        if (random.nextInt(3) == 0) {
          write(
              "f" + files.size(),
              include("f" + (files.size() + 1))
                  + text.substring(start, block.span().offset()).strip());
          start = block.span().offset();
        }
      }
      write("f" + files.size(), text.substring(start));
      ParsedText part = open("f" + random.nextInt(files.size()));
      assertThat(part.document().isAnalysable()).as(name).isTrue();
      assertThat(DeploymentPrinter.print(part.document().deployment()))
          .isEqualTo(DeploymentPrinter.print(whole));
      assertThat(
              DeploymentPrinter.print(
                  Models.read(TrophicLanguage.asOneText(workspace.gather(part.sources().top())))
                      .deployment()))
          .isEqualTo(DeploymentPrinter.print(whole));
    }
  }
}
