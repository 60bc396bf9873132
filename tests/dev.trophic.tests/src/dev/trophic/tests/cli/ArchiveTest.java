package dev.trophic.tests.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trophic.tests.Checkout;
import dev.trophic.tests.Invocation;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The command line's archive and its completion, in a real shell. */
class ArchiveTest {
  private static final Path ARCHIVE =
      Checkout.ROOT.resolve("releng/dev.trophic.dist/target/trophic.zip");

  @TempDir Path folder;

  @Test
  void runsFromAPathWithSpacesThroughALink() throws IOException, InterruptedException {
    Checkout.program("unzip");
    Files.copy(ARCHIVE, folder.resolve("trophic.zip"));
    String printed =
        bash(
            """
            unzip -q trophic.zip -d 'my tools'
            ln -s 'my tools/trophic/bin/trophic' link
            name=$'b\\xc3\\xbccher 2.trophic'
            cp 'my tools/trophic/examples/shop/flawed.trophic' "$name"
            LC_ALL=C ./link check "$name" 2>/dev/null || echo "status $?"
            """);
    assertThat(printed).startsWith("failed   bücher 2.trophic: 0 of 3").endsWith("status 1\n");
  }

  @Test
  void eachUserGetsAnArchiveOfClassesOutsideTheInstallation()
      throws IOException, InterruptedException {
    Checkout.program("unzip");
    Files.copy(ARCHIVE, folder.resolve("trophic.zip"));
    String printed =
        bash(
            """
            unzip -q trophic.zip
            cd trophic
            installed=$(ls -lR)
            export XDG_CACHE_HOME=$OLDPWD/cache
            archived() {
              TROPHIC_JAVA_OPTIONS=-Xlog:class+load bin/trophic advise examples/shop/flawed.trophic 2>/dev/null |
                grep -c -e 'analysis.Advisor source: shared objects file' -e ' 1  Move payment'
            }
            TROPHIC_CACHE=now bin/trophic --version >/dev/null
            TROPHIC_CACHE= archived
            TROPHIC_CACHE=off archived
            [ "$installed" = "$(ls -lR)" ] && ls -ld "$XDG_CACHE_HOME/trophic" | cut -c 1-10
            ls "$XDG_CACHE_HOME/trophic" | cut -d . -f 2-
            # A cache that cannot be made is no error.
            XDG_CACHE_HOME=/dev/null TROPHIC_CACHE= bin/trophic format --list examples/shop && echo done
            """);

    assertThat(printed.lines()).containsExactly("2", "1", "drwx------", "jsa", "done");
  }

  @Test
  void theWindowsScriptHasWindowsLineEnds() throws IOException {
    try (FileSystem archive = FileSystems.newFileSystem(ARCHIVE)) {
      assertThat(Files.readString(archive.getPath("trophic/bin/trophic.cmd"))).matches("(.*\r\n)+");
    }
  }

  @Test
  void bashCompletesCommandsOptionsAndTheirWords() throws IOException, InterruptedException {
    Files.writeString(folder.resolve("completion"), Invocation.trophic("completion").out());
    String printed =
        bash(
            """
            source completion
            offer() {
              COMP_WORDS=(trophic "$@") COMP_CWORD=$# COMP_LINE="trophic $*"
              _complete_trophic 2>/dev/null
              echo "${COMPREPLY[*]}"
            }
            offer wh
            offer agent rev
            offer what-if --fa
            offer check --format s
            offer export --to chaos-
            """);
    assertThat(printed.lines())
        .containsExactly("what-if", "revoke", "--fail", "sarif", "chaos-mesh");
  }

  private String bash(String script) throws IOException, InterruptedException {
    ProcessBuilder builder =
        new ProcessBuilder(Checkout.program("bash").toString(), "-c", script)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(folder.resolve("printed").toFile());
    builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
    builder.environment().put("TROPHIC_CACHE", "off");
    builder.environment().remove("JAVA_TOOL_OPTIONS");
    builder.start().waitFor();
    return Files.readString(folder.resolve("printed"));
  }
}
