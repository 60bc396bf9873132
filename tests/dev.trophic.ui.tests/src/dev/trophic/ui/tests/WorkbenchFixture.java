package dev.trophic.ui.tests;

import dev.trophic.language.ide.live.Captions;
import dev.trophic.ui.TrophicPerspective;
import dev.trophic.ui.editor.EditorPreferences;
import dev.trophic.ui.help.ManualView;
import dev.trophic.ui.indicators.IndicatorsView;
import dev.trophic.ui.problems.Markers;
import dev.trophic.ui.wizards.ExamplesProject;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ILogListener;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.core.runtime.Platform;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.e4.ui.workbench.modeling.EPartService;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.dialogs.ContainerGenerator;
import org.eclipse.ui.ide.IDE;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/**
 * A project with the examples in the Trophic perspective. Each test gets a fresh one, and fails if
 * the platform logs an error meanwhile.
 */
abstract class WorkbenchFixture {
  static final String FLAW = "node[1], node[4] uses";
  static final String MENDED = "node[1], node[2] uses";

  final IWorkbenchWindow window = PlatformUI.getWorkbench().getWorkbenchWindows()[0];
  final IProject project = ResourcesPlugin.getWorkspace().getRoot().getProject("Desk");
  private final List<IStatus> errors = new CopyOnWriteArrayList<>();
  private final ILogListener log =
      (status, plugin) -> {
        if (status.matches(IStatus.ERROR)) {
          errors.add(status);
        }
      };

  @BeforeEach
  void setUp() throws CoreException {
    Platform.addLogListener(log);
    window.getShell().setBounds(0, 0, 1600, 1000);
    window.getShell().forceActive();
    PlatformUI.getWorkbench().showPerspective(TrophicPerspective.ID, window);
    page().hideView(page().findView(ManualView.ID));
    ExamplesProject.create(project, null, new NullProgressMonitor());
  }

  @AfterEach
  void tearDown() throws CoreException {
    try {
      page().closeAllEditors(false);
      EditorPreferences.STORE.setToDefault(EditorPreferences.FIGURES);
      Ui.settle();
      for (IProject each : project.getWorkspace().getRoot().getProjects()) {
        each.delete(true, true, null);
      }
      Ui.settle();
    } finally {
      Platform.removeLogListener(log);
    }
    if (!errors.isEmpty()) {
      throw new AssertionError("logged: " + errors, errors.get(0).getException());
    }
  }

  static void show(Captions.Detail detail) {
    EditorPreferences.STORE.setValue(EditorPreferences.FIGURES, detail.name());
    Ui.settle();
  }

  IWorkbenchPage page() {
    return window.getActivePage();
  }

  IFile file(String name, String text) throws CoreException {
    IFile file = project.getFile(name);
    new ContainerGenerator(file.getParent().getFullPath()).generateContainer(null);
    file.write(text.getBytes(StandardCharsets.UTF_8), true, false, false, null);
    return file;
  }

  EditorDriver shop() throws CoreException {
    return open(project.getFile("shop/flawed.trophic"));
  }

  EditorDriver open(String text) throws CoreException {
    return open(file("model.trophic", text));
  }

  EditorDriver open(IFile file) throws CoreException {
    return new EditorDriver(IDE.openEditor(page(), file));
  }

  /** All widgets of a view. */
  Composite view(String id) {
    MPart part = window.getService(EPartService.class).findPart(id);
    return (Composite) part.getWidget();
  }

  /** All widgets of a page, once it is the active editor. */
  Composite studyPage(String title) {
    Ui.eventually(title, () -> page().getActiveEditor().getTitle());
    Ui.settle();
    return (Composite) page().getActiveEditor().getSite().getService(MPart.class).getWidget();
  }

  /** The rules of a file's markers, other than information, each with its line. */
  static List<String> problems(IFile file) throws CoreException {
    return Stream.of(file.findMarkers(Markers.TYPE, false, IResource.DEPTH_ZERO))
        .filter(marker -> marker.getAttribute(IMarker.SEVERITY, 0) > IMarker.SEVERITY_INFO)
        .map(
            marker ->
                marker.getAttribute(Markers.RULE, "")
                    + ":"
                    + marker.getAttribute(IMarker.LINE_NUMBER, 0))
        .sorted()
        .toList();
  }

  /** Services that each use up to three earlier ones, ten to a machine, with some replicated. */
  static String generated(int components) {
    Random random = new Random(components);
    int machines = components / 10;
    StringBuilder text = new StringBuilder("zone z[3]\n");
    for (int i = 0; i < machines; i++) {
      text.append("vm m" + i + " in z[" + (i % 3 + 1) + "]\n");
    }
    for (int i = 0; i < components - machines - 3; i++) {
      text.append("service s" + i + " on m" + i % machines);
      if (i > 3) {
        text.append(
            " uses s"
                + random.nextInt(i)
                + " requires s"
                + random.nextInt(i)
                + " or s"
                + random.nextInt(i));
      }
      text.append('\n');
    }
    return text.toString();
  }

  /** Turns to a tab of the Indicators view. */
  Table tab(String title) {
    CTabFolder folder = Ui.visible(view(IndicatorsView.ID), CTabFolder.class);
    folder.setSelection(
        Stream.of(folder.getItems())
            .filter(item -> item.getText().startsWith(title))
            .findFirst()
            .orElseThrow(() -> new AssertionError(title)));
    Ui.settle();
    return Ui.visible(folder, Table.class);
  }
}
