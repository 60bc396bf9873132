package dev.trophic.workbench;

import org.eclipse.core.runtime.preferences.InstanceScope;
import org.eclipse.jdt.annotation.NonNull;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.preference.FieldEditorPreferencePage;
import org.eclipse.jface.preference.IPreferenceStore;
import org.eclipse.jface.preference.StringFieldEditor;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchPreferencePage;
import org.eclipse.ui.preferences.ScopedPreferenceStore;

/** Where Sirius is installed from. The product's customisation has the default. */
@NonNullByDefault({})
public final class SiriusPreferences extends FieldEditorPreferencePage
    implements IWorkbenchPreferencePage {
  private static final String SITE = "siriusSite";
  private static final IPreferenceStore STORE =
      new ScopedPreferenceStore(InstanceScope.INSTANCE, SiriusPreferences.class.getPackageName());

  static @NonNull String site() {
    return STORE.getString(SITE).strip();
  }

  @Override
  public void init(IWorkbench workbench) {
    setPreferenceStore(STORE);
    setDescription(
        "The update site, or a mirror of it, that Sirius is installed from. It is contacted only when you ask.");
  }

  @Override
  protected void createFieldEditors() {
    StringFieldEditor site =
        new StringFieldEditor(SITE, "&Site:", getFieldEditorParent()) {
          @Override
          protected boolean doCheckState() {
            return getStringValue().strip().matches("(https|file|jar):.+");
          }
        };
    site.setErrorMessage("Give an address that begins with https: or file:");
    addField(site);
  }
}
