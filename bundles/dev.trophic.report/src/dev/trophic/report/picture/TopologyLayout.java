package dev.trophic.report.picture;

import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.model.semantics.Kind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;

/**
 * Chooses what to show of a deployment, and lays it out. Where each arrow has one place to point
 * at, a small model is a single picture of nested hosts. Arrows between all replicas, or to and fro
 * along a row of hosts, would be a tangle, so other models get one band for the needs and one for
 * the hosts.
 */
public final class TopologyLayout {
  private static final int LEGIBLE_PARTS = 40;

  /** A few more than that are shown rather than folded, since a folded part loses its arrows. */
  private static final int LEGIBLE_NEEDS = 60;

  private static final int LEGIBLE_LINKS = 120;
  private static final int LEGIBLE_TENANTS = 24;
  private static final int LEGIBLE_BOXES = 80;
  private static final double LEGIBLE_WIDTH = 1000;
  private static final double MARGIN = 12;
  private static final double TITLE = 24;

  /** The name of the list of needs, which no host can have. */
  private static final String NEEDS = "\n";

  private final TopologyOutline structure;
  private final HeatMap heat;
  private final FoldState folding;
  private final Set<String> linked = new HashSet<>();

  /** The first instance of the focus, and all that host it. */
  private final Set<String> wayToFocus = new HashSet<>();

  private TopologyLayout(TopologyOutline structure, HeatMap heat, FoldState folding) {
    this.structure = structure;
    this.heat = heat;
    this.folding = folding;
    structure.links().forEach(link -> linked.addAll(List.of(link.from(), link.to())));
    String name =
        structure
            .declaration(folding.focus())
            .flatMap(focus -> focus.failing().stream().findFirst())
            .orElse(TopologyOutline.GROUND);
    while (!name.equals(TopologyOutline.GROUND) && wayToFocus.size() < LEGIBLE_TENANTS) {
      wayToFocus.add(name);
      name = structure.host(name);
    }
  }

  public static Picture of(TopologyOutline structure, HeatMap heat, FoldState folding) {
    return new TopologyLayout(structure, heat, folding).picture();
  }

  private Picture picture() {
    if (!structure.placement().isEmpty()
        || structure.instances() > LEGIBLE_PARTS
        || structure.links().size() > LEGIBLE_LINKS
        || !linked.stream().allMatch(structure::isPinned)) {
      return banded();
    }
    Picture whole = stacked(Map.of("", whole()));
    return whole.width() <= LEGIBLE_WIDTH ? whole : banded();
  }

  private Picture banded() {
    Map<String, ElkBand> bands = new LinkedHashMap<>();
    bands.put("What needs what", needs());
    bands.put(
        "What runs where" + (structure.placement().isEmpty() ? "" : ", " + structure.placement()),
        hosts(
            structure.tenants(TopologyOutline.GROUND).stream().filter(this::isHost).toList(),
            LEGIBLE_TENANTS));
    bands.values().removeIf(ElkBand::isEmpty);
    return stacked(bands);
  }

  private ElkBand whole() {
    ElkBand band = hosts(structure.tenants(TopologyOutline.GROUND), LEGIBLE_PARTS);
    structure.declarations().stream()
        .filter(member -> member.kind().isDerived())
        .forEach(
            derived ->
                band.add(TopologyOutline.GROUND, Box.Role.DECLARATION, derived, remark(derived)));
    structure
        .links()
        .forEach(link -> band.connect(visible(band, link.from()), visible(band, link.to()), link));
    return band;
  }

  private String visible(ElkBand band, String name) {
    return band.shows(name) || name.equals(TopologyOutline.GROUND)
        ? name
        : visible(band, structure.host(name));
  }

  /** Of a large model: the focus and its neighbours, the journeys, and the widest blast radii. */
  private ElkBand needs() {
    Set<String> near = new HashSet<>();
    structure.links().stream()
        .filter(link -> link.touches(folding.focus()))
        .forEach(link -> near.addAll(List.of(link.from(), link.to())));
    List<TopologyOutline.Member> all =
        structure.declarations().stream()
            .filter(member -> linked.contains(member.name()) || !isHost(member))
            .toList();
    List<TopologyOutline.Member> shown =
        foremost(
            all,
            all.size() <= LEGIBLE_NEEDS ? all.size() : folding.limit(NEEDS, LEGIBLE_PARTS),
            member ->
                member.name().equals(folding.focus())
                    ? 0
                    : near.contains(member.name()) ? 1 : member.kind().isDerived() ? 2 : 3);
    ElkBand band = new ElkBand(heat);
    Set<String> names =
        shown.stream().map(TopologyOutline.Member::name).collect(Collectors.toSet());
    Map<String, Set<String>> folded =
        structure.links().stream()
            .filter(link -> names.contains(link.from()) && !names.contains(link.to()))
            .collect(
                Collectors.groupingBy(
                    TopologyOutline.Link::from,
                    Collectors.mapping(TopologyOutline.Link::to, Collectors.toSet())));
    for (TopologyOutline.Member member : shown) {
      int hidden = folded.getOrDefault(member.name(), Set.of()).size();
      band.add(
          TopologyOutline.GROUND,
          Box.Role.DECLARATION,
          member,
          remark(member) + (hidden == 0 ? "" : " · " + Phrases.count(hidden, "need") + " folded"));
    }
    if (shown.size() < all.size()) {
      band.addMore(TopologyOutline.GROUND, NEEDS, all.size() - shown.size());
    }
    structure.links().forEach(link -> band.connect(link.from(), link.to(), link));
    return band;
  }

