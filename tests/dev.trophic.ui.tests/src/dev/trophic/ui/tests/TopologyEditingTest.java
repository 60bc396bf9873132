package dev.trophic.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.trophic.model.semantics.Clause;
import dev.trophic.report.picture.Area;
import dev.trophic.report.picture.Point;
import dev.trophic.ui.live.LiveBuffer;
import dev.trophic.ui.topology.TopologyView;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Editing in the Topology view. */
class TopologyEditingTest extends TopologyFixture {
  private static final String TEXT =
      """
      vm n[3] // machines
      external mail
      service web[2] on n
      service api on n[3] uses web
      journey buy requires api
      """;

  @BeforeEach
  void activateTheView() throws CoreException {
    page().showView(TopologyView.ID);
  }

  @Test
  void aReplicaMovesInOneStepUnlessEscapeCancels() throws CoreException {
    EditorDriver editor = open(TEXT);
    hold("web[2]", "n[3]");
    assertSays("Move 'web[2]' to 'n[3]'.");
    key(SWT.ESC, SWT.NONE);
    drop("n[3]");
    hold("web[2]", "n[2]");
    assertSays("Drop 'web[2]' on a marked host.");
    drop("n[2]");
    assertEquals(TEXT, editor.text());

    hold("web[2]", "api");
    drop("n[3]");
    assertEquals(TEXT.replace("web[2] on n", "web[2] on n[1], n[3]"), editor.text());
    assertTrue(isIn("web[2]", "n[3]"));
    assertEquals(Map.of(), scene().conditions());
    key('z', SWT.MOD1);
    assertEquals(TEXT, editor.text());
    key('y', SWT.MOD1);
    assertTrue(isIn("web[2]", "n[3]"));
  }

  @Test
  void needsAreDrawnMadeOptionalAndDeleted() throws CoreException {
    EditorDriver editor = open(TEXT);
    hold("web", "mail");
    drop("mail");
    assertEquals(TEXT.replace("web[2] on n", "web[2] on n uses mail"), editor.text());
    selectArrow("web");
    choose("Optional");
    assertTrue(editor.text().contains("on n uses optional mail"), editor::text);
    selectArrow("web");
    key(SWT.DEL, SWT.NONE);
    assertEquals(TEXT, editor.text());

    Area api = box("api").area();
    Point disc = canvas().toPixel(new Point(api.right() + 2, api.centre().y()));
    mouse(SWT.MouseDown, disc);
    mouse(SWT.MouseMove, pixel("mail"));
    assertSays("Let 'api' use 'mail'.");
    key(SWT.ESC, SWT.NONE);

    click("buy");
    choose("Draw a Need", "requires");
    click("mail");
    assertEquals(TEXT.replace("requires api", "requires api and mail"), editor.text());
    assertEquals(Map.of(), scene().conditions());
  }

  @Test
  void anEditThatBringsAnErrorIsRefusedInTheWordsOfTheLanguage() throws CoreException {
    EditorDriver editor = open(TEXT);
    click("api");
    key(SWT.DEL, SWT.NONE);
    assertSays("Cannot delete 'api': 'buy' needs nothing");
    editor.change("web[2] on n", "web[2] among n");
    hold("web[1]", "n[3]");
    assertSays("a scheduler places 'web'");
    drop("n[3]");
    editor.change("web[2] among n", "web[2] on n[");
    click("mail");
    key(SWT.DEL, SWT.NONE);
    assertSays("Cannot delete 'mail': correct the text first");
    assertEquals(TEXT.replace("web[2] on n", "web[2] on n["), editor.text());
  }

