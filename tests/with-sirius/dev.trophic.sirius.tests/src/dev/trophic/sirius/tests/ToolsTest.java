package dev.trophic.sirius.tests;

import static dev.trophic.sirius.tests.DiagramDriver.GROUND;
import static org.eclipse.gef.RequestConstants.REQ_RECONNECT_SOURCE;
import static org.eclipse.gef.RequestConstants.REQ_RECONNECT_TARGET;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.eclipse.draw2d.geometry.Rectangle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Each tool changes only its own piece of the text, and undo and redo restore all of it. */
class ToolsTest {
  private static final String TEXT =
      """
      // The header stays.
      vm node[3]   mttf 2 y // machines
      external mail
      external pay

      platform db[2] on node /* two */
      service web on node[1] uses db,  optional mail
      service api on node[2] requires db or pay
      journey buy requires web and api
      """;

  @RegisterExtension final SiriusFixture workbench = new SiriusFixture();
  private DiagramDriver diagram;

  @Test
  void createsEachKind() throws Exception {
    open("Deployment");
    for (String kind : List.of("Provider", "Region", "Zone")) {
      String keyword = kind.toLowerCase(Locale.ROOT);
      check(
          () -> diagram.create(kind, GROUND),
          "machines\n",
          "machines\n%s %<s1\n".formatted(keyword));
    }
    check(() -> diagram.create("Machine", GROUND), "machines\n", "machines\nvm vm1\n");
    check(
        () -> diagram.create("Platform", "node[3]"),
        "two */",
        "two */\nplatform platform1 on node[3]");
    check(
        () -> diagram.create("Service", "db[2]"),
        "or pay\n",
        "or pay\nservice service1 on db[2]\n");
    check(
        () -> diagram.create("External", GROUND),
        "external pay\n",
        "external pay\nexternal external1\n");
    check(
        () -> diagram.create("Component", GROUND),
        "external pay\n",
        "external pay\ncomponent component1\n");
    open("Dependencies");
    check(() -> diagram.create("Journey", GROUND), "and api\n", "and api\njourney journey1\n");
    check(() -> diagram.create("Machine", GROUND), "machines\n", "machines\nvm vm1\n");
  }

  @Test
  void connects() throws Exception {
    open("Deployment");
    check(() -> diagram.connect("Uses", "web", "api"), "optional mail", "optional mail, api");
    check(() -> diagram.connect("Uses", "web", "mail"), "optional mail", "mail");
    check(() -> diagram.connect("Optional", "api", "db[2]"), "or pay", "or pay uses optional db");
    check(() -> diagram.connect("Requires", "api", "mail"), "db or pay", "(db or pay) and mail");
    open("Dependencies");
    check(() -> diagram.connect("Requires", "buy", "pay"), "and api", "and api and pay");
    check(() -> diagram.connect("Host", "db", "mail"), "on node /*", "on node, mail /*");
  }

  @Test
  void reconnects() throws Exception {
    open("Deployment");
    check(() -> head("web Uses db[2]", "pay"), "uses db", "uses pay");
    check(() -> head("web Optional mail", "pay"), "optional mail", "optional pay");
    check(() -> head("api Requires pay", "mail"), "or pay", "or mail");
    check(() -> tail("web Uses db[1]", "api"), " db,", "", "or pay", "or pay uses db");
    check(
        () -> tail("web Optional mail", "api"),
        ",  optional mail",
        "",
        "or pay",
        "or pay uses optional mail");
    check(
        () -> tail("api Requires pay", "web"),
        " or pay",
        "",
        "optional mail",
        "optional mail requires pay");
    open("Dependencies");
    check(() -> head("api Host node", "mail"), "on node[2]", "on mail");
    check(
        () -> tail("api Host node", "pay"),
        " on node[2]",
        "",
        "external pay",
        "external pay on node[2]");
  }

  @Test
  void reconnectingOneArrowOfAReplicaMovesThemAll() throws Exception {
    String text = "vm a\nservice s[2] on a uses t\nservice t[2] on a\nservice u[3] on a\n";
    diagram = workbench.diagram("Deployment", text);
    List<String> arrows = diagram.arrows();
    head("s[1] Uses t[2]", "u[3]");
    assertEquals(text.replace("uses t", "uses u"), workbench.text());
    assertEquals(6, diagram.arrows().size());
    tail("s[2] Uses u[1]", "t[1]");
    assertEquals(6, diagram.arrows().stream().filter(each -> each.startsWith("t[")).count());
    diagram.undo();
    diagram.undo();
    assertEquals(text, workbench.text());
    assertEquals(arrows, diagram.arrows());
    diagram.redo();
    assertEquals(6, diagram.arrows().size());
  }

  @Test
  void dropsOnAnotherHost() throws Exception {
    open("Deployment");
    check(() -> diagram.drop("web", "node[3]"), "on node[1]", "on node[3]");
    check(() -> diagram.drop("db[2]", "node[3]"), "on node /*", "on node[1], node[3] /*");
    check(() -> diagram.drop("pay", "node[3]"), "external pay", "external pay on node[3]");
    check(() -> diagram.drop("web", GROUND), " on node[1]", "");
  }

  @Test
  void deletes() throws Exception {
    open("Deployment");
    Map<String, List<Integer>> positions = diagram.positions();
    check(() -> diagram.delete(diagram.box("mail")), "external mail\n", "", ",  optional mail", "");
    check(() -> diagram.delete(diagram.arrow("web Uses db[2]")), " db,", "");
    check(() -> diagram.delete(diagram.arrow("web Optional mail")), ",  optional mail", "");
    check(() -> diagram.delete(diagram.arrow("api Requires pay")), " or pay", "");
    check(
        () -> diagram.delete(diagram.box("db[1]")),
        "platform db[2] on node ",
        "",
        " db,",
        "",
        "db or ",
        "");
    assertEquals(positions, diagram.positions());
    open("Dependencies");
    check(() -> diagram.delete(diagram.arrow("api Host node")), " on node[2]", "");
    check(() -> diagram.delete(diagram.box("buy")), "journey buy requires web and api\n", "");
  }

