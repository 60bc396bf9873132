package dev.trophic.tests.manifests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The places other than plain variables that show a call, and those that only seem to. */
class EvidenceTest {
  private final ManifestFolder files;

  EvidenceTest(@TempDir Path folder) {
    files = new ManifestFolder(folder);
  }

  private List<String> edges(String services) {
    return ManifestFolder.edges(files.read("services: {" + services + "}", "--no-drill"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      a: {environment: ['X=<host>b</host><!-- <host>c</host> -->']}, b: {}, c: {} | a>b
      a: {command: 'serve http://n{1...2}/data'}, n1: {}, n2: {} | a>n1 a>n2
      a: {command: 'route --to set/n1:27017,n2:27017'}, n1: {}, n2: {} | a>n1 a>n2
      a: {environment: ['X=http://host.docker.internal:81']}, b: {ports: ['81:80']} | a>b
      a: {logging: {driver: fluentd}}, b: {ports: ['24224:24224']} | a?b
      a: {image: traefik}, b: {labels: [traefik.http.routers.b.rule=x]}, c: {} | a>b
      a: {environment: [REDIS_PASSWORD=x]}, b: {environment: [USE_REDIS=false]}, c: {image: redis} | a>c
      carts: {}, carts-db: {} | carts>carts-db
      a: {environment: [TO=b:9091], depends_on: [c]}, b: {image: prom/pushgateway}, c: {image: mailhog} | a?c a?b
      a: {depends_on: [db-init]}, db-init: {depends_on: [db]}, db: {image: mysql} | a>db
      a: {environment: &all [X=b:80, Y=c:80]}, b: {environment: *all, depends_on: [c]}, c: {environment: *all} | a>b a>c b>c
      """)
  void hasTheUses(String services, String uses) {
    assertThat(edges(services)).containsExactlyInAnyOrder(uses.split(" "));
  }

  @Test
  void aServiceReadsTheFilesThatItNamesOfASharedFolder() {
    files.write("etc/a.yml", "url: http://x");
    files.write("etc/b.sh", "node /cfg/more.js");
    files.write("etc/more.js", "connect('y:1234')");
    files.write("etc/unused.js", "connect('z:1234')");
    files.write("etc/c.yml", "url: http://z");
    assertThat(
            edges(
                "a: {volumes: &v ['./etc:/cfg'], command: /cfg/a.yml}, b: {volumes: *v, command: /cfg/b.sh /cfg/a.yml}, x: {}, y: {}, z: {}"))
        .containsExactlyInAnyOrder("a>x", "b>x", "b>y");
  }

  @Test
  void grafanaNeedsTheSourceInItsFolders() {
    files.write("g/provisioning/datasources/all.yml", "url: http://p:9090");
    assertThat(edges("g: {image: grafana/grafana, volumes: ['${PWD}/g:/etc/grafana']}, p: {}"))
        .containsExactly("g>p");
  }

  @ParameterizedTest
  @CsvSource({"pingcap/pd,true", "postgres,false"})
  void waitingForAllMembersOfAClusterNeedsOnlyTheCluster(String image, boolean choice) {
    String yaml =
        "services: {a: {depends_on: [m1, m2, m3]}, m1: &m {image: %s}, m2: *m, m3: *m}"
            .formatted(image);
    assertThat(files.read(yaml).out().contains("requires m1 or m2 or m3")).isEqualTo(choice);
  }

  @Test
  void numberedHostsThatRunDifferentProgramsAreAllNeeded() {
    assertThat(
            ManifestFolder.declarations(
                files.read(
                    "services: {a: {command: 'v1:80 v2:80'}, v1: {image: x}, v2: {image: y}}")))
        .contains("service a uses v1, v2");
  }

  @Test
  void theHostOfAnIngressIsNoExternal() {
    String manifests =
        ManifestFolder.workload(
                "Deployment",
                "a",
                1,
                "env: [{name: LOGIN_URL, value: 'https://shop.example.org'}]",
                "")
            + "---\n{apiVersion: networking.k8s.io/v1, kind: Ingress, metadata: {name: door}, spec: {rules: [{host: shop.example.org}]}}";
    assertThat(ManifestFolder.edges(files.read(manifests))).isEmpty();
  }

  @Test
  void aSubPathMountsOneFile() {
    String manifests =
        ManifestFolder.workload(
                "Deployment",
                "a",
                1,
                "volumeMounts: [{name: v, subPath: one}]",
                "volumes: [{name: v, configMap: {name: all}}]")
            + ManifestFolder.deployment("x", 1)
            + ManifestFolder.deployment("y", 1)
            + "---\n{apiVersion: v1, kind: ConfigMap, metadata: {name: all}, data: {one: 'x:80', two: 'y:80'}}";
    assertThat(ManifestFolder.edges(files.read(manifests))).containsExactly("a>x");
  }
}
