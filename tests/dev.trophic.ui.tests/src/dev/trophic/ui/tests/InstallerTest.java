package dev.trophic.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.trophic.workbench.SiriusInstaller;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.jar.JarOutputStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import org.eclipse.core.runtime.Platform;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.equinox.p2.core.IProvisioningAgent;
import org.eclipse.equinox.p2.core.IProvisioningAgentProvider;
import org.eclipse.equinox.p2.core.ProvisionException;
import org.eclipse.equinox.p2.engine.IProfile;
import org.eclipse.equinox.p2.engine.IProfileRegistry;
import org.eclipse.equinox.p2.metadata.IInstallableUnit;
import org.eclipse.equinox.p2.operations.ProvisioningJob;
import org.eclipse.equinox.p2.operations.ProvisioningSession;
import org.eclipse.equinox.p2.query.QueryUtil;
import org.eclipse.equinox.p2.ui.Policy;
import org.eclipse.equinox.p2.ui.ProvisioningUI;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.osgi.framework.BundleContext;
import org.osgi.framework.FrameworkUtil;

/**
 * Installs two tiny features under Sirius's names, from a folder into an installation of its own.
 * The platform offers a restart only for the running one.
 */
class InstallerTest {
  private static final List<String> FEATURES =
      List.of("org.eclipse.sirius.runtime.aql", "org.eclipse.sirius.runtime.ide.ui");
  private static final String PROFILE = "test";
  private static final String UNSIGNED = "eclipse.p2.unsignedPolicy";

  @TempDir Path site;
  @TempDir Path home;
  private IProvisioningAgent agent;

  @BeforeEach
  void createInstallation() throws ProvisionException {
    System.setProperty(UNSIGNED, "allow");
    BundleContext context = FrameworkUtil.getBundle(Platform.class).getBundleContext();
    agent =
        context
            .getService(context.getServiceReference(IProvisioningAgentProvider.class))
            .createAgent(home.resolve("p2").toUri());
    agent
        .getService(IProfileRegistry.class)
        .addProfile(
            PROFILE,
            Map.of(
                IProfile.PROP_INSTALL_FOLDER,
                home.toString(),
                IProfile.PROP_CACHE,
                home.toString()));
  }

  @AfterEach
  void stop() {
    agent.stop();
    System.clearProperty(UNSIGNED);
  }

  @Test
  void theFeaturesAreFetchedOnceTheWizardIsFinished() throws IOException {
    publish(FEATURES);
    Ui.inDialog(
        "Install",
        this::install,
        wizard -> {
          assertEquals(List.of(), installed());
          Ui.push(wizard, "Next >");
          Ui.push(wizard, "Finish");
        });
    Ui.eventually(FEATURES.stream().map(each -> each + ".feature.group").toList(), this::installed);
    Ui.waitFor(
        "the job",
        () ->
            Stream.of(Job.getJobManager().find(null)).noneMatch(ProvisioningJob.class::isInstance));
    assertTrue(Files.exists(home.resolve("plugins/" + FEATURES.get(0) + "_7.4.0.jar")));
  }

  @Test
  void aSiteWithoutThemChangesNothingAndSaysWhy() throws IOException {
    assertTrue(
        Ui.dismissing("Cannot Install Sirius", this::install).contains("No repository found"));
    site = Files.createDirectory(site.resolve("half"));
    publish(FEATURES.subList(0, 1));
    assertTrue(
        Ui.dismissing("Cannot Install Sirius", this::install)
            .contains("lacks the feature " + FEATURES.get(1)));
    assertEquals(List.of(), installed());
  }

  @Test
  void nothingLooksForUpdatesAndNoSiteIsKnown() {
    assertEquals(
        List.of(),
        Stream.of(
                Platform.getExtensionRegistry()
                    .getConfigurationElementsFor("org.eclipse.ui.startup"))
            .map(each -> each.getContributor().getName())
            .filter(name -> name.contains(".p2."))
            .toList());
    assertEquals(
        List.of(),
        List.of(
            ProvisioningUI.getDefaultUI()
                .getRepositoryTracker()
                .getKnownRepositories(ProvisioningUI.getDefaultUI().getSession())));
  }

  private void install() {
    SiriusInstaller.install(
        new ProvisioningUI(new ProvisioningSession(agent), PROFILE, new Policy()),
        site.toUri().toString());
  }

  private List<String> installed() {
    return agent
        .getService(IProfileRegistry.class)
        .getProfile(PROFILE)
        .query(QueryUtil.ALL_UNITS, null)
        .stream()
        .map(IInstallableUnit::getId)
        .sorted()
        .toList();
  }

  private void publish(List<String> features) throws IOException {
    StringBuilder units = new StringBuilder();
    StringBuilder artifacts = new StringBuilder();
    for (String id : features) {
      String artifact = "<artifact classifier='osgi.bundle' id='" + id + "' version='7.4.0'/>";
      artifacts.append(artifact);
      units.append(
          """
          <unit id='%1$s.feature.group' version='7.4.0'>
            <provides><provided namespace='org.eclipse.equinox.p2.iu' name='%1$s.feature.group' version='7.4.0'/></provides>
            <artifacts>%2$s</artifacts><touchpoint id='org.eclipse.equinox.p2.osgi' version='1.0.0'/>
          </unit>"""
              .formatted(id, artifact));
      try (JarOutputStream jar =
          new JarOutputStream(Files.newOutputStream(site.resolve(id + ".jar")))) {
        jar.putNextEntry(new ZipEntry("about.txt"));
      }
    }
    Files.writeString(
        site.resolve("content.xml"),
        """
        <?metadataRepository version='1.1.0'?>
        <repository name='site' type='org.eclipse.equinox.internal.p2.metadata.repository.LocalMetadataRepository' version='1'>
          <units>%s</units>
        </repository>"""
            .formatted(units));
    Files.writeString(
        site.resolve("artifacts.xml"),
        """
        <?artifactRepository version='1.1.0'?>
        <repository name='site' type='org.eclipse.equinox.p2.artifact.repository.simpleRepository' version='1'>
          <mappings><rule filter='(classifier=osgi.bundle)' output='${repoUrl}/${id}.jar'/></mappings>
          <artifacts>%s</artifacts>
        </repository>"""
            .formatted(artifacts));
  }
}
