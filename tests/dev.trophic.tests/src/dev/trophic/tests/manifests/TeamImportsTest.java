package dev.trophic.tests.manifests;

import static dev.trophic.tests.Invocation.trophic;
import static dev.trophic.tests.manifests.ManifestFolder.deployment;
import static dev.trophic.tests.manifests.ManifestFolder.workload;
import static org.assertj.core.api.Assertions.assertThat;

import dev.trophic.model.Communication;
import dev.trophic.model.semantics.Parts;
import dev.trophic.setup.Trophic;
import dev.trophic.tests.Invocation;
import dev.trophic.workspace.SystemState;
import dev.trophic.workspace.input.TextFiles;
import dev.trophic.workspace.watch.FileSource;
import dev.trophic.workspace.watch.SourceException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Teams take turns to bring their manifests into one model, through its top file. */
class TeamImportsTest {
  private final ManifestFolder files;
  private final Path top;

  TeamImportsTest(@TempDir Path folder) {
    files = new ManifestFolder(folder);
    files.write("platform.trophic", "zone z1 zone z2 zone z3\nvm node[9] in z1, z2, z3\n");
    files.write("a.trophic", "// Source: a.yaml\n");
    files.write("b.trophic", "// Source: b.yaml\n");
    top =
        files.write(
            "top.trophic",
            "include \"platform.trophic\" include \"a.trophic\" include \"b.trophic\"\n");
  }

  private Invocation attempt(String team, String yaml, Object... options) {
    return trophic(
        Stream.concat(
                Stream.of("import", files.write(team + ".yaml", yaml), "--update", top),
                Stream.of(options))
            .toArray());
  }

  private void update(String team, String yaml, Object... options) {
    Invocation run = attempt(team, yaml, options);
    assertThat(run.status()).as(run.err()).isZero();
    List<String> texts = texts();
    assertThat(attempt(team, yaml, options).err()).contains("Changed nothing");
    assertThat(texts()).isEqualTo(texts);
  }

  private void refused(String team, String yaml, String reason) {
    List<String> texts = texts();
    Invocation run = attempt(team, yaml);
    assertThat(run.status()).as(run.err()).isEqualTo(2);
    assertThat(run.err()).contains(reason);
    assertThat(texts()).isEqualTo(texts);
  }

  private String text(String name) {
    return TextFiles.load(files.folder().resolve(name + ".trophic")).text();
  }

  private List<String> texts() {
    return Stream.of("top", "platform", "a", "b").map(this::text).toList();
  }

  private void edit(String name, String old, String replacement) {
    assertThat(text(name)).contains(old);
    files.write(name + ".trophic", text(name).replace(old, replacement));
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
    update("b", in(callee, deployment("db", 3)));
    update("a", in(caller, withVariable("web", "DB_ADDR", host + ":80")));
    assertThat(text("a").contains(" uses db\n")).as(text("a")).isEqualTo(leads);
    assertThat(text("a").contains("\nexternal ")).isNotEqualTo(leads);
  }

  private void expectThatWebOutlastsOneDb() {
    edit("top", "\n", "\nscenario s { observe web inject db expect survives any 1 }\n");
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
    update("b", in(callee, deployment("db", 3)));
    update("a", in(caller, withVariable("web", "DB_ADDR", host + ":80")));
    expectThatWebOutlastsOneDb();
    Invocation check = trophic("check", top);
    assertThat(check.status() == 0).as(check.err()).isEqualTo(passes);
    assertThat(check.err().contains("is undecided")).isNotEqualTo(passes);
  }

  @Test
  void aCalleeThatComesLaterOrMovesPutsItsCallersInDoubtUntilTheyAgree() {
    String shop = in("shop", deployment("web", 1, "db"));
    update("a", shop);
    update("b", deployment("db", 3));
    expectThatWebOutlastsOneDb();
    assertThat(trophic("check", top).err()).contains("is undecided", "namespace");
    update("b", in("shop", deployment("db", 3)));
    assertThat(text("a")).containsOnlyOnce("in doubt");
    assertThat(attempt("a", shop).err())
        .contains("only the '// >' comments")
        .doesNotContain("Changed nothing");
    assertThat(trophic("check", top).status()).isZero();
    update("b", in("cards", deployment("db", 3)));
    assertThat(trophic("check", top).err()).contains("is undecided", "namespace");
  }

