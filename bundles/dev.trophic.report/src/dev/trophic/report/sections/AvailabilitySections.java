package dev.trophic.report.sections;

import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.model.results.AvailabilityResult;
import dev.trophic.model.results.DowntimeShare;
import dev.trophic.model.results.PartAvailability;
import dev.trophic.report.NumberFormats;
import dev.trophic.report.PlacementText;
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

  static List<Section> sections(String title, AvailabilityResult result, int top) {
    List<PartAvailability> parts = result.getParts();
    if (!hasFigures(result)) {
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
                "lrrrl",
                List.of(
                    "part", "availability", "down a year", "weakest placement found", "costs most"),
                parts.stream()
                    .limit(top)
                    .map(
                        part ->
                            List.of(
                                part.getPart(),
                                UptimeText.percent(part),
                                UptimeText.downtime(part),
                                UptimeText.ofWeakest(part),
                                costs(part))));
    PartAvailability worst = parts.get(0);
    Section shares =
        Section.of(
                "Downtime of "
                    + worst.getPart()
                    + (parts.size() > 1 ? ", the least available part" : ""),
                "what would go if a component never failed"
                    + (result.isScheduled() ? ", in one weak placement" : ""))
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
                                result.isScheduled()
                                    ? ""
                                    : Phrases.perYear(
                                        each.getShare() * (1 - worst.getLowerBound())))));
    return shares.rows().isEmpty() ? List.of(all) : List.of(all, shares);
  }

  /** Whether there is anything to show. Without mean times, "at most 100 %" would say nothing. */
  public static boolean hasFigures(AvailabilityResult result) {
    return result.getRepairableCount() > 0 || !lacksFigures(result);
  }

  private static boolean lacksFigures(AvailabilityResult result) {
    return result.getParts().stream().anyMatch(part -> !part.getMissingFigures().isEmpty());
  }

  private static List<String> missing(AvailabilityResult result) {
    return result.getParts().stream()
        .flatMap(part -> part.getMissingFigures().stream())
        .distinct()
        .toList();
  }

  /** Says what is missing, and what is assumed. */
  public static String assumption(AvailabilityResult result) {
    String assumed =
        result.getAssumptions().isEmpty()
            ? ""
            : " Assumed: " + String.join("; ", result.getAssumptions()) + ".";
    if (!hasFigures(result)) {
      return "Unknown, since no component has both an mttf and an mttr. Add them, as in 'mttf 4000 h mttr 20 min', or a line such as 'assume * mttf 90 d mttr 5 min'."
          + assumed;
    }
    List<String> missing = missing(result);
    return (missing.isEmpty()
            ? "Each component fails independently, by its mttf and mttr."
            : "The downtime of "
                + Phrases.list(missing, NAMES_SHOWN)
                + " is unknown. State both an mttf and an mttr, or add an 'assume' line.")
        + assumed;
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

  public static String basis(AvailabilityResult result) {
    if (lacksFigures(result)) {
      return "an upper bound where figures are missing"
          + (result.isScheduled() ? ", " + PlacementText.WEAKEST : "");
    } else if (result.isRecoveryCounted()) {
      return "with failovers, moves and starts; approximate where failures overlap";
    } else if (result.isScheduled()) {
      return "a certain lower bound for every placement";
    }
    return result.getParts().stream().allMatch(UptimeText::isExact)
        ? "exact"
        : "an exact value is beyond the budget, but the bounds certainly hold";
  }

  private static String percent(DowntimeShare share) {
    return (share.getShare() < 0.0005 ? "<0.1" : NumberFormats.fixed(100 * share.getShare(), 1))
        + "%";
  }
}
