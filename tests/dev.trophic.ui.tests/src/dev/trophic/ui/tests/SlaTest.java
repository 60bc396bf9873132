package dev.trophic.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.trophic.ui.studies.StudyInput;
import dev.trophic.ui.studies.StudyPage;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Spinner;
import org.eclipse.swt.widgets.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Workflows and the search for SLA violations in the workbench, and so Jenetics inside OSGi. */
class SlaTest extends WorkbenchFixture {
  private static final String DIALOG = "Search for SLA Violations";
  private static final String COMMAND = "dev.trophic.ui.sla";

  @Test
  void anSlaThatTheEstimatesBreakIsAnErrorWhileTyping() throws CoreException {
    EditorDriver editor = open(project.getFile("sla/image.trophic"));
    assertEquals(List.of(), problems(project.getFile("sla/image.trophic")));
    editor.change("<= 400 ms", "<= 300 ms");
    int line = (int) editor.text().substring(0, editor.text().indexOf("<= 300")).lines().count();
    assertEquals(
        List.of("unmet-expectation:" + line), problems(project.getFile("sla/image.trophic")));
  }

  @Test
  void findsTheZoneAndReplaysItsCase(@TempDir Path folder) throws CoreException, IOException {
    EditorDriver editor = open(project.getFile("sla/zones.trophic"));
    Ui.inDialog(
        DIALOG,
        () -> editor.run(COMMAND),
        dialog -> {
          assertFalse(Ui.button(dialog, "Call the real services").isEnabled());
          Ui.all(dialog, Spinner.class).get(0).setSelection(1);
          Ui.all(dialog, Combo.class).get(2).select(1);
          Ui.push(dialog, "OK");
        });
    StudyInput study =
        study("The SLA holds, unless zone b is lost and width is over 2,000 pixels.");
    Ui.assertSays(window.getShell(), "black-box");
    Path cases = folder.resolve("cases.json");
    Files.writeString(cases, study.attachments().get(0).text());

    EditorDriver again = open(project.getFile("sla/zones.trophic"));
    Ui.inDialog(
        DIALOG,
        () -> again.run(COMMAND),
        dialog -> {
          Ui.visible(dialog, Text.class).setText(cases.toString());
          Ui.push(dialog, "OK");
        });
    study("replaying 1 case");
  }

  @Test
  void measuresAfterShowingWhereItWillCall() throws CoreException, IOException {
    try (ServerSocket silent = new ServerSocket(0, 100, InetAddress.getByName("127.0.0.1"))) {
      String origin = "http://127.0.0.1:" + silent.getLocalPort();
      EditorDriver editor =
          open("external e workflow w { task t { by e http \"" + origin + "/\" } call t }");
      Ui.inDialog(
          DIALOG,
          () -> editor.run(COMMAND),
          dialog -> {
            Ui.assertSays(dialog, origin);
            assertFalse(Ui.button(dialog, "Call the real services").getSelection());
            Ui.button(dialog, "Call the real services").setSelection(true);
            Ui.all(dialog, Spinner.class).get(4).setSelection(50);
            Ui.push(dialog, "OK");
          });
      study("no answer within 50 ms");
    }
  }

  private StudyInput study(String words) {
    Ui.waitFor(
        words,
        () ->
            page().getActiveEditor() instanceof StudyPage
                && Ui.words(window.getShell()).contains(words));
    return (StudyInput) page().getActiveEditor().getEditorInput();
  }
}
