package dev.trophic.ui.problems;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.eclipse.core.resources.ICommand;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IProjectDescription;
import org.eclipse.core.resources.IProjectNature;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jdt.annotation.Nullable;

/** Gives a project the {@link ModelBuilder}. */
public final class ModelNature implements IProjectNature {
  public static final String ID = "dev.trophic.ui.nature";

  private @Nullable IProject project;

  static boolean isOn(IProject project) {
    try {
      return project.hasNature(ID);
    } catch (CoreException closed) {
      return false;
    }
  }

  public static void addTo(IProject project) throws CoreException {
    if (!project.hasNature(ID)) {
      IProjectDescription description = project.getDescription();
      description.setNatureIds(
          Stream.concat(Stream.of(description.getNatureIds()), Stream.of(ID))
              .toArray(String[]::new));
      project.setDescription(description, null);
    }
  }

  @Override
  public void configure() throws CoreException {
    setBuilder(true);
  }

  @Override
  public void deconfigure() throws CoreException {
    setBuilder(false);
    getProject().deleteMarkers(Markers.TYPE, false, IResource.DEPTH_INFINITE);
  }

  private void setBuilder(boolean present) throws CoreException {
    IProjectDescription description = getProject().getDescription();
    List<ICommand> commands = new ArrayList<>(List.of(description.getBuildSpec()));
    commands.removeIf(command -> ModelBuilder.ID.equals(command.getBuilderName()));
    if (present) {
      ICommand command = description.newCommand();
      command.setBuilderName(ModelBuilder.ID);
      commands.add(command);
    }
    description.setBuildSpec(commands.toArray(ICommand[]::new));
    getProject().setDescription(description, null);
  }

  @Override
  public IProject getProject() {
    return Objects.requireNonNull(project);
  }

  @Override
  public void setProject(@Nullable IProject project) {
    this.project = project;
  }
}
