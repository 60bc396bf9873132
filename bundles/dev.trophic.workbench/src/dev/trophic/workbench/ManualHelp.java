package dev.trophic.workbench;

import dev.trophic.ui.help.Help;
import dev.trophic.ui.help.Manual;
import org.eclipse.help.AbstractContextProvider;
import org.eclipse.help.IContext;
import org.eclipse.help.IHelpResource;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.help.AbstractHelpUI;

/** Answers all the platform's requests for help with the manual. */
@NonNullByDefault({})
public final class ManualHelp extends AbstractHelpUI {
  /** The platform asks for help only where there is a context, so this has one for each id. */
  public static final class Contexts extends AbstractContextProvider implements IContext {
    @Override
    public IContext getContext(String id, String locale) {
      return this;
    }

    @Override
    public String[] getPlugins() {
      return null;
    }

    @Override
    public IHelpResource[] getRelatedTopics() {
      return new IHelpResource[0];
    }

    @Override
    public String getText() {
      return "";
    }
  }

  @Override
  public void displayHelp() {
    Help.show(Manual.CONTENTS);
  }

  @Override
  public void displaySearch() {
    Help.showSearch();
  }

  @Override
  public void search(String words) {
    Help.show(Manual.search(words));
  }

  @Override
  public void displayDynamicHelp() {
    Help.showCurrent();
  }

  @Override
  public void displayContext(IContext context, int x, int y) {
    Help.showCurrent();
  }

  @Override
  public void displayHelpResource(String href) {
    Help.showCurrent();
  }

  @Override
  public boolean isContextHelpDisplayed() {
    return false;
  }
}
