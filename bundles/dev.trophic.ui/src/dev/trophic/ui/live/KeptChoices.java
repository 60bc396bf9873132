package dev.trophic.ui.live;

import com.google.common.base.Splitter;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.QualifiedName;

/**
 * Keeps the scenario and the what-if of a model in the workspace's own notes on its file, which
 * follow a move and go with the file.
 */
final class KeptChoices {
  /** The most that one note holds. */
  private static final int NOTE_LENGTH = 2000;

  private static final String COLD_START = "cold start";
  private static final String AT_ONCE = "at once";

  private KeptChoices() {}

  /** As lines: the scenario, then the step or the manner of the failures, then each failure. */
  static void keep(LiveBuffer buffer) {
    FailureSelection selection =
        buffer.selection().seen().isPresent() ? FailureSelection.NONE : buffer.selection();
    String manner = selection.inTurn() ? String.valueOf(selection.step()) : AT_ONCE;
    String text =
        String.join(
            "\n",
            buffer.scenario(),
            selection.isColdStart() ? COLD_START : manner,
            String.join("\n", selection.failures()));
    buffer.file().ifPresent(file -> write(file, text));
  }

  /** The file may have changed meanwhile, so a threat comes back as a mere question. */
  static void restore(LiveBuffer buffer) {
    List<String> lines = buffer.file().map(KeptChoices::read).orElse("").lines().toList();
    if (lines.size() >= 2) {
      List<String> failures = lines.subList(2, lines.size());
      FailureSelection selection =
          switch (lines.get(1)) {
            case COLD_START -> FailureSelection.COLD_START;
            case AT_ONCE -> FailureSelection.atOnce("", failures);
            default ->
                FailureSelection.inTurn("", failures).moved(Integer.parseInt(lines.get(1)) - 1);
          };
      buffer.choose(lines.get(0));
      buffer.select(selection.afterEdit());
    }
  }

  private static void write(IFile file, String text) {
    try {
      int index = 0;
      for (String part : Splitter.fixedLength(NOTE_LENGTH).split(text)) {
        file.setPersistentProperty(note(index++), part);
      }
      file.setPersistentProperty(note(index), null);
    } catch (CoreException failure) {
      ILog.get().log(failure.getStatus());
    }
  }

  private static String read(IFile file) {
    try {
      Map<QualifiedName, String> notes = file.getPersistentProperties();
      return Stream.iterate(0, index -> notes.containsKey(note(index)), index -> index + 1)
          .map(index -> notes.get(note(index)))
          .collect(Collectors.joining());
    } catch (CoreException failure) {
      ILog.get().log(failure.getStatus());
      return "";
    }
  }

  private static QualifiedName note(int index) {
    return new QualifiedName("dev.trophic.ui", "choices" + index);
  }
}
