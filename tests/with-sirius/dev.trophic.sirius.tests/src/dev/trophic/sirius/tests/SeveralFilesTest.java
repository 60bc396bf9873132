package dev.trophic.sirius.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.ResourceAttributes;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.texteditor.ITextEditor;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The diagram of a file that includes others. */
class SeveralFilesTest {
  private static final String TOP =
      "include \"hosts.trophic\"\ninclude \"team.trophic\"\njourney buy requires web\n";
  private static final String HOSTS = "vm a\nvm b // spare\n";
  private static final String TEAM = "service web on a\n";

  @RegisterExtension final SiriusFixture workbench = new SiriusFixture();
  private IFile hosts;
  private IFile team;
  private DiagramDriver diagram;

  @BeforeEach
  void open() throws Exception {
    hosts = write("hosts", HOSTS);
    team = write("team", TEAM);
    diagram = workbench.diagram("Deployment", TOP);
  }

  @Test
  void eachEditGoesToItsFilesAndIsOneStepOfUndo() throws Exception {
    diagram.drop("web", "b");
    diagram.rename("b", "c");
    diagram.rename("web", "shop");
    assertEquals(
        List.of(TOP.replace("web", "shop"), "vm a\nvm c // spare\n", "service shop on c\n"),
        texts());
    assertFalse(diagram.isDirty());
    for (int step = 0; step < 3; step++) {
      diagram.undo();
    }
    assertEquals(List.of(TOP, HOSTS, TEAM), texts());

    diagram.set("a", "mttf", "1 y");
    workbench.save(TOP + "external mail\n");
    assertEquals(DiagramDriver.GROUND, diagram.host("mail"));
    diagram.doubleClick("web");
    assertEquals("team.trophic", SiriusFixture.page().getActiveEditor().getTitle());
  }

  @Test
  void boxesFollowAnIncludedFileAndOutlastItsErrors() throws Exception {
    Map<String, List<Integer>> positions = diagram.positions();
    write("hosts", "vm a[");
    assertEquals(positions, diagram.positions());
    assertTrue(diagram.summary().endsWith("See line 1 of hosts.trophic."), diagram.summary());
    hosts.delete(true, null);
    SiriusFixture.settle();
    write("hosts", HOSTS);
    assertEquals(positions, diagram.positions());
    write("team", TEAM + "service api on b\n");
    assertEquals("b", diagram.host("api"));
    assertEquals(List.of(), diagram.collisions());
  }

  @Test
  void anIncludedFileOpensTheWholeModel() throws Exception {
    assertEquals(diagram.model(), new DiagramDriver(workbench.open(team, "Deployment")).model());
  }

  @Test
  void whatWouldHarmAnotherFileOrModelIsRefused() throws Exception {
    write("variant", "include \"hosts.trophic\"\nservice other on b\n");
    diagram.rename("b", "c");
    told("also named in variant.trophic");

    ResourceAttributes locked = hosts.getResourceAttributes();
    locked.setReadOnly(true);
    hosts.setResourceAttributes(locked);
    diagram.set("a", "name", "d");
    told("hosts.trophic is read-only");

    ITextEditor editor = (ITextEditor) IDE.openEditor(SiriusFixture.page(), team);
    editor.getDocumentProvider().getDocument(editor.getEditorInput()).set(TEAM + "// more\n");
    diagram.drop("web", "b");
    told("team.trophic has unsaved changes");
    assertEquals(List.of(TOP, HOSTS, TEAM), texts());
  }

  private IFile write(String name, String text) throws CoreException {
    IFile file = workbench.file().getProject().getFile(name + ".trophic");
    file.write(text.getBytes(StandardCharsets.UTF_8), true, false, false, null);
    SiriusFixture.settle();
    return file;
  }

  private List<String> texts() throws Exception {
    return List.of(workbench.text(), hosts.readString(), team.readString());
  }

  private void told(String reason) {
    String messages = workbench.user().messages().toString();
    assertTrue(messages.contains(reason), messages);
  }
}
