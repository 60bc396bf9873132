package dev.trophic.sirius.tests;

import static dev.trophic.sirius.tests.DiagramDriver.GROUND;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.sirius.diagram.EdgeRouting;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What the arrows say, and how a diagram stays readable as its model grows. */
class ReadabilityTest {
  @RegisterExtension final SiriusFixture workbench = new SiriusFixture();

  @Test
  void needsOnJourneysAndAlternativesAreDrawn() throws Exception {
    DiagramDriver diagram =
        workbench.diagram(
            "Deployment",
            """
            external a external b external c
            journey base requires a and (b or c)
            vm m
            service "aql:1 + 1" on m uses base
            scenario s { inject service }
            """);
    assertTrue(diagram.arrows().contains("aql:1 + 1 Uses base"));
    assertTrue(diagram.box("aql:1 + 1").getName().startsWith("aql:1 + 1  "), "a name is no query");
    assertEquals("", diagram.arrow("base Requires a").getName());
    assertEquals("or", diagram.arrow("base Requires b").getName());
    assertNotEquals(
        diagram.arrow("base Requires a").getOwnedStyle().getLineStyle(),
        diagram.arrow("base Requires b").getOwnedStyle().getLineStyle());
    diagram.set("base", "requires", "(a or c) and b");
    assertEquals("or", diagram.arrow("base Requires a").getName());
    assertEquals("", diagram.arrow("base Requires b").getName());
  }

  @Test
  void dependenciesSpellOutRecoveryAndCapacity() throws Exception {
    DiagramDriver diagram =
        workbench.diagram(
            "Dependencies", "vm m[2]\nplatform db[2] on m failover 90 s lag 5 s mttf 1 y\n");
    assertTrue(
        diagram.box("db").getName().endsWith("\nfailover 90 s · lag 5 s"),
        diagram.box("db").getName());
  }

  @Test
  void theDependenciesOfThirtyServicesAreAllDrawn() throws Exception {
    DiagramDriver diagram =
        workbench.diagram("Dependencies", chain("vm n[6] in a, b, c", 30, "service s%d[2] on n"));
    assertEquals(3 + 30 + 29, diagram.visibleArrows().size());
  }

  @Test
  void thirtyServicesFitAScreenAndShowTheArrowsOfTheSelection() throws Exception {
    DiagramDriver diagram =
        workbench.diagram("Deployment", chain("vm n[6] in a, b, c", 30, "service s%d[2] on n"));
    Rectangle all = diagram.areas().values().stream().reduce(new Rectangle(), Rectangle::getUnion);
    assertTrue(all.width <= 1400 && all.height <= 800, all::toString);
    assertEquals(List.of(), diagram.collisions());
    assertEquals(List.of(), diagram.visibleArrows());
    diagram.select("s0[1]");
    assertEquals(List.of("s1[1] Uses s0[1]", "s1[2] Uses s0[1]"), diagram.visibleArrows());
    assertEquals(
        EdgeRouting.STRAIGHT_LITERAL,
        diagram.arrow("s1[1] Uses s0[1]").getOwnedStyle().getRoutingStyle());
    diagram.select("c");
    assertEquals(List.of(), diagram.visibleArrows());
    diagram.select("a");
    assertEquals(3 * 29, diagram.visibleArrows().size());
    assertFalse(diagram.isDirty());
  }

  @Test
  void fiveHundredServicesBeginFolded() throws Exception {
    String text =
        chain(
            "vm n[60] in a, b, c\nvm few in a\nservice top on few uses s499, side\nservice side on few",
            500,
            "service s%d on n[1]");
    DiagramDriver diagram = workbench.diagram("Deployment", text);
    assertEquals(Set.of(GROUND, "a", "b", "c", "n", "few"), diagram.areas().keySet());
    assertTrue(
        diagram.box("n").getName().contains("500 folded inside"), diagram.box("n").getName());
    diagram.apply("Fail", "a");
    assertTrue(diagram.box("few").getName().contains("\n2 down"), diagram.box("few").getName());

    Map<String, Rectangle> folded = diagram.areas();
    diagram.apply("Fold", "few");
    assertEquals(List.of(), diagram.arrows());
    diagram.apply("Fold", "top");
    assertEquals(List.of("top Uses side"), diagram.visibleArrows());
    assertEquals(List.of(), diagram.collisions());
    diagram.session().save(new NullProgressMonitor());
    diagram.undo();
    diagram.undo();
    assertEquals(folded, diagram.areas());
    workbench.close();
    assertEquals(
        "few", new DiagramDriver(workbench.open("Deployment")).host("top"), "as it was saved");
    assertEquals(text, workbench.text());
  }

  /** Three zones, and services of which each uses the one before. */
  private static String chain(String hosts, int count, String service) {
    return IntStream.range(0, count)
        .mapToObj(i -> String.format(Locale.ROOT, service, i) + (i == 0 ? "" : " uses s" + (i - 1)))
        .collect(
            Collectors.joining(
                "\n", "zone a\nzone b\nzone c\n" + hosts + "\n", "\nscenario z { inject zone }\n"));
  }
}
