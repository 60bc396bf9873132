package dev.trophic.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import dev.trophic.ui.live.LiveBuffer;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.commands.common.CommandException;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.handlers.IHandlerService;

/** Finds and works widgets, on the UI thread. */
final class Ui {
  private static final Duration PATIENCE = Duration.ofSeconds(60);

  private Ui() {}

  static void waitFor(String what, BooleanSupplier condition) {
    Display display = Display.getCurrent();
    Instant end = Instant.now().plus(PATIENCE);
    while (!condition.getAsBoolean()) {
      assertTrue(Instant.now().isBefore(end), "gave up waiting for " + what);
      if (!display.readAndDispatch()) {
        LockSupport.parkNanos(500_000);
      }
    }
  }

  /** Waits until no analysis, layout or build is left, and the events have been handled. */
  static void settle() {
    for (int round = 0; round < 3; round++) {
      Job.getJobManager().wakeUp(ResourcesPlugin.FAMILY_AUTO_BUILD);
      waitFor(
          "the jobs",
          () ->
              Stream.of(LiveBuffer.JOBS, ResourcesPlugin.FAMILY_AUTO_BUILD)
                      .allMatch(family -> Job.getJobManager().find(family).length == 0)
                  && !Display.getCurrent().readAndDispatch());
    }
  }

  /** Waits for a value, and fails with the last one if it never comes. */
  static void eventually(Object expected, Supplier<?> actual) {
    try {
      waitFor(String.valueOf(expected), () -> expected.equals(actual.get()));
    } catch (AssertionError late) {
      assertEquals(expected, actual.get());
    }
  }

  static <T extends Control> List<T> all(Control root, Class<T> type) {
    List<T> found = new ArrayList<>();
    if (type.isInstance(root)) {
      found.add(type.cast(root));
    }
    if (root instanceof Composite parent) {
      Stream.of(parent.getChildren()).forEach(child -> found.addAll(all(child, type)));
    }
    return found;
  }

  static <T extends Control> T visible(Control root, Class<T> type) {
    return all(root, type).stream().filter(Control::isVisible).findFirst().orElseThrow();
  }

  /** What the labels on show say. */
  static String words(Control root) {
    return all(root, Label.class).stream()
        .filter(Control::isVisible)
        .map(Label::getText)
        .collect(Collectors.joining("\n"));
  }

  static void assertSays(Control root, String expected) {
    assertTrue(
        words(root).contains(expected), () -> "'" + expected + "' is not in:\n" + words(root));
  }

  static List<String> column(Table table, int column) {
    return Stream.of(table.getItems())
        .map(item -> item.getText(column).replace('\n', ' '))
        .toList();
  }

  /** Selects a row, as with one click or with two. */
  static void click(Table table, int row, int eventType) {
    table.setSelection(row);
    Event event = new Event();
    event.item = table.getItem(row);
    table.notifyListeners(eventType, event);
  }

  static void press(Control root, String toolTip) {
    all(root, ToolBar.class).stream()
        .flatMap(bar -> Stream.of(bar.getItems()))
        .filter(item -> toolTip.equals(item.getToolTipText()) && item.isEnabled())
        .findFirst()
        .ifPresentOrElse(
            item -> {
              item.setSelection(!item.getSelection());
              item.notifyListeners(SWT.Selection, new Event());
            },
            () -> fail("no enabled tool " + toolTip));
    settle();
  }

  static Button button(Control root, String label) {
    return all(root, Button.class).stream()
        .filter(button -> button.getText().replace("&", "").equals(label))
        .findFirst()
        .orElseThrow();
  }

  static void push(Control root, String label) {
    assertTrue(button(root, label).isEnabled(), label + " is disabled");
    button(root, label).notifyListeners(SWT.Selection, new Event());
  }

  static void run(String command) {
    try {
      PlatformUI.getWorkbench().getService(IHandlerService.class).executeCommand(command, null);
    } catch (CommandException refused) {
      throw new AssertionError(refused);
    }
  }

  /**
   * Runs something that may open messages whose titles begin alike, closes those, and returns their
   * words.
   */
  static String dismissing(String title, Runnable work) {
    Display display = Display.getCurrent();
    StringBuilder said = new StringBuilder();
    Listener dismiss =
        event -> {
          if (event.widget instanceof Shell shell && shell.getText().startsWith(title)) {
            display.asyncExec(
                () -> {
                  said.append(words(shell));
                  shell.close();
                });
          }
        };
    display.addFilter(SWT.Show, dismiss);
    try {
      work.run();
      return said.toString();
    } finally {
      display.removeFilter(SWT.Show, dismiss);
    }
  }

  static Optional<Shell> shell(Predicate<Shell> wanted) {
    return Stream.of(Display.getCurrent().getShells())
        .filter(Shell::isVisible)
        .filter(wanted)
        .findFirst();
  }

  /** Runs something that opens a modal dialog, and works that dialog. */
  static void inDialog(String title, Runnable opener, Consumer<Shell> user) {
    Display display = Display.getCurrent();
    CompletableFuture<Shell> worked = new CompletableFuture<>();
    Runnable watch =
        new Runnable() {
          @Override
          public void run() {
            shell(shell -> shell.getText().equals(title))
                .ifPresentOrElse(this::work, () -> display.timerExec(20, this));
          }

          private void work(Shell shell) {
            try {
              user.accept(shell);
              worked.complete(shell);
            } catch (AssertionError | RuntimeException failure) {
              worked.completeExceptionally(failure);
            } finally {
              if (!shell.isDisposed()) {
                shell.close();
              }
            }
          }
        };
    display.timerExec(20, watch);
    opener.run();
    display.timerExec(-1, watch);
    assertNotNull(worked.getNow(null), "no dialog " + title);
    settle();
  }
}
