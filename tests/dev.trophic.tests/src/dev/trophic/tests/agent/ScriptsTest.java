package dev.trophic.tests.agent;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trophic.tests.agent.specimens.Till;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Scripts in Java and in Groovy, which the application itself lacks. */
class ScriptsTest {
  private static final Path GROOVY = AgentJvm.MIDDLEWARE.resolve("groovy/groovy.jar");
  private static final String ON_TILL =
      "create jvm script --classname " + Till.class.getName() + " --methodname ";
  private static final String CHARGE = "Till charge tea 2";
  private static final String UNCHANGED = "Price[cents=6]";

  private static AgentJvm jvm;

  @BeforeAll
  static void start() throws IOException {
    jvm = AgentJvm.recorded(AgentJvm.HOME);
    assertThat(jvm.ask(CHARGE)).isEqualTo(UNCHANGED);
    assertThat(jvm.ask("BytecodeRecorder note .*Till")).isEqualTo("true");
  }

  @AfterEach
  void endAll() {
    jvm.destroyAll();
  }

  @AfterAll
  static void stop() throws IOException {
    jvm.close();
  }

  /** The body is on line 4. */
  private static String java(String body) {
    return """
        import %s.Price;
        public class Discount {
          public Object run(java.util.Map<String, Object> params) throws java.io.IOException {
            %s
          }
        }
        """
        .formatted(Till.class.getName(), body);
  }

  private static Object[] flags(String name, String script) throws IOException {
    return new Object[] {
      "--script-file", Files.writeString(jvm.folder.resolve(name), script), "--external-jar", GROOVY
    };
  }

  private static String create(String method, String name, String script) throws IOException {
    return jvm.agent(ON_TILL + method, flags(name, script)).asText();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      total         | params.put("1", 10); return null;                             | Price[cents=30]
      total         | return new Price(params.get("target") == null ? 0 : 1);       | Price[cents=1]
      total --after | return new Price(((Price) params.get("return")).cents() + 1); | Price[cents=7]
      charge        | params.put("return", null); return null;                      | null
      total         | throw new java.io.IOException("full");                        | threw java.io.IOException: full in total
      """)
  void javaChangesArgumentsAndOutcomes(String method, String body, String expected)
      throws IOException {
    String uid = create(method, "Discount.java", java(body));
    assertThat(jvm.ask(CHARGE)).isEqualTo(expected);
    assertThat(jvm.ask("Till label tea")).isEqualTo("one tea");
    assertThat(jvm.hits(uid)).isEqualTo(1);
    assertThat(jvm.status(uid).get("Error").asText()).isEmpty();

    assertThat(jvm.ask("BytecodeRecorder survivors Discount")).isEqualTo("1");
    jvm.restoreBytecode();
    assertThat(jvm.ask(CHARGE)).isEqualTo(UNCHANGED);
    jvm.await("BytecodeRecorder survivors Discount", "0");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      params.put("1", 9); return ((String) params.get("none")).trim(); | Discount.java, line 4: java.lang.NullPointerException
      params.put("0", "coffee"); params.put("1", 0.5); return null;    | Discount.java: argument 1 must be of the type long, not java.lang.Double
      return "cheap";                                                  | Discount.java: the result must be of the type
      """)
  void aMistakeIsReportedAndLeavesTheCallAlone(String body, String error) throws IOException {
    String uid = create("total", "Discount.java", java(body));
    assertThat(jvm.ask(CHARGE)).isEqualTo(UNCHANGED);
    assertThat(jvm.status(uid).get("Error").asText()).startsWith(error);
    assertThat(jvm.hits(uid)).isZero();
  }

  @Test
  void groovyChangesCallsAndIsLoadedOnce() throws IOException {
    String uid =
        create(
            "label",
            "label.groovy",
            """
        def item = params['0']
        if (item == 'tea') return "no ${item}"
        if (item == 'ink') params.throw = new IllegalStateException('dry')
        if (item == 'jam') item.spread()
        params['0'] = "${item.reverse()}"
        """);
    assertThat(jvm.ask("Till label tea")).isEqualTo("no tea");
    assertThat(jvm.ask("Till label ink"))
        .isEqualTo("threw java.lang.IllegalStateException: dry in label");
    assertThat(jvm.ask("Till label pots")).isEqualTo("one stop");
    assertThat(jvm.ask("Till label jam")).isEqualTo("one jam");
    assertThat(jvm.ask(CHARGE)).isEqualTo(UNCHANGED);
    assertThat(jvm.status(uid).get("Error").asText())
        .startsWith("label.groovy, line 4: groovy.lang.MissingMethodException");
    assertThat(jvm.hits(uid)).isEqualTo(3);

    assertThat(jvm.ask("BytecodeRecorder survivors TrophicScript")).isEqualTo("1");
    jvm.restoreBytecode();
    jvm.await("BytecodeRecorder survivors TrophicScript", "0");

    create("label", "again.groovy", "return 'again'");
    assertThat(jvm.ask("Till label tea")).isEqualTo("again");
    assertThat(jvm.ask("BytecodeRecorder survivors groovy.lang.GroovySystem")).isEqualTo("1");
  }

