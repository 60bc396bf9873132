package dev.trophic.workbench;

import dev.trophic.ui.views.CellText;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.viewers.CellLabelProvider;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.jface.viewers.TreeViewerColumn;
import org.eclipse.jface.viewers.ViewerCell;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeColumn;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IPartListener2;
import org.eclipse.ui.IStartup;
import org.eclipse.ui.IWindowListener;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchPartReference;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PlatformUI;

/**
 * Gives the messages of the Problems view all the room but that of the next column, and wraps them.
 */
@NonNullByDefault({})
final class ProblemMessages extends CellLabelProvider {
  /** For the icon, the indent and the triangle of a group. */
  private static final int TRIM = 76;

  private final CellLabelProvider plain;
  private final TreeColumn column;

  private ProblemMessages(TreeViewer viewer) {
    plain = viewer.getLabelProvider(0);
    column = viewer.getTree().getColumn(0);
  }

  /** The platform has no extension point for the width of a column. */
  public static final class Startup implements IStartup, IWindowListener {
    @Override
    public void earlyStartup() {
      IWorkbench workbench = PlatformUI.getWorkbench();
      workbench
          .getDisplay()
          .asyncExec(
              () -> {
                workbench.addWindowListener(this);
                List.of(workbench.getWorkbenchWindows()).forEach(this::windowOpened);
              });
    }

    @Override
    public void windowOpened(IWorkbenchWindow window) {
      widenIn(window);
    }

    @Override
    public void windowActivated(IWorkbenchWindow window) {}

    @Override
    public void windowDeactivated(IWorkbenchWindow window) {}

    @Override
    public void windowClosed(IWorkbenchWindow window) {}
  }

  private static void widenIn(IWorkbenchWindow window) {
    IPartListener2 views =
        new IPartListener2() {
          @Override
          public void partVisible(IWorkbenchPartReference part) {
            if (IPageLayout.ID_PROBLEM_VIEW.equals(part.getId())
                && part.getPart(false) != null
                && part.getPart(false).getSite().getSelectionProvider() instanceof TreeViewer viewer
                && !(viewer.getLabelProvider(0) instanceof ProblemMessages)) {
              widen(viewer);
            }
          }
        };
    window.getPartService().addPartListener(views);
    Stream.of(window.getPages())
        .flatMap(page -> Stream.of(page.getViewReferences()))
        .forEach(views::partVisible);
  }

  private static void widen(TreeViewer viewer) {
    Tree tree = viewer.getTree();
    TreeColumn messages = tree.getColumn(0);
    ProblemMessages labels = new ProblemMessages(viewer);
    new TreeViewerColumn(viewer, messages).setLabelProvider(labels);
    Runnable fill =
        () -> {
          int next = tree.getColumnCount() > 1 ? tree.getColumn(1).getWidth() : 0;
          messages.setWidth(Math.max(3 * TRIM, tree.getClientArea().width - next));
        };
    messages.addListener(SWT.Resize, event -> viewer.refresh());
    tree.addListener(SWT.Resize, event -> fill.run());
    fill.run();
  }

  @Override
  public void update(ViewerCell cell) {
    plain.update(cell);
    cell.setText(CellText.wrapped(cell.getText(), cell.getControl(), column.getWidth() - TRIM));
  }
}
