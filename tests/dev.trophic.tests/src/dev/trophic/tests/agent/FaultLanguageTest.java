package dev.trophic.tests.agent;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.trophic.language.ide.assist.Completion;
import dev.trophic.language.ide.assist.Proposal;
import dev.trophic.model.diagnostics.SourceSet;
import dev.trophic.model.diagnostics.SourceText;
import dev.trophic.setup.Trophic;
import dev.trophic.tests.Checkout;
import dev.trophic.tests.Invocation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.yaml.snakeyaml.Yaml;

/** The editor checks and completes a fault, also that of a plug-in whose class cannot be loaded. */
class FaultLanguageTest {
  private static final String MODEL =
      """
      service cart
      drill d {
          control cart {
              start "java" "Cart"
              fail agent %s
          }
      }
      """;

  @TempDir private Path folder;

  @BeforeEach
  void writeFiles() throws IOException {
    String descriptor =
        Files.readString(Checkout.example("agent/jedis-plugin/META-INF/trophic-plugin.json"));
    Jars.withoutCode(folder.resolve("jedis.jar"), descriptor, "JedisPlugin");
    Files.writeString(
        folder.resolve("a.groovy"), "@groovy.transform.ASTTest({ assert false }) def a");
  }

  private SourceText source(String words) {
    return new SourceText(
        "a.trophic",
        MODEL.formatted(words.replace('\'', '"')),
        Optional.of(folder.resolve("a.trophic")));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      'dubbo' 'delay' '--provider' '--version' '1.0' '--time=1'            |
      'dubbo' 'delay' '--time=1'                                           | invalid-drill: --consumer or --provider is required
      'rocketmq' 'delay' '--time=1' '--group=a'                            | invalid-drill: rocketmq delay takes --topic, --producerGroup
      'jvm' 'script' '--classname=A' '--methodname=b' '--script-file=a.groovy' |
      'jvm' 'script' '--classname=A' '--methodname=b' '--script-file=B.java'   | missing-fault-file: there is no file 'B.java'
      'jvm' 'script' '--classname=A' '--methodname=b' '--script-file=${work}/B.java' |
      'jedis' 'delay' '--plugin=jedis.jar' '--cmd=get' '--time=1'          |
      'jedis' 'delay' '--plugin' 'jedis.jar' '--command=get' '--time=1'    | invalid-drill: jedis delay takes --cmd, --key, --time
      'jedis' 'return' '--plugin=jedis.jar' '--value=1'                    | invalid-drill: unknown action 'return'
      'jedis' 'delay' '--plugin=a.groovy' '--time=1'                       | invalid-drill: cannot read the plug-in
      'jedis' 'delay' '--plugin=later.jar' '--time=1'                      | missing-fault-file: there is no file 'later.jar', so the fault's words are not checked
      'jedis' 'delay' '--plugin=${work}/jedis.jar' '--time=1'              |
      """)
  void wordsAreChecked(String words, String expected) {
    List<String> findings =
        Trophic.WORKSPACE.parse(source(words)).findings().stream()
            .map(each -> each.rule().code() + ": " + each.message())
            .toList();
    if (expected == null) {
      assertThat(findings).isEmpty();
    } else {
      assertThat(findings).singleElement().asString().startsWith(expected);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      ^                                         | jvm servlet httpserver http jdbc dubbo rocketmq --plugin
      'du^                                      | dubbo
      ro^                                       | rocketmq
      'dubbo' '^'                               | delay throwCustomException threadpoolfull
      'dubbo' 'tpf' '--provider' '--c^'         |
      'rocketmq' 'delay' '--t^' '--time=1'      | --topic --timeout
      'rocketmq' 'delay' '--topic' '^'          |
      'jvm' 'script' '--script-^'               | --script-file --script-content --script-type --script-name
      '^' '--plugin=jedis.jar'                  | jedis
      'jedis' 'delay' '--plugin=jedis.jar' '--c^' | --cmd
      'jedis' '^' '--plugin=later.jar'          |
      """)
  void wordsAreCompleted(String marked, String expected) {
    int offset = source(marked).text().indexOf('^');
    assertThat(
            Completion.at(Trophic.WORKSPACE, SourceSet.of(source(marked.replace("^", ""))), offset)
                .stream()
                .map(Proposal::text))
        .containsExactlyElementsOf(
            expected == null
                ? List.of()
                : Stream.of(expected.split(" ")).map(word -> '"' + word + '"').toList());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      'dubbo' 'tce' '--provider' '--consumer=false' '--version=1.0' '--exception=a.B' | container dubbo throwCustomException namespace=default labels=app=cart container-index=0 process=java exception=a.B provider=true version=1.0 | first container
      'rocketmq' 'delay' '--topic' 'orders' '--time=5' | container rocketmq delay namespace=default labels=app=cart container-index=0 process=java time=5 topic=orders | RocketMQ 5.1
      'rocketmq' 'delay' '--topic=a b' '--time=5'      | pod pod fail namespace=default labels=app=cart | spaces or signs in --topic
      'jedis' 'delay' '--plugin=jedis.jar' '--time=5'  | pod pod fail namespace=default labels=app=cart | cannot load Trophic's plug-ins
      'jvm' 'script' '--classname=A' '--methodname=b' '--script-file=a.groovy' | pod pod fail namespace=default labels=app=cart | only the targets dubbo and rocketmq
      """)
  void theExportCarriesAFaultOverOrSaysWhyNot(String words, String expected, String note)
      throws IOException {
    Path model = Files.writeString(folder.resolve("a.trophic"), source(words).text());
    Invocation run =
        Invocation.trophic("export", model, "--to", "chaosblade", "--sequence", "cart");
    Object resource = new Yaml().load(run.out().split("<<'END'\n")[1].split("END\n")[0]);
    JsonNode fault = new ObjectMapper().valueToTree(resource).at("/spec/experiments/0");
    Stream<String> matchers =
        fault
            .get("matchers")
            .valueStream()
            .map(each -> each.get("name").asText() + "=" + each.at("/value/0").asText());
    assertThat(
            Stream.concat(
                Stream.of("scope", "target", "action").map(key -> fault.get(key).asText()),
                matchers))
        .containsExactly(expected.split(" "));
    assertThat(run.err()).contains(note);
    assertThat(
            Invocation.trophic("export", model, "--to", "chaos-mesh", "--sequence", "cart").err())
        .contains("the agent's faults become failures of pods");
  }
}
