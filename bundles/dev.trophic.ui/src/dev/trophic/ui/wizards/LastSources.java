package dev.trophic.ui.wizards;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.jface.dialogs.DialogSettings;
import org.eclipse.jface.dialogs.IDialogSettings;
import org.eclipse.ui.PlatformUI;
import org.osgi.framework.FrameworkUtil;

/** Remembers which files each model was imported from, as a proposal for its next update. */
final class LastSources {
  private LastSources() {}

  static List<Path> of(Path model) {
    String[] paths = settings().getArray(model.toString());
    return paths == null ? List.of() : Stream.of(paths).map(Path::of).toList();
  }

  static void remember(Path model, List<Path> sources) {
    settings().put(model.toString(), sources.stream().map(Path::toString).toArray(String[]::new));
  }

  private static IDialogSettings settings() {
    return DialogSettings.getOrCreateSection(
        PlatformUI.getDialogSettingsProvider(FrameworkUtil.getBundle(LastSources.class))
            .getDialogSettings(),
        "sources");
  }
}
