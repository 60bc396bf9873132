package dev.trophic.report.sections;

import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.model.results.AvailabilityResult;
import dev.trophic.model.results.DowntimeShare;
import dev.trophic.model.results.PartAvailability;
import dev.trophic.report.Figures;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Availability, and what it rests on. */
public final class AvailabilitySections {
  private static final int NAMES_SHOWN = 30;
  private static final int COSTS_SHOWN = 3;

  private AvailabilitySections() {}

  /**
   * Shows at most {@code top} parts, and as many shares of the worst one's downtime. Scenarios that
   * observe the same parts have the same availability, and share their sections.
   */
  public static List<Section> of(List<AvailabilityResult> results, int top) {
    Map<List<String>, List<AvailabilityResult>> byParts =
        results.stream()
            .collect(
                Collectors.groupingBy(
                    result -> result.getParts().stream().map(PartAvailability::getPart).toList(),
                    LinkedHashMap::new,
                    Collectors.toList()));
    return byParts.values().stream()
        .flatMap(alike -> sections(title(alike), alike.get(0), top).stream())
        .toList();
  }

  private static String title(List<AvailabilityResult> alike) {
    return "Availability in scenario"
        + (alike.size() == 1 ? " " : "s ")
        + Phrases.list(alike.stream().map(AvailabilityResult::getScenario).toList(), NAMES_SHOWN);
  }

  private static List<Section> sections(String title, AvailabilityResult result, int top) {
    List<PartAvailability> parts = result.getParts();
    if (result.getRepairableCount() == 0) {
      return List.of(Section.of(title, "").note(Section.Tone.DOUBTFUL, assumption(result)));
    }
    Section all =
        Section.of(
                title,
                basis(result)
                    + (parts.size() > top
                        ? "; the worst " + top + " of " + Phrases.number(parts.size())
                        : ""))
            .note(assumption(result))
            .table(
                "lrrl",
                List.of("part", "availability", "down a year", "costs most"),
                parts.stream()
                    .limit(top)
                    .map(
                        part ->
                            List.of(
                                part.getPart(),
                                Uptime.percent(part),
                                Uptime.downtime(part),
                                costs(part))));
    PartAvailability worst = parts.get(0);
    Section shares =
        Section.of(
                "Downtime of "
                    + worst.getPart()
                    + (parts.size() > 1 ? ", the least available part" : ""),
                "what would go if a component never failed")
            .table(
                "lrr",
                List.of("component", "share", "a year"),
                worst.getShares().stream()
                    .limit(top)
                    .map(
                        each ->
                            List.of(
                                each.getComponent(),
                                percent(each),
                                Uptime.perYear(each.getShare() * (1 - worst.getLowerBound())))));
    return shares.rows().isEmpty() ? List.of(all) : List.of(all, shares);
  }

  public static boolean isExact(AvailabilityResult result) {
    return result.getParts().stream().allMatch(Uptime::isExact);
  }

  /** Says what is taken never to fail. */
  public static String assumption(AvailabilityResult result) {
    if (result.getRepairableCount() == 0) {
      return "No component has both an mttf and an mttr, so all are taken never to fail. Add them, as in 'mttf 4000 h mttr 20 min'.";
    }
    return result.getNeverFailing().isEmpty()
        ? "Each component fails independently, by its mttf and mttr."
        : "Taken never to fail, for want of an mttf or an mttr: "
            + Phrases.list(result.getNeverFailing(), NAMES_SHOWN)
            + ".";
  }

  /** The largest shares of a part's downtime. */
  public static String costs(PartAvailability part) {
    return part.getShares().isEmpty() && part.getLowerBound() < 1
        ? "not computed"
        : part.getShares().stream()
            .limit(COSTS_SHOWN)
            .map(each -> each.getComponent() + " " + percent(each))
            .collect(Collectors.joining(", "));
  }

  private static String basis(AvailabilityResult result) {
    return isExact(result)
        ? "exact"
        : "an exact value is beyond the budget, but the bounds certainly hold";
  }

  private static String percent(DowntimeShare share) {
    return (share.getShare() < 0.0005 ? "<0.1" : Figures.fixed(100 * share.getShare(), 1)) + "%";
  }
}
