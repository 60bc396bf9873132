package dev.trophic.design.text;

import dev.trophic.language.edit.FileEdits;
import dev.trophic.language.edit.ModelEditor;
import dev.trophic.language.ide.edits.DeclarationEdits;
import dev.trophic.language.ide.edits.DeclarationField;
import dev.trophic.language.ide.edits.EditException;
import dev.trophic.language.ide.edits.NewErrors;
import dev.trophic.model.Deployment;
import dev.trophic.model.Part;
import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.model.semantics.Instance;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;

/** A change of the text in the making. Nothing comes of it until its result is adopted. */
public final class PendingEdit {

  private final TextRevision base;
  private final ModelEditor editor;

  private final ResourceContext context;

  PendingEdit(TextRevision base, ResourceContext context) {
    this.context = context;
    this.base = base;
    editor = new ModelEditor(base.document());
  }

  public ModelEditor editor() {
    return editor;
  }

  /** The parsed model, whose objects the editor takes. */
  public Deployment deployment() {
    return base.deployment();
  }

  /** What a box of the live model is in the parsed one. */
  public Instance instance(EObject box) {
    Instance live = Boxes.instance(box);
    return new Instance(base.part(live.part().getName()).orElseThrow(), live.replica());
  }

  public Part part(EObject box) {
    return instance(box).part();
  }

  /**
   * The changed text, which may leave a host or a formula still to be given.
   *
   * @throws EditException with the language's own message, if the change brings any other error
   */
  public TextRevision result() {
    TextRevision result = edited();
    NewErrors.refuseAllButUnfinished(base.document(), result.document());
    return result;
  }

  /** The host that a box stands for, and none for the deployment. */
  public Optional<Instance> host(EObject container) {
    return container instanceof Deployment ? Optional.empty() : Optional.of(instance(container));
  }

  /**
   * The text in which a box has other values in some fields.
   *
   * @throws EditException if a value is wrong, or reaches beyond its field
   */
  public TextRevision with(EObject box, Map<DeclarationField, String> answers) {
    Part part = part(box);
    for (DeclarationField field : DeclarationField.of(part)) {
      String answer = answers.get(field);
      if (answer != null) {
        field.write(editor, part, answer);
      }
    }
    TextRevision result = edited();
    NewErrors.refuseAll(base.document(), result.document());
    answers.forEach((field, answer) -> field.requireWritten(result.part(part.getName()), answer));
    return result;
  }

  /** Gives a box's declaration another name, unless that would break another model. */
  public void rename(EObject box, String name) {
    Part part = part(box);
    DeclarationEdits.rename(editor, part, name);
    List<String> others = context.otherUsers(base.sources(), part.getName());
    if (!others.isEmpty()) {
      throw new EditException(
          "%s is also named in %s; rename it in the text editor, which changes all models"
              .formatted(Phrases.quote(part.getName()), String.join(", ", others)));
    }
  }

  private TextRevision edited() {
    for (FileEdits change : FileEdits.of(base.sources(), editor.edits())) {
      Optional<String> obstacle = context.obstacle(change.file());
      if (obstacle.isPresent()) {
        throw new EditException(obstacle.get());
      }
    }
    return TextRevision.of(editor.sources());
  }
}
