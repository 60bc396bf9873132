package dev.trophic.tests.manifests;

import static dev.trophic.tests.Invocation.trophic;
import static dev.trophic.tests.manifests.ManifestFolder.deployment;
import static dev.trophic.tests.manifests.ManifestFolder.workload;
import static org.assertj.core.api.Assertions.assertThat;

import dev.trophic.tests.Invocation;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whether a team's address or route is another team's part of the same name. */
class TeamAddressesTest {
  private final TeamFolder teams;

  TeamAddressesTest(@TempDir Path folder) {
    teams = new TeamFolder(folder);
  }

  private static String in(String namespace, String yaml) {
    return yaml.replace("metadata: {name:", "metadata: {namespace: '" + namespace + "', name:");
  }

  private static String withVariable(String name, String variable, String value) {
    return workload(
        "Deployment", name, 1, "env: [{name: %s, value: '%s'}]".formatted(variable, value), "");
  }

  @ParameterizedTest
  @CsvSource({
    "shop, db, cards, false",
    "cards, db.legacy.svc, cards, false",
    "cards, db.io, cards, false",
    "cards, db, cards, true",
    "shop, db.cards, cards, true",
    "shop, db.cards.svc.cluster.local, cards, true",
    "default, db, cards, true",
    "shop, db, default, true"
  })
  void anAddressLeadsToAWorkloadOnlyInItsNamespace(
      String caller, String host, String callee, boolean leads) {
    teams.update("b", in(callee, deployment("db", 3)));
    teams.update("a", in(caller, withVariable("web", "DB_ADDR", host + ":80")));
    assertThat(teams.text("a").contains(" uses db\n")).as(teams.text("a")).isEqualTo(leads);
    assertThat(teams.text("a").contains("\nexternal ")).isNotEqualTo(leads);
  }

  private void expectThatWebOutlastsOneDb() {
    teams.edit("top", "\n", "\nscenario s { observe web inject db expect survives any 1 }\n");
  }

  @ParameterizedTest
  @CsvSource({
    "shop, db, default, false",
    "shop, db, '', false",
    "'', db, cards, false",
    "'', db.cards.svc, '', false",
    "shop, db, shop, true",
    "'', db.cards, cards, true",
    "shop, db.default.svc, '', true",
    "default, db, '', true"
  })
  void aCallBetweenTeamsPassesOnlyIfTheirNamespacesAgree(
      String caller, String host, String callee, boolean passes) {
    teams.update("b", in(callee, deployment("db", 3)));
    teams.update("a", in(caller, withVariable("web", "DB_ADDR", host + ":80")));
    expectThatWebOutlastsOneDb();
    Invocation check = trophic("check", teams.top);
    assertThat(check.status() == 0).as(check.err()).isEqualTo(passes);
    assertThat(check.err().contains("is undecided")).isNotEqualTo(passes);
  }

  @Test
  void aCalleeThatComesLaterOrMovesPutsItsCallersInDoubtUntilTheyAgree() {
    String shop = in("shop", deployment("web", 1, "db"));
    teams.update("a", shop);
    teams.update("b", deployment("db", 3));
    expectThatWebOutlastsOneDb();
    assertThat(trophic("check", teams.top).err()).contains("is undecided", "namespace");
    teams.update("b", in("shop", deployment("db", 3)));
    assertThat(teams.text("a")).containsOnlyOnce("in doubt");
    assertThat(teams.attempt("a", shop).err())
        .contains("only the '// >' comments")
        .doesNotContain("Changed nothing");
    assertThat(trophic("check", teams.top).status()).isZero();
    teams.update("b", in("cards", deployment("db", 3)));
    assertThat(trophic("check", teams.top).err()).contains("is undecided", "namespace");
  }

  @Test
  void aServiceWithoutPodsPassesForAWorkloadOnlyInItsNamespace() {
    String service = "---\n{apiVersion: v1, kind: Service, metadata: {name: db}, spec: {}}\n";
    teams.update("b", deployment("db", 3));
    teams.update("a", in("shop", deployment("web", 1, "db") + service));
    expectThatWebOutlastsOneDb();
    assertThat(trophic("check", teams.top).err()).contains("is undecided", "namespace");
  }

