package dev.trophic.ui;

import dev.trophic.ui.advice.AdviceView;
import dev.trophic.ui.drills.DrillsView;
import dev.trophic.ui.help.ManualView;
import dev.trophic.ui.indicators.IndicatorsView;
import dev.trophic.ui.topology.TopologyView;
import java.util.List;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.IFolderLayout;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IPerspectiveFactory;

/** The text in the middle, and what follows from it on the right. */
public final class TrophicPerspective implements IPerspectiveFactory {
  public static final String ID = "dev.trophic.ui.perspective";
  private static final String SEARCH = "org.eclipse.search.ui.views.SearchView";
  private static final String ERROR_LOG = "org.eclipse.pde.runtime.LogView";

  @Override
  @NonNullByDefault({})
  public void createInitialLayout(IPageLayout layout) {
    String editors = layout.getEditorArea();
    layout
        .createFolder("files", IPageLayout.LEFT, 0.145f, editors)
        .addView(IPageLayout.ID_PROJECT_EXPLORER);
    layout
        .createFolder("outline", IPageLayout.BOTTOM, 0.36f, "files")
        .addView(IPageLayout.ID_OUTLINE);
    layout.createFolder("topology", IPageLayout.RIGHT, 0.53f, editors).addView(TopologyView.ID);
    IFolderLayout figures = layout.createFolder("figures", IPageLayout.BOTTOM, 0.63f, "topology");
    figures.addView(IndicatorsView.ID);
    figures.addView(AdviceView.ID);
    IFolderLayout below = layout.createFolder("problems", IPageLayout.BOTTOM, 0.78f, editors);
    below.addView(IPageLayout.ID_PROBLEM_VIEW);
    below.addView(DrillsView.ID);
    below.addPlaceholder(SEARCH);
    below.addPlaceholder(ERROR_LOG);
    below.addPlaceholder("*");
    List.of(
            IndicatorsView.ID,
            AdviceView.ID,
            TopologyView.ID,
            DrillsView.ID,
            IPageLayout.ID_PROBLEM_VIEW,
            IPageLayout.ID_OUTLINE,
            IPageLayout.ID_PROJECT_EXPLORER,
            SEARCH,
            ERROR_LOG,
            ManualView.ID)
        .forEach(layout::addShowViewShortcut);
    List.of(
            "dev.trophic.ui.newDeployment",
            "dev.trophic.ui.newExamples",
            "org.eclipse.ui.wizards.new.folder")
        .forEach(layout::addNewWizardShortcut);
  }
}
