package dev.trophic.design.text;

import dev.trophic.model.diagnostics.SourceSet;
import dev.trophic.model.diagnostics.SourceText;
import java.util.Objects;
import org.eclipse.emf.ecore.EAnnotation;
import org.eclipse.emf.ecore.EcoreFactory;

/**
 * The texts of a model's files. They are kept in an EMF object, so that the transaction that
 * records the model's changes records these too, and undo takes back both.
 */
final class UndoableState {
  private final EAnnotation annotation = EcoreFactory.eINSTANCE.createEAnnotation();

  UndoableState() {
    annotation.setSource("text");
  }

  String text(SourceText file) {
    return Objects.requireNonNullElse(annotation.getDetails().get(file.file()), "");
  }

  void set(SourceSet sources) {
    sources.files().forEach(file -> annotation.getDetails().put(file.file(), file.text()));
  }

  EAnnotation annotation() {
    return annotation;
  }
}