  @Test
  void aServiceWithoutPodsPassesForAWorkloadOnlyInItsNamespace() {
    String service = "---\n{apiVersion: v1, kind: Service, metadata: {name: db}, spec: {}}\n";
    update("b", deployment("db", 3));
    update("a", in("shop", deployment("web", 1, "db") + service));
    expectThatWebOutlastsOneDb();
    assertThat(trophic("check", top).err()).contains("is undecided", "namespace");
  }

  @Test
  void anAddressInAnotherNamespaceGivesUpItsNameAndKeepsAllElse() {
    String shop = in("shop", deployment("web", 1, "mail"));
    update("a", shop);
    edit("a", "external mail", "external mail mttf 3 d");
    String before = text("a");
    update("b", in("cards", deployment("mail", 3)));
    assertThat(text("a").replace("// > note: its name, mail, was taken in the model\n", ""))
        .contains("question uses a-mail")
        .isEqualTo(before.replace(" mail", " a-mail"));
    assertThat(text("b")).contains("service mail[3]").doesNotContain("mttf");
    update("a", shop);
    update("b", in("cards", deployment("other", 3)));
    update("a", shop);
    assertThat(text("a")).contains("external a-mail mttf 3 d").containsOnlyOnce("\nexternal ");
  }

  @Test
  void aHostThatBeginsWithTheFilesNameIsNoRenamedAddress() {
    update("a", deployment("web", 1, "a-db"));
    update("a", deployment("web", 1, "db"));
    assertThat(text("a")).contains("external db").doesNotContain("a-db");
  }

  @Test
  void oneHostNameIsAnotherServiceInEachNamespace() {
    update("a", in("x", deployment("web", 1, "db")) + in("y", deployment("api", 1, "db")));
    assertThat(text("a").lines().filter(line -> line.startsWith("external "))).hasSize(2);
    update("b", in("z", deployment("billing", 1, "db")));
    assertThat(text("b")).contains("external b-db", " uses b-db");
    update("b", in("x", deployment("billing", 1, "db")));
    assertThat(text("b")).contains(" uses db\n").doesNotContain("external");
  }

  @Test
  void variablesOfOneNameShareOnlyAnExternalThatAUserHasDeclared() {
    String web = withVariable("web", "DATABASE_URL", "postgres://u:p@one.example.com/x");
    String billing = withVariable("billing", "DATABASE_URL", "postgres://u:p@two.example.com/x");
    update("a", web);
    edit("a", "external database-url", "external database-url[2]");
    update("b", billing);
    assertThat(text("b")).contains("external b-database-url\n", " uses b-database-url\n");

    files.write("a.trophic", text("a").replaceFirst("(?s)// > Address.*\\[2]\n", ""));
    edit("platform", "\nvm", "\nexternal database-url[2]\nvm");
    update("a", web);
    update("b", billing);
    assertThat(List.of(text("a"), text("b")))
        .allSatisfy(
            text -> assertThat(text).contains("uses database-url\n").doesNotContain("external"));
  }

  @Test
  void routesOfOneNameStayApart() {
    String route =
        "---\n{apiVersion: networking.k8s.io/v1, kind: Ingress, metadata: {name: main}, spec: {defaultBackend: {service: {name: %s}}}}\n";
    update("a", deployment("web", 1) + route.formatted("web"));
    String theirs = text("a");
    update("b", deployment("api", 1) + route.formatted("api"));
    assertThat(text("a")).isEqualTo(theirs).contains("external main uses web");
    assertThat(text("b")).contains("external b-main uses api");
  }

