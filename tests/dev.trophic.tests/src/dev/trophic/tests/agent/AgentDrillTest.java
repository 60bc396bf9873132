package dev.trophic.tests.agent;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.trophic.tests.Checkout;
import dev.trophic.tests.ForkedJvm;
import dev.trophic.tests.Invocation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Drills that use the agent, on the examples and on a JVM that outlives them. */
class AgentDrillTest {
  @TempDir private Path folder;

  @BeforeEach
  void copyExamples() throws IOException {
    PathUtils.copyDirectory(Checkout.example("agent"), folder);
  }

  @Test
  void slowingAnOptionalDependencyFindsTheCallerWithNoTimeout() {
    Invocation run = Invocation.trophic("drill", folder.resolve("slow-reviews.trophic"));
    assertThat(run.status()).as(run.toString()).isEqualTo(1);
    assertThat(words(run))
        .contains(
            "Drill local: failed",
            "Hidden dependency: storefront went down",
            "Proposed: service storefront uses reviews")
        .doesNotContain("catalogue went down");
  }

  @Test
  void aSlowDubboProviderTakesDownTheConsumerWithTheDefaultRetries() throws IOException {
    PathUtils.copyDirectory(
        AgentJvm.MIDDLEWARE.resolve("dependency"),
        Files.createDirectories(folder.resolve("dubbo/target/dependency")),
        StandardCopyOption.REPLACE_EXISTING);
    Invocation run = Invocation.trophic("drill", folder.resolve("dubbo/slow-provider.trophic"));
    assertThat(run.status()).as(run.toString()).isEqualTo(1);
    assertThat(words(run))
        .contains(
            "Hidden dependency: storefront went down", "Proposed: service storefront uses reviews")
        .doesNotContain("catalogue went down");
  }

  @Test
  void aScriptBesideTheModelServesAndItsMistakeIsInTheReport() throws IOException {
    Files.writeString(
        folder.resolve("Flaky.java"),
        """
      class Flaky {
        static int calls;
        Object run(java.util.Map<String, Object> params) throws java.io.IOException {
          throw new java.io.IOException("call " + 1 / calls++);
        }
      }
      """);
    Path model =
        Files.writeString(
            folder.resolve("script.trophic"),
            """
      service reviews
      drill d {
          settle 100 ms
          setup run "javac" "-d" "${work}" "Page.java"
          control reviews {
              start "java" "-cp" "${work}" "Page" "${port}"
              fail agent "jvm" "script" "--classname=com.sun.net.httpserver.Filter$Chain" "--methodname=doFilter" "--script-file=Flaky.java"
              probe http "http://127.0.0.1:${port}/"
          }
      }
      """);
    assertThat(words(Invocation.trophic("drill", model, "--sequence", "reviews")))
        .contains(
            "Drill d: recorded",
            "the fault in reviews left calls alone: Flaky.java, line 4: java.lang.ArithmeticException")
        .doesNotContain("inconclusive");
  }

  @Test
  void aViolationMakesAProbeFailThoughEveryPageAnswers() {
    Invocation run =
        Invocation.trophic("drill", folder.resolve("phone-bill.trophic"), "--fail-on-disagreement");
    assertThat(run.status()).as(run.toString()).isEqualTo(1);
    assertThat(words(run))
        .contains(
            "in billing, Bill.calls violates 'unique'",
            "phonebill.Gateway.fetch",
            "Hidden dependency: billing went down")
        .doesNotContain("inconclusive");
  }

  @Test
  void nothingOfADrillStaysInAJvmThatItDidNotStart() throws IOException {
    String mark = folder.getFileName().toString();
    try (AgentJvm forum =
        new AgentJvm(
            AgentJvm.HOME,
            own -> List.of("-jar", AgentJvm.FORUM.resolve("target/forum.jar"), mark))) {
      String drill =
          """
          data stale of forum { entity Poll class "forum.Poll" is immutable }
          drill d {
              settle 100 ms
              control forum {
                  jvm "forum.jar %s"
                  fail agent "jdbc" "throwCustomException" "--exception" "java.sql.SQLException"
                  probe http "%s/topic" within 1 min
              }
          }
          """
              .formatted(mark, forum.address());
      Path model =
          Files.writeString(
              folder.resolve("a.trophic"),
              Files.readString(AgentJvm.FORUM.resolve("forum.trophic")) + drill);
      Invocation run = Invocation.trophic("drill", model, "--sequence", "forum");
      assertThat(words(run))
          .contains(
              "Drill d: recorded",
              "may miss something: no loaded class has a write to a field of forum.Poll");

      long pid = forum.process().pid();
      JsonNode records = Invocation.trophic("agent", "status", "--pid", pid).json().get("result");
      assertThat(Invocation.trophic("agent", "revoke", "--pid", pid).status()).isZero();
      assertThat(records.findValuesAsText("Type")).containsExactly("create", "detect");
      assertThat(records.findValuesAsText("Status")).containsOnly("Destroyed");
      assertThat(records.at("/0/Flag").asText()).contains("--timeout=900");
      assertThat(records.at("/1/Hits").asInt()).isZero();
      assertThat(records.at("/1/Warning").asText())
          .isEqualTo("no loaded class has a write to a field of forum.Poll");
    }
  }

  @Test
  void onAJreADrillWithTheAgentDoesNotBegin() {
    Invocation run =
        ForkedJvm.trophic(ForkedJvm.JRE, "drill", folder.resolve("slow-reviews.trophic"));
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("this drill uses the Java agent", "need a JDK");
    assertThat(folder.resolve("slow-reviews.drills.jsonl")).doesNotExist();
  }

  private static String words(Invocation run) {
    return run.out().replaceAll("\\s+", " ");
  }
}
