package dev.trophic.tests.manifests;

import static dev.trophic.tests.manifests.Workspace.deployment;
import static org.assertj.core.api.Assertions.assertThat;

import dev.trophic.interchange.ImportOptions;
import dev.trophic.interchange.Imported;
import dev.trophic.interchange.Importer;
import dev.trophic.model.Component;
import dev.trophic.model.semantics.Notation;
import dev.trophic.model.semantics.Placement;
import dev.trophic.tests.Models;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Damaged manifests never crash an import, and an update arrives where a new import would. */
class RandomManifestsTest {
  private static final int TRIES = Integer.getInteger("trophic.manifests", 80);
  private static final Pattern TOKEN = Pattern.compile("[\\w./-]+|\\S");
  private static final List<String> DAMAGE =
      List.of(
          "",
          "[]",
          "{}",
          "null",
          "\"\"",
          "0",
          "-1",
          "[[x]]",
          "{a: b}",
          "*a",
          "${X}",
          "\"a\\nb\"",
          "web",
          "db",
          "on");
  private static final String COMPOSE =
      """
      name: shop
      x-a: &a {image: redis, networks: {n: {aliases: [store]}}}
      configs: {c: {content: "db:80"}}
      services:
        web: {extends: {service: db}, links: ["db:x"], configs: [c], env_file: [{path: e, required: false}]}
        db: {<<: *a, deploy: {replicas: 2}, environment: [A_HOST=job], external_links: [old]}
        job: {depends_on: {web: {required: false}}, volumes_from: [db], network_mode: "service:db"}
      """;

  private final Workspace files;

  RandomManifestsTest(@TempDir Path folder) {
    files = new Workspace(folder);
  }

  @Test
  void damageGivesAValidModelOrAnError() {
    List<String> samples =
        List.of(COMPOSE, Workspace.cluster(), deployment("web", 2, "db") + deployment("db", 1));
    Random random = new Random(1);
    int read = 0;
    for (int turn = 0; turn < 3 * TRIES; turn++) {
      String sample = samples.get(turn % samples.size());
      List<MatchResult> tokens = TOKEN.matcher(sample).results().toList();
      MatchResult token = tokens.get(random.nextInt(tokens.size()));
      String damaged =
          sample.substring(0, token.start())
              + DAMAGE.get(random.nextInt(DAMAGE.size()))
              + sample.substring(token.end());
      Imported result =
          Importer.read(
              List.of(files.write("a.yaml", damaged)),
              ImportOptions.DEFAULTS,
              Optional.of(Path::toString));
      assertThat(
              result
                  .text()
                  .map(text -> Models.read(text).findings())
                  .orElse(result.findings())
                  .stream()
                  .anyMatch(each -> each.rule().blocksAnalysis()))
          .as(damaged)
          .isEqualTo(result.text().isEmpty());
      read += result.text().isPresent() ? 1 : 0;
    }
    assertThat(read).isBetween(TRIES / 2, 5 * TRIES / 2);
  }

  @Test
  void anUneditedModelFollowsItsManifests() {
    Random random = new Random(2);
    String model =
        Importer.read(
                List.of(randomSystem(random)), ImportOptions.DEFAULTS, Optional.of(Path::toString))
            .text()
            .orElseThrow();
    for (int turn = 0; turn < TRIES; turn++) {
      List<Path> manifests = List.of(randomSystem(random));
      ImportOptions options =
          new ImportOptions(
              List.of(), List.of(), Map.of(), 1 + random.nextInt(2), 2 + random.nextInt(2));
      Imported updated = Importer.update(files.write("m.trophic", model), manifests, options);
      assertThat(updated.text()).as("%s%n%s", model, updated.findings()).isPresent();
      assertThat(facts(updated.text().orElseThrow()))
          .as(model)
          .isEqualTo(
              facts(Importer.read(manifests, options, Optional.empty()).text().orElseThrow()));
      model = updated.text().orElseThrow();
    }
  }

  private Path randomSystem(Random random) {
    List<String> names = List.of("web", "db", "q1", "q2", "cache", "any");
    StringBuilder yaml = new StringBuilder(deployment("base", 1));
    for (String name : names) {
      if (random.nextInt(4) > 0) {
        String hosts =
            names.stream().filter(each -> random.nextInt(3) == 0).collect(Collectors.joining(","));
        String port = random.nextBoolean() ? "" : ", ports: [{hostPort: 80}]";
        String kind = random.nextInt(5) == 0 ? "DaemonSet" : "Deployment";
        yaml.append(
            Workspace.workload(
                kind,
                name,
                random.nextInt(4),
                "env: [{name: HOSTS, value: '" + hosts + "'}]" + port,
                ""));
      }
    }
    return files.write("a.yaml", yaml.toString());
  }

  /** All but the order, which nodes were chosen, and the marks, which an update never removes. */
  private static Set<String> facts(String text) {
    Set<String> facts =
        new TreeSet<>(text.lines().filter(line -> line.startsWith("// >")).toList());
    for (Component each : Models.read(text).deployment().getComponents()) {
      String name = each.getName();
      facts.add(
          name
              + "["
              + each.getReplicaCount()
              + "] on "
              + Placement.deal(each).stream().distinct().count());
      each.getUses().forEach(use -> facts.add(name + " uses " + Notation.of(use.getTarget())));
      facts.add(
          name
              + " requires "
              + (each.getRequires() == null ? "" : Notation.of(each.getRequires())));
    }
    return facts;
  }
}
