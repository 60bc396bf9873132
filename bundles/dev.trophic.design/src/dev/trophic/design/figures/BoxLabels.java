package dev.trophic.design.figures;

import dev.trophic.design.text.Boxes;
import dev.trophic.model.Component;
import dev.trophic.model.Part;
import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.model.semantics.Clause;
import dev.trophic.model.semantics.Instance;
import dev.trophic.model.semantics.Notation;
import dev.trophic.model.semantics.Placement;
import dev.trophic.model.semantics.Replicas;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EObject;

/** What a box says of itself. */
public final class BoxLabels {
  private static final int HOSTS_SHOWN = 2;

  private static final int LINE_LENGTH = 36;

  /** The clauses of capacity, recovery and cost, which the dependency diagram spells out. */
  private static final Set<Clause> CLAUSES =
      EnumSet.complementOf(
          EnumSet.of(
              Clause.TYPE,
              Clause.WEIGHT,
              Clause.HOSTING,
              Clause.APART,
              Clause.SPREAD,
              Clause.AFFINITY,
              Clause.PINNED,
              Clause.QUORUM,
              Clause.MTTF,
              Clause.MTTR,
              Clause.USES,
              Clause.FOLLOWS,
              Clause.REQUIRES,
              Clause.TAGS));

  private BoxLabels() {}

  /** All that a box says. */
  public static String of(EObject box, LevelOfDetail detail) {
    Optional<BoxFigures> figures = BoxFigures.around(box);
    String figure =
        figures.filter(any -> detail.showsHeat()).map(known -> known.figure(box)).orElse("");
    String hidden = figures.map(known -> known.remarks(hidden(box, detail))).orElse("");
    return (title(box) + "  " + figure).strip()
        + lines(box, detail)
        + (hidden.isEmpty() ? "" : "\n" + hidden);
  }

  /** A label as large as that of a box can get, but for the figure beside its name. */
  public static String largest(EObject box, LevelOfDetail detail) {
    return title(box)
        + lines(box, detail)
        + (hidden(box, detail).isEmpty() ? "" : "\n000 down, 000 single points, 00 errors");
  }

  private static String lines(EObject box, LevelOfDetail detail) {
    int hidden = hidden(box, detail).size();
    return hostLine(box)
        + (detail.isFlat() ? clauseLines(Boxes.part(box)) : "")
        + (hidden == 0 ? "" : "\n" + hidden + " folded inside");
  }

  private static List<EObject> hidden(EObject box, LevelOfDetail detail) {
    return detail.tenants(box).isEmpty() || !detail.isFolded(box)
        ? List.of()
        : Boxes.around(box).orElseThrow().allInside(box).toList();
  }

  private static String clauseLines(Part part) {
    StringBuilder lines = new StringBuilder();
    for (Clause clause : CLAUSES) {
      clause
          .text(part, element -> "")
          .ifPresent(
              text -> {
                int used = lines.length() - lines.lastIndexOf("\n");
                lines
                    .append(lines.isEmpty() || used + text.length() > LINE_LENGTH ? "\n" : " · ")
                    .append(text);
              });
    }
    return lines.toString();
  }

  /** Such as "node[2]" for a replica, and "node ×6" for all six. */
  public static String title(EObject box) {
    Instance instance = Boxes.instance(box);
    return instance.name() + (instance.isGroup() ? " ×" + Replicas.count(instance.part()) : "");
  }

  /** A second line that names the hosts of a box that lies in none of them, or else nothing. */
  public static String hostLine(EObject box) {
    if (!(box instanceof Component component)
        || Boxes.around(box).filter(boxes -> boxes.isOutsideHosts(box)).isEmpty()) {
      return "";
    }
    List<String> hosts = Placement.listedHosts(component).stream().map(Instance::name).toList();
    if (Placement.isScheduled(component)) {
      return "\namong "
          + Phrases.list(hosts, HOSTS_SHOWN)
          + Placement.rules(component).stream()
              .map(rule -> ", " + Notation.of(rule))
              .collect(Collectors.joining());
    }
    return (Placement.isRescheduled(component) ? "\non any of " : "\non ")
        + Phrases.list(hosts, HOSTS_SHOWN);
  }
}
