package dev.trophic.benchmarks;

import dev.trophic.analysis.ScenarioAnalysis;
import dev.trophic.analysis.graphs.TopologyKind;
import dev.trophic.analysis.graphs.TopologySpec;
import dev.trophic.model.Deployment;
import dev.trophic.model.diagnostics.Document;
import dev.trophic.model.diagnostics.SourceText;
import dev.trophic.model.results.AvailabilityResult;
import dev.trophic.model.results.CutSetResult;
import dev.trophic.model.results.CutTarget;
import dev.trophic.setup.Trophic;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/**
 * Cut sets and exact availability in a warm process, against the fault-tree solver SCRAM on the
 * exported model. It fails if a result differs, or if SCRAM is faster.
 */
public final class ScramBenchmark {
  private static final int SIZE = 3;
  private static final int ROUNDS = 5;

  /** SCRAM prints six digits. */
  private static final double TOLERANCE = 1e-5;

  /** By observed part. */
  private record Answer(
      Map<String, Set<Set<String>>> cuts, Map<String, Double> downtimes, double seconds) {
    boolean agreesWith(Answer other) {
      return cuts.equals(other.cuts)
          && downtimes.keySet().equals(other.downtimes.keySet())
          && downtimes.keySet().stream()
              .allMatch(
                  part ->
                      Math.abs(downtimes.get(part) / other.downtimes.get(part) - 1) < TOLERANCE);
    }
  }

  private ScramBenchmark() {}

  public static void main(String[] arguments) throws Exception {
    boolean met = compare("teams", new ServiceModel(5000, false).text());
    met &= compare("shared", sharedMachines(52, 17));
    met &= compare("cloud", new TopologySpec(TopologyKind.CLOUD, 1000, 3, false, 1).text());
    System.exit(met ? 0 : 1);
  }

  /** In the place of its own scenarios, the model gets one that injects everything. */
  private static boolean compare(String name, String model) throws Exception {
    String text = model.split("(?m)^scenario ")[0] + "scenario s { inject * }\n";
    Document document = Trophic.WORKSPACE.parse(new SourceText("a.trophic", text));
    Answer ours = trophic(document.deployment());
    for (int round = 1; round < ROUNDS; round++) {
      Answer next = trophic(document.deployment());
      ours = next.seconds() < ours.seconds() ? next : ours;
    }
    Path tree = export(document);
    Path report = ProcessTimer.scratch(".xml");
    double whole =
        ProcessTimer.seconds(
            List.of(
                "scram",
                tree.toString(),
                "--probability",
                "true",
                "--limit-order",
                String.valueOf(SIZE),
                "-o",
                report.toString()));
    Answer theirs = read(tree, report);
    boolean equal = ours.agreesWith(theirs);
    BenchmarkModels.print(
        "%-7s %,7d cut sets   Trophic %6.3f s   SCRAM %6.2f s (%.1f times), calculating %.2f s (%.1f times)   %s",
        name,
        ours.cuts().values().stream().mapToInt(Set::size).sum(),
        ours.seconds(),
        whole,
        whole / ours.seconds(),
        theirs.seconds(),
        theirs.seconds() / ours.seconds(),
        equal ? "equal results" : "DIFFERENT RESULTS");
    return equal && ours.seconds() < whole;
  }

  /** A result that is not exact, or not complete up to the size, is left out. */
  private static Answer trophic(Deployment deployment) {
    long start = System.nanoTime();
    ScenarioAnalysis scenario = BenchmarkModels.scenario(deployment);
    CutSetResult found = scenario.cuts(SIZE);
    AvailabilityResult availability = scenario.availability();
    Answer answer = new Answer(new HashMap<>(), new HashMap<>(), (System.nanoTime() - start) / 1e9);
    for (CutTarget target : found.isStoppedAtBudget() ? List.<CutTarget>of() : found.getTargets()) {
      answer
          .cuts()
          .put(
              target.getPart(),
              target.getCuts().stream()
                  .map(cut -> Set.copyOf(cut.getComponents()))
                  .collect(Collectors.toSet()));
    }
    availability.getParts().stream()
        .filter(part -> part.getLowerBound() == part.getUpperBound())
        .forEach(part -> answer.downtimes().put(part.getPart(), 1 - part.getLowerBound()));
    return answer;
  }

  private static Path export(Document document) throws IOException {
    Path tree = ProcessTimer.scratch(".xml");
    try (Writer writer = Files.newBufferedWriter(tree)) {
      Trophic.WORKSPACE.writers().stream()
          .filter(each -> "open-psa".equals(each.id()))
          .findFirst()
          .orElseThrow()
          .write(document, List.of(), writer, note -> {});
    }
    return tree;
  }

  /** The time is what SCRAM reports for its calculations, without reading and writing. */
  private static Answer read(Path tree, Path report) throws Exception {
    Map<String, String> labels = new HashMap<>();
    for (Element label : all(parse(tree), "label")) {
      labels.put(((Element) label.getParentNode()).getAttribute("name"), label.getTextContent());
    }
    Function<Element, String> label = element -> labels.get(element.getAttribute("name"));
    Element results = parse(report);
    double seconds =
        all(results, "calculation-time").stream()
            .flatMap(each -> all(each, "*").stream())
            .mapToDouble(each -> Double.parseDouble(each.getTextContent()))
            .sum();
    Answer answer = new Answer(new HashMap<>(), new HashMap<>(), seconds);
    for (Element sum : all(results, "sum-of-products")) {
      answer.downtimes().put(label.apply(sum), Double.parseDouble(sum.getAttribute("probability")));
      answer
          .cuts()
          .put(
              label.apply(sum),
              all(sum, "product").stream()
                  .map(
                      product ->
                          all(product, "basic-event").stream()
                              .map(label)
                              .collect(Collectors.toSet()))
                  .collect(Collectors.toSet()));
    }
    return answer;
  }

  private static Element parse(Path file) throws Exception {
    return DocumentBuilderFactory.newInstance()
        .newDocumentBuilder()
        .parse(file.toFile())
        .getDocumentElement();
  }

  private static List<Element> all(Element parent, String tag) {
    NodeList found = parent.getElementsByTagName(tag);
    return IntStream.range(0, found.getLength())
        .mapToObj(index -> (Element) found.item(index))
        .toList();
  }

  /** A chain of services, each on three random machines of a few. Nothing there is independent. */
  private static String sharedMachines(int services, int machines) {
    Random random = new Random(1);
    StringBuilder text =
        new StringBuilder(
            "zone z[3] mttf 2 y mttr 4 h\nvm n[" + machines + "] in z mttf 4000 h mttr 3 h\n");
    for (int index = 0; index < services; index++) {
      String hosts =
          random
              .ints(1, machines + 1)
              .distinct()
              .limit(3)
              .mapToObj(node -> "n[" + node + "]")
              .collect(Collectors.joining(", "));
      text.append(
          "service s%s[3] on %s quorum %s mttf 500 h mttr 1 h%s\n"
              .formatted(
                  index, hosts, 1 + random.nextInt(2), index == 0 ? "" : " uses s" + (index - 1)));
    }
    return text + "journey last requires s" + (services - 1) + "\n";
  }
}