  /** Opens the hosts level by level, for as long as a whole level stays legible. */
  private ElkBand hosts(List<TopologyOutline.Member> onGround, int listLength) {
    ElkBand band = new ElkBand(heat);
    Map<String, List<TopologyOutline.Member>> level = Map.of(TopologyOutline.GROUND, onGround);
    int room = LEGIBLE_BOXES;
    while (!level.isEmpty()) {
      Map<String, List<TopologyOutline.Member>> shown = new LinkedHashMap<>();
      level.forEach(
          (host, all) ->
              shown.put(
                  host,
                  foremost(
                      all,
                      folding.limit(host, listLength),
                      member -> wayToFocus.contains(member.name()) ? 0 : 1)));
      List<TopologyOutline.Member> members = shown.values().stream().flatMap(List::stream).toList();
      room -= members.size();
      boolean fits =
          members.stream()
                  .mapToInt(member -> Math.min(listLength, structure.tenants(member.name()).size()))
                  .sum()
              <= room;
      Map<String, List<TopologyOutline.Member>> next = new LinkedHashMap<>();
      level.forEach(
          (host, all) -> {
            List<TopologyOutline.Member> some = shown.getOrDefault(host, all);
            some.stream()
                .filter(member -> addTenant(band, host, member, fits))
                .forEach(open -> next.put(open.name(), structure.tenants(open.name())));
            if (some.size() < all.size()) {
              band.addMore(host, host, all.size() - some.size());
            }
          });
      level = next;
    }
    return band;
  }

  /** Returns whether it is a host, and open. */
  private boolean addTenant(
      ElkBand band, String host, TopologyOutline.Member member, boolean fits) {
    int inside = structure.tenants(member.name()).size();
    boolean holdsFocus =
        wayToFocus.contains(member.name()) && !member.declaration().equals(folding.focus());
    boolean open = inside > 0 && folding.opened().getOrDefault(member.name(), fits || holdsFocus);
    if (open) {
      band.add(host, Box.Role.OPEN_HOST, member, remark(member));
    } else if (inside > 0) {
      band.add(
          host,
          Box.Role.CLOSED_HOST,
          member,
          remark(member) + " · " + Phrases.number(inside) + " inside");
    } else {
      boolean onlyHere = member.kind().isInfrastructure() || host.equals(TopologyOutline.GROUND);
      band.add(
          host,
          Box.Role.PART,
          member,
          onlyHere && member.kind() != Kind.COMPONENT ? remark(member) : "");
    }
    return open;
  }

  private boolean isHost(TopologyOutline.Member member) {
    return member.kind().isInfrastructure() || !structure.tenants(member.name()).isEmpty();
  }

  /** The first by rank and then by blast radius, in their own order. */
  private List<TopologyOutline.Member> foremost(
      List<TopologyOutline.Member> all, int limit, ToIntFunction<TopologyOutline.Member> rank) {
    if (all.size() <= limit) {
      return all;
    }
    Map<TopologyOutline.Member, Long> radii = new IdentityHashMap<>();
    all.forEach(member -> radii.put(member, heat.blastRadius(member)));
    Set<TopologyOutline.Member> chosen =
        all.stream()
            .sorted(
                Comparator.comparingInt(rank)
                    .thenComparingLong(member -> -radii.getOrDefault(member, 0L)))
            .limit(limit)
            .collect(Collectors.toSet());
    return all.stream().filter(chosen::contains).toList();
  }

  private static String remark(TopologyOutline.Member member) {
    if (member.kind() == Kind.COMPONENT) {
      return member.remark();
    }
    return member.kind().keyword() + (member.remark().isEmpty() ? "" : " · " + member.remark());
  }

  private Picture stacked(Map<String, ElkBand> bands) {
    List<Box> boxes = new ArrayList<>();
    List<Picture.Arrow> arrows = new ArrayList<>();
    Map<Gate, Area> gates = new LinkedHashMap<>();
    Map<String, Point> titles = new LinkedHashMap<>();
    double width = 0;
    double y = MARGIN;
    for (Map.Entry<String, ElkBand> band : bands.entrySet()) {
      if (bands.size() > 1 || !structure.placement().isEmpty()) {
        width =
            Math.max(
                width, structure.placement().isEmpty() ? 0 : TextWidth.of(band.getKey(), 11, true));
        titles.put(band.getKey(), new Point(MARGIN, y + TITLE / 3));
        y += TITLE;
      }
      Picture part = band.getValue().layOut(new Point(MARGIN, y));
      boxes.addAll(part.boxes());
      arrows.addAll(part.arrows());
      gates.putAll(part.gates());
      width = Math.max(width, part.width());
      y += part.height() + MARGIN;
    }
    return new Picture(boxes, arrows, gates, titles, structure.journeys(), width + 2 * MARGIN, y);
  }
}
