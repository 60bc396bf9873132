package dev.trophic.language.syntax;

import dev.trophic.model.Deployment;
import dev.trophic.model.NamedElement;
import dev.trophic.model.Part;
import dev.trophic.model.diagnostics.Finding;
import dev.trophic.model.diagnostics.Problem;
import dev.trophic.model.diagnostics.Rule;
import dev.trophic.model.diagnostics.SourceSet;
import dev.trophic.model.diagnostics.Span;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;

/** Finds the text of a model's objects. */
public final class NodeLocator {
  private NodeLocator() {}

  /** A problem in its file. A second declaration says where the first is, if that is elsewhere. */
  static Finding locate(Problem problem, SourceSet sources) {
    Span span = locate(problem);
    String message = problem.message();
    if (problem.rule() == Rule.DUPLICATE_NAME
        && !sources.isOneFile()
        && problem.subject() instanceof NamedElement second
        && second.eContainer() instanceof Deployment deployment) {
      message +=
          firstDeclaration(deployment, second)
              .map(
                  first -> sources.finding(problem.rule(), span(NodeModelUtils.getNode(first)), ""))
              .filter(first -> !first.file().equals(sources.fileAt(span.offset()).file()))
              .map(
                  first ->
                      " (the other is in " + first.file() + ", line " + first.start().line() + ")")
              .orElse("");
    }
    return sources.finding(problem.rule(), span, message);
  }

  private static Optional<EObject> firstDeclaration(Deployment deployment, NamedElement second) {
    return deployment.eContents().stream()
        .filter(each -> each != second)
        .filter(
            each ->
                second instanceof Part
                    ? each instanceof Part
                    : each.eContainingFeature() == second.eContainingFeature())
        .filter(each -> Objects.equals(((NamedElement) each).getName(), second.getName()))
        .findFirst();
  }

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
