package dev.trophic.ui.wizards;

import dev.trophic.ui.problems.ModelNature;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IProjectDescription;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.Status;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.ui.dialogs.ContainerGenerator;
import org.osgi.framework.Bundle;
import org.osgi.framework.FrameworkUtil;

/** Creates a project with the examples. */
public final class ExamplesProject {
  public static final String PROJECT = "Examples";

  private static final String UTF_8 = StandardCharsets.UTF_8.name();
  private static final String FOLDER = "examples";

  private ExamplesProject() {}

  /**
   * Creates the project. Files that are in its folder already stay as they are, and so does their
   * encoding.
   *
   * @param location its folder, or null for the workspace's own
   * @return the example to begin with
   */
  public static IFile create(
      IProject project, java.net.@Nullable URI location, IProgressMonitor monitor)
      throws CoreException {
    project.getWorkspace().run((ICoreRunnable) progress -> fill(project, location), monitor);
    return project.getFile("shop/flawed.trophic");
  }

  /** The copy that the usual project has of a file of the checkout, if that is an example. */
  public static Optional<IFile> find(String path) {
    return Optional.of(IPath.forPosix(path))
        .filter(each -> each.segmentCount() > 1 && FOLDER.equals(each.segment(0)))
        .map(
            each ->
                ResourcesPlugin.getWorkspace()
                    .getRoot()
                    .getProject(PROJECT)
                    .getFile(each.removeFirstSegments(1)))
        .filter(IFile::exists);
  }

  private static void fill(IProject project, java.net.@Nullable URI location) throws CoreException {
    IProjectDescription description =
        project.getWorkspace().newProjectDescription(project.getName());
    description.setLocationURI(location);
    project.create(description, null);
    project.open(null);
    if (Stream.of(project.members()).allMatch(each -> each.getName().startsWith("."))) {
      project.setDefaultCharset(UTF_8, null);
    }
    Bundle bundle = FrameworkUtil.getBundle(ExamplesProject.class);
    for (URL example : Collections.list(bundle.findEntries(FOLDER, "*.*", true))) {
      copy(example, project.getFile(IPath.forPosix(example.getPath()).removeFirstSegments(1)));
    }
    ModelNature.addTo(project);
  }

  private static void copy(URL example, IFile file) throws CoreException {
    try (InputStream contents = example.openStream()) {
      if (!file.exists()) {
        new ContainerGenerator(file.getParent().getFullPath()).generateContainer(null);
        file.create(contents, false, null);
        if (!UTF_8.equals(file.getCharset())) {
          file.setCharset(UTF_8, null);
        }
      }
    } catch (IOException failure) {
      throw new CoreException(Status.error("Cannot copy " + file.getName(), failure));
    }
  }
}
