package dev.trophic.ui.topology;

import dev.trophic.language.ide.edits.ArrowKind;
import dev.trophic.language.ide.edits.DeclarationField;
import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.model.semantics.Clause;
import dev.trophic.model.semantics.Kind;
import dev.trophic.model.semantics.Names;
import dev.trophic.report.picture.Box;
import dev.trophic.report.picture.Point;
import dev.trophic.report.picture.TextWidth;
import dev.trophic.report.picture.TopologyOutline;
import dev.trophic.ui.Icons;
import dev.trophic.ui.views.Actions;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.jface.bindings.keys.SWTKeySupport;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.ui.IActionBars;
import org.eclipse.ui.ISharedImages;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.actions.ActionFactory;
import org.eclipse.ui.statushandlers.StatusManager;

/** The context menu of a picture, and the keys that do the same. */
final class EditMenu {
  private final TopologyCanvas canvas;
  private final EditedTopology view;
  private final IActionBars bars;
  private final TopologyEditor editor;
  private final PointerTracker pointer;
  private final Action clauses = keyed("&Clauses…", SWT.CR, this::editClauses);
  private final Action rename = keyed("Re&name", SWT.F2, this::rename);
  private final Action delete = keyed("&Delete", SWT.DEL, this::delete);
  private final Action goTo = keyed("&Go to the Text", SWT.F3, this::goTo);
  private final Action undo = keyed("&Undo", SWT.MOD1 | 'Z', () -> undoOrRedo(true));
  private final Action redo = keyed("&Redo", SWT.MOD1 | 'Y', () -> undoOrRedo(false));

  /** Where the user last asked for something, which tells the boxes of a declaration apart. */
  private Point pointed = new Point(-1, -1);

  EditMenu(TopologyCanvas canvas, EditedTopology view, IActionBars bars) {
    this.canvas = canvas;
    this.view = view;
    this.bars = bars;
    editor = new TopologyEditor(canvas, view);
    pointer = new PointerTracker(canvas, view, editor);
    canvas.setMenu(menu());
    canvas.addListener(SWT.MenuDetect, this::point);
    canvas.addListener(
        SWT.MouseDown, event -> pointed = canvas.toPicture(new Point(event.x, event.y)));
    canvas.addListener(SWT.KeyDown, this::key);
    // A menu shows a key that the workbench has bound only beside that key's command.
    rename.setActionDefinitionId(IWorkbenchCommandConstants.FILE_RENAME);
    delete.setActionDefinitionId(IWorkbenchCommandConstants.EDIT_DELETE);
    undo.setActionDefinitionId(IWorkbenchCommandConstants.EDIT_UNDO);
    bars.setGlobalActionHandler(ActionFactory.UNDO.getId(), undo);
    bars.setGlobalActionHandler(ActionFactory.REDO.getId(), redo);
  }

  private static Action keyed(String text, int key, Runnable work) {
    Action action = Actions.of(text, work);
    action.setAccelerator(key);
    return action;
  }

  private Menu menu() {
    MenuManager manager = new MenuManager();
    manager.setRemoveAllWhenShown(true);
    manager.addMenuListener(this::fill);
    canvas.addDisposeListener(event -> manager.dispose());
    return manager.createContextMenu(canvas);
  }

  /** A button that opens this menu for the selection, for those who try no right click. */
  Action button() {
    Action button = Actions.of("Add or Edit…", () -> canvas.getMenu().setVisible(true));
    button.setImageDescriptor(
        PlatformUI.getWorkbench().getSharedImages().getImageDescriptor(ISharedImages.IMG_OBJ_ADD));
    return button;
  }

  /** Ends any drag, and takes any message away. */
  void cancel() {
    pointer.cancel();
    editor.dismiss();
  }

  private void point(Event event) {
    event.doit = !pointer.cancel();
    editor.dismiss();
    if (event.doit && event.detail == SWT.MENU_MOUSE) {
      canvas.forceFocus();
      org.eclipse.swt.graphics.Point pixel = canvas.toControl(event.x, event.y);
      pointed = canvas.toPicture(new Point(pixel.x, pixel.y));
      view.select(canvas.selectionAt(pointed));
    }
  }

  private void key(Event event) {
    if (event.character == SWT.ESC) {
      cancel();
    }
    int key = SWTKeySupport.convertEventToUnmodifiedAccelerator(event);
    for (Action action : List.of(clauses, rename, delete, goTo, undo, redo)) {
      if (action.getAccelerator() == key) {
        cancel();
        action.run();
      }
    }
  }

  /** Of the selected declaration, the box that was pointed at, or else one in view. */
  private Optional<Box> box() {
    List<Box> boxes = canvas.picture().boxesOf(view.selection().declaration());
    return boxes.stream()
        .filter(box -> box.area().contains(pointed))
        .findFirst()
        .or(() -> boxes.stream().filter(canvas::shows).findFirst())
        .or(() -> boxes.stream().findFirst());
  }

