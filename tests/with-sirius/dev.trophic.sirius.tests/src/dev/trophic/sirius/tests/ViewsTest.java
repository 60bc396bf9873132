package dev.trophic.sirius.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.trophic.ui.live.FailureSelection;
import dev.trophic.ui.live.LiveBuffer;
import dev.trophic.ui.live.OpenModel;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.handlers.IHandlerService;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.texteditor.ITextEditor;
import org.eclipse.ui.views.tasklist.ITaskListResourceAdapter;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Trophic's own views, while a diagram or the table is the active editor. */
class ViewsTest {
  private static final String PREFIX = "dev.trophic.ui.";
  private static final String BLANK = "Open a .trophic file";
  private static final String FLAWED = "Robustness 0.2500";
  private static final String FIXED = "Robustness 0.3333";

  @RegisterExtension final SiriusFixture workbench = new SiriusFixture();
  private final IWorkbenchPage page = SiriusFixture.page();

  @BeforeEach
  void saveTheShop() throws Exception {
    workbench.save(SiriusFixture.example("shop/flawed.trophic"));
  }

  @AfterEach
  void hideTheViews() {
    Stream.of(page.getViewReferences())
        .filter(view -> view.getId().startsWith(PREFIX))
        .forEach(page::hideView);
  }

  @ParameterizedTest
  @ValueSource(strings = {"Deployment", "Dependencies", "Components"})
  void eachViewShowsTheModelWithOrWithoutItsText(String description) throws Exception {
    IEditorPart editor = workbench.open(description);
    assertAllShowTheShop();
    closeText(editor);
    assertAllShowTheShop();
    assertEquals(List.of(editor), openEditors());
    assertEquals(
        Optional.of(workbench.file().getLocation().toPath()),
        OpenModel.behind(editor).orElseThrow().buffer().location(),
        "where the history of drills is looked for");

    page.closeEditor(editor, false);
    for (String view : List.of("indicators", "topology", "advice", "drills")) {
      assertSays(view, BLANK);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"Deployment", "Components"})
  void theProblemsViewTakesADiagramForItsModel(String description) throws Exception {
    IEditorInput input = workbench.open(description).getEditorInput();
    assertEquals(
        workbench.file(),
        Adapters.adapt(input, ITaskListResourceAdapter.class).getAffectedResource(input));
  }

