package dev.trophic.tests.manifests;

import static dev.trophic.tests.Invocation.trophic;
import static dev.trophic.tests.manifests.ManifestFolder.declarations;
import static dev.trophic.tests.manifests.ManifestFolder.edges;
import static dev.trophic.tests.manifests.ManifestFolder.imported;
import static org.assertj.core.api.Assertions.assertThat;

import dev.trophic.tests.Checkout;
import dev.trophic.tests.Invocation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * States and plans. The plan is one that OpenTofu made with the AWS provider, less what is empty.
 */
class TerraformTest {
  private static final String STATE =
      """
      {"format_version": "1.0", "values": {"root_module": {"resources": [
       {"address": "aws_subnet.a", "type": "aws_subnet", "name": "a", "values": {"id": "s-1", "availability_zone": "eu-west-1a"}},
       {"address": "aws_subnet.b", "type": "aws_subnet", "name": "b", "values": {"id": "s-2", "availability_zone": "eu-west-1b"}},
       {"address": "aws_security_group.all", "type": "aws_security_group", "name": "all", "values": {"id": "g-1", "ingress": [{"self": true}]}},
       {"address": "aws_ecs_service.api", "type": "aws_ecs_service", "name": "api", "values": {"desired_count": 2,
        "network_configuration": [{"subnets": ["s-1", "s-2"], "security_groups": ["g-1"]}]}},
       {"address": "aws_db_instance.books", "type": "aws_db_instance", "name": "books", "values": {"multi_az": false,
        "availability_zone": "eu-west-1b", "password": "hunter2", "vpc_security_group_ids": ["g-1"]}}]}}}
      """;

  private final ManifestFolder files;

  TerraformTest(@TempDir Path folder) {
    files = new ManifestFolder(folder);
  }

  @Test
  void aPlanIsReadByItsReferences() {
    Invocation run =
        imported(Checkout.ROOT.resolve("tests/dev.trophic.tests/resources/terraform/plan.json"));
    assertThat(edges(run))
        .containsExactlyInAnyOrder(
            "front-lb>web-instance",
            "web-instance>books-db",
            "web-instance>sessions-elasticache",
            "web-instance>net-nat",
            "jobs-group>net-nat");
    assertThat(declarations(run))
        .contains(
            "service books-db[2] on eu-west-1a, eu-west-1b stateful",
            "service net-nat on eu-west-1a",
            "vm web-instance-2-eu-west-1b in eu-west-1b",
            "vm jobs-group-1-eu-west-1b in eu-west-1b",
            "service sessions-elasticache on eu-west-1b stateful");
    assertThat(run.err()).contains("the files do not settle, of: sessions-elasticache");
    assertThat(run.toString()).doesNotContain("hunter2");
  }

  @Test
  void aStateIsReadByItsIdentifiersAndUpdates() throws IOException {
    Invocation run = imported(files.write("state.json", STATE));
    assertThat(declarations(run))
        .contains(
            "service api-ecs[2] on eu-west-1a, eu-west-1b uses books-db",
            "service books-db on eu-west-1b stateful");
    assertThat(run.toString()).doesNotContain("hunter2");
    Path model = files.write("m.trophic", run.out());
    trophic(
        "import",
        files.write("state.json", STATE.replace("false", "true").replace("1a", "1c")),
        "--update",
        model);
    assertThat(Files.readString(model))
        .contains("service books-db[2] on eu-west-1b, eu-west-1c", "zone eu-west-1c in eu-west-1")
        .doesNotContain("eu-west-1a");
  }

  @Test
  void terraformsOwnFilesGetTheCommand() {
    Path source = files.write("infra/main.tf", "resource \"aws_db_instance\" \"books\" {}");
    for (Path path :
        List.of(
            source,
            source.getParent(),
            files.write("terraform.tfstate", "{}"),
            files.write("raw.json", "{\"terraform_version\": \"1.9.0\"}"))) {
      Invocation run = trophic("import", path);
      assertThat(run.status()).isEqualTo(2);
      assertThat(run.err()).contains("'terraform show -json'");
    }
  }
}
