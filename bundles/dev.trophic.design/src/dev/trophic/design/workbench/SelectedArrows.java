package dev.trophic.design.workbench;

import static dev.trophic.design.workbench.Reflection.all;
import static dev.trophic.design.workbench.Reflection.call;
import static dev.trophic.design.workbench.Reflection.implement;
import static dev.trophic.design.workbench.Reflection.type;

import dev.trophic.design.figures.LevelOfDetail;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.viewers.ISelectionProvider;
import org.eclipse.ui.IEditorPart;

/**
 * In a crowded diagram, shows only the arrows of what is selected or lies inside that. It hides
 * their figures and leaves the diagram as it is, so there is nothing to save or undo.
 */
@NonNullByDefault({})
final class SelectedArrows {
  private static final String GEF = "org.eclipse.gef";
  private static final String DRAW = "org.eclipse.draw2d";
  private static final String KEY = SelectedArrows.class.getName();

  private final IEditorPart editor;
  private final ISelectionProvider viewer;
  private List<Object> hidden = List.of();

  private SelectedArrows(IEditorPart editor, ISelectionProvider viewer) {
    this.editor = editor;
    this.viewer = viewer;
    viewer.addSelectionChangedListener(event -> update());
    // GMF shows the arrows of a host again whenever it lays that out. This comes before painting.
    Object listener =
        implement(
            type(DRAW, DRAW + ".UpdateListener"),
            (method, arguments) -> {
              if (method.equals("notifyValidating")) {
                setVisible(hidden, false);
              }
              return null;
            });
    Object figures = call(call(viewer, "getControl"), "getLightweightSystem");
    call(call(figures, "getUpdateManager"), "addUpdateListener", listener);
  }

  /** Does so now, and after each change of the selection. A table has no arrows. */
  static void show(IEditorPart editor) {
    if (editor.getAdapter(type(GEF, GEF + ".GraphicalViewer"))
        instanceof ISelectionProvider viewer) {
      if (call(viewer, "getProperty", KEY) == null) {
        call(viewer, "setProperty", KEY, new SelectedArrows(editor, viewer));
      }
      ((SelectedArrows) call(viewer, "getProperty", KEY)).update();
    }
  }

  private void update() {
    List<Object> before = hidden;
    hidden =
        SiriusSession.representation(editor)
                .map(LevelOfDetail::new)
                .filter(detail -> detail.isCrowded() && !detail.isLarge())
                .isPresent()
            ? unselected()
            : List.of();
    Set<Object> still = Set.copyOf(hidden);
    setVisible(before.stream().filter(figure -> !still.contains(figure)).toList(), true);
    setVisible(hidden, false);
  }

  private List<Object> unselected() {
    Set<Object> selected = all(viewer, "getSelectedEditParts").collect(Collectors.toSet());
    selected.remove(call(viewer, "getContents"));
    return List.<Object>copyOf(((Map<?, ?>) call(viewer, "getEditPartRegistry")).values()).stream()
        .filter(type(GEF, GEF + ".ConnectionEditPart")::isInstance)
        .filter(
            arrow ->
                (Boolean) call(call(arrow, "getModel"), "isVisible") && !touches(arrow, selected))
        .map(arrow -> call(arrow, "getFigure"))
        .toList();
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

  private static void setVisible(List<Object> figures, boolean visible) {
    figures.forEach(figure -> call(figure, "setVisible", visible));
  }
}