  @Test
  void renamesInPlace() throws Exception {
    open("Deployment");
    check(() -> diagram.rename("node[2]", "my host"), "node", "\"my host\"");
    List<Integer> position = diagram.positions().get("web");
    diagram.rename("web", "shop");
    assertEquals(position, diagram.positions().get("shop"));
  }

  @Test
  void editsValuesInADialog() throws Exception {
    open("Deployment");
    check(() -> answer("Formula", "api", "2 of db"), "db or pay", "2 of db");
    check(() -> answer("MTTF", "node[2]", "4000 h"), "2 y", "4000 h");
    check(() -> answer("MTTF", "node[2]", ""), "   mttf 2 y", "");
    check(() -> answer("MTTR", "pay", "1 h"), "external pay", "external pay mttr 1 h");
    check(() -> answer("Quorum", "db[1]", "all"), "on node /*", "on node quorum all /*");
    check(() -> answer("Hosts", "db[1]", "any node"), "on node /*", "on any node /*");
    check(() -> answer("Replicas", "db[1]", "3"), "db[2]", "db[3]");
    check(() -> answer("Replicas", "pay", "2"), "external pay", "external pay[2]");
  }

  @Test
  void thePropertiesViewEditsEachClauseAsOneStepOfUndo() throws Exception {
    open("Deployment");
    assertEquals("db,  optional mail", diagram.get("web", "uses"));
    assertEquals(false, diagram.get("db[2]", "stateful"));
    assertFalse(diagram.property(GROUND, "name").canSetProperty(diagram.box(GROUND).getTarget()));
    check(() -> diagram.set("db[2]", "failover", "90 s"), "on node /*", "on node failover 90 s /*");
    check(() -> diagram.set("db[2]", "stateful", true), "on node /*", "on node stateful /*");
    check(() -> diagram.set("db[1]", "on", "among node"), "on node /*", "among node /*");
    check(() -> diagram.set("node[1]", "replicas", "4"), "node[3]", "node[4]");
    check(() -> diagram.set("buy", "name", "order"), "buy", "order");

    workbench.user().willAnswer("500");
    check(
        () -> diagram.set("db[1]", "capacity", "400"),
        "on node /*",
        "on node capacity 400 load 500 /*");
    diagram.set("db[1]", "load", "300");
    assertEquals("500", diagram.get("db[1]", "capacity"));
    diagram.set("db[1]", "capacity", "");
    assertEquals(TEXT, workbench.text());

    diagram.rename("web", "shop");
    workbench.user().willAnswer("3 parsecs");
    diagram.set("pay", "mttr", "3 parsecs");
    assertTrue(workbench.user().messages().toString().contains("parsecs"));
    workbench.user().willAnswer("3 h");
    diagram.set("pay", "mttr", "3 parsecs");
    assertEquals("3 h", diagram.get("pay", "mttr"));
    diagram.undo();
    diagram.undo();
    assertEquals(TEXT, workbench.text());
  }

  @Test
  void refusesWithTheLanguagesOwnMessages() throws Exception {
    open("Deployment");
    refused(() -> answer("Formula", "api", "db or pai"), "did you mean 'pay'");
    refused(() -> answer("Formula", "api", "db // why"), "only the value");
    refused(() -> answer("MTTF", "pay", "3 parsecs"), "parsecs");
    refused(() -> answer("Replicas", "node[1]", "1"), "node");
    refused(() -> diagram.rename("web", "api"), "already declared");
    refused(() -> diagram.drop("db[1]", GROUND), "all replicas");
    refused(() -> diagram.drop("node[3]", "web"), "host");
    refused(() -> head("web Uses db[1]", "db[2]"), "has this arrow");
  }

  private void open(String description) throws Exception {
    diagram = workbench.diagram(description, TEXT);
  }

  private void head(String arrow, String to) {
    diagram.reconnect(arrow, REQ_RECONNECT_TARGET, to);
  }

  private void tail(String arrow, String to) {
    diagram.reconnect(arrow, REQ_RECONNECT_SOURCE, to);
  }

  private void answer(String tool, String box, String answer) {
    workbench.user().willAnswer(answer);
    diagram.apply(tool, box);
  }

  /** Applies a tool, expects pairs of old and new text, and leaves the tool undone. */
  private void check(Runnable tool, String... changes) throws Exception {
    String expected = TEXT;
    for (int i = 0; i < changes.length; i += 2) {
      expected = expected.replace(changes[i], changes[i + 1]);
    }
    assertNotEquals(TEXT, expected);
    Map<String, Rectangle> boxes = diagram.areas();
    List<String> arrows = diagram.arrows();
    tool.run();
    assertEquals(List.of(), workbench.user().messages());
    assertEquals(List.of(), diagram.collisions());
    assertEquals(expected, workbench.text());
    diagram.undo();
    assertEquals(TEXT, workbench.text());
    diagram.redo();
    assertEquals(expected, workbench.text());
    diagram.undo();
    assertEquals(TEXT, workbench.text());
    assertEquals(boxes, diagram.areas());
    assertEquals(arrows, diagram.arrows());
  }

  private void refused(Runnable tool, String reason) throws Exception {
    Map<String, List<Integer>> positions = diagram.positions();
    tool.run();
    String messages = workbench.user().messages().toString();
    assertTrue(messages.contains(reason), messages);
    assertEquals(TEXT, workbench.text());
    assertEquals(positions, diagram.positions());
  }
}