  @ParameterizedTest
  @CsvSource({"db.cards.svc.cluster.local, db", "db.example.com, a-db"})
  void aServiceThatNamesAHostIsAnotherTeamsWorkloadOnlyIfItLeadsThere(String host, String used) {
    String alias =
        "---\n{apiVersion: v1, kind: Service, metadata: {name: db}, spec: {type: ExternalName, externalName: %s}}\n";
    update("b", in("cards", deployment("db", 3)));
    update("a", in("shop", deployment("web", 1, "db") + alias.formatted(host)));
    assertThat(text("a")).contains(" uses " + used + "\n");
  }

  @Test
  void aCalleeThatComesLaterTakesThePlaceOfItsAddress() {
    update("a", deployment("web", 1, "db"));
    edit("a", "external db", "external db mttf 3 d");
    update("b", deployment("db", 3));
    assertThat(text("a"))
        .contains("service web")
        .doesNotContain("external", "Address", "Deployment db");
    assertThat(text("b"))
        .contains("// > Deployment db[3]", "service db[3]", "mttf 3 d", "among node");
    update("a", deployment("web", 1, "db"));
    assertThat(text("a")).contains(" uses db").doesNotContain("optional", "question uses");
  }

  @Test
  void aWorkloadComesAndGoesBehindItsAddress() {
    update("a", deployment("web", 1, "db"), "--drill");
    update("a", deployment("web", 1, "db") + deployment("db", 2));
    assertThat(text("a"))
        .contains("service db[2] among node")
        .doesNotContain("external", "optional");
    assertThat(text("top")).contains("control all web, db");
    edit("a", "service db[2]", "service db[2] mttr 1 h // Ours\n    tags books");
    update("a", deployment("web", 1, "db"));
    assertThat(text("a"))
        .contains("// > Address db", "\nexternal db mttr 1 h // Ours\n    tags books")
        .doesNotContain("service db");
  }

  @Test
  void aFirstImportNeverReplacesAnotherTeams() {
    update("c", deployment("web", 1));
    assertThat(text("top")).startsWith("// Source: c.yaml\n").contains("service web");
    refused("d", deployment("cron", 1), "write '// Source: '");
    update("c", deployment("site", 1));
    assertThat(text("top")).contains("service site").doesNotContain("service web");
  }

  @Test
  void aRenamedWorkloadStaysInItsTeamsFile() {
    update("b", deployment("web", 1));
    update("b", deployment("site", 1));
    assertThat(text("b")).contains("service site").doesNotContain("service web");
  }

  @Test
  void aNamesakeOrAMovedWorkloadIsRefusedUntilItsDeclarationMoves() {
    update("a", deployment("api", 1) + deployment("front", 3, "api"));
    refused("b", deployment("api", 3), "these too have a workload 'api'");
    String api =
        text("a").replaceFirst("(?s).*(// > Deployment api.*?\nservice api[^\n]*\n).*", "$1");
    edit("a", api, "");
    edit("b", "b.yaml\n", "b.yaml\n" + api);
    update("b", deployment("api", 3));
    update("a", deployment("front", 3, "api"));
    assertThat(text("b")).contains("service api[3]");
    assertThat(text("a")).contains(" uses api").doesNotContain("optional");
  }

  @Test
  void theManifestsOfAllTeamsCanComeTogether() {
    update("a", deployment("web", 1, "db") + deployment("old", 1));
    update("b", deployment("db", 2));
    Invocation run =
        trophic(
            "import",
            files.write("a.yaml", deployment("web", 2, "db")),
            files.write("b.yaml", deployment("db", 3) + deployment("cache", 1)),
            "--update",
            top);
    assertThat(run.status()).as(run.err()).isZero();
    assertThat(text("a")).contains("service web[2]").doesNotContain("service old");
    assertThat(text("b")).contains("service db[3]", "service cache");
  }

  @Test
  void aFolderInsideAnotherTeamsIsNotThatTeams() {
    edit("a", "a.yaml", "k8s");
    edit("b", "b.yaml", "k8s/b");
    Path all = files.write("k8s/api.yaml", deployment("api", 1)).getParent();
    assertThat(trophic("import", all, "--update", top).status()).isZero();
    Path own = files.write("k8s/b/db.yaml", deployment("db", 1)).getParent();
    assertThat(trophic("import", own, "--update", top).status()).isZero();
    assertThat(text("a")).contains("service api").doesNotContain("service db");
    assertThat(text("b")).contains("service db");
  }

