package dev.trophic.ui.studies;

import dev.trophic.files.AtomicFile;
import dev.trophic.report.picture.Palette;
import dev.trophic.report.picture.Point;
import dev.trophic.report.picture.ReportFigure;
import dev.trophic.report.sections.Section;
import dev.trophic.ui.help.Help;
import dev.trophic.ui.views.Forms;
import dev.trophic.ui.views.GcSurface;
import dev.trophic.ui.views.SaveDialogs;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorSite;
import org.eclipse.ui.part.EditorPart;

/** Shows a study in the editor area. It is a record of one moment, and does not follow edits. */
public final class StudyPage extends EditorPart {
  public static final String ID = "dev.trophic.ui.study";

  private static final int MARGIN = 12;
  private static final int WIDEST_CELL = 200;

  private Optional<Composite> control = Optional.empty();

  @Override
  @NonNullByDefault({})
  public void init(IEditorSite site, IEditorInput input) {
    setSite(site);
    setInput(input);
    setPartName(input.getName());
  }

  @Override
  @NonNullByDefault({})
  public void createPartControl(Composite parent) {
    StudyInput study = (StudyInput) getEditorInput();
    ScrolledComposite scroller = new ScrolledComposite(parent, SWT.V_SCROLL);
    Composite page = new Composite(scroller, SWT.NONE);
    GridLayoutFactory.fillDefaults().margins(MARGIN, MARGIN).applyTo(page);
    Composite buttons = new Composite(page, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(study.attachments().size() + 1).applyTo(buttons);
    GridDataFactory.swtDefaults().align(SWT.END, SWT.CENTER).applyTo(buttons);
    study
        .attachments()
        .forEach(each -> Forms.button(buttons, each.action() + "…", () -> save(each)));
    Forms.button(buttons, "Save as HTML…", this::doSaveAs);
    study.sections().forEach(section -> show(section, page));
    scroller.setContent(page);
    Help.attach(scroller, this);
    scroller.setExpandHorizontal(true);
    scroller.setExpandVertical(true);
    scroller.addListener(
        SWT.Resize,
        event ->
            scroller.setMinHeight(page.computeSize(scroller.getClientArea().width, SWT.DEFAULT).y));
    control = Optional.of(scroller);
  }

  private void save(StudyInput.Attachment attachment) {
    SaveDialogs.save(
        getSite().getShell(),
        attachment.action(),
        attachment.fileName(),
        attachment.fileName().replaceFirst("[^.]*", "*"),
        file -> AtomicFile.write(file, writer -> writer.write(attachment.text())));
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
      table(section, page);
    }
  }

  /** Of labels, since a table's cells cannot wrap. */
  private static void table(Section section, Composite page) {
    Composite grid = new Composite(page, SWT.NONE);
    int columns = section.headings().size();
    GridLayoutFactory.fillDefaults().numColumns(columns).spacing(MARGIN + 4, 4).applyTo(grid);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(grid);
    for (List<String> row :
        Stream.concat(Stream.of(section.headings()), section.rows().stream()).toList()) {
      for (int column = 0; column < columns; column++) {
        boolean right = section.alignment().charAt(column) == 'r';
        Label cell = label(grid, row.get(column));
        if (row == section.headings()) {
          cell.setFont(JFaceResources.getFontRegistry().getItalic(JFaceResources.DEFAULT_FONT));
        }
        if (right || column < columns - 1) {
          int width = Math.min(WIDEST_CELL, cell.computeSize(SWT.DEFAULT, SWT.DEFAULT).x);
          GridDataFactory.swtDefaults()
              .align(right ? SWT.END : SWT.BEGINNING, SWT.BEGINNING)
              .hint(width, SWT.DEFAULT)
              .applyTo(cell);
        }
      }
    }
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

  private static void draw(ReportFigure figure, Composite page) {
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
    SaveDialogs.save(
        getSite().getShell(),
        "Save as HTML",
        "report.html",
        "*.html",
        ((StudyInput) getEditorInput())::save);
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
