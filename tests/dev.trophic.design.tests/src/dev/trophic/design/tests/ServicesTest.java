package dev.trophic.design.tests;

import static dev.trophic.design.tests.ScriptedFile.titles;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.trophic.design.figures.ArrowLabels;
import dev.trophic.design.figures.BoxLabels;
import dev.trophic.design.figures.DiagramHeader;
import dev.trophic.design.services.FigureServices;
import dev.trophic.design.services.NavigationServices;
import dev.trophic.design.text.Boxes;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.core.runtime.OperationCanceledException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The boxes, arrows and figures that the services give to Sirius. */
class ServicesTest {
  private static final String TEXT =
      """
      vm node[2]
      vm idle
      platform db[2] on node
      service web on node[1] uses db, optional mail
      service mail[3] on any node
      scenario nodes { observe web inject node }
      scenario stores { observe web inject db }
      """;

  private final FigureServices figures = new FigureServices();
  private final NavigationServices navigation = new NavigationServices();
  @TempDir Path folder;

  @Test
  void replicasLieInTheirHostsUnlessTheyMove() throws IOException {
    ScriptedFile file = new ScriptedFile(folder, TEXT);
    assertEquals(
        List.of("node[1]", "node[2]", "idle", "mail ×3"),
        titles(ScriptedFile.tenants(file.deployment())));
    assertEquals(List.of("db[1]", "web"), titles(ScriptedFile.tenants(file.box("node/1"))));
    assertEquals("\non any of node", BoxLabels.hostLine(file.box("mail")));
    assertEquals("", BoxLabels.hostLine(file.box("web")));
    assertEquals(
        List.of("db ×2", "db[1]", "db[2]"), titles(ScriptedFile.needed(file.box("web"), "USES")));
    assertEquals(List.of("mail ×3"), titles(ScriptedFile.needed(file.box("web"), "OPTIONAL")));
  }

  @Test
  void aLargeModelHasOneBoxForEachDeclaration() throws IOException {
    for (String counts : List.of("100000", "30")) {
      ScriptedFile file =
          new ScriptedFile(
              folder, "vm n[%s]\nservice s[%<s] on n uses t\nservice t[20] on n".formatted(counts));
      assertEquals(1, ScriptedFile.tenants(file.deployment()).size());
      assertEquals(2, ScriptedFile.tenants(file.box("n")).size());
    }
  }

  @Test
  void figuresAreThoseOfTheChosenScenario() throws IOException {
    ScriptedFile file = new ScriptedFile(folder, TEXT);
    assertEquals("Analysing…", DiagramHeader.of(file.resource));
    file.analyse();
    assertEquals("Scenario nodes: robustness 0.2500", DiagramHeader.of(file.resource));
    assertEquals("1.00", figures.sensitivity(file.box("node/1")));
    assertEquals("0.00", figures.sensitivity(file.box("node/2")));
    assertTrue(figures.green(file.box("node/1")) < figures.green(file.box("node/2")));
    assertTrue(figures.isSinglePoint(file.box("node/1")));
    assertFalse(figures.isSinglePoint(file.box("node/2")));
    assertEquals("warning", figures.severity(file.box("idle")));
    assertTrue(figures.problems(file.box("idle")).startsWith("line 2: "));

    assertThrows(
        OperationCanceledException.class, () -> navigation.nextScenario(file.deployment()));
    assertEquals("", figures.sensitivity(file.box("node/1")));
    assertEquals("0.50", figures.sensitivity(file.box("db/1")));
  }

  @Test
  void figuresOfAnEarlierTextSaySo() throws IOException {
    ScriptedFile file = new ScriptedFile(folder, TEXT);
    file.analyse();
    file.reload(TEXT.replace("uses db", "uses bd"));
    file.analyse();
    assertEquals("(1.00)", figures.sensitivity(file.box("node/1")));
    assertEquals("error", figures.severity(file.box("web")));
    assertTrue(DiagramHeader.of(file.resource).endsWith("earlier text. See line 4."));
  }

  @Test
  void theWhatIfSaysWhatFalls() throws IOException {
    ScriptedFile file =
        new ScriptedFile(folder, TEXT + "journey buy requires web\njourney post requires db");
    file.analyse();
    assertEquals(List.of("", "", ""), states(file));
    assertThrows(
        OperationCanceledException.class, () -> navigation.toggleFailure(file.box("mail")));
    assertEquals(List.of("up", "degraded", "down"), states(file));
    assertTrue(DiagramHeader.of(file.resource).endsWith(": no journey is down"));
    file.toggleFailure(List.of("node[1]"));
    assertEquals(List.of("failed", "down", "up"), states(file));
    assertTrue(DiagramHeader.of(file.resource).endsWith("\nWithout node[1]: buy is down"));
  }

  @Test
  void arrowsTellAlternativesFromWhatIsSimplyNeeded() throws IOException {
    ScriptedFile file =
        new ScriptedFile(
            folder,
            """
            external a external b external c external d[3]
            journey plain requires a and (b or c)
            journey pairs requires a and b or c and 2 of d
            journey most requires 2 of (a, b, d[1]) and b
            """);
    assertEquals(List.of("", "or", "or", ""), labels(file, "plain"));
    assertEquals(List.of("or (1)", "or (1)", "or (2)", "or (2), 2 of 3"), labels(file, "pairs"));
    assertEquals(List.of("2 of 3", "", "", "2 of 3"), labels(file, "most"));
  }

  private static List<String> labels(ScriptedFile file, String journey) {
    return Stream.of("a", "b", "c", "d/1")
        .map(head -> ArrowLabels.of(Boxes.part(file.box(journey)), Boxes.instance(file.box(head))))
        .toList();
  }

  private List<String> states(ScriptedFile file) {
    return Stream.of("node/1", "web", "mail").map(file::box).map(figures::state).toList();
  }
}
