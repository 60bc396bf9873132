package dev.trophic.tests.drills;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trophic.language.TrophicLanguage;
import dev.trophic.language.edit.ModelEditor;
import dev.trophic.language.formatting.DeploymentPrinter;
import dev.trophic.language.ide.assist.Completion;
import dev.trophic.language.ide.assist.Proposal;
import dev.trophic.model.Deployment;
import dev.trophic.model.Part;
import dev.trophic.model.diagnostics.Document;
import dev.trophic.model.drills.Command;
import dev.trophic.model.drills.DrillsPackage;
import dev.trophic.model.semantics.Controls;
import dev.trophic.model.semantics.Parts;
import dev.trophic.model.semantics.Selection;
import dev.trophic.setup.Trophic;
import dev.trophic.tests.Invocation;
import dev.trophic.tests.Models;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** How drills are written, checked and edited. */
class DrillLanguageTest {
  private static final String PARTS =
      "external db\nservice web[2] uses db\n\njourney buy requires web\n";

  private static final String ALL_LINES =
      PARTS
          + """

          drill staging {
              timeout 1 min
              settle 2 s
              poll 100 ms
              setup fill "web.conf"
              setup run "up" "${work}" within 5 min
              teardown manual "Switch the rack off"
              control web {
                  start "serve" "${port}" "${port:db}"
                  probe http "http://localhost:${port}/" method "POST" body "a \\"b\\"" status 201 contains "ok"
              }
              control all db {
                  fail run "stop" "${name}"
                  restore run "start" "${name}"
                  probe tcp "localhost:${port:web[2]}"
                  pods "app=${name}" in "shop"
              }
              assert quiet "No alarm rings" {
                  probe alert "Errors" at "http://localhost:9090"
                  fails before, after
                  tolerate 3 s
                  cooldown 1 s
              }
          }
          """;

  @Test
  void everyLineIsReadPrintedAndFormatted() {
    Document document = Models.read(ALL_LINES);

    assertThat(document.findings()).isEmpty();
    assertThat(DeploymentPrinter.print(document.deployment())).isEqualTo(ALL_LINES);
    assertThat(TrophicLanguage.format(ALL_LINES.replaceAll("\n +", " "))).contains(ALL_LINES);
  }

