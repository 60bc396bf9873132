package dev.trophic.tests.ide;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trophic.report.picture.Area;
import dev.trophic.report.picture.Box;
import dev.trophic.report.picture.HeatScale;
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
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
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