  @ParameterizedTest
  @MethodSource("dev.trophic.tests.agent.AgentJvm#homes")
  void theApplicationsOwnGroovyServesOnEachJdk(Path home) throws IOException {
    try (AgentJvm own = AgentJvm.recorded(home, GROOVY)) {
      own.ask(CHARGE);
      own.agent(
          ON_TILL + "total --after --script-type Groovy",
          content("return new " + Till.class.getName() + ".Price(params.return.cents() * 2)"));
      own.agent(ON_TILL + "label", content(java("return \"none\";")));
      assertThat(own.ask(CHARGE)).isEqualTo("Price[cents=12]");
      assertThat(own.ask("Till label tea")).isEqualTo("none");
      own.destroyAll();
      own.await("BytecodeRecorder survivors TrophicScript|Discount", "0");
    }
  }

  private static String content(String script) {
    return "--script-content="
        + Base64.getEncoder().encodeToString(script.getBytes(StandardCharsets.UTF_8));
  }

  @Test
  void aScriptThatDoesNotCompileIsRefusedWithItsLine() throws IOException {
    assertThat(
            jvm.rejection(ON_TILL + "total", flags("Discount.java", java("return new Prize(1);"))))
        .startsWith("46000 Discount.java, line 4: cannot find symbol");
    assertThat(
            jvm.rejection(
                ON_TILL + "notLoaded --script-name early",
                flags("Discount.java", java("return 1"))))
        .isEqualTo("46000 early, line 4: ';' expected");
    assertThat(jvm.rejection(ON_TILL + "total", flags("a.groovy", "def a = 1\nnew Prize(a)\n")))
        .isEqualTo("46000 a.groovy, line 2: unable to resolve class Prize");
    assertThat(jvm.rejection(ON_TILL + "total", flags("A.java", "class A {}")))
        .isEqualTo("46000 A.java: no class has a method Object run(Map<String, Object> params)");
    assertThat(jvm.ask("BytecodeRecorder changed")).isEqualTo("[]");
    assertThat(jvm.agent("status --status Success")).isEmpty();
  }

  @Test
  void whatAScriptLacksIsNamed() {
    String create = ON_TILL + "total --script-";
    assertThat(jvm.rejection(create + "type groovy", content("1")))
        .startsWith("44000 the application has no Groovy");
    assertThat(jvm.rejection(create + "name a"))
        .isEqualTo("45000 give either --script-file or --script-content");
    assertThat(jvm.rejection(create + "content {}"))
        .isEqualTo("46000 --script-content takes the script in Base64");
    assertThat(jvm.rejection(create + "file none.java"))
        .isEqualTo("46000 there is no file " + Path.of("none.java").toAbsolutePath());
    assertThat(jvm.rejection(create + "file a.java --external-jar http://127.0.0.1/a.jar"))
        .startsWith("46000 --external-jar takes a path on this machine");
    assertThat(jvm.rejection("create jdbc script")).isEqualTo("44000 script needs the target jvm");
  }

  @ParameterizedTest
  @CsvSource({"UTF-8", "UTF-16LE"})
  void aFileAsWindowsSavesItIsTheSame(String encoding) throws IOException {
    Path file =
        Files.writeString(
            jvm.folder.resolve("a b.java"),
            "\uFEFF" + java("return new Price(\"é\".length());").replace("\n", "\r\n"),
            Charset.forName(encoding));
    jvm.agent(ON_TILL + "total", "--script-file", file);
    assertThat(jvm.ask(CHARGE)).isEqualTo("Price[cents=1]");
  }

  /** As in a container, or in a jar of jars. */
  @Test
  void aScriptSeesClassesThatAreNotOnTheClassPath() throws IOException {
    Path source =
        Files.writeString(
            jvm.folder.resolve("Oven.java"),
            """
        package bakery;
        public class Oven implements java.util.function.Supplier<Object> {
          public record Loaf(int grams) {}
          public Loaf get() { return new Loaf(500); }
        }
        """);
    Path jar = Jars.build(jvm.folder.resolve("bakery.jar"), source, "", Map.of());
    assertThat(jvm.ask("Till supplied " + jar + " bakery.Oven")).isEqualTo("Loaf[grams=500]");
    jvm.agent(
        "create jvm script --classname bakery.Oven --methodname get",
        flags(
            "Small.java",
            "class Small { Object run(java.util.Map<String, Object> params) { return new bakery.Oven.Loaf(1); } }"));
    assertThat(jvm.ask("Till supplied " + jar + " bakery.Oven")).isEqualTo("Loaf[grams=1]");
  }
}
