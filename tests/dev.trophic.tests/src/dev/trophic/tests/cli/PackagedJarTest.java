package dev.trophic.tests.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trophic.tests.Checkout;
import dev.trophic.tests.Invocation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The jar that the launcher runs, as a process of its own. */
class PackagedJarTest {
  @TempDir Path folder;

  @Test
  void runsFromAnyFolder() throws IOException, InterruptedException {
    Files.copy(Checkout.example("shop/flawed.trophic"), folder.resolve("my shop.trophic"));
    assertThat(run("--version").out()).matches("trophic \\d+\\.\\d+\\.\\d+\\S*\\R");
    Invocation check = run("check", "my shop.trophic", "--format", "sarif");
    assertThat(check.status()).isOne();
    assertThat(check.out()).contains("\"uri\": \"my%20shop.trophic\"");
    assertThat(check.err().lines())
        .isNotEmpty()
        .allMatch(line -> line.startsWith("my shop.trophic:"));
  }

  @Test
  void refusesWhatIsPastTheLimitsInASmallHeap() throws IOException, InterruptedException {
    for (String text : List.of("vm a[2000000000]", "service a requires " + "(".repeat(100_000))) {
      Files.writeString(folder.resolve("a.trophic"), text);
      Invocation refusal = run("analyze", "a.trophic");
      assertThat(refusal.status()).isEqualTo(2);
      assertThat(refusal.err()).startsWith("a.trophic:1:").contains("100");
    }
  }

  private Invocation run(String... arguments) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.add("-Xmx32m");
    command.add("-jar");
    command.add(Checkout.ROOT.resolve("releng/dev.trophic.dist/target/trophic.jar").toString());
    command.addAll(List.of(arguments));
    Path out = folder.resolve("out");
    Path err = folder.resolve("err");
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectOutput(out.toFile())
            .redirectError(err.toFile());
    // The JVM announces this variable on standard error.
    builder.environment().remove("JAVA_TOOL_OPTIONS");
    return new Invocation(builder.start().waitFor(), Files.readString(out), Files.readString(err));
  }
}
