package dev.trophic.tests.manifests;

import static dev.trophic.tests.manifests.ManifestFolder.declarations;
import static dev.trophic.tests.manifests.ManifestFolder.edges;
import static dev.trophic.tests.manifests.ManifestFolder.imported;
import static org.assertj.core.api.Assertions.assertThat;

import dev.trophic.tests.Invocation;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The Compose Specification, as far as it bears on what needs what. */
class ComposeTest {
  private final ManifestFolder files;

  ComposeTest(@TempDir Path folder) {
    files = new ManifestFolder(folder);
  }

  @Test
  void everyWayToDeclareADependencyCounts() {
    Invocation run =
        files.read(
            """
            name: shop
            services:
              a: {depends_on: [b], links: ["c:alias"], external_links: [legacy]}
              b: {depends_on: {c: {required: false}, d: {condition: service_healthy}, gone: {required: false}}}
              c: {network_mode: "service:d", deploy: {replicas: 3}}
              d: {container_name: box, scale: 2}
              e: {volumes_from: ["container:box:ro", "a:ro"], pid: "service:b"}
            """);
    assertThat(edges(run))
        .containsExactlyInAnyOrder(
            "a>b", "a>c", "a>legacy", "b?c", "b>d", "c>d", "e>d", "e>a", "e>b");
    assertThat(declarations(run))
        .contains("deployment shop", "service c[3] uses d", "service d[2]", "external legacy");
    assertThat(run.err()).contains("5 services and 9 declared dependencies", "b → gone");
  }

  @Test
  void ownKeysGoBeforeMergedOnesAndEarlierMergesBeforeLater() {
    assertThat(
            edges(
                files.read(
                    """
                    x-one: &one {depends_on: [db]}
                    x-two: &two {depends_on: [cache]}
                    services:
                      a: {<<: [*one, *two]}
                      b: {depends_on: [cache], <<: *one}
                      db:
                      cache: {}
                    """)))
        .containsExactly("a>db", "b>cache");
  }

  @Test
  void laterFilesMergeResetAndOverride() {
    files.write(
        "compose.yaml",
        """
        services:
          a: {depends_on: [x], environment: [DB_HOST=x, MQ_HOST=z]}
          b: {depends_on: [x], command: nc z 80}
          c: {depends_on: [x], environment: {DB_HOST: z}}
          x:
          y:
          z:
          old:
        """);
    files.write(
        "compose.override.yaml",
        """
        services:
          a: {depends_on: {y: {required: false}}, environment: {MQ_HOST: elsewhere}}
          b: {depends_on: !override [y], command: [sleep]}
          c: {depends_on: !reset [], environment: {DB_HOST: !reset null}}
          old: !reset null
        """);
    Invocation run = imported(files.folder());
    assertThat(edges(run)).containsExactly("a>x", "a>mq-host", "a?y", "b>y");
    assertThat(run.out()).doesNotContain("old");
    assertThat(edges(imported(files.folder().resolve("compose.yaml")))).contains("b>z", "c>z");
  }

