package dev.trophic.ui.views;

import org.eclipse.jface.dialogs.DialogSettings;
import org.eclipse.jface.dialogs.IDialogSettings;
import org.eclipse.ui.PlatformUI;
import org.osgi.framework.FrameworkUtil;

/** What the views and dialogs remember from one start to the next. */
public final class ViewSettings {
  private ViewSettings() {}

  public static IDialogSettings section(String name) {
    return DialogSettings.getOrCreateSection(
        PlatformUI.getDialogSettingsProvider(FrameworkUtil.getBundle(ViewSettings.class))
            .getDialogSettings(),
        name);
  }
}
