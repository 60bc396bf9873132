package dev.trophic.tests.language;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trophic.model.Deployment;
import dev.trophic.model.diagnostics.Rule;
import dev.trophic.tests.Models;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.emf.common.util.Diagnostic;
import org.eclipse.emf.ecore.util.Diagnostician;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each rule marks the range between « and », and says what to do. */
class RulesTest {
  private static final String WEB = "component a component b service web uses a ";

  static Stream<Arguments> mistakes() {
    return Stream.of(syntax(), structure(), scenarios(), design()).flatMap(List::stream);
  }

  private static List<Arguments> syntax() {
    return List.of(
        row(Rule.SYNTAX, "«servce» web", "did you mean 'service'?"),
        row(Rule.SYNTAX, "service web «usess» db", "did you mean 'uses'?"),
        row(
            Rule.SYNTAX,
            "service web «uses»",
            "the file ends too early; expected a name after 'uses'"),
        row(Rule.SYNTAX, "service web «uses»\nservice db", "expected a name after 'uses'"),
        row(Rule.SYNTAX, "service «all»", "write \"all\""),
        row(Rule.SYNTAX, "service web[2 «uses» db", "expected ']'"),
        row(Rule.SYNTAX, "service a requires (a or a\n«service» b", "expected 'and', 'or' or ')'"),
        row(Rule.SYNTAX, "service a «/*» open", "the comment is not closed"),
        row(Rule.SYNTAX, "service a\n«#» note", "comments begin with '//'"),
        row(Rule.SYNTAX, "service a scenario s { «observ» a }", "did you mean 'observe'?"),
        row(
            Rule.TOO_LARGE,
            "service a requires " + "(".repeat(100) + "«(»" + "(".repeat(5000),
            "nested 100 deep"),
        row(
            Rule.TOO_LARGE,
            "service a requires " + "not ".repeat(100) + "«not» " + "not ".repeat(5000) + "a",
            "nested 100 deep"),
        row(Rule.REPEATED_CLAUSE, "service a mttf 1 y «mttf» 2 y", "'mttf' is given twice"),
        row(Rule.REPEATED_CLAUSE, "vm a vm b service c in a «on» b", "'in' or 'on' is given twice"),
        row(Rule.INVALID_NAME, "service «we$b»", "double quotes"),
        row(Rule.INVALID_NAME, "service «\"web»\nservice b", "close the name"),
        row(Rule.INVALID_NAME, "service «\" \"»", "visible text"),
        row(Rule.INVALID_NUMBER, "service a[«0»]", "from 1 to"),
        row(Rule.INVALID_NUMBER, "service a[«1.5»]", "whole number"),
        row(Rule.INVALID_NUMBER, "service a weight «0»", "use a weight from 1"),
        row(Rule.TOO_LARGE, "service a[«99999999999»]", "100,000 replicas"),
        row(Rule.INVALID_DURATION, "service a mttf «2 weeks»", "'weeks' is not a unit"),
        row(Rule.INVALID_DURATION, "service a mttf «2»", "has no unit"),
        row(Rule.INVALID_DURATION, "service a mttr «0h»", "greater than zero"),
        row(Rule.INVALID_DURATION, "service a mttr «-1 h»", "greater than zero"));
  }

  private static List<Arguments> structure() {
    return List.of(
        row(Rule.EMPTY_MODEL, "«»// nothing yet", "declare one"),
        row(Rule.UNKNOWN_NAME, "service store service cart uses «stor»", "did you mean 'store'?"),
        row(Rule.UNKNOWN_NAME, "vm db service cart on «DB»", "did you mean 'db'?"),
        row(
            Rule.UNKNOWN_NAME,
            "service cart requires «elsewhere»[2]",
            "declare it, or include the file that does"),
        row(Rule.DUPLICATE_NAME, "service a journey «a» requires a", "already declared"),
        row(Rule.DUPLICATE_NAME, "service a[2] service «\"a[2]\"»", "name of a replica"),
        row(Rule.HOSTING_CYCLE, "vm a in b vm b in «a»", "a → b → a"),
        row(Rule.MISSING_HOST, "vm a service b on a platform «c»", "add 'on' and a host"),
        row(
            Rule.SEVERAL_HOSTS,
            "vm node[2] service b «on node»",
            "'node[1]', or let it move with 'any node'"),
        row(
            Rule.INVALID_HOST,
            "component a journey j requires a component b on «j»",
            "cannot host"),
        row(Rule.QUORUM_OUT_OF_RANGE, "service a[3] quorum «4»", "from 1 to 3"),
        row(Rule.THRESHOLD_OUT_OF_RANGE, "service a[3] service b requires «4» of a", "from 1 to 3"),
        row(
            Rule.THRESHOLD_OUT_OF_RANGE,
            "service a service b requires «0» of (a, b)",
            "from 1 to 2"),
        row(Rule.REPLICA_OUT_OF_RANGE, "vm a[2] service b on a[«3»]", "from 1 to 2"),
        row(Rule.REPLICA_OUT_OF_RANGE, "service a service b uses a[«1»]", "has no replicas"),
        row(Rule.INVALID_JOURNEY, "service a journey j requires «not a»", "no 'not'"),
        row(Rule.INVALID_JOURNEY, "service a journey «j»", "add 'requires'"),
        row(
            Rule.JOURNEY_CYCLE,
            "service a journey j requires k journey k requires «j»",
            "j → k → j"),
        row(Rule.IDLE_HOST, "vm a vm «b» service c on a", "hosts nothing"),
        row(Rule.IDLE_REPLICA, "vm «a»[3] service c[2] on a", "nothing runs on a[3]"));
  }

