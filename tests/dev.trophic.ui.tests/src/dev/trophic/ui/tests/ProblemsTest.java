package dev.trophic.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.trophic.ui.indicators.IndicatorsView;
import dev.trophic.ui.problems.Markers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.core.filesystem.EFS;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.ui.ide.IDE;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Problems as the user types and in closed files, and their quick fixes. */
class ProblemsTest extends WorkbenchFixture {
  @Test
  void theFlawIsFlaggedAndFixedWithoutSaving() throws CoreException {
    IFile file = project.getFile("shop/fixed.trophic");
    EditorDriver editor = open(file);
    assertEquals(List.of(), problems(file));

    editor.change(MENDED, FLAW);
    assertEquals(
        List.of(
            "shared-host:15",
            "unmet-expectation:26",
            "unmet-expectation:27",
            "unmet-expectation:28"),
        problems(file));
    editor.at("|service payment").fix("Spread 'payment'");
    assertEquals(List.of(), problems(file));
    assertTrue(editor.model.editor().isDirty());
  }

  @Test
  void correctsANameOrDeclaresIt() throws CoreException {
    EditorDriver editor =
        open("vm box\nservice cart on box\nservice web on box uses crat, queue\n");
    Ui.waitFor(
        "the marks",
        () -> editor.annotations("org.eclipse.ui.workbench.texteditor.error").size() == 2);
    editor.at("cr|at").fix("Change to 'cart'");
    editor.at("|service web").fix("Declare service 'queue'");
    assertEquals(
        "vm box\nservice cart on box\nservice web on box uses cart, queue\nservice queue on box\n",
        editor.text());
  }

  @Test
  void replicatesASinglePointOfFailure() throws CoreException {
    EditorDriver editor = open("vm a\nvm b\nplatform db on a\nservice web[2] on a, b uses db\n");
    editor.at("|platform db").fix("Replicate db");
    assertTrue(editor.text().contains("platform db[2] on a, b\n"), editor.text());
  }

  @Test
  void theBuilderChecksClosedFiles() throws CoreException {
    IFile file = file("closed.trophic", "vm a\nservice web on b\n");
    Ui.settle();
    assertEquals(List.of("unknown-name:2"), problems(file));
    file("closed.trophic", "vm a\nservice web on a\n");
    Ui.settle();
    assertEquals(List.of(), problems(file));
  }

  @Test
  void aClosedFileIsFixedFromItsMarkerHoweverItWasSaved() throws CoreException {
    IFile file = file("Closed.Trophic", "\uFEFF// é\r\nvm héte\r\nservice web on hete\r\n");
    Ui.settle();
    IMarker marker = file.findMarkers(Markers.TYPE, false, IResource.DEPTH_ZERO)[0];
    IDE.getMarkerHelpRegistry().getResolutions(marker)[0].run(marker);
    assertEquals(
        "// é\r\nvm héte\r\nservice web on héte\r\n",
        new EditorDriver(page().getActiveEditor()).text());
  }

  @Test
  void discardedEditsLeaveNoProblems() throws CoreException {
    IFile file = project.getFile("shop/fixed.trophic");
    EditorDriver editor = open(file);
    editor.change("uses stripe", "uses strip");
    assertEquals(List.of("unknown-name:15"), problems(file));
    page().closeEditor(editor.model.editor(), false);
    Ui.settle();
    assertEquals(List.of(), problems(file));
  }

  @Test
  void aFileThatIsRenamedOrReplacedStaysLive() throws CoreException {
    EditorDriver editor = open("vm a\n");
    IFile moved = project.getFile("moved.trophic");
    project.getFile("model.trophic").move(moved.getFullPath(), true, null);
    Ui.eventually("moved.trophic", () -> editor.model.editor().getEditorInput().getName());
    file("moved.trophic", "vm a\nvm b\nvm c\nservice web[3] on a, b, c\n");
    Ui.waitFor("the new text", () -> editor.text().contains("web"));
    Ui.settle();
    Ui.assertSays(view(IndicatorsView.ID), "unchanged since the last save");
    editor.change("b, c", "b, d");
    assertEquals(List.of("unknown-name:4"), problems(moved));
    Ui.assertSays(view(IndicatorsView.ID), "Stale: the text has errors");
  }

  @Test
  void aFileOutsideTheWorkspaceIsCheckedAndFixed(@TempDir Path folder)
      throws CoreException, IOException {
    Path path = Files.writeString(folder.resolve("outside.trophic"), "vm box\nservice web on bx\n");
    EditorDriver editor =
        new EditorDriver(IDE.openEditorOnFileStore(page(), EFS.getStore(path.toUri())));
    assertEquals(1, editor.annotations("org.eclipse.ui.workbench.texteditor.error").size());
    editor.at("on b|x").fix("Change to 'box'");
    assertEquals(List.of(), editor.annotations("org.eclipse.ui.workbench.texteditor.error"));
    assertTrue(editor.figures("service web").contains("sensitivity"));
  }

  @Test
  void manyProblemsOfOneKindAreCounted() throws CoreException {
    IFile file =
        file(
            "many.trophic",
            IntStream.range(0, 130)
                .mapToObj(i -> "vm v" + i + "\nvm v" + i + "\n")
                .collect(Collectors.joining()));
    Ui.settle();
    IMarker[] markers = file.findMarkers(Markers.TYPE, false, IResource.DEPTH_ZERO);
    assertEquals(
        100,
        problems(file).stream().filter(problem -> problem.startsWith("duplicate-name")).count());
    assertTrue(
        Stream.of(markers)
            .anyMatch(marker -> marker.getAttribute(IMarker.MESSAGE, "").contains("and 30 more")));
  }
}
