package dev.trophic.ui.help;

import java.net.URI;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IMemento;
import org.eclipse.ui.IViewSite;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.part.ViewPart;

/** The manual beside the work. It keeps its page over a restart. */
@NonNullByDefault({})
public final class ManualView extends ViewPart {
  public static final String ID = "dev.trophic.ui.manual";
  private static final String PAGE = "page";

  private URI first = Manual.CONTENTS;
  private ManualPane pane;

  @Override
  public void init(IViewSite site, IMemento saved) throws PartInitException {
    super.init(site, saved);
    if (saved != null && saved.getString(PAGE) != null) {
      first = URI.create(saved.getString(PAGE));
    }
  }

  @Override
  public void createPartControl(Composite parent) {
    pane = new ManualPane(parent, first);
  }

  ManualPane pane() {
    return pane;
  }

  @Override
  public void saveState(IMemento memento) {
    memento.putString(PAGE, pane.address().toString());
  }

  @Override
  public void setFocus() {
    pane.focusPage();
  }
}