  @Test
  void extendsAndIncludeResolvePathsFromTheirOwnFolders() {
    files.write(
        "base/common.yml", "services: {root: {env_file: db.env}, app: {extends: root, scale: 2}}");
    files.write("base/db.env", "DB_HOST=db");
    files.write(
        "data/compose.yaml",
        "services: {db: {scale: '${COPIES}', depends_on: ['${DISK}']}, ssd: {}}");
    files.write("data/.env", "COPIES=3\nDISK=tape");
    files.write(".env", "DISK=ssd");
    Invocation run =
        files.read(
            """
            include: [data/compose.yaml, {path: [data/compose.yaml]}]
            services:
              web: {extends: {file: base/common.yml, service: app}}
            """);
    assertThat(declarations(run))
        .containsExactlyInAnyOrder(
            "service db[3] uses ssd", "service ssd", "service web[2] uses db");
    assertThat(run.err()).doesNotContain("warning");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          $T_SET                    | x
          ${T_SET:-y}               | x
          ${T_EMPTY:-y}             | y
          z${T_EMPTY-y}             | z
          ${T_UNSET-${T_NOR:-y}}    | y
          ${T_SET:+y}               | y
          z${T_EMPTY:+y}            | z
          ${T_EMPTY+y}              | y
          ${T_SET:?needed}          | x
          ${T_CHAINED}              | x
          ${T_QUOTED}               | y
          ${T_COMMENTED}            | z
          ${T_GIVEN}                | z
          """)
  void variablesAreInterpolated(String expression, String target) {
    files.write(
        ".env",
        """
        # T_SET=y
        export T_SET=x
        T_EMPTY=
        T_CHAINED="${T_SET}" # the same
        T_TEXT='one
        T_SET=y'
        T_QUOTED = 'y'
        T_COMMENTED=z # not y
        T_GIVEN=x
        """);
    String yaml = "services: {a: {depends_on: ['" + expression + "']}, x: {}, y: {}, z: {}}";
    assertThat(edges(files.read(yaml, "--env", "T_GIVEN=z"))).containsExactly("a>" + target);
  }

  @Test
  void theEnvironmentGoesBeforeItsFiles() {
    files.write("one.env", "A_HOST=x\nB_HOST=x\nC_HOST=x");
    files.write("two.env", "A_HOST=y\nB_HOST=x\nC_HOST=$$T");
    Invocation run =
        files.read(
            """
            services:
              a:
                env_file: [one.env, two.env, {path: none.env, required: false}]
                environment: [B_HOST]
              x:
              y:
              z:
            """,
            "--env-file",
            files.write("vars", "B_HOST=z"));
    assertThat(edges(run)).containsExactly("a>y", "a>z");
    assertThat(run.out()).contains("variable A_HOST in two.env");
    assertThat(run.err()).doesNotContain("none.env");
  }

  @Test
  void profilesChooseTheServices() {
    String yaml =
        "services: {a: {}, b: {profiles: [debug]}, c: {profiles: [test], depends_on: [b]}}";
    assertThat(files.read(yaml).err()).contains("b (debug) and c (test)");
    assertThat(declarations(files.read(yaml, "--profile", "debug")))
        .containsExactly("service a", "service b");
    assertThat(declarations(files.read(yaml, "--profile", "*"))).hasSize(3);
    assertThat(files.read(yaml, "--profile", "debg").err()).contains("did you mean 'debug'?");
    files.refused(yaml, "'b' is in a profile that is not enabled", "--profile", "test");
    files.write(".env", "COMPOSE_PROFILES=debug,test");
    assertThat(declarations(files.read(yaml))).hasSize(3);
  }

  @Test
  void aNameResolvesOnlyOnASharedNetwork() {
    assertThat(
            edges(
                files.read(
                    """
                    services:
                      a: {networks: [back], environment: {DB_HOST: store, MQ_URL: "amqp://mq"}}
                      b: {network_mode: "service:a", environment: {DB_HOST: box}}
                      db: {container_name: box, networks: {back: {aliases: [store]}}}
                      mq:
                    """)))
        .containsExactly("a>db", "a>mq-url", "b>a", "b>db");
  }

  @Test
  void nodesAreAddedOnRequest() {
    String yaml =
        """
        services:
          agent: {deploy: {mode: global}}
          web: {deploy: {replicas: 2, placement: {max_replicas_per_node: 1}}}
        """;
    assertThat(declarations(files.read(yaml, "--nodes", 2, "--zones", 1)))
        .containsExactly(
            "zone zone-a",
            "vm node[2] in zone-a",
            "service agent[2] on node",
            "service web[2] among node apart by vm");
  }

  @Test
  void theFirstVersionHasItsServicesAtTheTop() {
    assertThat(edges(files.read("web: {build: ., links: [db]}\ndb: {image: x}")))
        .containsExactly("web>db");
  }

  @Test
  void anUnknownKeyThatCannotChangeTheModelIsAWarning() {
    assertThat(files.read("services: {a: {prots: [80], teleport: true, x-own: 1}}").err())
        .contains("'prots' here; did you mean 'ports'?", "'teleport' here; it is left out")
        .doesNotContain("x-own");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          services: {a: {depends_on: [bd]}, db: {}}          | 1:29: error: the service 'bd' is not defined
          services: {a: {extends: b}, b: {extends: a}}       | extends itself, in a cycle
          services: {a: {extends: base}}                     | there is no service 'base' to extend
          include: [compose.yaml]                            | include each other in a cycle
          include: [other.yaml]                              | there is no file
          include: ['oci://localhost/app']                   | this file is remote
          services: {a: {image: '${T_UNSET:?set it}'}}       | 'T_UNSET' is required
          services: {a: {image: '${T_UNSET'}}                | this '${' is no variable
          services: {a: {scale: many}}                       | expected a whole number
          services: [a, b]                                   | expected a mapping
          services: {a: {depends-on: [db]}, db: {}}          | no key 'depends-on' here; did you mean 'depends_on'?
          services: {a: {deploy: {Replicas: 3}}}             | did you mean 'replicas'?
          services: {a: {enviroment: {DB_HOST: db}}}         | did you mean 'environment'?
          services: {a: {depends_on: {b: {requierd: no}}}}   | did you mean 'required'?
          services: {a: {replicas: 3}}                       | move it under a service's 'deploy'
          {services: {a: {}}, db: {image: db}}               | move it directly under 'services'
          services: {}                                       | nothing runs here
          openapi: 3.0.0                                     | neither a Compose file
          """)
  void faultsAreNamed(String yaml, String message) {
    files.refused(yaml, message);
  }
}
