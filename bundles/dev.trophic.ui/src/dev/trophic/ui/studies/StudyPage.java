package dev.trophic.ui.studies;

import dev.trophic.report.picture.Figure;
import dev.trophic.report.picture.Palette;
import dev.trophic.report.picture.Point;
import dev.trophic.report.sections.Section;
import dev.trophic.ui.views.Column;
import dev.trophic.ui.views.FileChoices;
import dev.trophic.ui.views.GcSurface;
import dev.trophic.ui.views.ModelView;
import dev.trophic.ui.views.ResultTable;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorSite;
import org.eclipse.ui.part.EditorPart;

/** Shows a study in the editor area. It is a record of one moment, and does not follow edits. */
public final class StudyPage extends EditorPart {
  public static final String ID = ModelView.BYSTANDER;

  private static final int MARGIN = 12;
  private static final int MOST_WEIGHT = 60;

  private Optional<Composite> control = Optional.empty();

  @Override
  @NonNullByDefault({})
  public void init(IEditorSite site, IEditorInput input) {
    setSite(site);
    setInput(input);
    setPartName(input.getName());
    ResultTable.serveEditMenu(site.getActionBars());
  }

  @Override
  @NonNullByDefault({})
  public void createPartControl(Composite parent) {
    ScrolledComposite scroller = new ScrolledComposite(parent, SWT.V_SCROLL);
    Composite page = new Composite(scroller, SWT.NONE);
    GridLayoutFactory.fillDefaults().margins(MARGIN, MARGIN).applyTo(page);
    Button save = new Button(page, SWT.PUSH);
    save.setText("Save as HTML…");
    save.addListener(SWT.Selection, event -> doSaveAs());
    GridDataFactory.swtDefaults().align(SWT.END, SWT.CENTER).applyTo(save);
    ((Study) getEditorInput()).sections().forEach(section -> show(section, page));
    scroller.setContent(page);
    scroller.setExpandHorizontal(true);
    scroller.setExpandVertical(true);
    scroller.addListener(
        SWT.Resize,
        event ->
            scroller.setMinHeight(page.computeSize(scroller.getClientArea().width, SWT.DEFAULT).y));
    control = Optional.of(scroller);
  }

  private static void show(Section section, Composite page) {
    Label title =
        label(
            page,
            section.title() + (section.remark().isEmpty() ? "" : " (" + section.remark() + ")"));
    title.setFont(JFaceResources.getBannerFont());
    ((GridData) title.getLayoutData()).verticalIndent = MARGIN;
    section.notes().forEach(note -> label(page, sign(note.tone()) + note.text()));
    section.figure().ifPresent(figure -> draw(figure, page));
    if (!section.rows().isEmpty()) {
      ResultTable<List<String>> table =
          new ResultTable<>(
              page,
              section.title(),
              IntStream.range(0, section.headings().size())
                  .mapToObj(index -> column(section, index))
                  .toList());
      table.show(section.rows());
      GridDataFactory.fillDefaults()
          .grab(true, false)
          .hint(100, table.heightFor(section.rows().size()))
          .applyTo(table.control());
    }
  }

  private static Column<List<String>> column(Section section, int index) {
    int longest = section.rows().stream().mapToInt(row -> row.get(index).length()).max().orElse(0);
    Column<List<String>> text =
        Column.text(
            section.headings().get(index),
            Math.min(MOST_WEIGHT, Math.max(1, longest - section.headings().get(index).length())),
            row -> row.get(index).replace('\n', ' '));
    return new Column<>(
        text.title(),
        text.weight(),
        section.alignment().charAt(index) == 'r',
        text.text(),
        text.order());
  }

  private static String sign(Section.Tone tone) {
    return switch (tone) {
      case PLAIN -> "";
      case GOOD -> "✓ ";
      case DOUBTFUL -> "⚠ ";
      case BAD -> "✗ ";
    };
  }

  private static Label label(Composite page, String text) {
    Label label = new Label(page, SWT.WRAP);
    label.setText(LegacyActionTools.escapeMnemonics(text));
    GridDataFactory.fillDefaults().grab(true, false).applyTo(label);
    return label;
  }

  private static void draw(Figure figure, Composite page) {
    Canvas canvas = new Canvas(page, SWT.DOUBLE_BUFFERED);
    GridDataFactory.fillDefaults()
        .grab(true, false)
        .hint(100, (int) figure.size().height())
        .applyTo(canvas);
    canvas.addPaintListener(
        event -> {
          Palette palette = GcSurface.clear(event.gc, canvas);
          double zoom = Math.min(1, canvas.getClientArea().width / figure.size().width());
          GcSurface.paint(
              event.gc,
              zoom,
              new Point(0, 0),
              surface -> figure.painter().draw(surface, figure.size(), palette));
        });
  }

  @Override
  public void doSaveAs() {
    FileChoices.save(
        getSite().getShell(),
        "Save as HTML",
        "report.html",
        "*.html",
        ((Study) getEditorInput())::save);
  }

  @Override
  public boolean isSaveAsAllowed() {
    return true;
  }

  @Override
  public boolean isDirty() {
    return false;
  }

  @Override
  @NonNullByDefault({})
  public void doSave(IProgressMonitor monitor) {}

  @Override
  public void setFocus() {
    control.ifPresent(Composite::setFocus);
  }
}
