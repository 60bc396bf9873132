package dev.trophic.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.trophic.report.picture.Palette;
import dev.trophic.ui.advice.AdviceView;
import dev.trophic.ui.editor.ContentAssist;
import dev.trophic.ui.editor.Hover;
import dev.trophic.ui.indicators.IndicatorsView;
import dev.trophic.ui.live.OpenModel;
import dev.trophic.ui.topology.TopologyCanvas;
import dev.trophic.ui.topology.TopologyView;
import dev.trophic.ui.views.GcSurface;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.e4.ui.css.swt.theme.ITheme;
import org.eclipse.e4.ui.css.swt.theme.IThemeEngine;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.text.IInformationControl;
import org.eclipse.jface.text.ITextOperationTarget;
import org.eclipse.jface.text.Position;
import org.eclipse.jface.text.contentassist.ICompletionProposal;
import org.eclipse.jface.text.contentassist.ICompletionProposalExtension2;
import org.eclipse.jface.text.contentassist.ICompletionProposalExtension3;
import org.eclipse.jface.text.source.ISourceViewer;
import org.eclipse.jface.text.source.projection.ProjectionViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.views.contentoutline.IContentOutlinePage;
import org.junit.jupiter.api.Test;

/** What the editor does with a text. */
class EditorTest extends WorkbenchFixture {
  private static final String SMALL = "vm box\nservice db on box\nservice web on box uses db\n";

  @Test
  void coloursKeywordsButNotNamesThatAreSpeltLikeThem() throws CoreException {
    EditorDriver editor = open("vm zone mttf 4 h // old\nservice web on zone\n");
    assertEquals(themed("keyword"), colour(editor, "vm"));
    assertNull(colour(editor, "zone"));
    assertEquals(themed("number"), colour(editor, "4 h"));
    assertEquals(themed("comment"), colour(editor, "old"));

    editor.change("mttf", "/* mttf");
    assertEquals(themed("comment"), colour(editor, "service"));
    editor.change("/*", "/");
    assertEquals(themed("keyword"), colour(editor, "service"));
  }

  @Test
  @SuppressWarnings("restriction")
  void followsTheDarkThemeAfterAdviceIsUndone() throws CoreException {
    EditorDriver editor = shop();
    // The table of plans empties and fills again, and the theme then restyles each of its items.
    page().showView(AdviceView.ID);
    Ui.settle();
    Ui.push(view(AdviceView.ID), "Apply");
    Ui.settle();
    editor.run("org.eclipse.ui.edit.undo");
    Ui.settle();
    assertEquals(List.of("1", "2"), Ui.column(Ui.visible(view(AdviceView.ID), Table.class), 0));
    IThemeEngine themes = window.getService(IThemeEngine.class);
    ITheme before = themes.getActiveTheme();
    Canvas canvas = Ui.visible(view(TopologyView.ID), TopologyCanvas.class);
    assertEquals(Palette.LIGHT, GcSurface.palette(canvas));
    try {
      themes.setTheme("org.eclipse.e4.ui.css.theme.e4_dark", false);
      Ui.eventually(new RGB(204, 136, 224), () -> colour(editor, "vm node"));
      Ui.eventually(Palette.DARK, () -> GcSurface.palette(canvas));
    } finally {
      themes.setTheme(before, false);
      page().showView(IndicatorsView.ID);
    }
  }

  @Test
  void completesOnlyWhatFits() throws CoreException {
    EditorDriver editor = open(SMALL + "service api on box uses \n").at("api on box uses |");
    Table proposals = editor.proposals(ISourceViewer.CONTENTASSIST_PROPOSALS);
    assertEquals(
        List.of("db", "web", "optional"),
        Ui.column(proposals, 0).stream().map(label -> label.split(" ")[0]).toList());
    editor.choose(proposals, "web");
    assertEquals("service api on box uses web||", editor.selected());
  }

  @Test
  void aFinishedWordClosesTheListSoThatEnterBreaksTheLine() throws CoreException {
    EditorDriver editor = open("vm box\nvm box-2\nservice web on bo");
    ICompletionProposal[] open =
        new ContentAssist().computeCompletionProposals(editor.viewer, editor.text().length());
    assertEquals(2, open.length);

    editor.change("on bo", "on box");
    int end = editor.text().length();
    assertEquals(0, new ContentAssist().computeCompletionProposals(editor.viewer, end).length);
    assertFalse(
        ((ICompletionProposalExtension2) open[1]).validate(editor.viewer.getDocument(), end, null));
  }

