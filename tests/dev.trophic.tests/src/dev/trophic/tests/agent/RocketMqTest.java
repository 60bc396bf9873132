package dev.trophic.tests.agent;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Faults in the clients of a real name server and broker. */
class RocketMqTest {
  private static final String CALLS = "middleware.RocketCalls ";
  private static final String THROW = "rocketmq tce --exception java.lang.IllegalStateException ";
  private static final String LONG_DELAY = "rocketmq delay --time 600000 ";

  private static AgentJvm jvm;

  @BeforeAll
  static void start() throws IOException {
    jvm = AgentJvm.middleware();
    assertThat(jvm.ask(CALLS + "start")).isEqualTo("started");
    assertThat(send("shop orders first")).isEqualTo("SEND_OK");
    assertThat(jvm.ask("BytecodeRecorder note org.apache.rocketmq.remoting.*RemotingClient"))
        .isEqualTo("true");
    jvm.ask(CALLS + "subscribe archive orders");
    awaitReceived("archive:first");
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

  private static String send(String groupTopicAndText) {
    return jvm.ask(CALLS + "send " + groupTopicAndText + " 60000");
  }

  private static String received() {
    return jvm.ask(CALLS + "received");
  }

  private static void awaitReceived(String message) {
    AgentJvm.await(message + " has arrived", () -> received().contains(message));
  }

  @ParameterizedTest
  @CsvSource({
    "--topic news, shop news|press news",
    "--producerGroup press, press news",
    "--producerGroup shop --topic news, shop news",
    "--topic News, ''",
    "--consumerGroup shop, ''"
  })
  void sendsAreHitByTopicAndGroup(String matchers, String expected) {
    jvm.create(THROW + matchers);
    assertThat(
            Stream.of("shop orders", "shop news", "press news")
                .filter(each -> !send(each + " text").equals("SEND_OK"))
                .collect(Collectors.joining("|")))
        .isEqualTo(expected);
    jvm.restoreBytecode();
  }

  @Test
  void aSendTimesOutOrFailsWithOrWithoutACallbackAndNeverReachesTheBroker() {
    jvm.create(LONG_DELAY + "--producerGroup shop");
    assertThat(jvm.ask(CALLS + "send shop orders lost 300")).isEqualTo("RemotingTimeoutException");
    jvm.ask(CALLS + "begin shop orders lost 1000");
    assertThat(jvm.ask(CALLS + "finish")).isEqualTo("RemotingTimeoutException");
    jvm.destroyAll();

    jvm.create(THROW + "--producerGroup shop");
    jvm.ask(CALLS + "begin shop orders lost 60000");
    assertThat(jvm.ask(CALLS + "finish")).isEqualTo("IllegalStateException");
    jvm.destroyAll();

    send("shop orders kept");
    awaitReceived("archive:kept");
    assertThat(received()).doesNotContain("lost");
  }

  @Test
  void aShortDelayOnlySlowsASend() {
    String uid = jvm.create("rocketmq delay --time 200 --producerGroup shop");
    Instant sent = Instant.now();
    assertThat(send("shop news slow")).isEqualTo("SEND_OK");
    jvm.ask(CALLS + "begin shop news slow 60000");
    assertThat(jvm.ask(CALLS + "finish")).isEqualTo("SEND_OK");
    assertThat(Duration.between(sent, Instant.now()))
        .isGreaterThanOrEqualTo(Duration.ofMillis(400));
    assertThat(jvm.hits(uid)).isEqualTo(2);
  }

  @Test
  void aOneWaySendIsHeldWithoutItsCaller() {
    jvm.create(LONG_DELAY + "--producerGroup press");
    assertThat(jvm.ask(CALLS + "sendOneWay press orders held")).isEqualTo("sent");
    send("shop orders passing");
    awaitReceived("archive:passing");
    assertThat(received()).doesNotContain("held");
    jvm.destroyAll();
    awaitReceived("archive:held");
  }

  @Test
  void aDelayedGroupFallsBehindWhileAnotherGoesOn() {
    String uid = jvm.create(LONG_DELAY + "--consumerGroup billing --topic orders");
    jvm.ask(CALLS + "subscribe billing orders");
    AgentJvm.await("billing asks for messages", () -> jvm.hits(uid) > 0);
    send("shop orders bill");
    awaitReceived("archive:bill");
    assertThat(received()).doesNotContain("billing:");

    jvm.restoreBytecode();
    awaitReceived("billing:bill");
  }

  @Test
  void noRequestHasBothKindsOfGroup() {
    assertThat(jvm.rejection("create " + THROW + "--producerGroup a --consumerGroup b"))
        .isEqualTo("46000 give only one of --producerGroup and --consumerGroup");
  }
}