  /** The declaration whose text has the selection. */
  private Optional<String> subject() {
    return view.selection()
        .need()
        .map(TopologyOutline.Link::from)
        .or(() -> box().map(box -> box.member().declaration()));
  }

  private void fill(IMenuManager menu) {
    menu.add(additions());
    box().ifPresent(box -> menu.add(needs(box)));
    view.selection()
        .need()
        .filter(link -> link.need() != TopologyOutline.Need.REQUIRES)
        .ifPresent(link -> menu.add(reversal(link)));
    if (subject().isPresent()) {
      menu.add(new Separator());
      menu.add(clauses);
      box().ifPresent(any -> menu.add(rename));
      menu.add(delete);
      menu.add(goTo);
    }
    menu.add(new Separator());
    menu.add(undo);
    menu.add(redo);
  }

  private MenuManager additions() {
    MenuManager kinds = new MenuManager("&Add");
    for (Kind kind : Kind.values()) {
      Map<DeclarationField, String> proposed = proposal(kind);
      String more =
          proposed.entrySet().stream()
              .map(
                  each ->
                      " "
                          + each.getKey().clause().orElseThrow().keyword(kind)
                          + " "
                          + TextWidth.shortened(each.getValue()))
              .collect(Collectors.joining());
      Action add =
          Actions.of(
              LegacyActionTools.escapeMnemonics(kind.keyword() + more + "…"),
              () -> editor.add(kind, proposed));
      add.setImageDescriptor(ImageDescriptor.createFromImage(Icons.declaredBy(kind.keyword())));
      kinds.add(add);
    }
    return kinds;
  }

  /** A new journey requires the selected box, and a new component stands on it or beside it. */
  private Map<DeclarationField, String> proposal(Kind kind) {
    Optional<Box> near = box().filter(any -> kind != Kind.EXTERNAL);
    if (kind.isDerived()) {
      return near.map(
              box ->
                  Map.of(
                      DeclarationField.of(Clause.REQUIRES),
                      Names.write(box.member().declaration())))
          .orElse(Map.of());
    }
    return near.flatMap(
            box ->
                Drag.innermost(
                    canvas.picture(), box.head().centre(), host -> Drag.hosts(host, kind)))
        .map(Box::member)
        .map(
            host ->
                Map.of(
                    DeclarationField.of(Clause.HOSTING),
                    Names.write(host.declaration())
                        + host.name().substring(host.declaration().length())))
        .orElse(Map.of());
  }

  private MenuManager needs(Box box) {
    MenuManager needs = new MenuManager("Dra&w a Need");
    if (!box.member().kind().isDerived()) {
      needs.add(Actions.of("&uses", () -> pointer.begin(new Drag(box, ArrowKind.USES))));
      needs.add(
          Actions.of("uses &optional", () -> pointer.begin(new Drag(box, ArrowKind.OPTIONAL))));
    }
    needs.add(Actions.of("&requires", () -> pointer.begin(new Drag(box, ArrowKind.REQUIRES))));
    return needs;
  }

  private Action reversal(TopologyOutline.Link link) {
    boolean optional = link.need() == TopologyOutline.Need.OPTIONAL;
    Action action =
        Actions.of(
            "&Optional",
            () ->
                editor.make(
                    TopologyEditor.Request.of(
                        "change what " + Phrases.quote(link.from()) + " uses",
                        link.from(),
                        change -> change.setOptional(link.from(), link.to(), !optional))));
    action.setChecked(optional);
    return action;
  }

  private void editClauses() {
    subject().ifPresent(editor::editClauses);
  }

  private void rename() {
    canvas.revealSelection();
    box().ifPresent(box -> editor.rename(box, bars));
  }

  private void delete() {
    subject().ifPresent(any -> editor.delete(view.selection()));
  }

  private void goTo() {
    subject().ifPresent(name -> view.model().ifPresent(model -> model.goTo(name)));
  }

  private void undoOrRedo(boolean back) {
    Optional<ModelHistory> history = view.model().map(ModelHistory::new);
    if (history.isEmpty()) {
      return;
    }
    cancel();
    if (!(back ? history.get().canUndo() : history.get().canRedo())) {
      editor.notice().say("There is nothing to " + (back ? "undo." : "redo."));
      return;
    }
    try {
      IStatus status = back ? history.get().undo() : history.get().redo();
      if (status.matches(IStatus.ERROR)) {
        editor.notice().refuse(status.getMessage());
      }
    } catch (ExecutionException failure) {
      StatusManager.getManager()
          .handle(
              Status.error("The step could not be changed.", failure),
              StatusManager.SHOW | StatusManager.LOG);
    }
  }
}
