package dev.trophic.design.workbench;

import static dev.trophic.design.workbench.Reflection.all;
import static dev.trophic.design.workbench.Reflection.call;
import static dev.trophic.design.workbench.Reflection.implement;
import static dev.trophic.design.workbench.Reflection.type;

import dev.trophic.design.layout.BoxSizer;
import java.util.List;
import org.eclipse.emf.common.command.Command;
import org.eclipse.emf.common.notify.Notification;
import org.eclipse.emf.common.notify.Notifier;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.emf.edit.command.ChangeCommand;
import org.eclipse.jdt.annotation.NonNullByDefault;

/**
 * Makes room for boxes at the end of each transaction that changes a diagram, so that undo takes
 * that back with the change. This is a {@code ResourceSetListener} of EMF Transaction.
 */
@NonNullByDefault({})
final class LayoutTrigger {
  private static final String TRANSACTIONS = "org.eclipse.emf.transaction";

  private final Resource model;
  private final Runnable onCommit;

  private LayoutTrigger(Resource model, Runnable onCommit) {
    this.model = model;
    this.onCommit = onCommit;
  }

  /** Watches the diagrams of a model, if it has an editing domain, until the result is run. */
  static Runnable install(Resource model, Runnable onCommit) {
    Object domain =
        SiriusSession.missing().isEmpty()
            ? call(
                type(TRANSACTIONS, TRANSACTIONS + ".util.TransactionUtil"),
                "getEditingDomain",
                model)
            : null;
    if (domain == null) {
      return () -> {};
    }
    Class<?> type = type(TRANSACTIONS, TRANSACTIONS + ".ResourceSetListener");
    Object listener = implement(type, new LayoutTrigger(model, onCommit)::answer);
    call(domain, "addResourceSetListener", listener);
    return () -> call(domain, "removeResourceSetListener", listener);
  }

  private Object answer(String method, Object[] arguments) {
    return switch (method) {
      case "transactionAboutToCommit" -> fit(arguments[0]);
      case "resourceSetChanged" -> {
        onCommit.run();
        yield null;
      }
      // After Sirius's own triggers, which create the boxes.
      case "isAggregatePrecommitListener" -> true;
      case "isPrecommitOnly", "isPostcommitOnly" -> false;
      default -> null;
    };
  }

  private Command fit(Object event) {
    List<EObject> diagrams =
        all(event, "getNotifications")
            .map(Notification.class::cast)
            .map(Notification::getNotifier)
            .filter(EObject.class::isInstance)
            .map(each -> EcoreUtil.getRootContainer((EObject) each))
            .distinct()
            .filter(root -> SiriusSession.shows(root, model))
            .toList();
    List<Notifier> notations =
        diagrams.stream().<Notifier>flatMap(each -> BoxSizer.notation(each).stream()).toList();
    return notations.isEmpty()
        ? null
        : new ChangeCommand(notations) {
          @Override
          protected void doExecute() {
            diagrams.forEach(BoxSizer::fit);
            diagrams.forEach(SiriusSession::setArranged);
          }
        };
  }
}
