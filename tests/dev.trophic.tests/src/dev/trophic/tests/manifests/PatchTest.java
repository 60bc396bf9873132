package dev.trophic.tests.manifests;

import static dev.trophic.tests.Invocation.trophic;
import static org.assertj.core.api.Assertions.assertThat;

import dev.trophic.analysis.Analysis;
import dev.trophic.analysis.ChangeLimits;
import dev.trophic.engine.Monitor;
import dev.trophic.model.Component;
import dev.trophic.model.Deployment;
import dev.trophic.model.results.SinglePointOfFailure;
import dev.trophic.setup.Trophic;
import dev.trophic.tests.Checkout;
import dev.trophic.tests.Invocation;
import dev.trophic.tests.Patches;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * {@code advise --patch} gives a diff that the real tools take, and after which the check passes.
 */
class PatchTest {
  private static final String ZONE_LOSS = "\nscenario zones { observe %s inject %s expect %s }\n";
  private static final String WEB =
      """
      # The shop.
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
      spec:
        replicas: 1 # for now
        selector:
          matchLabels: {app: web}
        template:
          metadata:
            labels: {app: web}
          spec:
            # Only one.
            containers:
            - name: web
              image: shop/web
      """;

  @TempDir private Path folder;

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).resolveSibling(""));
    return Files.writeString(folder.resolve(name), text);
  }

  private Path model(Path source, String scenario, Object... options) throws IOException {
    Path model = folder.resolve("model.trophic");
    Invocation run =
        trophic(
            Stream.concat(
                    Stream.of("import", source, "--no-drill", "--output", model),
                    Stream.of(options))
                .toArray());
    assertThat(run.status()).as(run.err()).isZero();
    return Files.writeString(model, scenario, StandardOpenOption.APPEND);
  }

  private Path model(Path source, String observed) throws IOException {
    return model(source, ZONE_LOSS.formatted(observed, "zone", "survives any 1"), new Object[0]);
  }

  /** Applies the patch, and updates the model. */
  private Invocation patch(Path model, Path source, String... program)
      throws IOException, InterruptedException {
    Invocation run = trophic("advise", model, "--patch");
    assertThat(run.status()).as(run.err()).isZero();
    assertThat(run.out()).as(run.err()).isNotEmpty();
    Patches.apply(run.out(), folder, program);
    assertThat(trophic("import", source, "--update", model).status()).isZero();
    return run;
  }

  private void assertMended(Path model, Path source, String... program)
      throws IOException, InterruptedException {
    assertThat(trophic("check", model).status()).isEqualTo(1);
    assertThat(patch(model, source, program).err()).contains("meet 1 of 1 expectation");
    assertThat(trophic("check", model).out()).startsWith("passed");
  }

  @Test
  void theEditIsSmallAndKeepsComments() throws Exception {
    Path file = write("web.yaml", WEB);
    assertMended(model(file, "web"), file);
    assertThat(file)
        .hasContent(
            WEB.replace("replicas: 1", "replicas: 2")
                .replace(
                    "      # Only one.\n",
                    """
              topologySpreadConstraints:
                - topologyKey: topology.kubernetes.io/zone
                  maxSkew: 1
                  whenUnsatisfiable: DoNotSchedule
                  labelSelector:
                    matchLabels:
                      app: web
                  matchLabelKeys: [pod-template-hash]
              # Only one.
        """));
  }

  static Stream<Arguments> savedForms() {
    String wish =
        "      topologySpreadConstraints:\n      - {topologyKey: topology.kubernetes.io/zone, maxSkew: 3, whenUnsatisfiable: ScheduleAnyway}\n";
    return Stream.of(
        Arguments.of("windows.yaml", "\uFEFF" + WEB.replace("\n", "\r\n")),
        Arguments.of("my web.yaml", WEB.stripTrailing().replace("The shop.", "\uD83D\uDED2")),
        Arguments.of("default.yaml", WEB.replace("  replicas: 1 # for now\n", "")),
        Arguments.of("wish.yaml", WEB + wish),
        Arguments.of(
            "other.yaml",
            WEB + wish.replace("topology.kubernetes.io/zone", "kubernetes.io/hostname")),
        Arguments.of(
            "list.yaml",
            "apiVersion: v1\nkind: List\nitems:\n- "
                + WEB.substring(WEB.indexOf("apiVersion")).indent(2).stripLeading()),
        Arguments.of(
            "web.json",
            """
            {"apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"name": "web"},
            \t"spec": {"selector": {"matchLabels": {"app": "web"}}, "template": {"metadata": {"labels": {"app": "web"}},
            \t\t"spec": {"containers": [{"name": "web", "image": "shop/web"}]}}}}
            """));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("savedForms")
  void aFileIsPatchedAsItWasSaved(String name, String text) throws Exception {
    Path file = write(name, text);
    assertMended(model(file, "web"), file);
    assertThat(
            Files.readString(file).contains("\r\n")
                && Files.readString(file).matches("(?s).*[^\r]\n.*"))
        .as("mixed line ends")
        .isFalse();
  }

  @Test
  void aPlanThatWasAppliedToTheModelReachesTheManifest() throws Exception {
    Checkout.program("patch");
    Path file = write("my web.yaml", WEB);
    Path model = model(file, "web");
    assertThat(trophic("advise", model, "--apply", 1).status()).isZero();
    assertMended(model, file, "patch", "-p1");
  }

  @Test
  void composeGetsReplicasThatStandApart() throws Exception {
    Path file =
        write(
            "compose.yaml",
            "x-base: &base\n  restart: always\nservices:\n  web:\n    <<: *base\n    image: shop/web\n");
    assertMended(
        model(file, ZONE_LOSS.formatted("web", "vm", "survives any 1"), "--nodes", 3), file);
    assertThat(file)
        .content()
        .contains(
            "<<: *base",
            "    deploy:\n      replicas: 2\n      placement:\n        max_replicas_per_node: 1\n");
  }

  @Test
  void aShorterTolerationIsWrittenAndNoneIsLengthened() throws Exception {
    String own =
        "{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 10}";
    String probe = "        startupProbe: {failureThreshold: 1}\n";
    Path file = write("web.yaml", WEB + probe + "      tolerations:\n      - " + own + "\n");
    assertMended(
        model(
            file, ZONE_LOSS.formatted("web", "zone", "recovers any 1 within 2 min"), "--zones", 3),
        file);
    assertThat(file).content().contains(own, "tolerationSeconds: 60", "replicas: 1");
  }

  @Test
  void aPublishedPortKeepsItsOneContainer() throws IOException {
    Path file = write("compose.yaml", "services: {web: {image: shop/web, ports: ['8080:80']}}");
    Invocation run =
        trophic(
            "advise",
            model(file, ZONE_LOSS.formatted("web", "vm", "survives any 1"), "--nodes", 3),
            "--patch");
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains("only one container can have the host's port");
  }

  @Test
  void aFileWithoutLineFeedsIsLeftToTheUser() throws IOException {
    Invocation run =
        trophic("advise", model(write("web.yaml", WEB.replace('\n', '\r')), "web"), "--patch");
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains("a lone carriage return");
  }

  @Test
  void whatAnAnchorSharesIsLeftToTheUser() throws IOException {
    Path file =
        write(
            "compose.yaml",
            "services:\n  web:\n    image: shop/web\n    deploy: &one {replicas: 1}\n  cron:\n    image: shop/cron\n    deploy: *one\n");
    Invocation run =
        trophic(
            "advise",
            model(file, ZONE_LOSS.formatted("web", "vm", "survives any 1"), "--nodes", 3),
            "--patch");
    assertThat(run.out()).isEmpty();
    assertThat(run.err())
        .contains("Give 'web' 2 replicas and an even spread by vm by hand", "the anchor 'one'");
  }

  @Test
  void anOverlayGetsAPatchAndItsBaseStays() throws Exception {
    Checkout.program("kustomize");
    Path base = write("base/web.yaml", WEB);
    write("base/kustomization.yaml", "namespace: shop\nresources: [web.yaml]\n");
    Path overlay =
        write(
                "prod/kustomization.yaml",
                "namePrefix: prod-\nnamespace: live\nresources:\n- ../base\n")
            .resolveSibling("");
    assertMended(model(overlay, "prod-web"), overlay);
    assertThat(base).hasContent(WEB);
    assertThat(overlay.resolve("trophic-web.yaml")).content().contains("replicas: 2");
  }

  private Path chart(String template) throws IOException {
    Checkout.program("helm");
    write(
        "chart/values.yaml", "web:\n  replicaCount: 1 # cheap\n  topologySpreadConstraints: []\n");
    write(
        "chart/templates/web.yaml",
        template.replace("replicas: 1", "replicas: {{ .Values.web.replicaCount }}"));
    return write("chart/Chart.yaml", "apiVersion: v2\nname: shop\nversion: 1.0.0\n")
        .resolveSibling("");
  }

  @Test
  void aChartGetsValues() throws Exception {
    Path chart =
        chart(
            WEB
                + "      topologySpreadConstraints: {{ toJson .Values.web.topologySpreadConstraints }}\n");
    assertMended(model(chart, "web"), chart);
    assertThat(chart.resolve("values.yaml")).content().contains("replicaCount: 2 # cheap");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "# Nothing. | takes no value for",
        "# {{ len .Values.web.topologySpreadConstraints }} | did not show it"
      })
  void aChartThatCannotTakeTheChangeSaysWhatToDo(String line, String reason) throws IOException {
    Invocation run = trophic("advise", model(chart(WEB + line + "\n"), "web"), "--patch");
    assertThat(run.out()).isEmpty();
    assertThat(run.err())
        .contains("Give 'web' 2 replicas and an even spread by zone by hand", reason);
  }

  @Test
  void aModelWithoutSourcesAsksForThem() throws IOException {
    Path file = write("web.yaml", WEB);
    Path model =
        write(
            "piped.trophic",
            trophic("import", file, "--no-drill").out()
                + ZONE_LOSS.formatted("web", "zone", "survives any 1"));
    assertThat(trophic("advise", model, "--patch").err()).contains("--from");
    assertThat(trophic("advise", model, "--patch", "--from", file).out())
        .contains("+  replicas: 2");
  }

  @ParameterizedTest
  @CsvSource({"online-boutique, redis-cart", "bank-of-anthos, accounts-db"})
  void everyStatelessServiceOfAPublicSystemOutlivesAZone(String system, String store)
      throws Exception {
    Path source = Checkout.corpus("kubernetes/" + system);
    Path copy = Files.createDirectory(folder.resolve("k8s"));
    try (Stream<Path> files = Files.walk(source)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        Files.write(copy.resolve(file.getFileName()), Files.readAllBytes(file));
      }
    }
    Path model = model(copy, "service");
    assertThat(patch(model, copy).err()).contains("'" + store + "' holds state");
    // Without its uses, each service stands or falls with its own replicas.
    Deployment deployment = Trophic.WORKSPACE.read(model).deployment();
    deployment.getComponents().forEach(each -> each.getUses().clear());
    Analysis analysis = new Analysis(deployment, Monitor.NONE);
    Set<String> stores =
        deployment.getComponents().stream()
            .filter(ChangeLimits::holdsState)
            .map(Component::getName)
            .collect(Collectors.toSet());
    assertThat(analysis.of(analysis.scenarios().get(0)).estimate().getSinglePointsOfFailure())
        .filteredOn(point -> point.getComponent().startsWith("zone"))
        .flatMap(SinglePointOfFailure::getVictims)
        .isNotEmpty()
        .isSubsetOf(stores);
  }
}
