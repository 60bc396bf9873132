package dev.trophic.ui.editor;

import dev.trophic.language.ide.text.FormatEdits;
import dev.trophic.language.ide.text.LineComments;
import dev.trophic.language.ide.text.NameUses;
import dev.trophic.language.ide.text.ParsedText;
import dev.trophic.language.ide.text.Symbol;
import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.ui.live.BackgroundWorker;
import dev.trophic.ui.live.OpenModel;
import java.util.Optional;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.dialogs.InputDialog;
import org.eclipse.jface.window.Window;
import org.eclipse.ui.handlers.HandlerUtil;

/** A command that edits the text in the active editor. */
public abstract class SourceCommand extends AbstractHandler {
  /** Tidies the spacing. */
  public static final class Format extends SourceCommand {
    @Override
    void run(OpenModel model, String text) {
      model.apply(text, BackgroundWorker.await(() -> FormatEdits.edits(text)));
    }
  }

  /** Comments the selected lines out, or in again. */
  public static final class ToggleComment extends SourceCommand {
    @Override
    void run(OpenModel model, String text) {
      model.apply(text, LineComments.toggle(text, model.selection()));
    }
  }

  /** Renames a declaration and all its mentions. */
  public static final class Rename extends SourceCommand {
    @Override
    void run(OpenModel model, String text) {
      int offset = model.selection().offset();
      ParsedText parsed = BackgroundWorker.await(model.buffer()::read);
      Symbol symbol = BackgroundWorker.await(() -> parsed.renamable(offset));
      NameUses uses = BackgroundWorker.await(() -> new NameUses(parsed, offset));
      String old = LegacyActionTools.escapeMnemonics(Phrases.quote(symbol.name()));
      InputDialog dialog =
          new InputDialog(
              model.editor().getSite().getShell(),
              "Rename",
              "New name of " + symbol.keyword() + " " + old + ":",
              symbol.name(),
              name -> objection(uses, name));
      if (dialog.open() == Window.OK) {
        model.apply(uses.rename(dialog.getValue()));
      }
    }

    private static @Nullable String objection(NameUses uses, String name) {
      try {
        uses.rename(name);
        return null;
      } catch (IllegalArgumentException refused) {
        return Phrases.sentence(refused.getMessage());
      }
    }
  }

  /**
   * Carries the command out.
   *
   * @throws IllegalArgumentException with a message for the user
   */
  abstract void run(OpenModel model, String text);

  @Override
  @NonNullByDefault({})
  public Object execute(ExecutionEvent event) {
    Optional<OpenModel> model = OpenModel.of(HandlerUtil.getActiveEditor(event));
    try {
      model.ifPresent(open -> run(open, open.buffer().document().get()));
    } catch (IllegalArgumentException refused) {
      model.get().refuse(String.valueOf(refused.getMessage()));
    }
    return null;
  }
}