  @Test
  void theTextBesideAProposalIsWrappedAndShowsNoMarkup() throws CoreException {
    EditorDriver editor = open("vm box\nassu");
    ICompletionProposal keyword =
        new ContentAssist().computeCompletionProposals(editor.viewer, editor.text().length())[0];
    Shell parent = new Shell(window.getShell());
    IInformationControl box =
        ((ICompletionProposalExtension3) keyword)
            .getInformationControlCreator()
            .createInformationControl(parent);
    box.setSizeConstraints(300, 300);
    box.setInformation(keyword.getAdditionalProposalInfo());
    String shown = Ui.all(parent.getShells()[0], StyledText.class).get(0).getText();
    int width = box.computeSizeHint().x;
    parent.dispose();
    assertTrue(shown.contains("'assume") && width < 350, shown + " in " + width);

    editor.change("assu", "scen");
    String template =
        new ContentAssist()
            .computeCompletionProposals(editor.viewer, editor.text().length())[1]
                .getAdditionalProposalInfo();
    assertTrue(template.startsWith("scenario name {\n"), template);
  }

  @Test
  void enterAfterABraceIndentsAndEndsTheBlock() throws CoreException {
    EditorDriver editor = open("vm box\r\nscenario s {").at("{|");
    Event enter = new Event();
    enter.character = SWT.CR;
    editor.viewer.getTextWidget().notifyListeners(SWT.KeyDown, enter);
    assertEquals("vm box\r\nscenario s {\r\n    \r\n}", editor.text());
    assertEquals("    ||", editor.selected());
  }

  @Test
  void insertsATemplateWithTheFilesLineEnds() throws CoreException {
    EditorDriver editor = open(SMALL.replace("\n", "\r\n") + "scen").at("scen|");
    editor.choose(editor.proposals(ISourceViewer.CONTENTASSIST_PROPOSALS), "scenario - ");
    assertEquals("scenario |name| {", editor.selected());
    assertTrue(
        editor
            .text()
            .endsWith(
                "{\r\n    observe service\r\n    inject vm\r\n    expect survives any 1\r\n}"),
        editor.text());
  }

  @Test
  void hoversShowTheConditionAndTheFigures() throws CoreException {
    EditorDriver editor = shop();
    String html = hover(editor, "checkout\n");
    assertTrue(
        html.contains("1 of 2 replicas, each of which needs its host and cart and payment"), html);
    assertTrue(hover(editor, "eu-a in").contains("sensitivity 3.500"));
    assertTrue(hover(editor, "mttr").contains("The mean time to repair"));
    assertTrue(hover(open("vm \"<i>a&b\"\n"), "a&b").contains("&lt;i&gt;a&amp;b"));
  }

  @Test
  void goesToADeclaration() throws CoreException {
    EditorDriver editor = open(SMALL).at("uses d|b");
    editor.run("org.eclipse.ui.edit.text.open.hyperlink");
    assertEquals("service |db| on box", editor.selected());
  }

  @Test
  void marksOccurrencesButNoEqualWords() throws CoreException {
    EditorDriver editor = open(SMALL + "// db\n").at("uses d|b");
    Ui.eventually(
        List.of(new Position(editor.offset("db on"), 2), new Position(editor.offset("db\n"), 2)),
        () -> editor.annotations("org.eclipse.ui.genericeditor.text"));
  }

  @Test
  void renamesInPlaceInOneStepOfUndo() throws CoreException {
    EditorDriver editor = open(SMALL);
    rename(editor, "web", SWT.CR);
    assertEquals(SMALL, editor.text());
    rename(editor, "other", SWT.ESC);
    assertEquals(SMALL, editor.text());
    rename(editor, "big box", SWT.CR);
    assertEquals(SMALL.replace("box", "\"big box\""), editor.text());
    editor.viewer.doOperation(ITextOperationTarget.UNDO);
    assertEquals(SMALL, editor.text());
  }

  private static void rename(EditorDriver editor, String name, char end) {
    editor.at("db on b|ox").run("dev.trophic.ui.rename");
    name.chars().forEach(each -> editor.press((char) each));
    assertEquals(SMALL.replace("box", name), editor.text());
    editor.press(end);
    Ui.settle();
  }

