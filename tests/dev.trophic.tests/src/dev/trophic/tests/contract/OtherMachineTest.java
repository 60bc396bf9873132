package dev.trophic.tests.contract;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trophic.tests.Checkout;
import dev.trophic.tests.Invocation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** No result depends on the locale, the time zone, the line separator or the default encoding. */
class OtherMachineTest {
  private static final List<String> CALLS =
      List.of(
          "analyze @flawed.trophic",
          "analyze @flawed.trophic --runs 2000 --format json",
          "analyze @flawed.trophic --format csv",
          "analyze @flawed.trophic --format html",
          "analyze @invalid.trophic",
          "check @flawed.trophic --format junit",
          "check @flawed.trophic --format sarif",
          "what-if @flawed.trophic --fail eu-a",
          "cuts @flawed.trophic",
          "availability @flawed.trophic",
          "compare @flawed.trophic @fixed.trophic",
          "advise @flawed.trophic --top 1",
          "sweep @flawed.trophic --component eu-a --format svg",
          "sla @zones.trophic --failures 1",
          "generate --size 30",
          "metrics @flawed.trophic @fixed.trophic @zones.trophic",
          "format @flawed.trophic",
          "import @library.yaml --zones 3",
          "export @flawed.trophic --to xmi",
          "export @flawed.trophic --to cloudml",
          "export @flawed.trophic --to open-psa",
          "export @flawed.trophic --to trio",
          "export @library.yaml --to chaos-mesh",
          "export @library.yaml --to chaosblade",
          "drill @shop.trophic --list",
          "drill @shop.trophic --show 20261226-111302-328cef",
          "drill @shop.trophic --show 20261226-111302-328cef --format junit");

  @TempDir Path folder;

  /** The other JVM's part. */
  public static void main(String[] arguments) throws IOException {
    Samples samples = new Samples(Path.of(arguments[0]));
    for (String call : CALLS) {
      Files.writeString(result(samples, call), samples.run(call).toString());
    }
  }

  @Test
  void anotherMachineGivesTheSameBytes() throws IOException, InterruptedException {
    Samples samples = Samples.copyTo(folder);
    Process other =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                // This locale has digits of its own.
                "-Duser.language=ar",
                "-Duser.country=EG",
                "-Duser.timezone=Pacific/Chatham",
                "-Dline.separator=\r\n",
                "-Dfile.encoding=ISO-8859-1",
                "-Dtrophic.root=" + Checkout.ROOT,
                "-cp",
                System.getProperty("java.class.path"),
                OtherMachineTest.class.getName(),
                folder.toString())
            .redirectErrorStream(true)
            .redirectOutput(folder.resolve("log").toFile())
            .start();
    List<Invocation> here = CALLS.stream().map(samples::run).toList();
    assertThat(other.waitFor()).as(Files.readString(folder.resolve("log"))).isZero();

    for (String call : CALLS) {
      Invocation run = here.get(CALLS.indexOf(call));
      assertThat(run.out().isEmpty()).as("%s", run).isEqualTo(call.contains("invalid"));
      assertThat(Files.readString(result(samples, call))).as(call).isEqualTo(run.toString());
    }
  }

  private static Path result(Samples samples, String call) {
    return samples.folder().resolve(CALLS.indexOf(call) + ".txt");
  }
}
