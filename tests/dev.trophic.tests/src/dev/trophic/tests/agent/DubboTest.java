package dev.trophic.tests.agent;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Faults in real calls through Dubbo, over its own protocol (the group "eu") and Triple ("us"). */
class DubboTest {
  private static final String CALLS = "middleware.DubboCalls ";
  private static final String THROW = "dubbo tce --exception java.lang.IllegalStateException ";
  private static final String LONG_DELAY = "dubbo delay --time 600000 ";

  private static AgentJvm jvm;

  @BeforeAll
  static void start() throws IOException {
    jvm = AgentJvm.middleware();
    assertThat(jvm.ask(CALLS + "start")).isEqualTo("started");
    assertThat(List.of(call("eu greet"), call("us greet"))).containsOnly("hello");
    assertThat(jvm.ask("BytecodeRecorder note org.apache.dubbo.rpc.(protocol|proxy).*Invoker"))
        .isEqualTo("true");
  }

  @AfterEach
  void endAll() {
    jvm.destroyAll();
    assertThat(jvm.agent("status").findValuesAsText("Error")).allMatch(String::isEmpty);
  }

  @AfterAll
  static void stop() throws IOException {
    try (AgentJvm ending = jvm) {
      ending.assertOnLoopback();
    }
  }

  /** With a minute's timeout. */
  private static String call(String groupAndMethod) {
    return jvm.ask(CALLS + "call " + groupAndMethod + " 60000");
  }

  @ParameterizedTest
  @CsvSource({
    "--service middleware.Greeter, eu greet|eu greetLater|us greet",
    "--service middleware.Other, ''",
    "--version 1.0, eu greet|eu greetLater",
    "--version 0.0.0, us greet",
    "--group us, us greet",
    "--group eu --version 2.0, ''",
    "--methodname greetLater, eu greetLater",
    "--appname greetings --group eu --methodname greet, eu greet",
    "--appname other, ''"
  })
  void bothSidesHitWhatTheMatchersSelectAndNothingElse(String matchers, String expected) {
    for (String side : List.of("--consumer ", "--provider ")) {
      jvm.create(THROW + side + matchers);
      assertThat(
              Stream.of("eu greet", "eu greetLater", "us greet")
                  .filter(each -> !call(each).equals("hello"))
                  .collect(Collectors.joining("|")))
          .as(side)
          .isEqualTo(expected);
      jvm.destroyAll();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"--consumer", "--provider"})
  void theBytecodeIsRestored(String side) {
    String uid = jvm.create(THROW + side + " --methodname greet");
    assertThat(jvm.ask(CALLS + "generic eu")).startsWith("threw");
    assertThat(jvm.hits(uid)).isPositive();
    jvm.restoreBytecode();
    assertThat(jvm.ask(CALLS + "generic eu")).isEqualTo("hello");
  }

  @Test
  void aConsumerGetsTheVeryException() {
    jvm.create(THROW + "--consumer");
    assertThat(call("eu greet")).isEqualTo("IllegalStateException");
    assertThat(call("eu greetLater")).isEqualTo("later IllegalStateException");
  }

  /** The provider takes 400 ms, which is the real thing to compare with. */
  @ParameterizedTest
  @CsvSource({"eu ponder, 2", "us ponder, 2", "eu ponderLater, 1", "us ponderLater, 1"})
  void aDelayEndsInTheTimeoutOfASlowProvider(String call, int tries) {
    String hasty = CALLS + "call " + call + " 50";
    String real = jvm.ask(hasty);

    String uid = jvm.create(LONG_DELAY + "--consumer");
    // Two timers race in Triple, and only one marks its exception as a timeout.
    assertThat(jvm.ask(hasty)).containsIgnoringCase("timeout").startsWith(real);
    assertThat(jvm.hits(uid)).isEqualTo(tries);
  }

  @Test
  void aSlowProviderMakesItsConsumerTimeOutAndRetry() {
    String uid = jvm.create(LONG_DELAY + "--provider");
    assertThat(jvm.ask(CALLS + "call eu greet 50")).isEqualTo("RpcException timeout");
    AgentJvm.await("both tries have arrived", () -> jvm.hits(uid) == 2);
  }

  /** After the delay, the provider's 400 ms no longer fit. They fit into the retry's whole time. */
  @Test
  void aShorterDelayLeavesTheRestOfTheTimeout() {
    String delay = "dubbo delay --consumer --time 1700 --effect-count 1";
    String uid = jvm.create(delay);
    assertThat(jvm.ask(CALLS + "call eu ponder 2000")).isEqualTo("hmm");
    assertThat(jvm.status(uid).get("Matched").asInt()).isEqualTo(2);
    jvm.destroyAll();

    jvm.create(delay);
    assertThat(jvm.ask(CALLS + "call eu ponderLater 2000")).isEqualTo("later TimeoutException");
  }

  @Test
  void aCallerThatDoesNotWaitIsNotHeldAndTheEndLetsItsCallsGo() {
    jvm.create(LONG_DELAY + "--consumer");
    assertThat(jvm.ask(CALLS + "begin us greetLater 900000")).isEqualTo("false");
    jvm.ask(CALLS + "wave 2");
    assertThat(jvm.ask(CALLS + "wave 0")).isEqualTo("0");

    jvm.destroyAll();
    assertThat(jvm.ask(CALLS + "finish")).isEqualTo("hello");
    jvm.await(CALLS + "wave 0", "2");
  }

  @Test
  void aFullPoolTurnsCallsAwayUntilTheEnd() {
    String uid = jvm.create("dubbo threadpoolfull --provider --methodname greetLater");
    jvm.ask(CALLS + "begin eu greetLater 60000");
    AgentJvm.await(
        "the pool is full",
        () -> {
          jvm.ask(CALLS + "begin eu greetLater 60000");
          return jvm.hits(uid) > 0 && call("eu greet").equals("RpcException exhausted");
        });
    assertThat(jvm.hits(uid)).as("fewer calls than threads").isLessThan(8);

    jvm.agent("destroy dubbo tpf");
    AgentJvm.await("the pool is free", () -> call("eu greet").equals("hello"));
  }

  @Test
  void wrongExperimentsAreRefused() {
    assertThat(jvm.rejection("create dubbo delay --time 1"))
        .isEqualTo("45000 --consumer or --provider is required");
    assertThat(jvm.rejection("create dubbo delay --time 1 --consumer --provider"))
        .isEqualTo("46000 give only one of --consumer and --provider");
    assertThat(jvm.rejection("create dubbo tpf --consumer"))
        .isEqualTo("45000 threadpoolfull needs --provider");
    assertThat(jvm.rejection("create dubbo return --value 1 --consumer"))
        .isEqualTo(
            "44000 unknown action 'return'; there are delay, throwCustomException, threadpoolfull");
    jvm.create(THROW + "--consumer --group none");
    assertThat(jvm.rejection("create " + THROW + "--group none --consumer")).startsWith("406");
  }
}
