package dev.trophic.design.workbench;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import org.eclipse.core.commands.operations.IOperationHistoryListener;
import org.eclipse.core.commands.operations.IUndoableOperation;
import org.eclipse.core.commands.operations.OperationHistoryEvent;
import org.eclipse.core.commands.operations.OperationHistoryFactory;
import org.eclipse.emf.ecore.change.ChangeDescription;
import org.eclipse.jdt.annotation.NonNullByDefault;

/**
 * Keeps undo sound, though new figures change a diagram between the user's steps. A step is undone
 * by positions in lists, so it must find the diagram exactly as it left it. The redrawings since
 * the last step are therefore taken back first, and those before a step go and come with it.
 */
@NonNullByDefault({})
final class Redrawings implements IOperationHistoryListener {
  private final Consumer<List<ChangeDescription>> reverser;
  private final Runnable redraw;

  /** Each list is in the order in which to apply it next. */
  private final Map<IUndoableOperation, List<ChangeDescription>> beforeStep = new WeakHashMap<>();

  private final List<ChangeDescription> latest = new ArrayList<>();

  /** The history has the steps of all editors. One of this diagram has a commit while it runs. */
  private volatile boolean committed;

  Redrawings(Consumer<List<ChangeDescription>> reverser, Runnable redraw) {
    this.reverser = reverser;
    this.redraw = redraw;
  }

  void watch() {
    OperationHistoryFactory.getOperationHistory().addOperationHistoryListener(this);
  }

  void stopWatching() {
    OperationHistoryFactory.getOperationHistory().removeOperationHistoryListener(this);
  }

  void forget() {
    beforeStep.clear();
    latest.clear();
  }

  void add(ChangeDescription redrawing) {
    latest.add(0, redrawing);
  }

  void committed() {
    committed = true;
  }

  @Override
  public void historyNotification(OperationHistoryEvent event) {
    IUndoableOperation step = event.getOperation();
    int type = event.getEventType();
    if (type == OperationHistoryEvent.ABOUT_TO_EXECUTE) {
      committed = false;
    } else if (type == OperationHistoryEvent.DONE && committed) {
      beforeStep.put(step, new ArrayList<>(latest));
      latest.clear();
    } else if (beforeStep.containsKey(step)) {
      follow(type, beforeStep.get(step));
    }
  }

  private void follow(int type, List<ChangeDescription> before) {
    if (type == OperationHistoryEvent.ABOUT_TO_UNDO
        || type == OperationHistoryEvent.ABOUT_TO_REDO) {
      reverser.accept(latest);
      latest.clear();
      redraw.run();
    }
    if (type == OperationHistoryEvent.UNDONE || type == OperationHistoryEvent.ABOUT_TO_REDO) {
      reverser.accept(before);
      Collections.reverse(before);
    }
  }
}
