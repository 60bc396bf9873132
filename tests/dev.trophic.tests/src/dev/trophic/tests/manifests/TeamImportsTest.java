package dev.trophic.tests.manifests;

import static dev.trophic.tests.Invocation.trophic;
import static dev.trophic.tests.manifests.ManifestFolder.deployment;
import static org.assertj.core.api.Assertions.assertThat;

import dev.trophic.model.Communication;
import dev.trophic.model.semantics.Parts;
import dev.trophic.setup.Trophic;
import dev.trophic.tests.Invocation;
import dev.trophic.workspace.SystemState;
import dev.trophic.workspace.watch.FileSource;
import dev.trophic.workspace.watch.SourceException;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Teams take turns to bring their manifests into one model, through its top file. */
class TeamImportsTest {
  private final TeamFolder teams;

  TeamImportsTest(@TempDir Path folder) {
    teams = new TeamFolder(folder);
  }

  @Test
  void aCalleeThatComesLaterTakesThePlaceOfItsAddress() {
    teams.update("a", deployment("web", 1, "db"));
    teams.edit("a", "external db", "external db mttf 3 d");
    teams.update("b", deployment("db", 3));
    assertThat(teams.text("a"))
        .contains("service web")
        .doesNotContain("external", "Address", "Deployment db");
    assertThat(teams.text("b"))
        .contains("// > Deployment db[3]", "service db[3]", "mttf 3 d", "among node");
    teams.update("a", deployment("web", 1, "db"));
    assertThat(teams.text("a")).contains(" uses db").doesNotContain("optional", "question uses");
  }

  @Test
  void aWorkloadComesAndGoesBehindItsAddress() {
    teams.update("a", deployment("web", 1, "db"), "--drill");
    teams.update("a", deployment("web", 1, "db") + deployment("db", 2));
    assertThat(teams.text("a"))
        .contains("service db[2] among node")
        .doesNotContain("external", "optional");
    assertThat(teams.text("top")).contains("control all web, db");
    teams.edit("a", "service db[2]", "service db[2] mttr 1 h // Ours\n    tags books");
    teams.update("a", deployment("web", 1, "db"));
    assertThat(teams.text("a"))
        .contains("// > Address db", "\nexternal db mttr 1 h // Ours\n    tags books")
        .doesNotContain("service db");
  }

  @Test
  void aFirstImportNeverReplacesAnotherTeams() {
    teams.update("c", deployment("web", 1));
    assertThat(teams.text("top")).startsWith("// Source: c.yaml\n").contains("service web");
    teams.refused("d", deployment("cron", 1), "write '// Source: '");
    teams.update("c", deployment("site", 1));
    assertThat(teams.text("top")).contains("service site").doesNotContain("service web");
  }

  @Test
  void aRenamedWorkloadStaysInItsTeamsFile() {
    teams.update("b", deployment("web", 1));
    teams.update("b", deployment("site", 1));
    assertThat(teams.text("b")).contains("service site").doesNotContain("service web");
  }

  @Test
  void aNamesakeOrAMovedWorkloadIsRefusedUntilItsDeclarationMoves() {
    teams.update("a", deployment("api", 1) + deployment("front", 3, "api"));
    teams.refused("b", deployment("api", 3), "these too have a workload 'api'");
    String api =
        teams.text("a").replaceFirst("(?s).*(// > Deployment api.*?\nservice api[^\n]*\n).*", "$1");
    teams.edit("a", api, "");
    teams.edit("b", "b.yaml\n", "b.yaml\n" + api);
    teams.update("b", deployment("api", 3));
    teams.update("a", deployment("front", 3, "api"));
    assertThat(teams.text("b")).contains("service api[3]");
    assertThat(teams.text("a")).contains(" uses api").doesNotContain("optional");
  }

  @Test
  void theManifestsOfAllTeamsCanComeTogether() {
    teams.update("a", deployment("web", 1, "db") + deployment("old", 1));
    teams.update("b", deployment("db", 2));
    Invocation run =
        trophic(
            "import",
            teams.files.write("a.yaml", deployment("web", 2, "db")),
            teams.files.write("b.yaml", deployment("db", 3) + deployment("cache", 1)),
            "--update",
            teams.top);
    assertThat(run.status()).as(run.err()).isZero();
    assertThat(teams.text("a")).contains("service web[2]").doesNotContain("service old");
    assertThat(teams.text("b")).contains("service db[3]", "service cache");
  }

