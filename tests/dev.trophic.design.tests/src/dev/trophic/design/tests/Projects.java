package dev.trophic.design.tests;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;

/** Puts models into the workspace. */
final class Projects {
  private Projects() {}

  /** The only file of a new project. */
  static IFile model(String projectName, String text) throws CoreException {
    IProject project = ResourcesPlugin.getWorkspace().getRoot().getProject(projectName);
    project.create(null);
    project.open(null);
    IFile file = project.getFile("model.trophic");
    file.write(text.getBytes(UTF_8), true, false, false, null);
    return file;
  }
}
