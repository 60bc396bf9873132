package dev.trophic.tests.agent;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trophic.tests.ForkedJvm;
import dev.trophic.tests.Invocation;
import dev.trophic.tests.agent.specimens.Shop;
import java.io.IOException;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.function.Function;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Starting an agent, reaching it, and getting rid of it. */
class ControlTest {
  private static final String FREE =
      "jvm return --value 0 --methodname price --classname " + Shop.class.getName();

  @ParameterizedTest
  @MethodSource("dev.trophic.tests.agent.AgentJvm#homes")
  void revokingRestoresTheBytecodeAndLeavesNoThread(Path home) throws IOException {

    try (AgentJvm jvm =
        AgentJvm.specimen(
            home, folder -> List.of(AgentJvm.javaagent(folder, ""), AgentJvm.recorder(folder)))) {
      assertThat(jvm.ask("Shop price")).isEqualTo("10");
      assertThat(jvm.run("create " + FREE).status()).isZero();
      assertThat(jvm.ask("Shop price")).isEqualTo("0");
      assertThat(jvm.ask("BytecodeRecorder versionsOfShop")).isEqualTo("[original, woven]");
      assertThat(jvm.agent("status").findValuesAsText("Error")).containsExactly("");
      assertThat(jvm.ask("Shop reachesIntoJavaLang")).isEqualTo("false");

      assertThat(jvm.run("revoke").status()).isZero();
      assertThat(jvm.ask("Shop price")).isEqualTo("10");
      assertThat(jvm.ask("BytecodeRecorder versionsOfShop"))
          .isEqualTo("[original, woven, original]");
      AgentJvm.await("the threads end", () -> jvm.ask("Shop agentThreads").equals("[]"));
      assertThat(jvm.folder.resolve(jvm.process().pid() + ".sock")).doesNotExist();
      assertThat(jvm.errors()).isEmpty();

      String again = jvm.agent("prepare").asText();
      assertThat(jvm.agent("prepare").asText()).isEqualTo(again);
      jvm.create(FREE);
      assertThat(jvm.ask("Shop price")).isEqualTo("0");

      jvm.process().getOutputStream().close();
      assertThat(jvm.process().onExit().join().exitValue()).isZero();
      assertThat(jvm.folder.resolve(jvm.process().pid() + ".sock")).doesNotExist();
    }
  }

  @Test
  void anAgentOutlivesBadRequestsAndAKilledOneIsForgotten() throws IOException {
    try (AgentJvm jvm = AgentJvm.specimen()) {
      String agent = jvm.agent("prepare").asText();
      Path socket = jvm.folder.resolve(jvm.process().pid() + ".sock");
      try (SocketChannel silent = SocketChannel.open(UnixDomainSocketAddress.of(socket))) {
        for (String request :
            List.of("hello ", "{}", "{\"verb\":7}", "{\"verb\":\"CREATE\"}", "[]")) {
          assertThat(jvm.exchange(request)).contains("\"success\":false");
        }
        assertThat(silent.isConnected()).isTrue();
      }
      assertThat(jvm.rejection("destroy nothing")).startsWith("67002");
      assertThat(jvm.rejection("destroy jdbc delay")).startsWith("67002");
      assertThat(jvm.rejection("revoke " + jvm.create(FREE))).contains("not the id of an agent");
      assertThat(jvm.status(agent).get("Status").asText()).isEqualTo("Running");

      jvm.process().destroyForcibly().onExit().join();
      assertThat(jvm.run("status").json().get("result")).isEmpty();
      assertThat(socket).doesNotExist();
      assertThat(jvm.rejection("prepare")).startsWith("47001 there is no process");
    }
  }

  @Test
  void aJvmThatHasLoadedLittleOfTheJdkCanLoadTheRestUnderAFault() throws IOException {
    try (AgentJvm jvm = AgentJvm.specimen()) {
      String uid = jvm.create("httpserver delay --time 1");
      assertThat(jvm.ask("Web classic /")).isEqualTo("served");
      assertThat(jvm.hits(uid)).isEqualTo(1);
      assertThat(jvm.status(uid).get("Error").asText()).isEmpty();
    }
  }

  @Test
  void onlyAJvmWithoutAServerIsWarnedOf() throws IOException {
    try (AgentJvm jvm = AgentJvm.specimen()) {
      String create = "create httpserver delay --time 1 --pid " + jvm.process().pid();
      assertThat(jvm.run(create).err()).contains("no loaded class has the JDK's HTTP server");
      jvm.destroyAll();
      jvm.ask("Web base");
      assertThat(jvm.run(create).err()).isEmpty();
    }
  }

  @Test
  void theInterfacesOfJdbcAreNotTakenForADriver() throws IOException {
    try (AgentJvm jvm = AgentJvm.specimen()) {
      assertThat(jvm.run("create jdbc delay --time 1 --pid " + jvm.process().pid()).err())
          .contains("no loaded class has a JDBC statement");
    }
  }

