package dev.trophic.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.trophic.language.ide.live.Captions;
import dev.trophic.ui.indicators.IndicatorsView;
import dev.trophic.ui.live.LiveBuffer;
import dev.trophic.ui.topology.TopologyView;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.text.source.inlined.AbstractInlinedAnnotation;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.DeviceData;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.part.FileEditorInput;
import org.junit.jupiter.api.Test;

/** The figures in the text, and that they are never out of date unnoticed. */
class LiveTest extends WorkbenchFixture {
  @Test
  void thePreferenceSaysHowMuchTheFiguresSay() throws CoreException {
    EditorDriver editor = shop();
    assertEquals("⚠ takes down purchase · sensitivity 3.50", editor.figures("zone eu-a"));
    assertEquals(
        "✗ 3 of 3 expectations not met · robustness 0.2500", editor.figures("scenario outage"));
    show(Captions.Detail.WARNINGS);
    assertEquals("⚠ takes down purchase", editor.figures("zone eu-a"));
    show(Captions.Detail.NONE);
    assertEquals("", editor.figures("zone eu-a") + editor.figures("scenario outage"));
  }

  @Test
  void figuresFollowEditsAndSaves() throws CoreException {
    show(Captions.Detail.ALL);
    EditorDriver editor = shop();
    String saved = editor.text();
    assertEquals(
        "sensitivity 3.500 · blast radius 3 · single point of failure for purchase",
        editor.figures("zone eu-a"));
    assertEquals(
        "robustness 0.2500 · ✗ 3 of 3 expectations not met · unchanged since the last save",
        editor.figures("scenario outage"));

    editor.change(FLAW, MENDED);
    assertEquals("sensitivity 2.000 · blast radius 0", editor.figures("zone eu-a"));
    assertEquals(
        "robustness 0.3333 · ✓ expectations hold · ▲ 0.0833 since the last save",
        editor.figures("scenario outage"));

    editor.model.editor().doSave(new NullProgressMonitor());
    Ui.settle();
    assertTrue(editor.figures("scenario outage").endsWith("unchanged since the last save"));
    assertEquals(saved.replace(FLAW, MENDED), project.getFile("shop/flawed.trophic").readString());
  }

  @Test
  void figuresAreStaleFromTheFirstKeystrokeUntilTheTextIsMended() throws CoreException {
    EditorDriver editor = shop();
    String stale = editor.figures("zone eu-a") + " · stale";
    editor.type("uses stripe", "uses ,");
    editor.type("zone eu-a", "\n\nzone eu-a");
    assertEquals(stale, editor.figures("zone eu-a"));

    Ui.settle();
    assertEquals(stale, editor.figures("zone eu-a"));
    Ui.assertSays(view(IndicatorsView.ID), "Robustness 0.2500\nStale: the text has errors");
    Ui.assertSays(view(TopologyView.ID), "Stale: the text has errors");

    editor.change("uses ,", "uses stripe");
    assertFalse(Ui.words(view(IndicatorsView.ID)).contains("Stale"));
    assertFalse(Ui.words(view(TopologyView.ID)).contains("Stale"));
  }

  @Test
  void figuresTakeNoRoomInTheText() throws CoreException {
    EditorDriver editor = open(generated(600));
    StyledText text = editor.viewer.getTextWidget();
    assertEquals(10 * text.getLineHeight(), text.getLinePixel(10) - text.getLinePixel(0));
    assertTrue(editor.figures("service s530 ").contains("sensitivity"));
  }

  @Test
  void aThousandEditsLeakNothing() throws CoreException {
    EditorDriver editor = shop();
    List<WeakReference<Object>> models = new ArrayList<>();
    edit(editor, 50, models);
    List<Error> handles = trackHandles(() -> edit(editor, 1000, models));

    assertEquals(
        List.of(), handles.stream().map(LiveTest::ourFrame).flatMap(Optional::stream).toList());
    assertEquals(0, Job.getJobManager().find(LiveBuffer.JOBS).length);
    Ui.waitFor("old models to be collected", () -> alive(models) <= 1);
    assertTrue(editor.annotations(AbstractInlinedAnnotation.TYPE).size() < 20);
  }

  @Test
  void aClosedEditorLetsGoOfItsModel() throws CoreException {
    List<WeakReference<Object>> models =
        List.of(
            new WeakReference<>(
                shop().model.buffer().state().parsed().orElseThrow().document().deployment()));
    // The workbench itself remembers the editor that was active last.
    open("vm a\n");
    page()
        .closeEditor(
            page().findEditor(new FileEditorInput(project.getFile("shop/flawed.trophic"))), false);
    Ui.settle();
    assertEquals(Optional.empty(), LiveBuffer.of(project.getFile("shop/flawed.trophic")));
    Ui.waitFor("the model to be collected", () -> alive(models) == 0);
  }

  /** Bursts of typing, through broken texts, with the analysis run to its end between them. */
  private static void edit(EditorDriver editor, int edits, List<WeakReference<Object>> models) {
    for (int done = 2; done <= edits; done += 2) {
      boolean flawed = editor.text().contains(FLAW);
      editor.type(flawed ? FLAW : MENDED, "node[1], ?");
      Display.getCurrent().readAndDispatch();
      editor.type("node[1], ?", flawed ? MENDED : FLAW);
      if (done % 50 == 0) {
        Ui.settle();
        models.add(
            new WeakReference<>(
                editor.model.buffer().state().parsed().orElseThrow().document().deployment()));
      }
    }
  }

  /** Where each graphics resource was made that outlives some work. */
  private static List<Error> trackHandles(Runnable work) {
    Display display = Display.getCurrent();
    display.setTracking(true);
    try {
      work.run();
      DeviceData data = display.getDeviceData();
      return IntStream.range(0, data.objects.length)
          .filter(i -> !(data.objects[i] instanceof Color))
          .mapToObj(i -> data.errors[i])
          .toList();
    } finally {
      display.setTracking(false);
    }
  }

  private static Optional<StackTraceElement> ourFrame(Error origin) {
    return Stream.of(origin.getStackTrace())
        .takeWhile(frame -> !frame.getClassName().startsWith(LiveTest.class.getPackageName()))
        .filter(frame -> frame.getClassName().startsWith("dev.trophic"))
        .findFirst();
  }

  private static long alive(List<WeakReference<Object>> models) {
    Ui.settle();
    System.gc();
    return models.stream().filter(model -> model.get() != null).count();
  }
}
