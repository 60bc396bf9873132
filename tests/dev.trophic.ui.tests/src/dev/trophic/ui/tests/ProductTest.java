package dev.trophic.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.trophic.ui.help.ManualView;
import dev.trophic.workbench.FirstStart;
import java.util.List;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.search.ui.ISearchQuery;
import org.eclipse.search.ui.text.AbstractTextSearchResult;
import org.eclipse.search.ui.text.TextSearchQueryProvider;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IViewPart;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.views.IViewDescriptor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** The platform's own views, as the product has them. */
class ProductTest extends WorkbenchFixture {
  @Test
  void fileSearchLooksIntoModels() throws CoreException {
    IFile model = file("model.trophic", "vm needle\nservice web on needle\n");
    ISearchQuery query =
        TextSearchQueryProvider.getPreferred().createQuery("needle", new IResource[] {project});
    query.run(new NullProgressMonitor());
    assertEquals(2, ((AbstractTextSearchResult) query.getSearchResult()).getMatchCount(model));
  }

  @Test
  void aRestartBeginsInTheEditorSoThatItsProblemsShow() throws CoreException {
    shop();
    page().showView(IPageLayout.ID_OUTLINE);
    new FirstStart().earlyStartup();
    Ui.eventually(page().getActiveEditor(), () -> page().getActivePart());
  }

  @Test
  void thePlatformsWelcomeCommandShowsTheManual() {
    Ui.run("org.eclipse.ui.help.quickStartAction");
    assertEquals(ManualView.ID, page().getActivePart().getSite().getId());
    page().hideView(page().findView(ManualView.ID));
  }

  @Test
  void eachViewOnOfferOpens() throws CoreException {
    for (IViewDescriptor offered : PlatformUI.getWorkbench().getViewRegistry().getViews()) {
      boolean wasOpen = page().findViewReference(offered.getId()) != null;
      IViewPart view = page().showView(offered.getId(), null, IWorkbenchPage.VIEW_CREATE);
      assertNotNull(view, offered.getId());
      assertNotEquals("ErrorViewPart", view.getClass().getSimpleName(), offered.getId());
      if (!wasOpen) {
        page().hideView(view);
      }
    }
  }

  @Test
  void theErrorLogIsOnTheMenuAndOpens() throws CoreException {
    String log = "org.eclipse.pde.runtime.LogView";
    assertTrue(List.of(page().getShowViewShortcuts()).contains(log));
    assertTrue(page().showView(log).getTitle().startsWith("Error Log"));
    page().hideView(page().findView(log));
  }

  @Test
  @EnabledOnOs(value = OS.LINUX, disabledReason = "only GTK lets a row grow")
  void messagesAreWrappedAndWhole() throws CoreException {
    shop();
    Table expectations = tab("Expectations");
    assertTrue(Ui.column(expectations, 2).get(0).endsWith("so spread them or add more"));
    assertFits(
        expectations.getItem(0).getText(2), expectations, expectations.getColumn(2).getWidth());
    tab("Overview");

    TreeViewer problems =
        (TreeViewer) page().showView(IPageLayout.ID_PROBLEM_VIEW).getSite().getSelectionProvider();
    page().activate(page().getActiveEditor());
    Tree tree = problems.getTree();
    Ui.waitFor(
        "the three errors",
        () -> {
          if (tree.getItemCount() > 0 && !tree.getItem(0).getExpanded()) {
            problems.expandAll();
          }
          return tree.getItemCount() > 0
              && tree.getItem(0).getItemCount() == 3
              && tree.getItem(0).getItem(2).getText().startsWith("'survives any 1'");
        });
    assertFits(tree.getItem(0).getItem(2).getText(), tree, tree.getColumn(0).getWidth());
  }

  private static void assertFits(String text, Composite owner, int width) {
    GC measure = new GC(owner);
    int needed = measure.textExtent(text).x;
    measure.dispose();
    assertTrue(text.contains("\n") && needed < width && width < owner.getClientArea().width, text);
  }
}
