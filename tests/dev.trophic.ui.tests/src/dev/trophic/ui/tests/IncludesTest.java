package dev.trophic.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.trophic.language.ide.live.Captions;
import dev.trophic.language.ide.text.NameUses;
import dev.trophic.ui.live.LiveBuffer;
import dev.trophic.ui.live.WorkspaceFiles;
import java.util.List;
import java.util.function.Supplier;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.text.ITextOperationTarget;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.junit.jupiter.api.Test;

/** A model of several files, with some of them open. */
class IncludesTest extends WorkbenchFixture {
  private static final String TOP =
      "include \"base.trophic\"\nservice web[2] on node\nscenario s { inject vm expect survives any 1 }\n";

  @Test
  void anUnsavedEditShowsInTheOtherFileUntilItIsDiscarded() throws CoreException {
    IFile base = file("base.trophic", "vm node[2]\n");
    IFile top = file("top.trophic", TOP);
    EditorDriver whole = open(top);
    assertEquals(List.of(), problems(top));
    EditorDriver part = open(base);
    assertEquals(
        "web", part.model.buffer().state().parsed().orElseThrow().part("web").orElseThrow().name());
    part.change("node[2]", "node[1]");
    assertTrue(
        problems(top).contains("unmet-expectation:3"),
        () -> whole.model.buffer().state().toString());
    part.change("node[1]", "node[1] in");
    assertEquals(List.of("invalid-include:1"), problems(top));
    assertEquals(List.of("syntax:1"), problems(base));
    page().closeEditor(part.model.editor(), false);
    Ui.settle();
    assertEquals(List.of(), problems(top));
  }

  @Test
  void anIncludedFileShowsTheVerdictOfAllScenarios() throws CoreException {
    file("top.trophic", TOP + "scenario worse { inject vm expect survives any 2 }\n");
    LiveBuffer part = open(file("base.trophic", "vm node[2]\n")).model.buffer();
    String first = Captions.of(part.state(), "s").orElseThrow().of(part.read()).get(0).text();
    assertTrue(first.matches("part of top.trophic.*✗ 1 of 2 expectations not met.*"), first);
  }

  @Test
  void closedFilesFollowEachOther() throws CoreException {
    IFile top = file("top.trophic", TOP);
    Ui.settle();
    assertEquals(List.of("invalid-include:1"), problems(top));
    IFile base = file("base.trophic", "vm node[2]\nservice proxy[2] on node uses web\n");
    Ui.settle();
    assertEquals(List.of(), problems(top));
    assertEquals(List.of(), problems(base));
    top.delete(true, null);
    Ui.settle();
    assertEquals(List.of("unknown-name:2"), problems(base));
  }

  @Test
  void aRenameAcrossFilesIsOneStepOfUndo() throws CoreException {
    IFile top = file("top.trophic", TOP);
    EditorDriver part = open(file("base.trophic", "vm node[2]\n"));
    part.model.apply(new NameUses(part.model.buffer().read(), 4).rename("host"));
    assertEquals(part.model.editor(), page().getActiveEditor());
    EditorDriver whole = open(top);
    assertEquals(
        List.of("vm host[2]\n", TOP.replace("node", "host")), List.of(part.text(), whole.text()));
    part.viewer.doOperation(ITextOperationTarget.UNDO);
    assertEquals(List.of("vm node[2]\n", TOP), List.of(part.text(), whole.text()));
    assertFalse(part.model.editor().isDirty() || whole.model.editor().isDirty());
    whole.viewer.doOperation(ITextOperationTarget.REDO);
    assertTrue(part.model.editor().isDirty() && whole.model.editor().isDirty());
    assertEquals(
        List.of("vm host[2]\n", TOP.replace("node", "host")), List.of(part.text(), whole.text()));
  }

  @Test
  void aFixAndALinkLeadIntoTheOtherFile() throws CoreException {
    file("base.trophic", "vm node[2]\nservice web on node[1]\n");
    EditorDriver whole =
        open(
            file(
                "top.trophic",
                "include \"base.trophic\"\nscenario s { inject vm expect survives any 1 }\n"));
    whole.at("expect |survives").fix("");
    assertFalse(whole.model.editor().isDirty());
    whole.model.goTo("web");
    EditorDriver part = new EditorDriver(page().getActiveEditor());
    assertTrue(part.selected().startsWith("service |web|[2]"), part::selected);
  }

  @Test
  void findsReferencesInAllFiles() throws CoreException {
    file("top.trophic", TOP);
    open(file("base.trophic", "vm node[2]\nservice db on node[1]\n"))
        .at("vm n|ode")
        .run("org.eclipse.ui.genericeditor.findReferences");
    Supplier<Table> found =
        () -> Ui.visible(view("org.eclipse.search.ui.views.SearchView"), Table.class);
    Ui.waitFor(
        "the search", () -> page().findView("org.eclipse.search.ui.views.SearchView") != null);
    Ui.eventually(
        List.of(
            "Desk/base.trophic:2:  service db on node[1]",
            "Desk/top.trophic:2:  service web[2] on node"),
        () -> Ui.column(found.get(), 0));
    Ui.click(found.get(), 1, SWT.DefaultSelection);
    Ui.eventually(
        "service web[2] on |node|", () -> new EditorDriver(page().getActiveEditor()).selected());
    page().hideView(page().findView("org.eclipse.search.ui.views.SearchView"));
  }

  @Test
  void theQuickOutlineAndAnIncludeLeadIntoTheOtherFile() throws CoreException {
    file("base.trophic", "// Ours\nvm node[2]\n");
    EditorDriver whole = open(file("top.trophic", TOP));
    whole.at("base.|trophic").run("org.eclipse.ui.edit.text.open.hyperlink");
    assertEquals("||// Ours", new EditorDriver(page().getActiveEditor()).selected());
    whole.run("dev.trophic.ui.quickOutline");
    Shell popup = Ui.shell(shell -> Ui.words(shell).contains("Type to narrow")).orElseThrow();
    Text filter = Ui.visible(popup, Text.class);
    filter.setText("OD");
    assertEquals(List.of("node[2]  –  base.trophic"), Ui.column(Ui.visible(popup, Table.class), 0));
    filter.notifyListeners(SWT.DefaultSelection, new Event());
    assertEquals("vm |node|[2]", new EditorDriver(page().getActiveEditor()).selected());
  }

  @Test
  void aClosedFileForgetsChangesThatWereDiscarded() throws CoreException {
    IFile top = file("top.trophic", TOP);
    EditorDriver part = open(file("base.trophic", "vm node[1]\n"));
    assertEquals(WorkspaceFiles.locationOf(top), part.model.buffer().topLocation());
    part.change("node[1]", "node[2]");
    file("other.trophic", "vm other");
    Ui.settle();
    assertEquals(List.of(), problems(top));
    page().closeEditor(part.model.editor(), false);
    Ui.settle();
    assertTrue(problems(top).contains("unmet-expectation:3"));
  }
}
