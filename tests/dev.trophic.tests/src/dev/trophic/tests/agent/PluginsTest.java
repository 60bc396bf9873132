package dev.trophic.tests.agent;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trophic.agent.faults.Fault;
import dev.trophic.agent.protocol.RejectedException;
import dev.trophic.tests.Checkout;
import dev.trophic.tests.TextMutator;
import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * A user's jar that adds a target: the example for Jedis on a real Redis, and some that are wrong.
 */
class PluginsTest {
  private static final String DESCRIPTOR = "META-INF/trophic-plugin.json";

  /** It has an action of its own, and a mistake. */
  private static final String TILL =
      """
      import dev.trophic.agent.plugin.*;
      import java.util.Optional;
      public class TillPlugin implements TargetPlugin {
        public String value(String flag, Call call) {
          return call.argument(0).toString().substring(0, 2);
        }
        public Optional<Throwable> act(String action, Call call) {
          call.setArgument(0, call.flag("for").orElse("nothing"));
          return call.flag("loudly").map(on -> new IllegalStateException(action));
        }
      }
      """;

  private static final String DECLARED =
      """
      {"target": "till", "description": "100% of ${sys:user.name}.", "class": "TillPlugin",
       "calls": [{"type": "dev.trophic.tests.agent.specimens.Till", "methods": ["label"]}],
       "flags": [{"name": "table", "value": "XY", "description": "Two letters."}],
       "actions": ["return", {"name": "swap", "description": "Swaps.", "flags": [
         {"name": "for", "value": "ITEM", "description": "Another."},
         {"name": "loudly", "description": "Fail."}]}]}
      """;

  private static AgentJvm jvm;
  private static String agentJar;
  private static Path till;

  @BeforeAll
  static void start() throws IOException {
    jvm = AgentJvm.middleware();
    agentJar = jvm.run("jar").out().strip();
    till =
        Jars.build(
            jvm.folder.resolve("till.jar"),
            Files.writeString(jvm.folder.resolve("TillPlugin.java"), TILL),
            agentJar,
            Map.of(DESCRIPTOR, "\uFEFF" + DECLARED));
    jvm.ask("Till label tea");
  }

  @AfterEach
  void endAll() {
    jvm.destroyAll();
  }

  @AfterAll
  static void stop() throws IOException {
    jvm.close();
  }

  @Test
  void theExampleFaultsCommandsToRedis() throws IOException {
    Path example = Checkout.example("agent/jedis-plugin");
    Path jar =
        Jars.build(
            jvm.folder.resolve("jedis-plugin.jar"),
            example.resolve("JedisPlugin.java"),
            agentJar + File.pathSeparator + AgentJvm.MIDDLEWARE.resolve("dependency/jedis.jar"),
            Map.of(DESCRIPTOR, Files.readString(example.resolve(DESCRIPTOR))));
    String port = freePort();
    Process redis =
        new ProcessBuilder(
                Checkout.program("redis-server").toString(),
                "--bind",
                "127.0.0.1",
                "--port",
                port,
                "--dir",
                jvm.folder.toString(),
                "--save",
                "")
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .start();
    try {
      String set = "middleware.RedisCalls set " + port + " cart full";
      String get = "middleware.RedisCalls get " + port;
      jvm.await(set, "OK");
      jvm.ask("BytecodeRecorder note redis.clients.jedis.Connection");
      String uid = jvm.create("jedis delay --time 600000 --cmd get --key cart --plugin " + jar);
      assertThat(jvm.ask(get + " cart 1000"))
          .contains("JedisConnectionException: java.net.SocketTimeoutException: Read timed out");
      assertThat(jvm.ask(get + " Cart 60000")).isEqualTo("null");
      assertThat(jvm.ask(set)).isEqualTo("OK");
      assertThat(jvm.hits(uid)).isEqualTo(1);
      assertThat(jvm.rejection("create jedis delay --time 1 --cmd GET --key cart --plugin " + jar))
          .startsWith("406");
      assertThat(jvm.agent("status --target jedis")).hasSize(1);

      jvm.restoreBytecode();
      assertThat(jvm.ask(get + " cart 60000")).isEqualTo("full");
      jvm.await("BytecodeRecorder survivors JedisPlugin", "0");
    } finally {
      redis.destroyForcibly().onExit().join();
    }
  }

