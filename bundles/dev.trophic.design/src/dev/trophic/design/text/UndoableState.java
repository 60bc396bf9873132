package dev.trophic.design.text;

import java.util.Objects;
import org.eclipse.emf.ecore.EAnnotation;
import org.eclipse.emf.ecore.EcoreFactory;

/**
 * What a diagram's tools change besides the model. It is kept in an EMF object, so that the
 * transaction that records the model's changes records these too, and undo takes back both.
 */
public final class UndoableState {
  private static final String TEXT = "text";

  private final EAnnotation annotation = EcoreFactory.eINSTANCE.createEAnnotation();

  UndoableState() {
    annotation.setSource("text");
  }

  String text() {
    return get(TEXT);
  }

  void setText(String text) {
    annotation.getDetails().put(TEXT, text);
  }

  EAnnotation annotation() {
    return annotation;
  }

  /** Unloading turns the annotation into a proxy, so each load needs another. */
  UndoableState copy() {
    UndoableState copy = new UndoableState();
    copy.annotation.getDetails().putAll(annotation.getDetails());
    return copy;
  }

  private String get(String key) {
    return Objects.requireNonNullElse(annotation.getDetails().get(key), "");
  }
}
