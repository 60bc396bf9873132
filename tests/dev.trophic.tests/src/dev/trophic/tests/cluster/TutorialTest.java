package dev.trophic.tests.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trophic.cli.Main;
import dev.trophic.tests.Checkout;
import dev.trophic.tests.ForkedJvm;
import dev.trophic.tests.Invocation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Follows the tutorial: runs its commands, makes its edits, and finds what it shows in the output.
 */
class TutorialTest {
  private static final Pattern BLOCK = Pattern.compile("(?s)```(\\w+)\n(.*?)```");

  private static final String TEAMS = "## With several teams";

  @TempDir private Path folder;

  private String output = "";
  private ControlPlane cluster;
  private NodeGroup group;

  @AfterEach
  void removeTheWorkloads() throws IOException {
    if (group != null) {
      cluster.kubectl(
          "", "delete", "deployments,replicasets,pods", "--all", "--namespace=default", "--force");
      group.remove(cluster);
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void eachStepDoesWhatThePageSays(boolean onCluster) throws Exception {
    PathUtils.copyDirectory(Checkout.example("tutorial"), folder);
    follow(
        section("# Tutorial", TEAMS),
        "library.yaml",
        "library.trophic",
        "library.trophic",
        onCluster);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void theSameStepsWorkOnTheFilesOfSeveralTeams(boolean onCluster) throws Exception {
    Path example = Checkout.example("payments");
    PathUtils.copyDirectory(example, folder);
    String rest =
        section("## See it on a cluster", TEAMS)
            .replace("library.yaml", "portal.yaml")
            .replace("library.trophic", "payments.trophic")
            .replaceAll("(Run 2 replicas of )\\w+(.*\n)(Run .*\n)+", "$1portal$2")
            .replace("1 of 1 expectation", "5 of 5 expectations");
    follow(
        section(TEAMS, "Go on from") + rest,
        "portal.yaml",
        "payments.trophic",
        "backoffice.trophic",
        onCluster);
    for (String other : List.of("platform.trophic", "cards.trophic")) {
      assertThat(folder.resolve(other)).hasSameTextualContentAs(example.resolve(other));
    }
    assertThat(folder.resolve("backoffice.trophic"))
        .content()
        .contains("service portal[2]", "optional pg");
  }

  private static String section(String from, String to) throws IOException {
    String page = Files.readString(Checkout.ROOT.resolve("docs/tutorial.md"));
    return page.substring(page.indexOf(from), page.indexOf(to));
  }

  /** A diff is for the file of the workloads, and new text for the top file. */
  private void follow(
      String whole, String manifestName, String top, String workloads, boolean onCluster)
      throws Exception {
    String page =
        onCluster ? whole : whole.replaceAll("(?s)## [\\w ]+ on a cluster\n.*?\n(?=## )", "");
    if (onCluster) {
      startCluster("tutorial-" + manifestName.replace(".yaml", ""));
    }
    Path manifest = folder.resolve(manifestName);
    String flawed = Files.readString(manifest);
    Path model = folder.resolve(top);
    for (MatchResult block : BLOCK.matcher(page).results().toList()) {
      List<String> lines = block.group(2).lines().toList();
      switch (block.group(1)) {
        case "sh" -> {
          for (String line : lines) {
            Invocation run =
                line.matches("trophic (?!drill|.*--patch).*") ? run(line) : type(line, model);
            assertThat(run.status())
                .as("%s%n%s", line, run)
                .isEqualTo(line.endsWith("# exits 1") ? 1 : 0);
            output = run.out() + run.err();
            assertThat(output).doesNotContain("not predicted", "in the last drill");
            if (line.equals("trophic check " + top)) {
              assertThat(output.contains("run it again")).as(output).isEqualTo(onCluster);
            }
          }
        }
        case "text" -> assertThat(output).containsIgnoringWhitespaces(block.group(2));
        case "diff" -> edit(lines, folder.resolve(workloads));
        default -> Files.writeString(model, "\n" + block.group(2), StandardOpenOption.APPEND);
      }
      if (Files.readString(manifest).equals(flawed)
          && Files.readString(model).contains("expect survives")) {
        assertThat(Invocation.trophic("check", model).out())
            .as("before the manifest is mended")
            .doesNotContain("passed");
      }
    }
    assertThat(Invocation.trophic("check", model).out()).startsWith("passed");
    if (onCluster) {
      assertThat(cluster.list("/api/v1/nodes").toString()).doesNotContain("trophic-drill/");
    }
  }

  private static void edit(List<String> diff, Path file) throws IOException {
    UnaryOperator<String> without =
        sign ->
            diff.stream()
                .filter(line -> !line.startsWith(sign))
                .map(line -> line.substring(1))
                .collect(Collectors.joining("\n"));
    String text = Files.readString(file);
    assertThat(text).contains(without.apply("+"));
    Files.writeString(file, text.replace(without.apply("+"), without.apply("-")));
  }

  private void startCluster(String name) throws IOException, GeneralSecurityException {
    cluster = ControlPlane.shared();
    group = new NodeGroup(name).nodes("a1", "b1", "c1");
    cluster.create(group.ground.toString());
    cluster.kubelet().run(group.nodes.keySet());
    Files.writeString(
        folder.resolve("kubeconfig"),
        cluster
            .kubectl("", "config", "view", "--flatten")
            .replace("trophic-drill", "YOUR-TEST-CLUSTER"));
  }

  /** Gives a line to a shell in the folder, whose kubectl knows only the cluster of the tests. */
  private Invocation type(String line, Path model) throws IOException {
    if (line.startsWith("trophic drill")) {
      // The pods here run no program, and the machine may be busy.
      Files.writeString(
          model,
          Files.readString(model)
              .replaceAll("(settle|poll) \\d+ s", "$1 500 ms")
              .replaceAll("(?m)^ +probe .*\"$", "$0 within 1 min"));
    }
    List<String> command =
        new ArrayList<>(
            List.of(
                "env",
                "--chdir=" + folder,
                "KUBECONFIG=" + folder.resolve("kubeconfig"),
                "KUBECACHEDIR=" + folder.resolve("cache"),
                "sh",
                "-c",
                line.replaceFirst("^trophic", "\"\\$@\""),
                "sh"));
    command.addAll(ForkedJvm.command(List.of(), Main.class));
    return ForkedJvm.run(command);
  }

  /** In this process, which is quicker, and has another working folder. */
  private Invocation run(String line) {
    return Invocation.trophic(
        Stream.of(line.replaceFirst("#.*", "").split(" +"))
            .skip(1)
            .map(word -> word.contains(".") ? folder.resolve(word) : word)
            .toArray());
  }
}
