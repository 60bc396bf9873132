package dev.trophic.language.edit;

import dev.trophic.model.Component;
import dev.trophic.model.DeploymentPackage;
import dev.trophic.model.Part;
import dev.trophic.model.diagnostics.Span;
import dev.trophic.model.semantics.Kind;
import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;

/** The clauses of a declaration that can be set as a whole. */
public enum Clause {
  HOSTING("on", DeploymentPackage.Literals.COMPONENT__HOSTING),
  QUORUM("quorum", DeploymentPackage.Literals.COMPONENT__QUORUM),
  USES("uses", DeploymentPackage.Literals.COMPONENT__USES),
  REQUIRES("requires", DeploymentPackage.Literals.PART__REQUIRES),
  MTTF("mttf", DeploymentPackage.Literals.COMPONENT__MTTF),
  MTTR("mttr", DeploymentPackage.Literals.COMPONENT__MTTR),
  WEIGHT("weight", DeploymentPackage.Literals.PART__WEIGHT),
  TAGS("tags", DeploymentPackage.Literals.PART__TAGS);

  private final String keyword;
  private final EStructuralFeature feature;

  Clause(String keyword, EStructuralFeature feature) {
    this.keyword = keyword;
    this.feature = feature;
  }

  /** The word that begins this clause in a declaration of the given kind. */
  public String keyword(Kind kind) {
    return this == HOSTING && kind.isInfrastructure() ? "in" : keyword;
  }

  /** The range of this clause with its keyword, if the part has it. */
  public Optional<Span> span(Part part) {
    return value(part)
        .map(
            value ->
                Span.between(
                    Tokens.before(part, value.offset()).offset(),
                    end(NodeModelUtils.findNodesForFeature(part, feature))));
  }

  /** The range of what follows the keyword, if the part has this clause. */
  public Optional<Span> value(Part part) {
    List<INode> nodes = NodeModelUtils.findNodesForFeature(part, feature);
    if (nodes.isEmpty()) {
      return Optional.empty();
    }
    int start = nodes.get(0).getOffset();
    // These two are objects of their own, whose text includes the keyword.
    if (this == HOSTING || this == QUORUM) {
      start = Tokens.after(part, start + 1).offset();
    }
    // What follows the hosts, such as "via" and "as", is no part of the value, and stays.
    if (this == HOSTING) {
      nodes =
          NodeModelUtils.findNodesForFeature(
              ((Component) part).getHosting(), DeploymentPackage.Literals.HOSTING__HOSTS);
    }
    return Optional.of(Span.between(start, end(nodes)));
  }

  private static int end(List<INode> nodes) {
    return nodes.get(nodes.size() - 1).getEndOffset();
  }
}