  private static List<Arguments> scenarios() {
    return List.of(
        row(
            Rule.EMPTY_SELECTOR,
            WEB + "scenario s { observe «servise» }",
            "did you mean 'service'?"),
        row(Rule.EMPTY_SELECTOR, WEB + "scenario s { inject «zone» }", "nothing of that kind"),
        row(
            Rule.EMPTY_SELECTOR,
            WEB + "scenario s { inject «a except component» }",
            "'except' removes all"),
        row(
            Rule.EMPTY_SELECTOR,
            WEB + "journey j requires a scenario s { inject «j» }",
            "never fails by itself"),
        row(
            Rule.INVALID_EXPECTATION,
            WEB + "scenario s { expect availability >= «99.9» }",
            "followed by '%'"),
        row(
            Rule.UNMET_EXPECTATION,
            WEB + "scenario s { inject a, b «expect survives any 1» }",
            "'a' alone takes down 'web'"),
        row(
            Rule.UNMET_EXPECTATION,
            WEB + "scenario s { inject a, b «expect robustness >= 0.250001» }",
            "robustness is 0.25;"),
        row(
            Rule.UNDECIDED_EXPECTATION,
            WEB + "scenario s { «expect availability >= 99 %» }",
            "the downtime of 'a' and 'web' is unknown"),
        row(Rule.INVALID_ASSUMPTION, WEB + "«assume web»", "nothing is assumed"),
        row(Rule.INVALID_ASSUMPTION, WEB + "«assume web never fails mttr 1 h»", "has no mttr"),
        row(Rule.EMPTY_SELECTOR, WEB + "assume «wbe» never fails", "did you mean 'web'"),
        row(
            Rule.INVALID_JOURNEY,
            WEB + "condition c requires «not web»",
            "a condition has no 'not'"),
        row(
            Rule.MIXED_MTTF,
            "service a mttf 1 d service b scenario «s» {}",
            "injects 'b' without an mttf"),
        row(Rule.MIXED_MTTF, "service a mttf 1 d service «b»", "weighs as 1 y"));
  }

  private static List<Arguments> design() {
    return List.of(
        row(
            Rule.DOWN_AT_START,
            "service a service «b»[2] requires not a",
            "down before anything has failed"),
        row(
            Rule.SHARED_HOST,
            "vm a[2] service b[3] «on a» quorum majority",
            "loses its quorum with 'a[1]' alone"),
        row(
            Rule.SHARED_HOST,
            "zone z zone y vm a[3] in z, y service b[2] «on a[1], a[3]»",
            "with 'z' alone"),
        row(
            Rule.SINGLE_POINT_OF_FAILURE,
            "external «db» service web uses db",
            "'db' alone takes down 'web'"));
  }

  private static Arguments row(Rule rule, String marked, String message) {
    return Arguments.of(rule, marked, message);
  }

  @ParameterizedTest(name = "{0}: {2}")
  @MethodSource("mistakes")
  void marksAndExplains(Rule rule, String marked, String message) {
    Models.assertFinding(Models::check, marked, rule, message);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "service a service b uses optional a",
        "vm n[3] service s[3] on n quorum majority",
        "vm n[2] service s on any n",
        "vm n[2] service s[3] on any n quorum 2",
        "provider p zone z[2] in any p vm n[2] in z service s[2] on n scenario s { observe p }",
        "service a[3] mttf 2y mttr 1.5 h journey j requires 2 of a scenario s { expect survives any 1 }",
        "service a[2] scenario s { expect robustness >= 0.5 expect robustness >= 50 % }",
        "service a[3] scenario s { expect robustness >= 0.66666666666666667 }",
        "service a mttf 999 h mttr 1 h scenario s { expect availability >= 99.9 % }"
      })
  void staysSilentAboutASoundModel(String text) {
    assertThat(Models.check(text)).isEmpty();
  }

  @Test
  void aThresholdInsideTheIntervalIsUndecided() {
    // The exact value is 39/80, but under "not" 40 entangled components are too many to find it.
    String components =
        IntStream.range(0, 39)
            .mapToObj(i -> "component c" + i + " requires web or not web\n")
            .collect(Collectors.joining());
    Models.assertFinding(
        Models::check,
        components + "service web scenario s { «expect robustness >= 0.4875» }",
        Rule.UNDECIDED_EXPECTATION,
        "95% interval");
  }

  @Test
  void aSearchThatIsCutShortIsUndecided() {
    Models.assertFinding(
        Models::check,
        "external a[60] service web requires 20 of a scenario s { inject a «expect survives any 30» }",
        Rule.UNDECIDED_EXPECTATION,
        "budget");
  }

  @Test
  void theRulesServeAsAnEValidator() {
    Deployment deployment = Models.read("vm a in b vm b in a").deployment();
    Diagnostic diagnostic = Diagnostician.INSTANCE.validate(deployment);
    assertThat(diagnostic.getSeverity()).isEqualTo(Diagnostic.ERROR);
    assertThat(diagnostic.getChildren())
        .anyMatch(child -> child.getData().contains(Rule.HOSTING_CYCLE));
  }
}