  @ParameterizedTest
  @ValueSource(strings = {"xmi", "cloudml"})
  void aDrillOutlivesAnExport(String format, @TempDir Path folder) throws IOException {
    Path model = Files.writeString(folder.resolve("a.trophic"), ALL_LINES);
    Path exported = folder.resolve("xmi".equals(format) ? "a.xmi" : "a.json");

    Invocation.trophic("export", model.toString(), "--to", format, "--output", exported.toString());

    assertThat(Invocation.trophic("import", exported.toString()).out())
        .contains(ALL_LINES.substring(ALL_LINES.indexOf("drill staging")));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          control db { fail run "x" }                            | invalid-drill   | add a 'restore' line
          control db { restore run "x" }                         | invalid-drill   | nothing fails 'db'
          control buy { start "x" }                              | invalid-drill   | can only be probed
          control db { probe manual "look" }                     | invalid-drill   | asked many times
          setup tcp "localhost:1"                                | invalid-drill   | only as probes
          teardown fill "a"                                      | invalid-drill   | belongs in 'setup'
          setup run "${name}"                                    | invalid-drill   | only in a control
          setup run "a" "${HOME}"                                | invalid-drill   | is no placeholder
          setup run "a" "${port:wep}"                            | invalid-drill   | did you mean 'web'
          setup run "a" "${port:web[3]}"                         | invalid-drill   | no such replica
          setup run " "                                          | invalid-drill   | name a program
          setup http "localhost:80"                              | invalid-drill   | begins with http://
          setup http "http://a" status 20                        | invalid-drill   | from 200 to 599
          setup http "http://a" method "get"                     | invalid-drill   | use the method
          control db { probe tcp "localhost" }                   | invalid-drill   | a colon and a port
          assert a { tolerate 1 s }                              | invalid-drill   | checks nothing
          control db { probe run "sh" "-ec" "pgrep ${name}" }    | unsafe-command  | $TROPHIC_NAME
          setup run "sudo" "/bin/bash" "-c" "--" "rm ${work}/a"  | unsafe-command  | $TROPHIC_WORK
          control db { probe run "bash" "-Eec" "ls ${name}" }    | unsafe-command  | as code
          control db { probe run "bash" "-co" "pipefail" "${name}" } | unsafe-command | as code
          setup run "cmd" "/c" "del" "${work}"                   | unsafe-command  | as code
          control "a;b" { probe run "ssh" "h" "up" "${name}" }   | unsafe-command  | behind ssh
          control "-f" { probe run "rm" "${name}" }              | unsafe-command  | an option
          control db { probe kubernetes "probe" "of=${nme}" "quorum=1" "--context=c" } | invalid-drill | is no placeholder
          control db { probe kubernetes "probe" "zone=${remembered}" "--context=c" }   | invalid-drill | only in a 'restore' line
          control db { probe kubernetes "probe" "of=a" "quorum=${name}" }              | invalid-drill | a number after "quorum="
          control db { probe kubernetes "probe" "zone=a" "namspace=b" }                | invalid-drill | did you mean 'namespace'
          control db { probe kubernetes "probe" "zone=a" "namespace" }                 | invalid-drill | "namespace=" and a value
          control db { probe kubernetes "probe" "of=a" "--context=c" }                 | invalid-drill | needs "pod=…" or "quorum=…"
          control db { probe kubernetes "probe" "zone=a" "--context=" }                | invalid-drill | needs "--context=…"
          control db { pods "app" }                              | invalid-drill   | write labels as in
          control db { pods "a=b" in "A" }                       | invalid-drill   | small letters
          control dbb { probe run "x" }                          | empty-selector  | did you mean 'db'
          settle 1 s settle 2 s                                  | repeated-clause | given twice
          control db { probe run "a" probe run "b" }             | repeated-clause | given twice
          control db { probe "a" }                               | syntax          | expected 'run', 'http'
          control db { probe run "a", "b" }                      | syntax          | only spaces
          control db { prob run "a" }                            | syntax          | did you mean 'probe'
          """)
  void aMistakeIsNamed(String lines, String code, String message) {
    assertThat(
            Models.read(PARTS + "external \"a;b\" external \"-f\" drill d { " + lines + " }")
                .findings())
        .singleElement()
        .satisfies(
            finding -> {
              assertThat(finding.rule().code()).isEqualTo(code);
              assertThat(finding.message()).contains(message);
            });
  }

  @Test
  void aShellMayHaveNumbersInItsLineAndNamesAfterIt() {
    String drill =
        "drill d { control web { probe run \"sh\" \"-c\" \"nc $${HOST} ${port} $1\" \"sh\" \"${name}\" } }";

    assertThat(Models.read(PARTS + drill).findings()).isEmpty();
  }

  @Test
  void theLastControlDecidesEachLine() {
    Deployment deployment =
        Models.read(
                PARTS
                    + "drill d { control web { start \"a\" probe run \"b\" } control web[2] { probe run \"c\" } }")
            .deployment();
    Controls controls =
        new Controls(deployment.getDrills().get(0), new Selection(deployment, problem -> {}));

    assertThat(controls.instances())
        .flatMap(
            each ->
                Stream.of(
                        DrillsPackage.Literals.CONTROL__START,
                        DrillsPackage.Literals.CONTROL__PROBE)
                    .map(
                        line ->
                            ((Command) controls.step(each, line).orElseThrow())
                                .getArguments()
                                .get(0))
                    .toList())
        .containsExactly("a", "b", "a", "c");
  }

  @Test
  void renamingReachesControlsAndPorts() {
    Document document = Models.read(ALL_LINES);
    Part web = Parts.byName(document.deployment()).get("web");

    assertThat(new ModelEditor(document).rename(web, "front").result())
        .isEqualTo(ALL_LINES.replaceAll("web(?!\\.conf)", "front"));
  }

  @Test
  void aControlGoesWithAllThatItSelects() {
    Document document =
        Models.read(PARTS + "drill d {\n    control db {\n        start \"a\"\n    }\n}\n");

    assertThat(
            new ModelEditor(document)
                .remove(Parts.byName(document.deployment()).get("db"))
                .result())
        .endsWith("drill d {\n}\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          drill d {~    ^~}                                        | setup teardown timeout settle poll control assert
          drill d {~    control ^~}                                | all external service journey db web buy
          drill d {~    control db {~        start "a"~        ^~    }~} | jvm remember fail restore probe pods
          drill d {~    settle 2 ^~}                               | ms s min h d y
          drill d {~    assert a {~        fails ^~    }~}         | before during after
          """)
  void completionKnowsEachPlace(String drill, String proposals) {
    String text = PARTS + drill.replace('~', '\n');

    assertThat(Completion.at(Trophic.WORKSPACE, text.replace("^", ""), text.indexOf('^')))
        .extracting(Proposal::label)
        .containsExactlyInAnyOrder(proposals.split(" "));
  }
}
