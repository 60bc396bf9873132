package dev.trophic.tests.manifests;

import static dev.trophic.tests.Invocation.trophic;
import static dev.trophic.tests.manifests.ManifestFolder.deployment;
import static dev.trophic.tests.manifests.ManifestFolder.imported;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.trophic.tests.Checkout;
import dev.trophic.tests.Invocation;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Charts and overlays, with the real Helm and Kustomize. */
class RenderedTest {
  private final ManifestFolder files;

  RenderedTest(@TempDir Path folder) {
    files = new ManifestFolder(folder);
  }

  private Path chart() {
    Checkout.program("helm");
    files.write("chart/values.yaml", "replicas: 1\ncache: false\n");
    files.write(
        "chart/templates/web.yaml",
        deployment("web", 7)
            .replace("replicas: 7", "replicas: {{ .Values.replicas }}")
            .replace("{name: web}", "{name: {{ .Release.Name }}-web }"));
    files.write(
        "chart/templates/cache.yaml",
        "{{ if .Values.cache }}\n" + deployment("cache", 1) + "{{ end }}");
    files.write(
        "chart/templates/test.yaml",
        "{apiVersion: v1, kind: Pod, metadata: {name: trial, annotations: {helm.sh/hook: test}}}");
    return files
        .write("chart/Chart.yaml", "apiVersion: v2\nname: shop\nversion: 1.0.0\n")
        .getParent();
  }

  private Path overlay() {
    Checkout.program("kustomize");
    files.write("base/till.yaml", deployment("till", 1));
    files.write("base/kustomization.yaml", "resources: [till.yaml]");
    return files
        .write(
            "live/kustomization.yaml", "resources: [../base]\nreplicas: [{name: till, count: 3}]")
        .getParent();
  }

  @Test
  void aChartIsRenderedWithItsValues() {
    Path chart = chart();
    assertThat(imported(chart).out())
        .contains("service shop-web ", "from the Helm chart chart, templates/web.yaml")
        .doesNotContain("cache", "trial");
    Path values = files.write("a, b.yaml", "replicas: 2\ncache: true");
    assertThat(
            imported(
                    chart.resolve("Chart.yaml"),
                    "--values",
                    values,
                    "--set",
                    "replicas=4",
                    "--release",
                    "prod")
                .out())
        .contains("service prod-web[4]", "service cache", "templates/cache.yaml");
  }

  @Test
  void helmSaysWhyItFails() {
    Path chart = chart();
    files.write("chart/templates/bad.yaml", "{{ required \"give a domain\" .Values.domain }}");
    Invocation run = trophic("import", chart);
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("cannot render this Helm chart", "bad.yaml", "give a domain");
  }

  @Test
  void aSlipInValuesOrAnOverlayIsNamed() {
    Path chart = chart();
    assertThat(trophic("import", chart, "--values", files.write("v.yaml", "a:\n\tb: 1")).err())
        .contains("v.yaml:2:", "not tabs");
    assertThat(trophic("import", chart, "--values", files.write("v.yaml", "a:\u00a01\nb: 2")).err())
        .contains("v.yaml:1:", "no-break space");
    Path overlay = overlay();
    files.write("live/kustomization.yaml", "kind:\u00a0Kustomization\nresources: [../base]");
    assertThat(trophic("import", overlay).err())
        .contains("kustomization.yaml:1:", "no-break space");
  }

  @Test
  void anOverlayIsRenderedAndUpdates() throws IOException {
    Path overlay = overlay();
    Path model = files.write("m.trophic", imported(overlay).out());
    assertThat(Files.readString(model))
        .contains("service till[3]", "from the Kustomize overlay live");
    files.write(
        "live/kustomization.yaml", "resources: [../base]\nreplicas: [{name: till, count: 2}]");
    assertThat(trophic("import", overlay, "--update", model).err()).contains("till from 3 to 2");
    assertThat(trophic("import", files.folder()).err()).contains("those that are deployed", "live");
  }

  @ParameterizedTest
  @ValueSource(strings = {"check", "analyze"})
  void onlyAnImportRenders(String command) {
    for (Path folder : List.of(chart(), overlay())) {
      Invocation run = trophic(command, folder);
      assertThat(run.status()).isNotZero();
      assertThat(run.err()).contains("only an import runs", "'trophic import'");
    }
  }

  @Test
  void nothingIsFetched() throws IOException {
    AtomicInteger requests = new AtomicInteger();
    HttpServer server =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext(
        "/",
        exchange -> {
          requests.incrementAndGet();
          exchange.close();
        });
    server.start();
    try {
      String url = "http://127.0.0.1:" + server.getAddress().getPort() + "/a.yaml";
      Path overlay = overlay();
      files.write(
          "base/patcher.yaml",
          "{apiVersion: builtin, kind: PatchTransformer, metadata: {name: p}, path: '%s'}"
              .formatted(url));
      for (String line :
          List.of(
              "resources: ['%s']",
              "patches: [{path: '%s'}]",
              "configMapGenerator: [{name: c, files: ['k=%s']}]",
              "transformers: [patcher.yaml]")) {
        files.write("base/kustomization.yaml", line.formatted(url));
        assertThat(trophic("import", overlay).err()).contains("an import fetches nothing");
      }
      Path chart = chart();
      files.write("chart/values.schema.json", "{\"$ref\": \"%s\"}".formatted(url));
      imported(chart);
      assertThat(trophic("import", chart, "--values", url).status()).isEqualTo(2);
      assertThat(requests).hasValue(0);
    } finally {
      server.stop(0);
    }
  }
}
