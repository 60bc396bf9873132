package dev.trophic.workbench;

import dev.trophic.model.diagnostics.Phrases;
import java.lang.reflect.InvocationTargetException;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.core.runtime.URIUtil;
import org.eclipse.equinox.p2.core.IProvisioningAgent;
import org.eclipse.equinox.p2.core.ProvisionException;
import org.eclipse.equinox.p2.metadata.IInstallableUnit;
import org.eclipse.equinox.p2.operations.InstallOperation;
import org.eclipse.equinox.p2.query.QueryUtil;
import org.eclipse.equinox.p2.repository.artifact.IArtifactRepositoryManager;
import org.eclipse.equinox.p2.repository.metadata.IMetadataRepository;
import org.eclipse.equinox.p2.repository.metadata.IMetadataRepositoryManager;
import org.eclipse.equinox.p2.ui.ProvisioningUI;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.dialogs.ProgressMonitorDialog;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.PlatformUI;

/**
 * Finds Sirius on the site that the preferences name, and hands it to the platform's wizard, which
 * shows the licences, checks the signatures and restarts. Until then the platform knows no site.
 */
public final class SiriusInstaller extends AbstractHandler {
  private static final List<String> FEATURES =
      List.of("org.eclipse.sirius.runtime.ide.ui", "org.eclipse.sirius.runtime.aql");

  @Override
  @NonNullByDefault({})
  public Object execute(ExecutionEvent event) {
    install(ProvisioningUI.getDefaultUI(), SiriusPreferences.site());
    return null;
  }

  public static void install(ProvisioningUI installer, String site) {
    Shell shell = PlatformUI.getWorkbench().getModalDialogShellProvider().getShell();
    IProvisioningAgent agent = installer.getSession().getProvisioningAgent();
    List<IInstallableUnit> features = new ArrayList<>();
    List<InstallOperation> resolved = new ArrayList<>();
    try {
      new ProgressMonitorDialog(shell)
          .run(
              true,
              true,
              monitor -> {
                SubMonitor progress = SubMonitor.convert(monitor, "Looking for Sirius", 10);
                try {
                  URI location = URIUtil.fromString(site);
                  features.addAll(
                      find(
                          agent
                              .getService(IMetadataRepositoryManager.class)
                              .loadRepository(location, progress.split(6))));
                  agent
                      .getService(IArtifactRepositoryManager.class)
                      .loadRepository(location, progress.split(2));
                  resolved.add(installer.getInstallOperation(features, new URI[] {location}));
                  resolved.get(0).resolveModal(progress.split(2));
                  progress.checkCanceled();
                } catch (ProvisionException | URISyntaxException failure) {
                  throw new InvocationTargetException(failure);
                }
              });
      installer.openInstallWizard(features, resolved.get(0), null);
    } catch (InvocationTargetException failure) {
      MessageDialog.openError(
          shell,
          "Cannot Install Sirius",
          LegacyActionTools.escapeMnemonics(Phrases.sentence(failure.getCause().getMessage()))
              + "\n\nNothing was changed. The site is set in Preferences › Install/Update › Sirius, and a proxy in General › Network Connections.");
    } catch (InterruptedException cancelled) {
      // The user knows.
    }
  }

  private static List<IInstallableUnit> find(IMetadataRepository site) throws ProvisionException {
    List<IInstallableUnit> found = new ArrayList<>();
    for (String feature : FEATURES) {
      found.add(
          site
              .query(
                  QueryUtil.createLatestQuery(QueryUtil.createIUQuery(feature + ".feature.group")),
                  null)
              .stream()
              .findAny()
              .orElseThrow(
                  () ->
                      new ProvisionException(
                          "the site " + site.getLocation() + " lacks the feature " + feature)));
    }
    return found;
  }
}
