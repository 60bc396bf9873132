package dev.trophic.design.services;

import dev.trophic.design.text.DeferredArrows;
import dev.trophic.design.text.FieldPrompt;
import dev.trophic.design.text.PendingEdit;
import dev.trophic.design.text.TextResource;
import dev.trophic.design.text.TextRevision;
import dev.trophic.language.ide.edits.ArrowKind;
import dev.trophic.language.ide.edits.DeclarationEdits;
import dev.trophic.language.ide.edits.DeclarationField;
import dev.trophic.language.ide.edits.EditException;
import dev.trophic.model.Part;
import dev.trophic.model.Replica;
import dev.trophic.model.semantics.Clause;
import dev.trophic.model.semantics.Kind;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.emf.ecore.EObject;

/** The tools that change the text. Each returns an object, as Sirius's operations expect. */
public class ToolServices {

  /** Declares a part of a {@link Kind} inside a box or the deployment. */
  public EObject declare(EObject container, String kind) {
    return edit(
        container,
        edit ->
            DeclarationEdits.create(
                edit.editor(), edit.deployment(), Kind.valueOf(kind), edit.host(container)));
  }

  public EObject rename(EObject box, String name) {
    return edit(box, edit -> edit.rename(box, name));
  }

  /** Removes the declaration of a box, with all its replicas. */
  public EObject undeclare(EObject box) {
    return edit(box, edit -> edit.editor().remove(edit.part(box)));
  }

  public EObject moveTo(EObject box, EObject container) {
    return edit(
        box,
        edit -> DeclarationEdits.move(edit.editor(), edit.instance(box), edit.host(container)));
  }

  public EObject connect(EObject from, String need, EObject to) {
    return edit(
        from,
        edit -> ArrowKind.valueOf(need).connect(edit.editor(), edit.part(from), edit.part(to)));
  }

  /** An arrow whose other end has just been deleted has gone with it. */
  public EObject disconnect(EObject from, String need, EObject to) {
    return TextResource.of(to).isEmpty()
        ? from
        : edit(
            from,
            edit ->
                ArrowKind.valueOf(need)
                    .disconnect(edit.editor(), edit.part(from), edit.instance(to)));
  }

  public EObject retarget(EObject from, String need, EObject to, EObject newTo) {
    edit(
        from,
        edit ->
            ArrowKind.valueOf(need)
                .retarget(edit.editor(), edit.part(from), edit.instance(to), edit.instance(newTo)));
    siblings(from).forEach(each -> held(from).hold(each, need, newTo));
    return from;
  }

  public EObject handOver(EObject from, String need, EObject to, EObject newFrom) {
    edit(
        from,
        edit ->
            ArrowKind.valueOf(need)
                .handOver(edit.editor(), edit.part(from), edit.instance(to), edit.part(newFrom)));
    siblings(to).forEach(each -> held(from).hold(newFrom, need, each));
    return from;
  }

  /** Asks for a {@link Clause} or the "REPLICAS", and checks the value while it is typed. */
  public EObject prompt(EObject box, String name) {
    DeclarationField field =
        name.equals("REPLICAS")
            ? DeclarationField.REPLICAS
            : DeclarationField.of(Clause.valueOf(name));
    return revise(
        box,
        resource -> {
          Part part = resource.beginEdit().part(box);
          return FieldPrompt.ask(resource, box, field, field.read(part), Map.of())
              .orElseThrow(ToolServices::rollBack);
        });
  }

  /** Sirius rolls a tool back, its changes to the diagram too, if the cancellation says this. */
  static OperationCanceledException rollBack() {
    return new OperationCanceledException("-RT-");
  }

  private static Stream<Replica> siblings(EObject box) {
    return box instanceof Replica replica
        ? replica.getComponent().getReplicas().stream().filter(each -> each != box)
        : Stream.empty();
  }

  private static DeferredArrows held(EObject box) {
    return TextResource.of(box).orElseThrow().deferredArrows();
  }

  private static EObject edit(EObject subject, Consumer<PendingEdit> change) {
    return revise(
        subject,
        resource -> {
          PendingEdit edit = resource.beginEdit();
          change.accept(edit);
          return edit.result();
        });
  }

  /** Of several selected boxes, an earlier one may have taken the subject with it. */
  private static EObject revise(EObject subject, Function<TextResource, TextRevision> change) {
    TextResource.of(subject)
        .ifPresent(
            resource -> {
              try {
                resource.adopt(change.apply(resource));
              } catch (EditException refusal) {
                resource.context().refused(refusal.reason());
                throw rollBack();
              }
            });
    return subject;
  }
}
