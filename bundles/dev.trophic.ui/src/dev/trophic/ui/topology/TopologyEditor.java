package dev.trophic.ui.topology;

import dev.trophic.language.edit.FileEdits;
import dev.trophic.language.ide.edits.ArrowKind;
import dev.trophic.language.ide.edits.DeclarationField;
import dev.trophic.language.ide.edits.EditException;
import dev.trophic.language.ide.edits.ModelChange;
import dev.trophic.language.ide.text.ParsedText;
import dev.trophic.model.Part;
import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.model.semantics.Kind;
import dev.trophic.model.semantics.Names;
import dev.trophic.report.picture.Box;
import dev.trophic.report.picture.Point;
import dev.trophic.ui.live.BackgroundWorker;
import dev.trophic.ui.live.OpenModel;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.eclipse.jface.window.Window;
import org.eclipse.ui.IActionBars;

/** Turns what the user asks of a picture into edits of the text, or says why not. */
final class TopologyEditor {
  /**
   * An edit that the user asks for.
   *
   * @param words such as "delete 'web'"
   * @param selected the declaration to select afterwards, or empty
   * @param edits throws an {@link EditException} to refuse
   */
  record Request(String words, String selected, Function<ParsedText, List<FileEdits>> edits) {
    static Request of(String words, String selected, UnaryOperator<ModelChange> change) {
      return new Request(words, selected, parsed -> change.apply(ModelChange.of(parsed)).edits());
    }

    static Request need(ArrowKind kind, String from, String to) {
      String words =
          "let "
              + Phrases.quote(from)
              + (kind == ArrowKind.REQUIRES ? " require " : " use ")
              + Phrases.quote(to);
      return of(
          words + (kind == ArrowKind.OPTIONAL ? " optionally" : ""),
          from,
          change -> change.connect(kind, from, to));
    }

    private Answer ask(OpenModel model) {
      try {
        return new Answer(edits.apply(model.buffer().read()), Optional.empty());
      } catch (EditException refused) {
        return new Answer(
            List.of(), Optional.of(Phrases.sentence("cannot " + words + ": " + refused.reason())));
      }
    }
  }

  private record Answer(List<FileEdits> edits, Optional<String> refusal) {}

  private final TopologyCanvas canvas;
  private final EditedTopology view;
  private final Notice notice;
  private final BackgroundWorker trial = new BackgroundWorker("Trying an edit");

  TopologyEditor(TopologyCanvas canvas, EditedTopology view) {
    this.canvas = canvas;
    this.view = view;
    notice = new Notice(canvas);
    canvas.addDisposeListener(event -> trial.cancel());
  }

  Notice notice() {
    return notice;
  }

  /** Forgets the message on show, and any that is to come. */
  void dismiss() {
    trial.cancel();
    notice.hide();
  }

  /** Says what an edit would do and to which other files, or why it would be refused. */
  void preview(Request request, Runnable refused) {
    notice.say(Phrases.sentence(request.words));
    view.model()
        .ifPresent(
            model ->
                trial.request(
                    () -> request.ask(model),
                    answer -> {
                      answer.refusal.ifPresentOrElse(
                          notice::refuse,
                          () ->
                              notice.say(
                                  Phrases.sentence(request.words + elsewhere(model, answer))));
                      answer.refusal.ifPresent(any -> refused.run());
                    }));
  }

  private static String elsewhere(OpenModel model, Answer answer) {
    return answer.edits.stream()
        .flatMap(each -> each.file().location().stream())
        .filter(file -> !model.buffer().location().equals(Optional.of(file)))
        .map(file -> ", in " + file.getFileName())
        .collect(Collectors.joining());
  }

  /** Returns whether the language took the edit. */
  boolean make(Request request) {
    dismiss();
    Optional<OpenModel> model = view.model();
    if (model.isEmpty()) {
      return false;
    }
    Answer answer = BackgroundWorker.await(() -> request.ask(model.get()));
    if (!canvas.isDisposed()) {
      answer.refusal.ifPresentOrElse(
          notice::refuse, () -> view.apply(model.get(), answer.edits, request.selected));
    }
    return answer.refusal.isEmpty();
  }

  void delete(TopologySelection selection) {
    String name = selection.declaration();
    make(
        selection
            .need()
            .map(
                link ->
                    Request.of(
                        "delete the arrow from "
                            + Phrases.quote(link.from())
                            + " to "
                            + Phrases.quote(link.to()),
                        "",
                        change -> change.disconnect(link.from(), link.to())))
            .orElseGet(
                () ->
                    Request.of(
                        "delete " + Phrases.quote(name), "", change -> change.delete(name))));
  }

  /** Lets the user type over a box. */
  void rename(Box box, IActionBars bars) {
    String old = box.member().declaration();
    Point corner = canvas.toPixel(new Point(box.area().x(), box.area().y()));
    notice.avoid(corner);
    NameField.open(
        canvas,
        bars,
        corner,
        old,
        typed ->
            make(
                new Request(
                    "rename " + Phrases.quote(old),
                    Names.read(typed),
                    parsed -> ModelChange.rename(parsed, old, typed))),
        this::dismiss);
  }

  /** Asks for the name and the clauses of a new part, of which some are proposed. */
  void add(Kind kind, Map<DeclarationField, String> proposed) {
    ask(
        "add a " + kind.keyword(),
        change -> {
          String name = change.freeName(kind);
          return change.declare(kind, name).part(name);
        },
        (change, part) ->
            new DeclarationDialog(canvas.getShell(), change, part, Optional.of(proposed)));
  }

  void editClauses(String name) {
    ask(
        "edit " + Phrases.quote(name),
        change -> change.part(name),
        (change, part) -> new DeclarationDialog(canvas.getShell(), change, part, Optional.empty()));
  }

  private void ask(
      String words,
      Function<ModelChange, Part> subject,
      BiFunction<ModelChange, Part, DeclarationDialog> dialogs) {
    dismiss();
    view.model()
        .ifPresent(
            model -> {
              try {
                ModelChange change = ModelChange.of(BackgroundWorker.await(model.buffer()::read));
                DeclarationDialog dialog =
                    dialogs.apply(change, BackgroundWorker.await(() -> subject.apply(change)));
                if (dialog.open() == Window.OK) {
                  view.apply(model, dialog.edits(), dialog.name());
                }
              } catch (EditException refused) {
                notice.refuse(Phrases.sentence("cannot " + words + ": " + refused.reason()));
              }
            });
  }
}
