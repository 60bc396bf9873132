package dev.trophic.report.picture;

import dev.trophic.model.Deployment;
import dev.trophic.model.results.Assessment;
import dev.trophic.model.results.Condition;
import dev.trophic.report.PlacementText;
import java.util.List;
import java.util.Map;

/**
 * All that decides how a topology looks.
 *
 * @param picture the layout
 * @param heat the figures
 * @param conditions what is down or degraded, by name
 * @param selected the name of a declaration, or empty
 */
public record Scene(
    Picture picture, HeatMap heat, Map<String, Condition> conditions, String selected) {
  private static final double NARROWEST = 420;

  /** A deployment with one scenario's figures, as it first appears. */
  public static Scene of(Deployment deployment, Assessment assessment) {
    HeatMap heat = new HeatMap(assessment);
    return new Scene(
        TopologyLayout.of(
            new TopologyOutline(deployment).in(assessment.getPlacement(), PlacementText.WEAKEST),
            heat,
            FoldState.AUTOMATIC),
        heat,
        Map.of(),
        "");
  }

  /** The journeys that are down. */
  public List<String> fallenJourneys() {
    return picture.journeys().stream().filter(this::isDown).toList();
  }

  boolean isDown(String name) {
    return conditions.getOrDefault(name, Condition.DEGRADED) != Condition.DEGRADED;
  }

  /** The size of the picture with its legend below. */
  public Area sheet() {
    double width = Math.max(NARROWEST, picture.width());
    return new Area(0, 0, width, picture.height() + new Legend(this, Palette.LIGHT).height(width));
  }

  /** Draws the {@link #sheet}. */
  public void drawSheet(Surface surface, Palette palette) {
    new TopologyPainter(surface, palette).draw(this);
    new Legend(this, palette).draw(surface, new Point(0, picture.height()), sheet().width());
  }

  /** The {@link #sheet}, for a report. */
  public ReportFigure figure() {
    return new ReportFigure(
        "Topology, with the sensitivities of scenario " + heat.scenario(),
        sheet(),
        (surface, area, palette) -> drawSheet(surface, palette));
  }

  public String toSvg() {
    return figure().toSvg();
  }
}