  @Test
  void figuresFollowTheToolsAndTheFile() throws Exception {
    IEditorPart editor = alone();
    assertSays("indicators", FLAWED);
    new DiagramDriver(editor).drop("payment[2]", "node[2]");
    assertSays("indicators", FIXED);
    workbench.save(SiriusFixture.example("shop/flawed.trophic"));
    assertSays("indicators", FLAWED);
    assertEquals(Optional.empty(), LiveBuffer.of(workbench.file()), "the builder marks problems");

    workbench.save("vm a[");
    assertSays("indicators", "Stale: the text has errors");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Deployment", "Components"})
  void anEditorClosesWithItsFileAndOpensOnceThatIsBack(String description) throws Exception {
    closeText(workbench.open(description));
    assertSays("indicators", FLAWED);
    IPath path = workbench.file().getFullPath();
    IPath aside = path.removeLastSegments(1).append("aside.trophic");
    workbench.file().move(aside, true, null);
    SiriusFixture.settle();
    assertEquals(List.of(), openEditors());
    assertSays("indicators", BLANK);

    workbench.file().getWorkspace().getRoot().getFile(aside).move(path, true, null);
    SiriusFixture.settle();
    closeText(workbench.open(description));
    assertSays("indicators", FLAWED);
    new DiagramDriver(alone()).rename("email", "mail");
    assertTrue(workbench.text().contains("service mail"));
    workbench.save(SiriusFixture.example("shop/fixed.trophic"));
    new DiagramDriver(alone()).rename("email", "post");
    assertTrue(workbench.text().contains("service post"));
    assertSays("indicators", FIXED);

    workbench.file().delete(true, null);
    SiriusFixture.settle();
    assertEquals(List.of(), openEditors());
  }

  @Test
  void unsavedTextCountsUntilItIsDiscarded() throws Exception {
    view("indicators");
    IEditorPart editor = alone();
    workbench.type(SiriusFixture.example("shop/fixed.trophic"));
    page.activate(editor);
    assertSays("indicators", FIXED);

    closeText(editor);
    assertSays("indicators", FLAWED);
    new DiagramDriver(editor).rename("email", "mail");
    assertTrue(workbench.text().contains("service mail"));
  }

  @Test
  void theViewsChangeWithTheEditor() throws Exception {
    IEditorPart editor = alone();
    IFile other = workbench.file().getProject().getFile("other.trophic");
    other.write(
        SiriusFixture.example("shop/fixed.trophic").getBytes(UTF_8), true, false, false, null);
    assertSays("indicators", FLAWED);
    IDE.openEditor(page, other);
    assertSays("indicators", FIXED);
    page.activate(editor);
    assertSays("indicators", FLAWED);
  }

  @Test
  void aDoubleClickOpensTheTextAtTheDeclaration() throws Exception {
    alone();
    clickFirstRow("indicators", SWT.DefaultSelection);
    ITextEditor text = (ITextEditor) page.getActivePart();
    assertEquals("eu-a", ((ITextSelection) text.getSelectionProvider().getSelection()).getText());
  }

  @Test
  void aDoubleClickOnABoxOpensTheTextAtTheDeclaration() throws Exception {
    DiagramDriver diagram = new DiagramDriver(alone());
    diagram.doubleClick("cart[2]");
    ITextEditor text = (ITextEditor) page.getActivePart();
    assertEquals("cart", ((ITextSelection) text.getSelectionProvider().getSelection()).getText());
    assertFalse(diagram.canUndo());
  }

  @Test
  void theDiagramAndTheViewsShareScenarioAndWhatIf() throws Exception {
    workbench.save(workbench.text() + "scenario machines { inject vm }\n");
    IEditorPart editor = alone();
    DiagramDriver diagram = new DiagramDriver(editor);
    diagram.doubleClick(DiagramDriver.GROUND);
    diagram.apply("Fail", "stripe");
    assertSays("topology", "stripe");

    LiveBuffer text = OpenModel.of(workbench.editor()).orElseThrow().buffer();
    SiriusFixture.settle();
    assertEquals("machines", text.scenario());
    assertEquals(List.of("stripe"), text.selection().failed());
    text.choose("outage");
    text.select(FailureSelection.atOnce("", List.of("eu-b")));
    SiriusFixture.settle();
    assertTrue(
        diagram.summary().matches("Scenario outage.*\nWithout eu-b: no journey is down"),
        diagram.summary());
  }

  @Test
  void adviceIsAppliedInTheTextEditor() throws Exception {
    String saved = workbench.text();
    alone();
    clickFirstRow("advice", SWT.Selection);
    visible("advice", Button.class)
        .filter(button -> button.getText().equals("&Apply"))
        .forEach(button -> button.notifyListeners(SWT.Selection, new Event()));
    SiriusFixture.settle();
    assertTrue(((ITextEditor) page.getActivePart()).isDirty());
    assertEquals(saved, workbench.text());
    assertSays("indicators", FIXED);
  }

  @Test
  void theTopologyEditsWithNoTextEditorOpen() throws Exception {
    workbench.save("vm solo\n");
    alone();
    Canvas picture = visible("topology", Canvas.class).findFirst().orElseThrow();
    Event event = new Event();
    event.button = 1;
    event.x = picture.getClientArea().width / 2;
    event.y = picture.getClientArea().height / 2;
    event.keyCode = SWT.F2;
    for (int type : List.of(SWT.MouseDown, SWT.MouseUp, SWT.KeyDown)) {
      picture.notifyListeners(type, event);
    }
    Text name = DialogResponder.within(picture, Text.class).findFirst().orElseThrow();
    name.setText("host");
    name.notifyListeners(SWT.DefaultSelection, new Event());
    SiriusFixture.settle();
    IDocument text = LiveBuffer.of(workbench.file()).orElseThrow().document();
    assertEquals("vm host\n", text.get());
    page.getActivePart()
        .getSite()
        .getService(IHandlerService.class)
        .executeCommand(IWorkbenchCommandConstants.EDIT_UNDO, null);
    assertEquals(PREFIX + "topology", page.getActivePart().getSite().getId());
    assertEquals("vm solo\n", text.get());
  }

  private IEditorPart alone() throws Exception {
    IEditorPart editor = workbench.open("Deployment");
    closeText(editor);
    return editor;
  }

  private void closeText(IEditorPart staying) {
    openEditors().stream()
        .filter(ITextEditor.class::isInstance)
        .forEach(text -> page.closeEditor(text, false));
    SiriusFixture.settle();
    assertSame(staying, page.getActiveEditor());
  }

  private List<IEditorPart> openEditors() {
    return Stream.of(page.getEditorReferences()).map(each -> each.getEditor(false)).toList();
  }

  private void assertAllShowTheShop() throws CoreException {
    assertSays("indicators", FLAWED);
    assertSays("topology", "Click a component to fail it");
    assertSays("drills", "declare a drill in it");
    Table plans = visible("advice", Table.class).findFirst().orElseThrow();
    assertTrue(plans.getItemCount() > 0);
  }

  private void assertSays(String view, String expected) throws CoreException {
    String words = visible(view, Label.class).map(Label::getText).collect(Collectors.joining("\n"));
    assertTrue(words.contains(expected), view + " says: " + words);
  }

  private void clickFirstRow(String view, int eventType) throws CoreException {
    Table table = visible(view, Table.class).findFirst().orElseThrow();
    table.setSelection(0);
    Event event = new Event();
    event.item = table.getItem(0);
    table.notifyListeners(eventType, event);
    SiriusFixture.settle();
  }

  private <T extends Control> Stream<T> visible(String view, Class<T> type) throws CoreException {
    return DialogResponder.within(view(view), type).filter(Control::isVisible);
  }

  /** Brings a view to the top, and returns its contents. */
  private Control view(String name) throws CoreException {
    MPart part = page.showView(PREFIX + name).getSite().getService(MPart.class);
    SiriusFixture.settle();
    return (Control) part.getWidget();
  }
}
