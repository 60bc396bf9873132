package dev.trophic.language.syntax;

import dev.trophic.model.Deployment;
import dev.trophic.model.diagnostics.Problem;
import dev.trophic.model.diagnostics.Span;
import java.util.List;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;

/** Finds the text of a model's objects. */
public final class NodeLocator {
  private NodeLocator() {}

  /** The text of a problem's feature, or else of its whole subject. */
  public static Span locate(Problem problem) {
    EStructuralFeature feature = problem.feature();
    List<INode> nodes =
        feature == null
            ? List.of()
            : NodeModelUtils.findNodesForFeature(problem.subject(), feature);
    if (!nodes.isEmpty()) {
      return span(nodes.get(nodes.size() - 1));
    }
    INode node = NodeModelUtils.getNode(problem.subject());
    return node == null || problem.subject() instanceof Deployment ? Span.START : span(node);
  }

  /** The text of a node, without the spaces and comments before it. */
  public static Span span(INode node) {
    return new Span(node.getOffset(), node.getLength());
  }
}