  @Test
  void enterBreaksTheLineWhileTheListIsStillOpenOverAFinishedWord() throws CoreException {
    EditorDriver editor = open("zone zone-a\nscenario s { inject zo }").at("inject zo|");
    editor.press('n');
    editor.proposals(ISourceViewer.CONTENTASSIST_PROPOSALS);
    editor.press('e');
    editor.press(SWT.CR);
    assertTrue(editor.text().contains("inject zone\n"), editor.text());
  }

  @Test
  void theOutlineNestsTheLinesOfABlock() throws CoreException {
    EditorDriver editor = open(SMALL + "scenario s { inject vm\n expect survives any 1 }");
    Tree outline = Ui.visible(view(IPageLayout.ID_OUTLINE), Tree.class);
    TreeItem scenario = outline.getItem(3);
    assertEquals("s", scenario.getText());
    scenario.setExpanded(true);
    assertEquals("expect survives any 1", scenario.getItem(0).getText());
    outline.setSelection(scenario.getItem(0));
    outline.notifyListeners(SWT.Selection, new Event());
    assertEquals(" |expect survives any 1| }", editor.selected());
  }

  @Test
  void togglesCommentsAndFormats() throws CoreException {
    EditorDriver editor = open("vm   box // kept\nservice  db on box\n").at("ser|vice");
    editor.run("dev.trophic.ui.toggleComment");
    assertEquals("vm   box // kept\n// service  db on box\n", editor.text());
    editor.run("dev.trophic.ui.toggleComment");
    editor.run("dev.trophic.ui.format");
    assertEquals("vm box // kept\nservice db on box\n", editor.text());

    editor.change("db on box", "db   on ,");
    editor.run("dev.trophic.ui.format");
    assertEquals("vm box // kept\nservice db   on ,\n", editor.text());
  }

  @Test
  void foldsStayFoldedThroughEditsElsewhere() throws CoreException {
    EditorDriver editor = shop();
    editor.viewer.doOperation(ProjectionViewer.COLLAPSE_ALL);
    assertFalse(editor.viewer.getTextWidget().getText().contains("inject zone"));
    editor.change("external stripe", "external stripe\nexternal bank");
    assertFalse(editor.viewer.getTextWidget().getText().contains("inject zone"));
    assertTrue(editor.viewer.getTextWidget().getText().contains("scenario outage {"));
  }

  @Test
  void theOutlineIsLinkedBothWays() throws CoreException {
    EditorDriver editor = open(SMALL);
    Tree outline = Ui.visible(view(IPageLayout.ID_OUTLINE), Tree.class);
    editor.change("web on", "web[2] on");
    assertEquals(
        List.of("box", "db", "web[2]"),
        Stream.of(outline.getItems()).map(TreeItem::getText).toList());

    outline.setSelection(outline.getItem(1));
    outline.notifyListeners(SWT.Selection, new Event());
    assertEquals("service |db| on box", editor.selected());
    editor.at("us|es");
    Ui.eventually("web[2]", () -> outline.getSelection()[0].getText());
  }

  @Test
  void leavesOtherFilesAlone() throws CoreException {
    IEditorPart other =
        IDE.openEditor(
            page(), file("notes.txt", SMALL), "org.eclipse.ui.genericeditor.GenericEditor");
    Ui.settle();
    assertEquals(Optional.empty(), OpenModel.of(other));
    assertEquals(Optional.empty(), Adapters.of(other, IContentOutlinePage.class));
    Ui.assertSays(view(IndicatorsView.ID), "Open a .trophic file");
  }

  private static String hover(EditorDriver editor, String excerpt) {
    Hover hover = new Hover();
    return hover.getHoverInfo2(
        editor.viewer, hover.getHoverRegion(editor.viewer, editor.offset(excerpt)));
  }

  private static RGB colour(EditorDriver editor, String excerpt) {
    StyleRange style = editor.viewer.getTextWidget().getStyleRangeAtOffset(editor.offset(excerpt));
    return style == null || style.foreground == null ? null : style.foreground.getRGB();
  }

  private static RGB themed(String name) {
    return Objects.requireNonNull(
        JFaceResources.getColorRegistry().getRGB("dev.trophic.ui.colour." + name));
  }
}