  @Test
  void aFolderInsideAnotherTeamsIsNotThatTeams() {
    teams.edit("a", "a.yaml", "k8s");
    teams.edit("b", "b.yaml", "k8s/b");
    Path all = teams.files.write("k8s/api.yaml", deployment("api", 1)).getParent();
    assertThat(trophic("import", all, "--update", teams.top).status()).isZero();
    Path own = teams.files.write("k8s/b/db.yaml", deployment("db", 1)).getParent();
    assertThat(trophic("import", own, "--update", teams.top).status()).isZero();
    assertThat(teams.text("a")).contains("service api").doesNotContain("service db");
    assertThat(teams.text("b")).contains("service db");
  }

  @Test
  void noExpectationPassesOnUnseenCallsBetweenTeams() {
    teams.update("a", deployment("api", 1));
    teams.update("b", deployment("db", 1));
    teams.edit("top", "\n", "\nscenario s { observe api inject db expect survives any 1 }\n");
    assertThat(trophic("check", teams.top).err()).contains("is undecided");
  }

  @Test
  void noExpectationPassesOnAWorkloadThatItsTeamHasDropped() {
    teams.update("b", deployment("db", 2) + deployment("other", 1));
    teams.update("a", deployment("api", 1, "db"));
    teams.edit("top", "\n", "\nscenario s { observe api inject db expect survives any 1 }\n");
    assertThat(trophic("check", teams.top).status()).isZero();
    teams.attempt("b", deployment("other", 1));
    teams.attempt("b", deployment("other", 1));
    assertThat(teams.text("b")).containsOnlyOnce("in doubt: the files no longer have it");
    assertThat(trophic("check", teams.top).err()).contains("is undecided");
    teams.update("b", deployment("db", 2) + deployment("other", 1));
    assertThat(trophic("check", teams.top).status()).isZero();
  }

  @Test
  void watchMissesAWorkloadThatIsStillCalled() throws InterruptedException, SourceException {
    teams.update("a", deployment("api", 1, "db") + deployment("db", 1));
    Path live = teams.files.write("live.yaml", deployment("api", 1, "db"));
    SystemState state =
        new FileSource(Trophic.WORKSPACE, live, Optional.of(teams.top)).poll().orElseThrow();
    assertThat(state.stopped()).containsExactly("db");
    assertThat(Parts.within(state.deployment(), Communication.class))
        .singleElement()
        .matches(use -> !use.isOptional());
  }

  @Test
  void aManagedDatabaseBringsItsZoneToAModelWithACluster() {
    teams.update("a", deployment("web", 1));
    teams.edit("b", "b.yaml", "state.json");
    Path state =
        teams.files.write(
            "state.json",
            """
            {"format_version": "1.0", "values": {"root_module": {"resources": [
              {"address": "aws_db_instance.orders", "mode": "managed", "type": "aws_db_instance", "name": "orders",
               "values": {"engine": "postgres", "multi_az": false, "availability_zone": "eu-west-1a"}}]}}}
            """);
    Invocation run = trophic("import", state, "--update", teams.top);
    assertThat(run.status()).as(run.err()).isZero();
    assertThat(teams.text("b")).contains("zone eu-west-1a", "orders");
  }

  @Test
  void aPatchFindsTheManifestsOfEachTeam() {
    teams.edit("b", "// Source: b.yaml", "service db among node");
    teams.update("a", deployment("web", 1, "db"));
    teams.update("b", deployment("db", 1));
    teams.edit("top", "\n", "\nscenario s { observe web inject zone expect survives any 1 }\n");
    assertThat(trophic("advise", teams.top, "--patch").out()).contains("/a.yaml", "/b.yaml");
  }

  @Test
  void anAddressDoesNotPassForAHostOrAJourney() {
    teams.edit("top", "\n", "\nexternal dns\njourney buy requires dns\n");
    teams.update("a", deployment("web", 1, "node", "z1", "buy"));
    assertThat(teams.text("a"))
        .contains("external a-node", "external a-z1", "external a-buy")
        .doesNotContain("\nvm ", "\nzone ");
  }

  @Test
  void theDrillKnowsARenamedWorkloadByItsNameInTheManifests() {
    teams.update("a", deployment("web", 2));
    teams.edit("a", "service web", "service shop");
    teams.update("a", deployment("web", 2), "--drill");
    assertThat(teams.text("top"))
        .contains("control all shop", "\"of=deployment/web\"", "\"app=web\"")
        .doesNotContain("deployment/${name}");
  }

  @Test
  void eachComposeProjectGetsADrillOfItsOwn() {
    teams.update("a", "services: {web: {image: web}}", "--drill");
    teams.update("b", "services: {billing: {image: billing}}", "--drill");
    assertThat(teams.text("top").lines().filter(line -> line.startsWith("drill compose")))
        .hasSize(2);
  }
}