  @Test
  void anAddressInAnotherNamespaceGivesUpItsNameAndKeepsAllElse() {
    String shop = in("shop", deployment("web", 1, "mail"));
    teams.update("a", shop);
    teams.edit("a", "external mail", "external mail mttf 3 d");
    String before = teams.text("a");
    teams.update("b", in("cards", deployment("mail", 3)));
    assertThat(teams.text("a").replace("// > note: its name, mail, was taken in the model\n", ""))
        .contains("question uses a-mail")
        .isEqualTo(before.replace(" mail", " a-mail"));
    assertThat(teams.text("b")).contains("service mail[3]").doesNotContain("mttf");
    teams.update("a", shop);
    teams.update("b", in("cards", deployment("other", 3)));
    teams.update("a", shop);
    assertThat(teams.text("a"))
        .contains("external a-mail mttf 3 d")
        .containsOnlyOnce("\nexternal ");
  }

  @Test
  void aHostThatBeginsWithTheFilesNameIsNoRenamedAddress() {
    teams.update("a", deployment("web", 1, "a-db"));
    teams.update("a", deployment("web", 1, "db"));
    assertThat(teams.text("a")).contains("external db").doesNotContain("a-db");
  }

  @Test
  void oneHostNameIsAnotherServiceInEachNamespace() {
    teams.update("a", in("x", deployment("web", 1, "db")) + in("y", deployment("api", 1, "db")));
    assertThat(teams.text("a").lines().filter(line -> line.startsWith("external "))).hasSize(2);
    teams.update("b", in("z", deployment("billing", 1, "db")));
    assertThat(teams.text("b")).contains("external b-db", " uses b-db");
    teams.update("b", in("x", deployment("billing", 1, "db")));
    assertThat(teams.text("b")).contains(" uses db\n").doesNotContain("external");
  }

  @Test
  void variablesOfOneNameShareOnlyAnExternalThatAUserHasDeclared() {
    String web = withVariable("web", "DATABASE_URL", "postgres://u:p@one.example.com/x");
    String billing = withVariable("billing", "DATABASE_URL", "postgres://u:p@two.example.com/x");
    teams.update("a", web);
    teams.edit("a", "external database-url", "external database-url[2]");
    teams.update("b", billing);
    assertThat(teams.text("b")).contains("external b-database-url\n", " uses b-database-url\n");

    teams.files.write("a.trophic", teams.text("a").replaceFirst("(?s)// > Address.*\\[2]\n", ""));
    teams.edit("platform", "\nvm", "\nexternal database-url[2]\nvm");
    teams.update("a", web);
    teams.update("b", billing);
    assertThat(List.of(teams.text("a"), teams.text("b")))
        .allSatisfy(
            text -> assertThat(text).contains("uses database-url\n").doesNotContain("external"));
  }

  @Test
  void routesOfOneNameStayApart() {
    String route =
        "---\n{apiVersion: networking.k8s.io/v1, kind: Ingress, metadata: {name: main}, spec: {defaultBackend: {service: {name: %s}}}}\n";
    teams.update("a", deployment("web", 1) + route.formatted("web"));
    String theirs = teams.text("a");
    teams.update("b", deployment("api", 1) + route.formatted("api"));
    assertThat(teams.text("a")).isEqualTo(theirs).contains("external main uses web");
    assertThat(teams.text("b")).contains("external b-main uses api");
  }

  @ParameterizedTest
  @CsvSource({"db.cards.svc.cluster.local, db", "db.example.com, a-db"})
  void aServiceThatNamesAHostIsAnotherTeamsWorkloadOnlyIfItLeadsThere(String host, String used) {
    String alias =
        "---\n{apiVersion: v1, kind: Service, metadata: {name: db}, spec: {type: ExternalName, externalName: %s}}\n";
    teams.update("b", in("cards", deployment("db", 3)));
    teams.update("a", in("shop", deployment("web", 1, "db") + alias.formatted(host)));
    assertThat(teams.text("a")).contains(" uses " + used + "\n");
  }
}
