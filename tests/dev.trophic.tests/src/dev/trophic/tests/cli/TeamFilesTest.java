package dev.trophic.tests.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trophic.setup.Trophic;
import dev.trophic.tests.Checkout;
import dev.trophic.tests.Invocation;
import dev.trophic.tests.Patches;
import dev.trophic.workspace.watch.FileSource;
import dev.trophic.workspace.watch.SourceException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands on a model of several files. */
class TeamFilesTest {
  private static final String ZONES =
      "\nscenario portal-zones { observe dashboard inject zone expect recovers any 1 within 2 min }\n";

  @TempDir private Path folder;

  private Path payments() throws IOException {
    PathUtils.copyDirectory(Checkout.example("payments"), folder);
    return folder.resolve("payments.trophic");
  }

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }

  private String read(String name) throws IOException {
    return Files.readString(folder.resolve(name));
  }

  private static Invocation expect(int status, Object... arguments) {
    Invocation run = Invocation.trophic(arguments);
    assertThat(run.status()).as(run.out() + run.err()).isEqualTo(status);
    return run;
  }

  @Test
  void checkJudgesAnIncludedFileOnlyAsPartOfItsModel() throws IOException {
    Path platform = write("platform.trophic", "vm node[2]\nservice proxy on node[1] uses pay");
    Path pay = write("pay.trophic", "include \"platform.trophic\"\nservice pay[2] on node");
    assertThat(expect(0, "check", platform, pay).out())
        .contains("pay.trophic")
        .doesNotContain("platform.trophic");
    expect(0, "check", folder);
    assertThat(expect(2, "check", platform).err()).contains("unknown name 'pay'");
    write("platform.trophic", "include \"pay.trophic\"\nvm node[2]");
    assertThat(expect(2, "check", folder).err()).contains("makes a circle");
  }

  @Test
  void aPatchAndAnUpdateChangeOnlyTheFilesOfOneTeam() throws IOException, InterruptedException {
    Path top = payments();
    String platform = read("platform.trophic");
    Files.writeString(top, ZONES, StandardOpenOption.APPEND);
    String stated = Files.readString(top);
    expect(1, "check", folder);
    assertThat(expect(0, "what-if", top, "--fail", "w-a").out()).contains("portal");

    String diff = expect(0, "advise", top, "--scenario", "portal-zones", "--patch").out();
    Patches.apply(diff, folder);
    expect(0, "import", folder.resolve("portal.yaml"), "--update", top);
    assertThat(read("backoffice.trophic")).contains("moves after 100 s");
    assertThat(List.of(read("platform.trophic"), Files.readString(top)))
        .containsExactly(platform, stated);
    assertThat(expect(0, "check", folder).out()).contains("5 of 5 expectations met");
  }

  @Test
  void adviceIsNoWorseForBeingAllowedOtherRegions() throws IOException {
    Path top = payments();

    write(
        "backoffice.trophic",
        read("backoffice.trophic").replace("s uses pg moves", "s uses optional pg moves"));
    Files.writeString(
        top,
        "scenario s { observe portal inject w-a, w-b, w-c expect survives any 1 }",
        StandardOpenOption.APPEND);
    assertThat(expect(0, "advise", top, "--across-regions").out())
        .contains("Meets 5 of 5 expectations");
    expect(0, "advise", top, "--apply", "1");
    assertThat(expect(0, "advise", top).out()).contains("Every expectation is met.");
  }

  @Test
  void anUpdateLeavesWhatAnotherTeamHasImported() throws IOException {
    Path a = write("a.yaml", "services: {web: {image: web}, old: {image: old}}");
    Path b = write("b.yaml", "services: {billing: {image: billing}}");
    expect(0, "import", a, "--no-drill", "--output", folder.resolve("a.trophic"));
    String other = "// > Service billing\nservice billing\n";
    write("b.trophic", other);
    Path top = write("top.trophic", "include \"b.trophic\"\ninclude \"a.trophic\"\n");
    write("a.yaml", "services: {web: {image: web}, fresh: {image: fresh}}");
    expect(0, "import", a, "--update", top);
    assertThat(read("a.trophic")).contains("service fresh").doesNotContain("service old");
    assertThat(read("b.trophic")).isEqualTo(other);
    expect(0, "import", b, "--update", top);
    assertThat(read("a.trophic")).contains("service fresh", "service web");
  }

  @Test
  void adviceChangesTheFileThatHasThePartOrWritesOneWholeCopy() throws IOException {
    Path team = write("teams/web.trophic", "// Ours\nvm node[2]\nservice web on node[1]\n");
    String stated =
        "include \"teams/web.trophic\"\nscenario s { inject vm expect survives any 1 }\n";
    Path top = write("top.trophic", stated);
    assertThat(expect(2, "advise", top, "--apply", "1", "--output", team, "--force").err())
        .contains("is the model itself");
    Path copy = write("elsewhere/keep", "").resolveSibling("copy.trophic");
    expect(0, "advise", top, "--apply", "1", "--output", copy);
    assertThat(Files.readString(copy)).contains("// Ours").doesNotContain("include");
    expect(0, "check", copy);
    expect(1, "check", top);
    assertThat(expect(0, "advise", top, "--apply", "1").out()).contains("web.trophic");
    assertThat(Files.readString(top)).isEqualTo(stated);
    expect(0, "check", top);
  }

  @Test
  void aCommitGivesTheIncludedFilesAsTheyWere() throws IOException, InterruptedException {
    Path top = write("top.trophic", "include \"old/web.trophic\"\nscenario s { inject vm }");
    Path old = write("old/web.trophic", "vm node[2]\nservice web[2] on node");
    Patches.apply("", folder, "git", "init", "-q");
    Patches.apply("", folder, "git", "add", ".");
    Patches.apply(
        "",
        folder,
        "git",
        "-c",
        "user.name=t",
        "-c",
        "user.email=t@localhost",
        "-c",
        "commit.gpgsign=false",
        "commit",
        "-qm",
        "a");
    PathUtils.deleteDirectory(old.getParent());
    write("new/web.trophic", "vm node[2]\nservice web on node[1]");
    write("top.trophic", Files.readString(top).replace("old/", "new/"));
    assertThat(
            expect(
                    1,
                    "compare",
                    top,
                    "--against",
                    "HEAD",
                    "--fail-on-regression",
                    "--format",
                    "sarif")
                .out())
        .contains("new/web.trophic");
  }

  @Test
  void aDrillIsNotRunFromAnotherFolder() throws IOException {
    PathUtils.copyDirectory(Checkout.ROOT.resolve("tests/stored/models-1"), folder);
    expect(0, "drill", write("beside.trophic", "include \"drill.trophic\""), "--dry-run");
    assertThat(
            expect(
                    2,
                    "drill",
                    write("other/top.trophic", "include \"../drill.trophic\""),
                    "--dry-run")
                .err())
        .contains("its commands expect that folder");
  }

  @Test
  void watchFollowsAnIncludedFile() throws IOException, InterruptedException, SourceException {
    write("part.trophic", "vm a");
    FileSource source =
        new FileSource(
            Trophic.WORKSPACE, write("top.trophic", "include \"part.trophic\""), Optional.empty());
    assertThat(source.poll()).isPresent();
    assertThat(source.poll()).isEmpty();
    write("part.trophic", "vm a vm b");
    assertThat(source.poll().orElseThrow().deployment().getComponents()).hasSize(2);
  }

  @Test
  void anIncludeLeadsOnFromWhereALinkedFileReallyIs() throws IOException {
    write("shared/p.trophic", "vm wrong");
    write("releases/shared/p.trophic", "vm node");
    Path top =
        write("releases/v2/top.trophic", "include \"../shared/p.trophic\"\nservice web on node");
    expect(
        0,
        "check",
        Files.createSymbolicLink(folder.resolve("current"), top.getParent())
            .resolve("top.trophic"));
  }

  @Test
  void watchMissesAWorkloadOfAnyFile() throws IOException, InterruptedException, SourceException {
    Path top = payments();
    Path live = write("live.yaml", read("portal.yaml").replace("portal", "other"));
    assertThat(
            new FileSource(Trophic.WORKSPACE, live, Optional.of(top))
                .poll()
                .orElseThrow()
                .stopped())
        .contains("portal");
  }
}
