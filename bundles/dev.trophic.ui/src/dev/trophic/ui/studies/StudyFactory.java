package dev.trophic.ui.studies;

import dev.trophic.report.sections.Section;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.core.runtime.IAdaptable;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IElementFactory;
import org.eclipse.ui.IMemento;
import org.eclipse.ui.PlatformUI;

/**
 * Keeps a study over a restart as it was found. It is not made again, since the text may have
 * changed, and a search may call services.
 */
public final class StudyFactory implements IElementFactory {
  static final String ID = "dev.trophic.ui.study";
  private static final String TEXT = "text";

  static void save(StudyInput study, IMemento memento) {
    memento.putString(TEXT, study.title());
    study.sections().forEach(section -> save(section, memento.createChild("section")));
    for (StudyInput.Attachment each : study.attachments()) {
      IMemento attachment = child(memento, "attachment", each.text());
      attachment.putString("action", each.action());
      attachment.putString("file", each.fileName());
    }
    study
        .model()
        .map(IEditorInput::getPersistable)
        .ifPresent(
            model ->
                model.saveState(
                    child(memento, "model", model.getFactoryId()).createChild("state")));
  }

  private static void save(Section section, IMemento memento) {
    memento.putString(TEXT, section.title());
    memento.putString("remark", section.remark());
    memento.putString("alignment", section.alignment());
    memento.putBoolean("beginsPage", section.beginsPage());
    section
        .notes()
        .forEach(note -> child(memento, "note", note.text()).putString("tone", note.tone().name()));
    section.figure().ifPresent(figure -> FigureTape.save(figure, memento.createChild("figure")));
    section.headings().forEach(heading -> child(memento, "heading", heading));
    for (List<String> cells : section.rows()) {
      IMemento row = memento.createChild("row");
      cells.forEach(cell -> child(row, "cell", cell));
    }
  }

  private static IMemento child(IMemento parent, String type, String text) {
    IMemento child = parent.createChild(type);
    child.putString(TEXT, text);
    return child;
  }

  @Override
  @NonNullByDefault({})
  public IAdaptable createElement(IMemento memento) {
    return new StudyInput(
        memento.getString(TEXT),
        all(memento, "section", StudyFactory::section),
        all(
            memento,
            "attachment",
            each ->
                new StudyInput.Attachment(
                    each.getString("action"), each.getString("file"), each.getString(TEXT))),
        Optional.ofNullable(memento.getChild("model"))
            .flatMap(
                model ->
                    Optional.ofNullable(
                            PlatformUI.getWorkbench().getElementFactory(model.getString(TEXT)))
                        .map(
                            factory ->
                                (IEditorInput) factory.createElement(model.getChild("state")))));
  }

  private static Section section(IMemento memento) {
    return new Section(
        memento.getString(TEXT),
        memento.getString("remark"),
        all(
            memento,
            "note",
            note ->
                new Section.Note(
                    Section.Tone.valueOf(note.getString("tone")), note.getString(TEXT))),
        Optional.ofNullable(memento.getChild("figure")).map(FigureTape::restore),
        memento.getString("alignment"),
        all(memento, "heading", heading -> heading.getString(TEXT)),
        all(memento, "row", row -> all(row, "cell", cell -> cell.getString(TEXT))),
        memento.getBoolean("beginsPage"));
  }

  private static <T> List<T> all(IMemento parent, String type, Function<IMemento, T> reader) {
    return Stream.of(parent.getChildren(type)).map(reader).toList();
  }
}
