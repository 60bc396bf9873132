package dev.trophic.tests.agent;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

/** The agent stands alone, and its catalogues load where Byte Buddy is missing. */
class AgentArchitectureTest {
  private static final JavaClasses AGENT =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .withImportOption(location -> !location.contains("/agent/control/"))
          .importPackages("dev.trophic.agent");

  @Test
  void theAgentNeedsNothingThatItsJarLacks() {
    classes()
        .should()
        .onlyDependOnClassesThat()
        .haveNameMatching(
            "(\\[+L)?(dev\\.trophic\\.agent\\.(?!control)|java\\.|javax\\.tools\\.|net\\.bytebuddy\\.|com\\.fasterxml\\.jackson\\.core\\.|org\\.eclipse\\.jdt\\.annotation\\.).*|[^.]*")
        .check(AGENT);
  }

  @Test
  void faultsAndDetectorsKnowNothingOfBytecode() {
    noClasses()
        .that()
        .resideInAnyPackage("..faults", "..scripts", "..detectors", "..sites", "..protocol")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("net.bytebuddy..", "..agent.weave", "..agent.runtime")
        .check(AGENT);
  }

  @Test
  void dubboAndRocketMqUseNoMoreThanAUsersPluginCan() {
    classes()
        .that()
        .resideInAnyPackage("..agent.targets", "..agent.plugin")
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(
            "..agent.targets", "..agent.plugin", "java..", "org.eclipse.jdt.annotation", "")
        .check(AGENT);
  }
}
