package dev.trophic.ui.editor;

import dev.trophic.model.diagnostics.Span;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.eclipse.jface.text.Position;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.jface.text.source.IAnnotationModelExtension;
import org.eclipse.jface.text.source.ISourceViewer;

/** The annotations that one feature has in a viewer. */
final class Annotations {
  private final ISourceViewer viewer;
  private Set<Annotation> shown = Set.of();

  Annotations(ISourceViewer viewer) {
    this.viewer = viewer;
  }

  void replace(Map<Annotation, Span> next) {
    if (viewer.getAnnotationModel() instanceof IAnnotationModelExtension model
        && !(shown.isEmpty() && next.isEmpty())) {
      Map<Annotation, Position> placed = new HashMap<>();
      next.forEach(
          (annotation, span) -> placed.put(annotation, new Position(span.offset(), span.length())));
      model.replaceAnnotations(shown.toArray(Annotation[]::new), placed);
      shown = next.keySet();
    }
  }
}
