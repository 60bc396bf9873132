package dev.trophic.ui.tests;

import com.google.inject.Injector;
import dev.trophic.language.TrophicStandaloneSetup;
import dev.trophic.language.ide.live.LiveModel;
import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.ui.indicators.IndicatorsView;
import dev.trophic.ui.live.LiveBuffer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Display;
import org.eclipse.xtext.resource.XtextResource;
import org.eclipse.xtext.resource.XtextResourceSet;
import org.eclipse.xtext.util.LazyStringInputStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Times the way from an edit to fresh figures in the real workbench, with all views open. It only
 * reports, and runs only when it is named.
 */
class LiveBenchmark extends WorkbenchFixture {
  private static final int WARM_UP = 20;
  private static final int ROUNDS = 11;

  private final Injector language = new TrophicStandaloneSetup().createInjector();

  @ParameterizedTest
  @CsvSource({"200, 1", "200, 20", "2500, 1", "2500, 20"})
  void measure(int components, int files) throws CoreException, IOException {
    String whole = generated(components);
    EditorDriver editor = files == 1 ? open(whole) : open(split(whole, files));
    List<Double> parses = new ArrayList<>();
    List<Double> latencies = new ArrayList<>();
    List<Double> holds = new ArrayList<>();
    for (int round = -WARM_UP; round < ROUNDS; round++) {
      if (round == 0) {
        List.of(parses, latencies, holds).forEach(List::clear);
      }
      parses.add(parseAndLink(whole));
      Timing timing = edit(editor, round % 2 == 0, round >= -2);
      latencies.add(timing.latency());
      holds.add(timing.hold());
    }
    System.out.printf(
        Locale.ROOT,
        "%,d components in %s: parse and link %.0f ms, so the limit is %.0f ms; fresh figures %.0f ms (worst %.0f); longest hold of the UI thread %.0f ms (worst %.0f)%n",
        components,
        Phrases.count(files, "file"),
        median(parses),
        2 * median(parses) + 100,
        median(latencies),
        Collections.max(latencies),
        median(holds),
        Collections.max(holds));
  }

  /** Writes a top file and its parts, and returns the part that has the edited line. */
  private IFile split(String text, int files) throws CoreException {
    List<String> lines = text.lines().toList();
    StringBuilder top = new StringBuilder();
    List<IFile> edited = new ArrayList<>();
    for (int part = 1; part < files; part++) {
      String share =
          String.join(
              "\n",
              lines.subList(
                  (part - 1) * lines.size() / (files - 1), part * lines.size() / (files - 1)));
      IFile file = file("part" + part + ".trophic", share);
      top.append("include \"" + file.getName() + "\"\n");
      if (share.contains("service s9 ")) {
        edited.add(file);
      }
    }
    file("top.trophic", top.toString());
    return edited.get(0);
  }

  /** In milliseconds: from the end of the pause to figures on show, and the longest event. */
  private record Timing(double latency, double hold) {}

  /** Only a warm-up does not wait for the figures to be refined. */
  private Timing edit(EditorDriver editor, boolean even, boolean toTheEnd) {
    Composite indicators = view(IndicatorsView.ID);
    long start = System.nanoTime();
    editor.type(
        editor.text().contains("s9 on m9") ? "s9 on m9" : "s9 on m8",
        even ? "s9 on m8" : "s9 on m9");
    double hold = since(start);
    double latency = Double.NaN;
    for (int quiet = 0; quiet < 50 && (toTheEnd || Double.isNaN(latency)); ) {
      long before = System.nanoTime();
      boolean busy = Display.getCurrent().readAndDispatch();
      hold = Math.max(hold, since(before));
      if (Double.isNaN(latency)
          && !editor.model.buffer().state().stage().isStale()
          && !Ui.words(indicators).contains("Stale: the text")) {
        latency = since(start) - LiveModel.PAUSE_MILLISECONDS;
      }
      quiet = busy || Job.getJobManager().find(LiveBuffer.JOBS).length > 0 ? 0 : quiet + 1;
      if (!busy) {
        LockSupport.parkNanos(1_000_000);
      }
    }
    return new Timing(latency, hold);
  }

  /** Xtext's own work, without any of our rules. */
  private double parseAndLink(String text) throws IOException {
    long start = System.nanoTime();
    XtextResource resource = language.getInstance(XtextResource.class);
    resource.setURI(URI.createURI("memory:/bare.trophic"));
    language.getInstance(XtextResourceSet.class).getResources().add(resource);
    resource.load(new LazyStringInputStream(text, "UTF-8"), Map.of());
    EcoreUtil.resolveAll(resource);
    return since(start);
  }

  private static double since(long start) {
    return (System.nanoTime() - start) / 1e6;
  }

  private static double median(List<Double> values) {
    return values.stream().sorted().toList().get(values.size() / 2);
  }
}
