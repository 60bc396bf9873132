package dev.trophic.ui.help;

import dev.trophic.ui.views.Actions;
import dev.trophic.ui.wizards.ExamplesProject;
import java.net.URI;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.resource.ResourceManager;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.PaintObjectEvent;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.program.Program;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.statushandlers.StatusManager;

/** One page of the manual at a time, under a bar to go back and to search. */
final class ManualPane {
  private static final int MARGIN = 12;
  private static final int USUAL_WIDTH = 440;

  /** A page, and how far down it is read, from 0 to 1. */
  private record Place(URI address, double share) {}

  private final Composite control;
  private final StyledText page;
  private final Text query;
  private final ResourceManager resources;
  private final Deque<Place> earlier = new ArrayDeque<>();
  private final Action back = Actions.of("Back", "back", this::back);
  private URI address;
  private int width;

  ManualPane(Composite parent, URI first) {
    address = first;
    control = new Composite(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults()
        .numColumns(2)
        .spacing(2, 6)
        .extendedMargins(0, 2, 2, 0)
        .applyTo(control);
    Actions.toolBar(control, back, Actions.of("Contents", "keyword", () -> show(Manual.CONTENTS)));
    back.setEnabled(false);
    query = new Text(control, SWT.SEARCH | SWT.ICON_SEARCH);
    query.setMessage("Search the manual");
    GridDataFactory.fillDefaults().grab(true, false).applyTo(query);
    // Enter must not also press the default button of a dialog.
    query.addListener(SWT.Traverse, event -> event.doit &= event.detail != SWT.TRAVERSE_RETURN);
    query.addListener(SWT.DefaultSelection, event -> search());
    page = new StyledText(control, SWT.READ_ONLY | SWT.WRAP | SWT.V_SCROLL);
    GridDataFactory.fillDefaults().grab(true, true).span(2, 1).hint(USUAL_WIDTH, 0).applyTo(page);
    page.setMargins(MARGIN, 0, MARGIN, 0);
    page.setLineSpacing(2);
    resources = JFaceResources.managerFor(page);
    page.addPaintObjectListener(ManualPane::paint);
    page.addListener(SWT.Resize, event -> reflow());
    page.addListener(
        SWT.MouseMove,
        event ->
            page.setCursor(
                page.getDisplay()
                    .getSystemCursor(
                        linkAt(event).isPresent() ? SWT.CURSOR_HAND : SWT.CURSOR_IBEAM)));
    page.addListener(
        SWT.MouseUp,
        event ->
            linkAt(event)
                .filter(link -> event.button == 1 && page.getSelectionCount() == 0)
                .ifPresent(this::follow));
    page.addListener(
        SWT.Traverse,
        event -> {
          if (event.detail == SWT.TRAVERSE_RETURN) {
            event.doit = false;
            linkAt(page.getCaretOffset()).ifPresent(this::follow);
          }
        });
  }

  Control control() {
    return control;
  }

  URI address() {
    return address;
  }

  void focusPage() {
    page.setFocus();
  }

  void focusSearch() {
    query.setFocus();
  }

  void show(URI next) {
    if (!next.equals(address) && width > 0) {
      earlier.push(place());
    }
    address = next;
    back.setEnabled(!earlier.isEmpty());
    if (width > 0) {
      scrollTo(set().getOrDefault(next.getFragment(), 0));
    }
  }

  private void search() {
    if (!query.getText().isBlank()) {
      show(Manual.search(query.getText()));
    }
  }

  private void back() {
    resume(earlier.pop());
    back.setEnabled(!earlier.isEmpty());
  }

  /** An example that the workspace has opens in its editor, and the web in the user's browser. */
  private void follow(URI link) {
    if (link.isAbsolute()) {
      Program.launch(link.toString());
      return;
    }
    try {
      Optional<IFile> example = ExamplesProject.find(link.getPath());
      if (example.isPresent()) {
        IDE.openEditor(
            PlatformUI.getWorkbench().getActiveWorkbenchWindow().getActivePage(), example.get());
      } else {
        show(link);
      }
    } catch (PartInitException failure) {
      StatusManager.getManager().handle(failure.getStatus(), StatusManager.SHOW);
    }
  }

  private void reflow() {
    int before = width;
    width = page.getClientArea().width;
    if (before <= 0) {
      show(address);
    } else if (width > 0 && width != before) {
      resume(place());
    }
  }

  private Place place() {
    return new Place(
        address, page.getOffsetAtLine(page.getTopIndex()) / (page.getCharCount() + 1.0));
  }

  private void resume(Place place) {
    address = place.address;
    set();
    scrollTo((int) Math.round(place.share * (page.getCharCount() + 1)));
  }

  private Map<String, Integer> set() {
    return new Typesetter(page, address, resources).set(Manual.read(address));
  }

  private void scrollTo(int offset) {
    page.setCaretOffset(offset);
    page.setTopIndex(page.getLineAtOffset(page.getCaretOffset()));
  }

  private Optional<URI> linkAt(Event mouse) {
    return linkAt(page.getOffsetAtPoint(new Point(mouse.x, mouse.y)));
  }

  private Optional<URI> linkAt(int offset) {
    StyleRange style =
        offset >= 0 && offset < page.getCharCount() ? page.getStyleRangeAtOffset(offset) : null;
    return style != null && style.data instanceof URI link ? Optional.of(link) : Optional.empty();
  }

  /** On white, for which the drawings are made. */
  private static void paint(PaintObjectEvent event) {
    if (event.style.data instanceof Image picture) {
      Rectangle size = picture.getBounds();
      int wide = event.style.metrics.width;
      int high = event.style.metrics.ascent;
      int top = event.y + event.ascent - high;
      event.gc.setBackground(event.display.getSystemColor(SWT.COLOR_WHITE));
      event.gc.fillRectangle(event.x, top, wide, high);
      event.gc.setInterpolation(SWT.HIGH);
      event.gc.drawImage(picture, 0, 0, size.width, size.height, event.x, top, wide, high);
    }
  }
}
