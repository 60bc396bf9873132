package dev.trophic.ui.views;

import dev.trophic.model.diagnostics.Phrases;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.Status;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.wizard.WizardPage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Spinner;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.statushandlers.StatusManager;

/** The rows of a dialog or a wizard page: a label, a field and perhaps a button. */
public final class Forms {
  private Forms() {}

  public static Composite page(Composite parent) {
    Composite page = new Composite(parent, SWT.NONE);
    GridLayoutFactory.swtDefaults().numColumns(3).applyTo(page);
    return page;
  }

  private static <T extends Control> T row(
      Composite page, String label, int columns, Function<Composite, T> field) {
    new Label(page, SWT.NONE).setText(label);
    T control = field.apply(page);
    GridDataFactory.swtDefaults()
        .align(SWT.FILL, SWT.CENTER)
        .hint(200, SWT.DEFAULT)
        .grab(true, false)
        .span(columns, 1)
        .applyTo(control);
    return control;
  }

  public static Text text(Composite page, String label, int columns, String hint) {
    Text text = row(page, label, columns, parent -> new Text(parent, SWT.BORDER));
    text.setMessage(hint);
    return text;
  }

  /** A choice, of which the first is made. */
  public static Combo combo(Composite page, String label, int columns, List<String> items) {
    Combo combo = row(page, label, columns, parent -> new Combo(parent, SWT.READ_ONLY));
    items.forEach(combo::add);
    combo.select(0);
    return combo;
  }

  public static Spinner number(Composite page, String label, int value, int least, int most) {
    Spinner spinner = row(page, label, 1, parent -> new Spinner(parent, SWT.BORDER));
    spinner.setValues(value, least, most, 0, 1, 10);
    return spinner;
  }

  public static void button(Composite parent, String label, Runnable action) {
    Button button = new Button(parent, SWT.PUSH);
    button.setText(label);
    button.addListener(SWT.Selection, event -> action.run());
    GridDataFactory.fillDefaults().applyTo(button);
  }

  /**
   * Runs work off the UI thread, with the wizard's progress bar and Cancel button.
   *
   * @return nothing if it was cancelled or failed; the page then says why
   */
  public static <T> Optional<T> run(WizardPage page, String task, Work<T> work) {
    List<T> result = new ArrayList<>();
    try {
      page.getWizard()
          .getContainer()
          .run(
              true,
              true,
              monitor -> {
                monitor.beginTask(task, IProgressMonitor.UNKNOWN);
                try {
                  T done = work.run(monitor);
                  if (!monitor.isCanceled()) {
                    result.add(done);
                  }
                } catch (CancellationException cancelled) {
                  throw new InterruptedException();
                } catch (CoreException failure) {
                  throw new InvocationTargetException(failure);
                }
              });
    } catch (InvocationTargetException failure) {
      if (failure.getCause() instanceof CoreException refusal) {
        page.setErrorMessage(refusal.getStatus().getMessage());
      } else {
        StatusManager.getManager()
            .handle(
                Status.error(task + " failed.", failure.getCause()),
                StatusManager.SHOW | StatusManager.LOG);
      }
    } catch (InterruptedException cancelled) {
      page.setMessage("Cancelled.");
    }
    return result.stream().findFirst();
  }

  /** Work that refuses with a message for the user. */
  @FunctionalInterface
  public interface Work<T> {
    T run(IProgressMonitor monitor) throws CoreException;
  }

  public static CoreException refusal(@Nullable String message) {
    return new CoreException(Status.error(Phrases.sentence(message)));
  }
}
