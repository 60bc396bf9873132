package dev.trophic.osgi.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.trophic.cli.Main;
import dev.trophic.cli.Terminal;
import dev.trophic.model.Component;
import dev.trophic.model.DeploymentFactory;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.emf.edit.provider.AdapterFactoryItemDelegator;
import org.eclipse.emf.edit.provider.ComposedAdapterFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The bundles find each other and their libraries inside Equinox. */
class BundlesTest {
  @Test
  void aModelGoesFromTextToEachReport(@TempDir Path folder) throws IOException {
    Path model =
        Files.writeString(
            folder.resolve("a.trophic"), "vm n[2] service web[2] on n scenario s { inject vm }");
    assertTrue(run(0, "analyze", model.toString()).contains("robustness 0.5000"));
    assertTrue(
        run(0, "analyze", model.toString(), "--format", "json").contains("\"robustness\": 0.5"));
    assertTrue(run(0, "analyze", model.toString(), "--format", "csv").contains("s,exact,0.5"));
    assertTrue(run(0, "check", model.toString(), "--format", "junit").contains("<testcase"));
    assertTrue(run(2, "what-if", model.toString(), "--fail", "wbe").contains("'wbe' is no kind"));
  }

  @Test
  void cloudMlAndXmiAreWrittenAndRead(@TempDir Path folder) throws IOException {
    Path model = Files.writeString(folder.resolve("a.trophic"), "vm m[2] service web[2] on m");
    for (String format : List.of("cloudml", "xmi")) {
      String file = folder.resolve("xmi".equals(format) ? "a.xmi" : "a.json").toString();
      run(0, "export", model.toString(), "--to", format, "--output", file);
      assertTrue(run(0, "import", file).contains("service web[2] on m"));
    }
  }

  @Test
  void manifestsAreReadAndFaultTreesWritten(@TempDir Path folder) throws IOException {
    Path yaml =
        Files.writeString(
            folder.resolve("a.yaml"), "services: {web: {command: 'nc db 80'}, db: {image: x}}");
    Path json = Files.writeString(folder.resolve("a.json"), "{\"services\": {\"db\": {}}}");
    assertTrue(run(0, "import", yaml.toString()).contains("service web uses db"));
    assertTrue(run(0, "watch", json.toString(), "--once").contains("robustness"));
    assertTrue(run(0, "export", yaml.toString(), "--to", "open-psa").contains("<or>"));
  }

  @Test
  void graphsAreGeneratedAndMeasured(@TempDir Path folder) {
    String file = folder.resolve("a.trophic").toString();
    run(0, "generate", "--family", "random", "--size", "10", "--output", file);
    assertTrue(run(0, "metrics", file).contains("10 parts, 30 links"));
  }

  @Test
  void theAgentIsCarriedAndAttached(@TempDir Path folder) throws IOException {
    Path idle =
        Files.writeString(
            folder.resolve("Idle.java"),
            "class Idle { public static void main(String[] none) throws Exception { System.out.println(); System.in.read(); } }");
    Process jvm =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(), idle.toString())
            .start();
    try {
      assertNotNull(jvm.inputReader().readLine());
      String[] create =
          ("agent create jdbc delay --time 1 --pid " + jvm.pid() + " --folder " + folder)
              .split(" ", 10);
      assertTrue(run(0, create).contains("no loaded class has a JDBC statement"));
    } finally {
      jvm.destroy();
      jvm.onExit().join();
    }
  }

  @Test
  void theEditSupportLabelsTheModel() {
    Component service = DeploymentFactory.eINSTANCE.createService();
    service.setName("web");
    AdapterFactoryItemDelegator items =
        new AdapterFactoryItemDelegator(
            new ComposedAdapterFactory(ComposedAdapterFactory.Descriptor.Registry.INSTANCE));
    assertEquals("Service web", items.getText(service));
    assertNotNull(items.getImage(service));
  }

  private static String run(int status, String... arguments) {
    StringWriter output = new StringWriter();
    assertEquals(
        status,
        Main.run(new Terminal(output, new PrintWriter(output), false, false), arguments),
        output::toString);
    return output.toString();
  }
}
