package dev.trophic.tests.ide;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.trophic.model.results.Condition;
import dev.trophic.report.picture.Area;
import dev.trophic.report.picture.Box;
import dev.trophic.report.picture.HeatScale;
import dev.trophic.report.picture.Palette;
import dev.trophic.report.picture.Picture;
import dev.trophic.report.picture.Point;
import dev.trophic.report.picture.Scene;
import dev.trophic.tests.Checkout;
import dev.trophic.tests.Invocation;
import dev.trophic.tests.Models;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;

/** The topology's layout, and its SVG. */
class PictureTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "shop/flawed",
        "sensapp/reference",
        "sensapp/isolated",
        "sensapp/replicated-db",
        "sensapp/outsourced-db"
      })
  void boxesNestOrStandApartAndArrowsTouchTheirEnds(String example) throws IOException {
    Picture picture = scene(Files.readString(Checkout.example(example + ".trophic"))).picture();
    List<Box> boxes = picture.boxes();
    for (int outer = 0; outer < boxes.size(); outer++) {
      Area first = boxes.get(outer).area();
      assertThat(holds(new Area(0, 0, picture.width(), picture.height()), first)).isTrue();
      for (Box later : boxes.subList(outer + 1, boxes.size())) {
        boolean nested =
            boxes.get(outer).role() == Box.Role.OPEN_HOST && holds(first, later.area());
        assertThat(nested || !overlap(first, later.area()))
            .as("%s and %s", boxes.get(outer), later)
            .isTrue();
      }
    }
    assertThat(picture.arrows())
        .isNotEmpty()
        .allSatisfy(
            arrow -> {
              Point tip = arrow.route().get(arrow.route().size() - 1);
              assertThat(picture.boxesOf(arrow.link().to()))
                  .anyMatch(box -> overlap(box.area(), new Area(tip.x() - 1, tip.y() - 1, 2, 2)));
            });
  }

  @Test
  void aRowOfHostsThatIsTooWideToReadGetsTwoBands() {
    assertThat(scene(chain(3)).picture().titles()).isEmpty();
    assertThat(scene(chain(12)).picture().titles())
        .containsOnlyKeys("What needs what", "What runs where");
  }

  private static String chain(int length) {
    return IntStream.range(0, length)
        .mapToObj(
            i ->
                "vm m"
                    + i
                    + "\nservice s"
                    + i
                    + " on m"
                    + i
                    + (i > 0 ? " uses s" + (i - 1) : "")
                    + "\n")
        .collect(Collectors.joining());
  }

  @Test
  void aLargeModelShowsAFewBoxesAndCountsTheRest() {
    Picture picture = scene("zone z[3]\nvm n[3000] in z\nservice web[9000] on n\n").picture();
    assertThat(picture.boxes())
        .hasSizeLessThan(100)
        .filteredOn(box -> box.role() == Box.Role.MORE)
        .map(Box::remark)
        .containsExactly("+ 976 more", "+ 976 more", "+ 976 more");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "service s requires a and b; a, b",
        "service s requires a or b; or a, or b",
        "service s uses a, b requires a or b; or a, or b",
        "service s requires (a and b) or not c; or and a, or and b, or not c",
        "journey s requires a and 2 of (a, b, c); a, 2 of a, 2 of b, 2 of c",
        "journey j requires a service s uses j; j",
        "condition up requires a or b service s requires up; up"
      })
  void aFormulaIsDrawnWithItsGates(String declarations, String arrows) {
    Picture picture = scene("external a external b external c " + declarations).picture();
    assertThat(picture.arrows())
        .filteredOn(arrow -> arrow.link().from().equals("s"))
        .allSatisfy(
            arrow ->
                assertThat(arrow.link().gates())
                    .allMatch(
                        gate ->
                            arrow.route().stream()
                                .anyMatch(
                                    Objects.requireNonNull(picture.gates().get(gate)).grown(1)
                                        ::contains)))
        .map(
            arrow ->
                arrow.link().gates().stream()
                        .map(gate -> gate.label() + " ")
                        .collect(Collectors.joining())
                    + arrow.link().to())
        .containsExactly(arrows.split(", "));
  }

  @Test
  void gatesAreLaidOutAmongNestedHosts() {
    Random random = new Random(1);
    List<String> heads =
        List.of(
            "zone z", "vm m in z", "vm n", "platform p on m", "service s on p", "service t on n");
    for (int round = 0; round < 25; round++) {
      List<String> names = new ArrayList<>(List.of("z", "m", "n", "p", "s", "t"));
      List<String> lines = new ArrayList<>(heads);
      int owner = random.nextInt(names.size());
      names.remove(owner);
      Collections.shuffle(names, random);
      lines.set(owner, heads.get(owner) + " requires %s or %s and %s".formatted(names.toArray()));
      Picture picture = scene(String.join("\n", lines)).picture();
      assertThat(picture.gates()).as("%s", lines).hasSize(2);
      assertThat(picture.arrows()).as("%s", lines).hasSize(3);
    }
  }

  @Test
  void aBoxSaysThatSomeOfItsNeedsAreFolded() {
    assertThat(scene(chain(50)).picture().arrows()).hasSize(49);
    assertThat(
            scene(chain(70).replace("uses", "uses optional") + "journey j requires s69 or s68\n")
                .picture()
                .boxesOf("j"))
        .map(Box::remark)
        .containsExactly("journey · 2 needs folded");
  }

  @Test
  void amongManyArrowsThoseOfTheSelectionStandOut() {
    Scene plain = scene(chain(30));
    String svg = new Scene(plain.picture(), plain.heat(), Map.of(), "s7").toSvg();
    String line = "<polyline [^>]*stroke=\"#%06x\".*";
    assertThat(svg.lines())
        .filteredOn(each -> each.matches(line.formatted(Palette.LIGHT.accent())))
        .hasSize(2);
    assertThat(svg.lines())
        .filteredOn(each -> each.matches(line.formatted(Palette.LIGHT.shade(0.16))))
        .hasSize(27);
  }

  @Test
  void aWhatIfNamesTheJourneysThatFell() {
    Scene plain = scene("external a external b journey j requires a journey k requires a or b");
    Scene scene =
        new Scene(
            plain.picture(),
            plain.heat(),
            Map.of("a", Condition.FAILED, "j", Condition.FALLEN),
            "");
    assertThat(scene.toSvg()).containsPattern(">Journeys down:</text>\n.*>j</text>\n<rect");
  }

  @Test
  void aDesignCoolsAsItIsMended() throws IOException {
    for (Map.Entry<String, Double> design : Map.of("flawed", 0.875, "fixed", 0.5).entrySet()) {
      Scene scene =
          scene(Files.readString(Checkout.example("shop/" + design.getKey() + ".trophic")));
      double sensitivity =
          scene.heat().sensitivity(scene.picture().boxesOf("eu-a").get(0).member()).orElseThrow();
      assertThat(scene.heat().share(sensitivity)).isCloseTo(design.getValue(), within(1e-9));
    }
  }

  @Test
  void theHeatScaleDarkensSteadily() {
    List<Double> lightness =
        IntStream.rangeClosed(0, 20)
            .map(step -> HeatScale.colour(step / 20.0))
            .mapToObj(
                rgb -> 0.2126 * (rgb >> 16) + 0.7152 * (rgb >> 8 & 0xFF) + 0.0722 * (rgb & 0xFF))
            .toList();
    assertThat(lightness).doesNotHaveDuplicates().isSortedAccordingTo(Comparator.reverseOrder());
  }

  @Test
  void theExportIsXmlInWhichNamesStayText(@TempDir Path folder) throws Exception {
    Path model =
        Files.writeString(
            folder.resolve("m.trophic"),
            "vm \"<script>&\"\nservice 日本 on \"<script>&\"\nservice b on \"<script>&\" uses optional 日本\n");
    Invocation export = Invocation.trophic("export", model, "--to", "svg");
    NodeList texts =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(new InputSource(new StringReader(export.out())))
            .getElementsByTagName("text");
    assertThat(
            IntStream.range(0, texts.getLength())
                .mapToObj(index -> texts.item(index).getTextContent()))
        .contains("<script>&", "日本", "optional");
    assertThat(export.out()).contains("stroke-dasharray");
  }

  private static Scene scene(String text) {
    return Scene.of(Models.read(text).deployment(), Models.scenario(text).estimate());
  }

  private static boolean holds(Area outer, Area inner) {
    return outer.contains(new Point(inner.x(), inner.y()))
        && outer.contains(new Point(inner.right() - 0.01, inner.bottom() - 0.01));
  }

  private static boolean overlap(Area one, Area other) {
    return one.x() < other.right()
        && other.x() < one.right()
        && one.y() < other.bottom()
        && other.y() < one.bottom();
  }
}
