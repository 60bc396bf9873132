package dev.trophic.ui.tests;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.trophic.ui.drills.DrillsView;
import dev.trophic.ui.topology.TopologyView;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.PartInitException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Drills in the workbench, on a system whose faults are files. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "these drills need a POSIX shell")
class DrillsTest extends WorkbenchFixture {
  /** Really, web needs db. The last probe holds the drill under its fault while a file says so. */
  private static final String MODEL =
      """
      external db
      service web uses optional db

      drill files {
          settle 1 ms
          poll 20 ms
          timeout 5 s
          control db {
              fail run "touch" "fault"
              restore run "rm" "-f" "fault"
          }
          control db, web {
              probe run "test" "!" "-e" "fault"
          }
          assert held {
              probe run "sh" "-c" "test ! -e fault || test ! -e hold"
              tolerate 10 min
          }
      }
      """;

  @BeforeEach
  void showDrills() throws PartInitException {
    page().showView(DrillsView.ID);
  }

  @AfterEach
  void showProblems() throws PartInitException {
    page().showView(IPageLayout.ID_PROBLEM_VIEW);
  }

  @Test
  void theStepsAreShownFirstAndCancelRunsNone() throws CoreException {
    open(MODEL);

    ask(
        dialog -> {
          assertTrue(steps(dialog).contains("run \"touch\" \"fault\""), steps(dialog));
          Ui.push(dialog, "Cancel");
        });

    Ui.assertSays(view(DrillsView.ID), "No drill has run yet.");
    assertFalse(Files.exists(onDisk("model.drills.jsonl")));
  }

  @ParameterizedTest
  @CsvSource({"db, The worst threats", "web, These sequences"})
  void withoutAClaimTheDialogOpensOnOtherExperiments(String injected, String experiments)
      throws CoreException {
    open(MODEL.replace("optional db", "db") + "scenario s { inject " + injected + " }\n");
    ask(
        dialog -> {
          assertEquals(experiments, Ui.all(dialog, Combo.class).get(2).getText());
          assertTrue(steps(dialog).contains("run \"touch\" \"fault\""), steps(dialog));
        });
  }

  @Test
  void theDialogOpensOnAScenarioThatTheDrillControls() throws CoreException {
    open(
        MODEL.replace("optional db", "db")
            + "scenario beyond { inject web }\nscenario within { inject db }\n");
    ask(dialog -> assertEquals("within", Ui.all(dialog, Combo.class).get(1).getText()));
  }

  @Test
  void aDrillFindsAHiddenDependencyAndTheEditorMendsIt() throws CoreException {
    EditorDriver editor = open(MODEL);

    ask(dialog -> Ui.push(dialog, "Run These Steps"));

    awaitWords(DrillsView.ID, "Failed; the model is wrong: web went down after the loss of db");
    List<Table> tables = Ui.all(view(DrillsView.ID), Table.class);
    assertEquals(List.of("failed"), Ui.column(tables.get(0), 1));
    assertEquals(List.of("web (not predicted)"), Ui.column(tables.get(1), 3));
    Ui.settle();
    assertEquals(List.of("drill-disagrees:2"), problems(project.getFile("model.trophic")));

    editor.at("service w|eb").fix("Make the use of db by web required");

    assertEquals(MODEL.replace("optional db", "db"), editor.text());
    awaitWords(DrillsView.ID, "Failed; the system refuted what the model said of web");
    assertEquals(List.of(), problems(project.getFile("model.trophic")));
  }

  @Test
  void aDrillShowsLiveOnTheTopologyAndStopsClean() throws CoreException {
    file("hold", "");
    open(MODEL);
    ask(dialog -> Ui.push(dialog, "Run These Steps"));

    awaitWords(TopologyView.ID, "Drill, experiment 1: db fails. Lost: web.");
    Ui.assertSays(view(TopologyView.ID), "web is down, which the model does not predict");
    Ui.press(window.getShell(), "Stop the Drill");

    awaitWords(DrillsView.ID, "Aborted; the drill was stopped");
    assertFalse(Files.exists(onDisk("fault")));
  }

  @Test
  void aManualStepWaitsForTheUser() throws CoreException {
    open(MODEL.replace("fail run \"touch\" \"fault\"", "fail manual \"Pull the plug\""));
    AtomicBoolean asked = new AtomicBoolean();
    Ui.inDialog(
        "Manual Step",
        () -> {
          ask(dialog -> Ui.push(dialog, "Run These Steps"));
          Ui.waitFor("the question", asked::get);
        },
        dialog -> {
          asked.set(true);
          Ui.assertSays(dialog, "Pull the plug");
          assertDoesNotThrow(() -> Files.createFile(onDisk("fault")));
          Ui.push(dialog, "Done");
        });
    awaitWords(DrillsView.ID, "web went down after the loss of db");
  }

  @Test
  void aFailedRestoreIsRecoveredOnceItsStepsAreShown() throws CoreException, IOException {
    open(MODEL.replace("\"rm\" \"-f\" \"fault\"", "\"mv\" \"fault\" \"bin/fault\""));
    ask(dialog -> Ui.push(dialog, "Run These Steps"));
    awaitWords(DrillsView.ID, "A drill was not cleaned up");
    Files.createDirectory(onDisk("bin"));

    Ui.inDialog(
        "Recover",
        () -> Ui.press(window.getShell(), "Recover…"),
        dialog -> {
          assertTrue(steps(dialog).contains("run \"mv\""), steps(dialog));
          Ui.push(dialog, "Run These Steps");
        });
    Ui.waitFor(
        "the recovery", () -> !Ui.words(view(DrillsView.ID)).matches("(?s).*(…|not cleaned up).*"));
    assertFalse(Files.exists(onDisk("fault")));
  }

  private void ask(Consumer<Shell> user) {
    Ui.settle();
    Ui.inDialog(
        "Run Drill",
        () -> Ui.press(window.getShell(), "Run Drill…"),
        dialog -> {
          Ui.waitFor("the plan", () -> Ui.button(dialog, "Run These Steps").isEnabled());
          user.accept(dialog);
        });
  }

  private static String steps(Shell dialog) {
    return Ui.all(dialog, Text.class).stream().map(Text::getText).collect(Collectors.joining());
  }

  private void awaitWords(String view, String words) {
    Ui.eventually(words, () -> Ui.words(view(view)).contains(words) ? words : Ui.words(view(view)));
  }

  private Path onDisk(String name) {
    return project.getLocation().toPath().resolve(name);
  }
}
