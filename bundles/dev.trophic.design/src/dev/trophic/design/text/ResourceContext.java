package dev.trophic.design.text;

import dev.trophic.model.diagnostics.SourceSet;
import dev.trophic.model.diagnostics.SourceText;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.eclipse.emf.common.command.Command;
import org.eclipse.emf.ecore.EObject;

/** What a {@link TextResource} needs of the workbench: its file's state, and its user. */
public interface ResourceContext {
  /**
   * A question whose answer is one piece of language text.
   *
   * @param title what is being edited
   * @param hint how to write it
   * @param initial what the text says now
   * @param objection what is wrong with an answer, if anything
   */
  record Prompt(
      String title, String hint, String initial, Function<String, Optional<String>> objection) {}

  /** Whether a Sirius session has the resource, and will call {@link TextResource#catchUp}. */
  boolean isOnShow();

  /** The text that the diagrams showed before the workbench was last closed. */
  Optional<String> lastDrawn();

  /** Why no file must be written now, if there is a reason. */
  Optional<String> obstacle();

  /** Why one of the model's files cannot be written at all, if there is a reason. */
  Optional<String> obstacle(SourceText file);

  /** Where the file is on the disk, and so from where it includes others. */
  Optional<Path> location();

  /** Replaces an included file, whole or not at all. */
  void write(SourceText file) throws IOException;

  /** The files outside a model that name one of its parts, since they share its file. */
  List<String> otherUsers(SourceSet model, String part);

  /** Waits for the user's answer, which is nothing if they cancel. */
  Optional<String> ask(Prompt prompt);

  /** Tells the user why a change was not made. */
  void refused(String reason);

  SharedAnalysis analysis();

  /** Makes a change that no tool has asked for, as one step that the user can undo. */
  void execute(Command command);

  /** The model or its text has changed. Called on any thread. */
  void changed();

  /** An object has become part of the model, and nothing else has adapted it yet. */
  void entered(EObject object);

  /** The file was read, and all objects from before are gone. Called on any thread. */
  void loaded();

  /** The resource is closed, or about to be read again. */
  void unloading();
}
