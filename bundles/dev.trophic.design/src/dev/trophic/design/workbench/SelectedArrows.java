package dev.trophic.design.workbench;

import static dev.trophic.design.workbench.Reflection.all;
import static dev.trophic.design.workbench.Reflection.call;
import static dev.trophic.design.workbench.Reflection.type;

import dev.trophic.design.figures.LevelOfDetail;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.viewers.ISelectionChangedListener;
import org.eclipse.jface.viewers.ISelectionProvider;
import org.eclipse.jface.viewers.SelectionChangedEvent;
import org.eclipse.ui.IEditorPart;

/**
 * In a crowded diagram, shows only the arrows of what is selected or lies inside that. It hides
 * their figures and leaves the diagram as it is, so there is nothing to save or undo.
 */
@NonNullByDefault({})
record SelectedArrows(IEditorPart editor) implements ISelectionChangedListener {
  private static final String GEF = "org.eclipse.gef";

  /** Does so now, and after each change of the selection. A table has no arrows. */
  static void show(IEditorPart editor) {
    SelectedArrows arrows = new SelectedArrows(editor);
    if (arrows.viewer() instanceof ISelectionProvider viewer) {
      viewer.addSelectionChangedListener(arrows);
      arrows.update();
    }
  }

  @Override
  public void selectionChanged(SelectionChangedEvent event) {
    update();
  }

  private Object viewer() {
    return editor.getAdapter(type(GEF, GEF + ".GraphicalViewer"));
  }

  private void update() {
    Object viewer = viewer();
    if (viewer == null) {
      return;
    }
    boolean crowded =
        SiriusSession.representation(editor)
            .map(LevelOfDetail::new)
            .filter(detail -> detail.isCrowded() && !detail.isLarge())
            .isPresent();
    Set<Object> selected = all(viewer, "getSelectedEditParts").collect(Collectors.toSet());
    Class<?> arrows = type(GEF, GEF + ".ConnectionEditPart");
    for (Object part : List.copyOf(((Map<?, ?>) call(viewer, "getEditPartRegistry")).values())) {
      if (arrows.isInstance(part) && (Boolean) call(call(part, "getModel"), "isVisible")) {
        call(call(part, "getFigure"), "setVisible", !crowded || touches(part, selected));
      }
    }
  }

  private static boolean touches(Object arrow, Set<Object> selected) {
    Stream<Object> ends =
        Stream.of("getSource", "getTarget")
            .flatMap(
                end ->
                    Stream.iterate(
                        call(arrow, end), Objects::nonNull, part -> call(part, "getParent")));
    return Stream.concat(Stream.concat(Stream.of(arrow), all(arrow, "getChildren")), ends)
        .anyMatch(selected::contains);
  }
}
