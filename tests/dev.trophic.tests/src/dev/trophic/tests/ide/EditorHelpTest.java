package dev.trophic.tests.ide;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trophic.language.TrophicLanguage;
import dev.trophic.language.TrophicStandaloneSetup;
import dev.trophic.language.ide.assist.Completion;
import dev.trophic.language.ide.assist.KeywordHelp;
import dev.trophic.language.ide.assist.Proposal;
import dev.trophic.language.ide.live.HoverText;
import dev.trophic.language.ide.text.OutlineEntry;
import dev.trophic.language.ide.text.ParsedText;
import dev.trophic.model.diagnostics.SourceSet;
import dev.trophic.model.diagnostics.SourceText;
import dev.trophic.setup.Trophic;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.xtext.AbstractRule;
import org.eclipse.xtext.Grammar;
import org.eclipse.xtext.GrammarUtil;
import org.eclipse.xtext.IGrammarAccess;
import org.eclipse.xtext.Keyword;
import org.eclipse.xtext.TerminalRule;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What an editor tells of keywords, blocks and broken texts. */
class EditorHelpTest {
  private static ParsedText parse(String text) {
    return ParsedText.of(Trophic.WORKSPACE, new SourceText("m.trophic", text));
  }

  @Test
  void eachKeywordHasItsHelpWhereItCanStand() {
    Map<String, String> openers =
        Map.of("Drills", "drill", "Workflows", "workflow", "Detectors", "data");
    TrophicLanguage.register();
    Grammar grammar =
        new TrophicStandaloneSetup()
            .createInjector()
            .getInstance(IGrammarAccess.class)
            .getGrammar();
    List<String> unexplained = new ArrayList<>();
    for (AbstractRule rule : GrammarUtil.allRules(grammar)) {
      String opener =
          openers.getOrDefault(GrammarUtil.getSimpleName(GrammarUtil.getGrammar(rule)), "");
      if (!(rule instanceof TerminalRule) && !rule.getName().matches("Name|NewKeyword")) {
        GrammarUtil.containedKeywords(rule).stream()
            .map(Keyword::getValue)
            .filter(
                word ->
                    Character.isLetter(word.charAt(0)) && KeywordHelp.of(word, opener).isEmpty())
            .forEach(word -> unexplained.add(rule.getName() + " " + word));
      }
    }
    assertThat(unexplained).isEmpty();
  }

  @Test
  void aKeywordIsExplainedAsItIsMeantThere() {
    String text = "vm start\ndrill d { control start { start \"x\" } }";
    assertThat(
            HoverText.at(parse(text), text.lastIndexOf("start"), Optional.empty())
                .orElseThrow()
                .plain())
        .startsWith("start\nThe command of a process that the drill starts");
    assertThat(HoverText.at(parse(text), 4, Optional.empty()).orElseThrow().title())
        .isEqualTo("vm start");
    assertThat(Completion.at(Trophic.WORKSPACE, "scenario s { inj", 16))
        .singleElement()
        .satisfies(each -> assertThat(each.detail()).startsWith("The components that fail."));
  }

  @Test
  void aSyntaxErrorHidesOnlyTheNamesThatItMayDeclare() {
    assertThat(
            parse("vm box\nservce db\n  on box\nservice web on bax uses db").document().findings())
        .extracting(
            each -> each.rule().code() + ":" + each.start().line() + ":" + each.start().column())
        .containsExactly("syntax:2:1", "unknown-name:4:16");
  }

  @Test
  void theOutlineNestsUsesAndBlocks() {
    List<OutlineEntry> outline =
        OutlineEntry.of(
            parse(
                "service a uses b, optional c\nservice b\nservice c\nworkflow w {\n task t {\n by a\n }\n call t\n}"));
    assertThat(outline.get(0).children())
        .extracting(OutlineEntry::label)
        .containsExactly("uses b", "uses optional c");
    assertThat(outline.get(3).children())
        .extracting(OutlineEntry::label)
        .containsExactly("task t", "call t");
    assertThat(outline.get(3).children().get(0).children())
        .extracting(OutlineEntry::label)
        .containsExactly("by a");
  }

  @Test
  void anIncludeIsCompletedWithTheFilesNearby(@TempDir Path folder) throws IOException {
    Files.createDirectory(folder.resolve("teams"));
    for (String name : List.of("top.trophic", "had.trophic", "teams/a.trophic", "notes.txt")) {
      Files.writeString(folder.resolve(name), "");
    }
    String text = "include \"had.trophic\"\ninclude \"";
    SourceSet sources =
        SourceSet.of(new SourceText("top", text, Optional.of(folder.resolve("top.trophic"))));
    assertThat(Completion.at(Trophic.WORKSPACE, sources, text.length()))
        .extracting(Proposal::text)
        .containsExactly("\"teams/a.trophic\"");
  }
}