  @Test
  void aPartIsAddedWithItsClausesInOneStep() throws CoreException {
    EditorDriver editor = open(TEXT);
    click("n[2]");
    Ui.inDialog(
        "New service",
        () -> choose("Add", "service on n[2]…"),
        shell -> {
          field(shell, "name").setText("cart");
          field(shell, "startup").setText("soon");
          Ui.push(shell, "OK");
          Ui.assertSays(shell, "Startup: ");
          field(shell, "startup").setText("20 s");
          Ui.push(shell, "OK");
        });
    assertEquals(
        TEXT.replace("uses web\n", "uses web\nservice cart on n[2] startup 20 s\n"), editor.text());
    assertEquals("cart", scene().selected());

    Ui.inDialog(
        "Clauses of service 'cart'",
        () -> key(SWT.CR, SWT.NONE),
        shell -> {
          field(shell, "spread").notifyListeners(SWT.FocusIn, new Event());
          Ui.assertSays(shell, Clause.SPREAD.help());
          field(shell, "on").setText("among n");
          field(shell, "spread").setText("by vm");
          Ui.push(shell, "OK");
        });
    assertTrue(editor.text().contains("cart among n startup 20 s spread by vm\n"), editor::text);
    key('z', SWT.MOD1);
    key('z', SWT.MOD1);
    assertEquals(TEXT, editor.text());
  }

  @Test
  void anEditGoesToTheFileOfTheDeclarationAndTheViewStaysAsItIs() throws CoreException {
    String top = "include \"base.trophic\"\njourney shop requires web\n";
    IFile base = file("base.trophic", TEXT);
    EditorDriver whole = open(file("top.trophic", top));
    Ui.press(window.getShell(), "Zoom Out");
    double zoom = zoom();
    click("web");
    key(SWT.F2, SWT.NONE);
    Text name = Ui.visible(canvas(), Text.class);
    name.setText("api");
    name.notifyListeners(SWT.DefaultSelection, new Event());
    assertSays("'api' is already declared");
    name.setText("front");
    name.notifyListeners(SWT.DefaultSelection, new Event());
    Ui.settle();
    IDocument included = LiveBuffer.of(base).orElseThrow().document();
    assertEquals((top + TEXT).replace("web", "front"), whole.text() + included.get());

    hold("api", "mail");
    assertSays("Let 'api' use 'mail', in base.trophic.");
    drop("mail");
    assertTrue(included.get().contains("uses front, mail"));
    assertEquals(List.of(whole.model.editor(), zoom), List.of(page().getActiveEditor(), zoom()));
    key('z', SWT.MOD1);
    key('z', SWT.MOD1);
    assertEquals(top + TEXT, whole.text() + included.get());
  }

  private void assertSays(String words) {
    Ui.assertSays(canvas(), words);
  }

  private Point pixel(String name) {
    return canvas().toPixel(box(name).head().centre());
  }

  private void hold(String from, String over) {
    mouse(SWT.MouseDown, pixel(from));
    mouse(SWT.MouseMove, pixel(over));
    Ui.settle();
  }

  private void drop(String on) {
    mouse(SWT.MouseUp, pixel(on));
    Ui.settle();
  }

  private void selectArrow(String from) {
    List<Point> route =
        scene().picture().arrows().stream()
            .filter(arrow -> arrow.link().from().equals(from))
            .findFirst()
            .orElseThrow()
            .route();
    click(new Point(route.get(0).x() + 12, route.get(0).y()));
  }

  private void key(int code, int modifiers) {
    Event event = new Event();
    event.keyCode = code;
    event.character = code > Character.MAX_VALUE ? 0 : (char) code;
    event.stateMask = modifiers;
    canvas().notifyListeners(SWT.KeyDown, event);
    Ui.settle();
  }

  /** Picks an item of the context menu, or of its submenus. */
  private void choose(String... path) {
    choose(canvas().getMenu(), List.of(path));
    Ui.settle();
  }

  private static void choose(Menu menu, List<String> path) {
    menu.notifyListeners(SWT.Show, new Event());
    MenuItem item =
        Stream.of(menu.getItems())
            .filter(each -> each.getText().replace("&", "").equals(path.get(0)))
            .findFirst()
            .orElseThrow();
    if (path.size() == 1) {
      item.notifyListeners(SWT.Selection, new Event());
    } else {
      choose(item.getMenu(), path.subList(1, path.size()));
    }
  }

  private static Text field(Shell shell, String title) {
    List<Control> all = Ui.all(shell, Control.class);
    Label label =
        Ui.all(shell, Label.class).stream()
            .filter(each -> each.getText().equals(title))
            .findFirst()
            .orElseThrow();
    return (Text) all.get(all.indexOf(label) + 1);
  }
}
