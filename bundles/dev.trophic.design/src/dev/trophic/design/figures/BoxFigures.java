package dev.trophic.design.figures;

import dev.trophic.design.text.Boxes;
import dev.trophic.design.text.SharedAnalysis;
import dev.trophic.design.text.TextResource;
import dev.trophic.language.ide.live.Captions;
import dev.trophic.language.ide.live.HoverText;
import dev.trophic.language.ide.live.LiveState;
import dev.trophic.language.ide.live.ScenarioOutcome;
import dev.trophic.language.ide.text.ParsedText;
import dev.trophic.language.ide.text.Symbol;
import dev.trophic.model.Part;
import dev.trophic.model.diagnostics.Finding;
import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.model.diagnostics.Severity;
import dev.trophic.model.results.Condition;
import dev.trophic.model.results.Impact;
import dev.trophic.model.results.Outage;
import dev.trophic.model.semantics.Instance;
import dev.trophic.model.semantics.Kind;
import dev.trophic.model.semantics.Replicas;
import dev.trophic.report.picture.HeatMap;
import dev.trophic.report.picture.TopologyOutline.Member;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;

/** What the latest analysis says about the boxes, which it knows by name. */
public final class BoxFigures {
  private final LiveState state;
  private final String scenario;
  private final boolean whatIf;
  private final Optional<HeatMap> heat;
  private final Map<String, Impact> impacts = new HashMap<>();

  /** By the name of the part that they are in, or under the empty name. */
  private final Map<String, List<Finding>> findings = new HashMap<>();

  private BoxFigures(SharedAnalysis.Results results) {
    state = results.state();
    scenario = results.scenario();
    whatIf = results.outage().isPresent();
    heat = state.outcome().map(outcome -> outcome.chosen(scenario).heat());
    results.outage().ifPresent(this::index);
    state.parsed().ifPresent(this::index);
  }

  /** The figures of the model that an object belongs to, once there are any. */
  public static Optional<BoxFigures> around(EObject object) {
    return TextResource.of(object).flatMap(BoxFigures::of);
  }

  private static Optional<BoxFigures> of(TextResource resource) {
    return resource
        .context()
        .analysis()
        .results()
        .map(results -> resource.cachedFor(results, () -> new BoxFigures(results)));
  }

  /** The names of what fails when a box does. */
  public static List<String> failing(EObject box) {
    return member(box).failing();
  }

  private Optional<Double> sensitivity(EObject box) {
    return heat.flatMap(known -> known.sensitivity(member(box)).stream().boxed().findFirst());
  }

  /** The sensitivity in a few digits, in brackets if it is of an earlier text, or else empty. */
  public String figure(EObject box) {
    return sensitivity(box)
        .map(HeatMap::figure)
        .map(figure -> state.stage().isStale() ? "(" + figure + ")" : figure)
        .orElse("");
  }

  /** Where a box lies on the heat scale. */
  public Optional<Double> share(EObject box) {
    return sensitivity(box).map(value -> heat.orElseThrow().share(value));
  }

  public Optional<Long> blastRadius(EObject box) {
    return heat.map(known -> known.blastRadius(member(box)));
  }

  public boolean isSinglePoint(EObject box) {
    return heat.filter(known -> known.isSinglePoint(member(box))).isPresent();
  }

  /** What the what-if does to a box. */
  public Optional<Impact> impact(EObject box) {
    return Optional.ofNullable(impacts.get(Boxes.instance(box).name()));
  }

  /** "failed", "down", "degraded" or "up", and nothing while there is no what-if. */
  public String state(EObject box) {
    return impact(box).map(ScenarioOutcome::label).orElse(whatIf ? "up" : "");
  }

  boolean isDown(EObject box) {
    return impact(box).filter(each -> each.getCondition() != Condition.DEGRADED).isPresent();
  }

  /** What must not go unseen in boxes that are folded away, such as "3 down, 1 error". */
  String remarks(List<EObject> boxes) {
    long down = boxes.stream().filter(this::isDown).count();
    long points = boxes.stream().filter(this::isSinglePoint).count();
    long errors =
        boxes.stream()
            .map(Boxes::part)
            .distinct()
            .flatMap(part -> problems(part).stream())
            .filter(each -> each.severity() == Severity.ERROR)
            .count();
    return Stream.of(
            down + " down", Phrases.count(points, "single point"), Phrases.count(errors, "error"))
        .filter(phrase -> !phrase.startsWith("0 "))
        .collect(Collectors.joining(", "));
  }

  /** The errors and warnings in the declaration of a box or, for the deployment, in none. */
  public List<Finding> problems(EObject object) {
    String name = object.eContainer() == null ? "" : Boxes.part(object).getName();
    return findings.getOrDefault(name, List.of());
  }

  /** What the editor's hover says of the declaration of a box. */
  public Optional<HoverText> description(EObject box) {
    Optional<Captions> captions = Captions.of(state, scenario);
    String name = Boxes.part(box).getName();
    return state
        .parsed()
        .flatMap(text -> text.part(name).map(symbol -> HoverText.of(symbol, text, captions)));
  }

  private void index(Outage outage) {
    Stream.concat(outage.getDegraded().stream(), outage.getDown().stream())
        .forEach(impact -> impacts.put(impact.getPart(), impact));
  }

  /** Findings of an earlier text would land in the wrong declaration. */
  private void index(ParsedText parsed) {
    List<Finding> current =
        state.hasCurrentFindings() ? state.findings() : parsed.document().findings();
    for (Finding finding : current) {
      if (finding.severity() != Severity.INFO) {
        String owner =
            parsed
                .around(finding.span().offset())
                .filter(symbol -> symbol.element() instanceof Part)
                .map(Symbol::name)
                .orElse("");
        findings.computeIfAbsent(owner, key -> new ArrayList<>()).add(finding);
      }
    }
  }

  private static Member member(EObject box) {
    Instance instance = Boxes.instance(box);
    Part part = instance.part();
    int replicas = instance.isGroup() ? Replicas.count(part) : 0;
    return new Member(instance.name(), part.getName(), Kind.of(part), replicas, "");
  }
}
