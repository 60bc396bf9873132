package dev.trophic.tests.manifests;

import static dev.trophic.tests.manifests.ManifestFolder.edges;
import static org.assertj.core.api.Assertions.assertThat;

import dev.trophic.tests.Invocation;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Which settings are taken for dependencies, and how firmly. */
class InferenceTest {
  private final ManifestFolder files;

  InferenceTest(@TempDir Path folder) {
    files = new ManifestFolder(folder);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "DB_HOST=redis",
        "PGHOST=Redis",
        "Cache__HostName=redis",
        "X=redis:6379",
        "X=tcp://redis",
        "X=redis://:p/w@redis/0",
        "X=postgres://web:p@ss@redis:5432/web",
        "X=http://redis/mail?to=a@b",
        "X=jdbc:mysql://other:1234,redis:3306/db",
        "X=root:pw@tcp(redis)/db",
        "X=Server=redis;User=web",
        "X=host=redis port=1",
        "X=-Dspring.redis.host=redis -Xmx1g",
        "X={\"host\": \"redis\"}",
        "SEEDS=one two redis",
        "BROKERS=one,redis",
        "X=until nc -z redis 6379; do sleep 1; done",
        "X=redis-cli -h redis ping",
        "X=echo > /dev/tcp/redis/6379",
        "X=proxy_pass http://redis;",
        "IMAGE_STORE_HOST=redis"
      })
  void theseNameAHost(String variable) {
    assertThat(edgesWith(variable)).containsExactly("app>redis");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "CACHE_DRIVER=redis",
        "DB_USER=redis",
        "DB_PASSWORD=redis:1234",
        "OTEL_SERVICE_NAME=redis",
        "BASE_IMAGE=redis:70",
        "X=redis:7.2",
        "URL=redis://localhost",
        "URL=http://redis:secret@elsewhere",
        "URL=http://elsewhere/redis",
        "URL=http://redis.example.org",
        "HOST=redis-2",
        "HOST=app",
        "NO_PROXY=redis:80",
        "CORS_ORIGIN=http://redis",
        "X=# redis:6379"
      })
  void theseDoNot(String variable) {
    assertThat(edgesWith(variable)).isEmpty();
  }

  @Test
  void aListOfNumberedHostsIsAChoiceAndOtherListsAreNot() {
    Invocation run =
        files.read(
            """
            services:
              app: {environment: {A: "mq1:5672,mq2:5672", WAIT_HOSTS: "db:5432, cache:6379"}}
              mq1: {environment: {PEERS: "mq1,mq2"}}
              mq2:
              db:
              cache:
            """);
    assertThat(ManifestFolder.declarations(run))
        .contains(
            "service app uses db, cache, mq1, mq2 requires mq1 or mq2",
            "service mq1 uses optional mq2");
    assertThat(run.out()).contains("// > uses db: guessed from variable WAIT_HOSTS");
  }

  @Test
  void doubtfulGuessesAreOptional() {
    files.write("all.env", "API_HOST=api\nDB_HOST=db\nMAIL_HOST=mail");
    assertThat(
            edges(
                files.read(
                    """
                    services:
                      web: {env_file: all.env, environment: {OTEL_ENDPOINT: "http://metrics"}}
                      api: {env_file: all.env, depends_on: {mail: {required: false}}}
                      db: {env_file: all.env, image: "docker.io/postgres:16"}
                      mail: {depends_on: [hook]}
                      hook: {environment: {REPLY_URL: "http://mail"}}
                      metrics: {image: prom/prometheus, command: "--target=web:80"}
                    """)))
        .containsExactlyInAnyOrder(
            "web>api",
            "web>db",
            "web>mail",
            "web?metrics",
            "api?mail",
            "api>db",
            "mail>hook",
            "hook?mail",
            "metrics?web");
  }

  @Test
  void noSecretIsShown() {
    files.write("app.env", "TOKEN='hunter2'\nAPI_URL=https://hunter2@api.example.org/hunter2");
    Invocation run =
        files.read(
            """
            services:
              app:
                env_file: app.env
                command: run --password hunter2 --db postgres://u:hunter2@db
                environment:
                  PASSWORD: pa$hunter2
                  SECRET_URL: http://hunter2:80
                  HOOK_URL: https://hunter2.example.org
                  MQ_ADDR: mq:5672
              db:
            """);
    assertThat(edges(run))
        .containsExactly("app>db", "app>mq", "app?api-url", "app?secret-url", "app?hook-url");
    assertThat(run.err()).contains("mq (variable MQ_ADDR of app)", "HOOK_URL of app");
    assertThat(run.toString()).doesNotContain("hunter2");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "*hunter2",
        "\"hunter2",
        "\"\\hunter2\"",
        "hunter2: x: y",
        "@hunter2",
        "!hunter2!x y",
        "[hunter2",
        "|hunter2",
        "{a: hunter2}",
        "${hunter2",
        "${A:?hunter2}",
        "hunter2\u0001"
      })
  void noSecretIsQuotedInAnError(String value) {
    String yaml = "services:\n  a:\n    environment:\n      PASSWORD: " + value + "\n";
    assertThat(files.refused(yaml, "error").err())
        .doesNotContain("hunter2")
        .containsPattern(":[45]:");
  }

  private List<String> edgesWith(String variable) {
    return edges(
        files.read("services: {redis: {}, web: {}, app: {environment: ['" + variable + "']}}"));
  }
}
