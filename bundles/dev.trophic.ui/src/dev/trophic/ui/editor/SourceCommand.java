package dev.trophic.ui.editor;

import dev.trophic.language.ide.text.FormatEdits;
import dev.trophic.language.ide.text.LineComments;
import dev.trophic.language.ide.text.NameUses;
import dev.trophic.language.ide.text.OutlineEntry;
import dev.trophic.language.ide.text.ParsedText;
import dev.trophic.language.ide.text.Symbol;
import dev.trophic.ui.live.BackgroundWorker;
import dev.trophic.ui.live.OpenModel;
import dev.trophic.ui.search.ReferenceQuery;
import java.util.Optional;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.search.ui.NewSearchUI;
import org.eclipse.ui.handlers.HandlerUtil;

/** A command on the text in the active editor. */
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
      new InPlaceRename(model, uses)
          .start(
              parsed.mentionAt(offset).orElseThrow().span(),
              parsed.occurrences(symbol).stream().filter(parsed.sources()::isOwn).toList());
    }
  }

  /** Lists the places that name a declaration. */
  public static final class FindReferences extends SourceCommand {
    @Override
    void run(OpenModel model, String text) {
      int offset = model.selection().offset();
      ParsedText parsed = BackgroundWorker.await(model.buffer()::read);
      Symbol symbol =
          BackgroundWorker.await(() -> parsed.mentionAt(offset))
              .orElseThrow(() -> new IllegalArgumentException("there is no declared name here"))
              .symbol();
      NewSearchUI.runQueryInBackground(
          new ReferenceQuery(symbol.name(), () -> new NameUses(parsed, offset)));
    }
  }

  /** Goes to a declaration that is chosen by typing. */
  public static final class ShowOutline extends SourceCommand {
    @Override
    void run(OpenModel model, String text) {
      ParsedText parsed = BackgroundWorker.await(model.buffer()::read);
      new QuickOutline(
              model,
              parsed.sources(),
              BackgroundWorker.await(() -> OutlineEntry.of(parsed, parsed.allSymbols())))
          .open();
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