  @Test
  void noExpectationPassesOnUnseenCallsBetweenTeams() {
    update("a", deployment("api", 1));
    update("b", deployment("db", 1));
    edit("top", "\n", "\nscenario s { observe api inject db expect survives any 1 }\n");
    assertThat(trophic("check", top).err()).contains("is undecided");
  }

  @Test
  void noExpectationPassesOnAWorkloadThatItsTeamHasDropped() {
    update("b", deployment("db", 2) + deployment("other", 1));
    update("a", deployment("api", 1, "db"));
    edit("top", "\n", "\nscenario s { observe api inject db expect survives any 1 }\n");
    assertThat(trophic("check", top).status()).isZero();
    attempt("b", deployment("other", 1));
    attempt("b", deployment("other", 1));
    assertThat(text("b")).containsOnlyOnce("in doubt: the files no longer have it");
    assertThat(trophic("check", top).err()).contains("is undecided");
    update("b", deployment("db", 2) + deployment("other", 1));
    assertThat(trophic("check", top).status()).isZero();
  }

  @Test
  void watchMissesAWorkloadThatIsStillCalled() throws InterruptedException, SourceException {
    update("a", deployment("api", 1, "db") + deployment("db", 1));
    Path live = files.write("live.yaml", deployment("api", 1, "db"));
    SystemState state =
        new FileSource(Trophic.WORKSPACE, live, Optional.of(top)).poll().orElseThrow();
    assertThat(state.stopped()).containsExactly("db");
    assertThat(Parts.within(state.deployment(), Communication.class))
        .singleElement()
        .matches(use -> !use.isOptional());
  }

  @Test
  void aManagedDatabaseBringsItsZoneToAModelWithACluster() {
    update("a", deployment("web", 1));
    edit("b", "b.yaml", "state.json");
    Path state =
        files.write(
            "state.json",
            """
            {"format_version": "1.0", "values": {"root_module": {"resources": [
              {"address": "aws_db_instance.orders", "mode": "managed", "type": "aws_db_instance", "name": "orders",
               "values": {"engine": "postgres", "multi_az": false, "availability_zone": "eu-west-1a"}}]}}}
            """);
    Invocation run = trophic("import", state, "--update", top);
    assertThat(run.status()).as(run.err()).isZero();
    assertThat(text("b")).contains("zone eu-west-1a", "orders");
  }

  @Test
  void aPatchFindsTheManifestsOfEachTeam() {
    edit("b", "// Source: b.yaml", "service db among node");
    update("a", deployment("web", 1, "db"));
    update("b", deployment("db", 1));
    edit("top", "\n", "\nscenario s { observe web inject zone expect survives any 1 }\n");
    assertThat(trophic("advise", top, "--patch").out()).contains("/a.yaml", "/b.yaml");
  }

  @Test
  void anAddressDoesNotPassForAHostOrAJourney() {
    edit("top", "\n", "\nexternal dns\njourney buy requires dns\n");
    update("a", deployment("web", 1, "node", "z1", "buy"));
    assertThat(text("a"))
        .contains("external a-node", "external a-z1", "external a-buy")
        .doesNotContain("\nvm ", "\nzone ");
  }

  @Test
  void theDrillKnowsARenamedWorkloadByItsNameInTheManifests() {
    update("a", deployment("web", 2));
    edit("a", "service web", "service shop");
    update("a", deployment("web", 2), "--drill");
    assertThat(text("top"))
        .contains("control all shop", "\"of=deployment/web\"", "\"app=web\"")
        .doesNotContain("deployment/${name}");
  }

  @Test
  void eachComposeProjectGetsADrillOfItsOwn() {
    update("a", "services: {web: {image: web}}", "--drill");
    update("b", "services: {billing: {image: billing}}", "--drill");
    assertThat(text("top").lines().filter(line -> line.startsWith("drill compose"))).hasSize(2);
  }
}