  @Test
  void aJreCannotAttachButReachesAnAgentThatListens() throws IOException {
    try (AgentJvm jvm = AgentJvm.specimen()) {
      Object[] status = {
        "agent", "status", "--type=prepare", "--pid", jvm.process().pid(), "--folder", jvm.folder
      };
      Invocation refused =
          ForkedJvm.trophic(
              ForkedJvm.JRE,
              "agent",
              "prepare",
              "--pid",
              jvm.process().pid(),
              "--folder",
              jvm.folder);
      assertThat(refused.json().get("error").asText()).contains("need a JDK", "JAVA_HOME");
      assertThat(refused.err()).isEmpty();

      String uid = jvm.agent("prepare").asText();
      assertThat(ForkedJvm.trophic(ForkedJvm.JRE, status).json().findValuesAsText("Uid"))
          .containsExactly(uid);
    }
  }

  @Test
  void theSmallestRuntimeTakesFaultsButNoneOfJdbc() throws IOException {
    Function<Path, List<String>> small =
        folder -> List.of("--limit-modules=java.instrument", AgentJvm.javaagent(folder, ""));
    try (AgentJvm jvm = AgentJvm.specimen(AgentJvm.HOME, small)) {
      assertThat(jvm.rejection("create jdbc delay --time 1")).contains("lacks the module java.sql");
      jvm.create(FREE);
      assertThat(jvm.ask("Shop price")).isEqualTo("0");
    }
  }

  @Test
  void aFolderThatOthersCanEnterIsRefusedByBothSides() throws IOException {
    Function<Path, List<String>> exposed =
        folder -> {
          String option = AgentJvm.javaagent(folder, "");
          assertThat(folder.toFile().setExecutable(true, false)).isTrue();
          return List.of(option);
        };
    try (AgentJvm jvm = AgentJvm.specimen(AgentJvm.HOME, exposed)) {
      assertThat(jvm.ask("Shop price")).isEqualTo("10");
      assertThat(jvm.errors()).startsWith("trophic-agent: not started:").contains("mode 700");
      assertThat(jvm.rejection("prepare")).startsWith("43000").contains("mode 700");
      assertThat(jvm.ask("Shop agentThreads")).isEqualTo("[]");
    }
  }

  @Test
  void aNewFolderIsPrivateAndALinkIsRefused(@TempDir Path scratch) throws IOException {
    Path folder = scratch.resolve("agents");
    assertThat(Invocation.trophic("agent", "status", "--folder", folder).status()).isZero();
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(folder)))
        .isEqualTo("rwx------");
    Path link = Files.createSymbolicLink(scratch.resolve("link"), folder);
    assertThat(Invocation.trophic("agent", "status", "--folder", link).out()).contains("43000");
  }

  @Test
  void aProcessThatIsNoJvmIsLeftAlone(@TempDir Path folder) throws IOException {
    Process cat = new ProcessBuilder("cat").start();
    try {
      assertThat(
              Invocation.trophic("agent", "prepare", "--pid", cat.pid(), "--folder", folder).out())
          .contains("47001", "is no JVM");
      assertThat(cat.isAlive()).isTrue();
    } finally {
      cat.destroy();
    }
  }

  @Test
  void theJarAddsNoLibraryToTheApplication(@TempDir Path folder) throws IOException {
    try (JarFile jar =
        new JarFile(Invocation.trophic("agent", "jar", "--folder", folder).out().strip())) {
      assertThat(jar.stream().map(JarEntry::getName).filter(name -> name.endsWith(".class")))
          .filteredOn(name -> !name.startsWith("dev/trophic/agent/"))
          .containsExactly("java/lang/TrophicHook.class");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          kafka delay --time 1 | 44000 | unknown target 'kafka'; there are jvm, servlet
          servlet explode | 44000 | unknown action 'explode'
          servlet cpufullload | 44000 | needs the target jvm
          servlet delay | 45000 | --time is required
          jvm delay --time 1 --classname A | 45000 | --methodname is required
          servlet delay --time 3s | 46000 | --time takes a whole number from 0 up, not '3s'
          servlet delay --time 1 --effect-percent 101 | 46000 | from 1 to 100
          servlet delay --time 1 --table t | 46000 | but no --table
          servlet delay --time 1 --requestpath topic | 46000 | a path from '/' on
          servlet delay --time 1 --querystring a | 46000 | pairs such as
          servlet delay --time 1 --requestpath-regex-pattern ( | 46000 | a regular expression
          http delay --time 1 --uri /a | 46000 | an address from 'http' on
          jvm oom --mem-percent 100 | 46000 | from 1 to 90
          jvm oom --area NOHEAP | 46000 | --area takes HEAP
          servlet delay --time 1 | 45000 | no JVM has an agent yet
          """)
  void aBadExperimentIsExplained(
      String experiment, int code, String message, @TempDir Path folder) {
    Stream<Object> words = Stream.of("agent", "create", "--folder", folder);
    Invocation run =
        Invocation.trophic(Stream.concat(words, Stream.of(experiment.split(" "))).toArray());
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.json().get("code").asInt()).isEqualTo(code);
    assertThat(run.json().get("error").asText()).contains(message);
  }
}
