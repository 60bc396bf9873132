package dev.trophic.ui.problems;

import dev.trophic.ui.live.ModelFileMatcher;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResourceDelta;
import org.eclipse.core.resources.IResourceVisitor;
import org.eclipse.core.resources.IncrementalProjectBuilder;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.core.runtime.jobs.ISchedulingRule;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** Checks the models that change while no editor has them open. */
public final class ModelBuilder extends IncrementalProjectBuilder {
  static final String ID = "dev.trophic.ui.builder";

  @Override
  @NonNullByDefault({})
  protected IProject[] build(int kind, Map<String, String> arguments, IProgressMonitor monitor)
      throws CoreException {
    Set<IFile> files = new LinkedHashSet<>();
    IResourceVisitor collector =
        resource -> {
          if (resource instanceof IFile file && ModelFileMatcher.isModel(file.getName())) {
            files.add(file);
          }
          return !resource.isDerived();
        };
    IResourceDelta delta = kind == FULL_BUILD ? null : getDelta(getProject());
    if (delta == null) {
      getProject().accept(collector);
    } else {
      delta.accept(
          change ->
              change.getKind() != IResourceDelta.REMOVED && collector.visit(change.getResource()));
    }
    SavedModelCheck round = new SavedModelCheck();
    files.addAll(round.outdated());
    SubMonitor progress = SubMonitor.convert(monitor, "Checking deployments", files.size());
    try {
      for (IFile file : files) {
        progress.subTask(file.getName());
        round.check(file, progress.split(1));
      }
    } catch (OperationCanceledException cancelled) {
      forgetLastBuiltState();
      throw cancelled;
    }
    return null;
  }

  /** Checking changes only markers, so it need not keep the user from saving. */
  @Override
  @NonNullByDefault({})
  public ISchedulingRule getRule(int kind, Map<String, String> arguments) {
    return null;
  }
}
