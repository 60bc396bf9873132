package dev.trophic.ui.editor;

import com.google.common.base.Enums;
import dev.trophic.language.ide.live.Captions;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.preference.FieldEditorPreferencePage;
import org.eclipse.jface.preference.IPreferenceStore;
import org.eclipse.jface.preference.RadioGroupFieldEditor;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchPreferencePage;
import org.eclipse.ui.preferences.ScopedPreferenceStore;

/** The page on which users choose how much the figures in the text say. */
public final class EditorPreferences extends FieldEditorPreferencePage
    implements IWorkbenchPreferencePage {
  public static final String FIGURES = "figures";
  public static final IPreferenceStore STORE =
      new ScopedPreferenceStore(InstanceScope.INSTANCE, "dev.trophic.ui");

  static {
    STORE.setDefault(FIGURES, Captions.Detail.SENSITIVITIES.name());
  }

  public EditorPreferences() {
    super(GRID);
    setPreferenceStore(STORE);
  }

  static Captions.Detail detail() {
    return Enums.getIfPresent(Captions.Detail.class, STORE.getString(FIGURES))
        .or(Captions.Detail.SENSITIVITIES);
  }

  @Override
  protected void createFieldEditors() {
    String[][] choices = {
      {"&Nothing", Captions.Detail.NONE.name()},
      {"&Verdicts, availability and single points of failure", Captions.Detail.WARNINGS.name()},
      {"&Sensitivities too", Captions.Detail.SENSITIVITIES.name()},
      {"&Everything that the hover says of the figures", Captions.Detail.ALL.name()}
    };
    addField(
        new RadioGroupFieldEditor(
            FIGURES, "After each declaration, show", 1, choices, getFieldEditorParent(), true));
  }

  @Override
  @NonNullByDefault({})
  public void init(IWorkbench workbench) {
    // The store is the same in every workbench.
  }
}
