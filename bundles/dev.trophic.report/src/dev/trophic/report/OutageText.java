package dev.trophic.report;

import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.model.results.Impact;
import dev.trophic.model.results.Outage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.eclipse.jdt.annotation.Nullable;

/** A what-if, for people. */
public final class OutageText {
  private static final int LINKS_SHOWN = 7;
  private static final int NAMES_SHOWN = 4;

  /** A part's place among the impacts, its last cause, and where the chain of last causes ends. */
  private record Link(int order, @Nullable String cause, String root) {
    static final Link UNKNOWN = new Link(-1, null, "");
  }

  private final Map<String, Link> links = new HashMap<>();
  private final Page page;

  private OutageText(Outage outage, Page page) {
    this.page = page;
    // Causes come before their effects.
    outage.getDown().forEach(this::link);
    outage.getDegraded().forEach(this::link);
  }

  private void link(Impact impact) {
    String cause = impact.getCauses().isEmpty() ? null : lastOf(impact.getCauses());
    Link before = links.get(cause);
    links.put(
        impact.getPart(),
        new Link(links.size(), cause, before == null ? impact.getPart() : before.root()));
  }

  public static void write(Outage outage, List<ObservedLoss> losses, Page page) {
    page.heading(
        Phrases.number(outage.getDown().size())
            + " down, "
            + Phrases.number(outage.getDegraded().size())
            + " degraded",
        "");
    for (ObservedLoss loss : losses) {
      String verdict =
          loss.down().isEmpty()
              ? page.styled(Page.Style.GOOD, "loses none")
              : page.styled(Page.Style.BAD, "loses " + Phrases.number(loss.down().size()));
      String names = loss.down().isEmpty() ? "" : ": " + Phrases.list(loss.down(), 2 * NAMES_SHOWN);
      page.note(
          "Scenario "
              + loss.scenario()
              + " "
              + verdict
              + " of "
              + Phrases.number(loss.observed())
              + " observed"
              + names);
    }
    OutageText text = new OutageText(outage, page);
    text.section("Down", outage.getDown());
    text.section("Degraded", outage.getDegraded());
  }

  private void section(String title, List<Impact> impacts) {
    if (!impacts.isEmpty()) {
      page.heading(title, "each ← what caused it");
      Table table = new Table("l");
      impacts.forEach(impact -> table.row(impact.getPart(), explain(impact)));
      table.writeTo(page);
    }
  }

  private String explain(Impact impact) {
    return switch (impact.getCondition()) {
      case FAILED -> "fails";
      case DOWN_AT_START -> "is down from the start";
      case FALLEN, DEGRADED ->
          impact.getCauses().isEmpty() ? "falls through a 'not' in its condition" : chain(impact);
    };
  }

  /** All direct causes, and then the way from the last of them to its root. */
  private String chain(Impact impact) {
    List<String> direct = impact.getCauses();
    String next = lastOf(direct);
    List<String> first = new ArrayList<>(direct);
    first.remove(next);
    StringJoiner chain = new StringJoiner(" ← ", "← ", "");
    chain.add(first.isEmpty() ? next : others(first) + " and " + next);
    Link link = links.get(next);
    for (int shown = 1; link != null && link.cause() != null; shown++) {
      if (shown == LINKS_SHOWN && !link.root().equals(link.cause())) {
        return chain.add("…").add(link.root()).toString();
      }
      chain.add(link.cause());
      link = links.get(link.cause());
    }
    return chain.toString();
  }

  private static String others(List<String> names) {
    String shown = String.join(", ", names.subList(0, Math.min(NAMES_SHOWN, names.size())));
    return names.size() > NAMES_SHOWN ? shown + ", …" : shown;
  }

  /** The cause that came last, which is the one that tipped the balance. */
  private String lastOf(List<String> causes) {
    return Collections.max(
        causes, Comparator.comparingInt(cause -> links.getOrDefault(cause, Link.UNKNOWN).order()));
  }
}