  private static String freePort() throws IOException {
    try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return String.valueOf(socket.getLocalPort());
    }
  }

  @Test
  void aPluginHasActionsOfItsOwnAndItsMistakesLeaveCallsAlone() {
    String uid = jvm.create("--table te till --for ink swap --plugin " + till);
    assertThat(jvm.ask("Till label tea")).isEqualTo("one ink");
    assertThat(jvm.ask("Till label jam")).isEqualTo("one jam");
    assertThat(jvm.ask("Till label t")).isEqualTo("one t");
    assertThat(jvm.status(uid).get("Error").asText())
        .startsWith("the plug-in TillPlugin failed: java.lang.StringIndexOutOfBounds");
    jvm.agent("destroy till swap");

    jvm.create("till swap --loudly --table te --plugin " + till);
    jvm.create("till return --value none --table ja --plugin=" + till);
    assertThat(jvm.ask("Till label tea"))
        .isEqualTo("threw java.lang.IllegalStateException: swap in label");
    assertThat(jvm.ask("Till label jam")).isEqualTo("none");
  }

  @Test
  void theHelpShowsWhatItDeclaresAsText() {
    assertThat(jvm.run("create --help --plugin " + till).out())
        .contains("till: 100% of ${sys:user.name}.", "--for=ITEM", "swap: Swaps.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      "TillPlugin"  | "Other"                  | it has no Other.class
      "flags": [{   | "flag": [{               | unknown key 'flag'
      "table"       | "timeout"                | the flag --timeout exists already
      "till"        | "my till"                | 'my till' is no name
      "return"      | "cpufullload"            | unknown action 'cpufullload'
      ["label"]     | ["label"], "when": "for" | 'when' names no switch
      "calls":      | calls:                   | line 2, column
      """)
  void aWrongDescriptorIsExplained(String right, String wrong, String error) throws IOException {
    assertThat(
            jvm.rejection(
                "create till swap --for ink --plugin "
                    + withDescriptor(DECLARED.replace(right, wrong))))
        .startsWith("46000 cannot read the plug-in")
        .contains(error);
  }

  @Test
  void aJarThatIsNoPluginIsRefused() throws IOException {
    assertThat(jvm.rejection("create till swap --plugin " + agentJar))
        .endsWith("it has no " + DESCRIPTOR);
    assertThat(jvm.rejection("create till swap --plugin " + jvm.folder.resolve("hosts")))
        .endsWith("it is no jar, or is damaged");
    assertThat(jvm.rejection("create dubbo swap --plugin " + till))
        .isEqualTo("44000 unknown target 'dubbo'; there are till");
    assertThat(jvm.rejection("create till swap --plugin " + withDescriptor(DECLARED)))
        .contains("the plug-in TillPlugin failed: java.lang.ClassFormatError");
  }

  @Test
  void aDamagedDescriptorIsReadOrExplained() {
    Set<Boolean> accepted = new HashSet<>();
    new TextMutator(DECLARED, "\"when\":", "\"oneOf\": [\"table\"],", "[]", "true")
        .forEach(
            300,
            json -> {
              try {
                Fault.parse(List.of("till", "swap", "--plugin=" + withDescriptor(json)), jvm.folder)
                    .injection()
                    .watches();
                accepted.add(true);
              } catch (RejectedException rejection) {
                assertThat(rejection.getMessage()).isNotBlank().doesNotContain("Exception:");
                accepted.add(false);
              }
            });
    assertThat(accepted).contains(true, false);
  }

  private static Path withDescriptor(String json) throws IOException {
    return Jars.withoutCode(Files.createTempFile(jvm.folder, "plugin", ".jar"), json, "TillPlugin");
  }
}
