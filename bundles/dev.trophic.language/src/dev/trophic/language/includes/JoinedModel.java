package dev.trophic.language.includes;

import dev.trophic.language.edit.MentionFinder;
import dev.trophic.language.syntax.StatementKeywords;
import dev.trophic.model.Deployment;
import dev.trophic.model.DeploymentPackage;
import dev.trophic.model.diagnostics.SourceSet;
import dev.trophic.model.diagnostics.SourceText;
import dev.trophic.model.diagnostics.Span;
import dev.trophic.model.semantics.Names;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.xtext.GrammarUtil;
import org.eclipse.xtext.nodemodel.ILeafNode;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;

/** What it takes to treat the parse of several files, laid end to end, as one model. */
public final class JoinedModel {
  private JoinedModel() {}

  /** Whether the parser was between two declarations at the end of each file. */
  public static boolean endsWithEachFile(
      INode root, SourceSet sources, StatementKeywords statements) {
    SourceText file = sources.own();
    for (ILeafNode leaf : root.getLeafNodes()) {
      if (leaf.isHidden()) {
        if (sources.text().startsWith("/*", leaf.getOffset())
            && sources.fileAt(leaf.getOffset()) != sources.fileAt(leaf.getEndOffset())) {
          return false;
        }
      } else if (sources.fileAt(leaf.getOffset()) != file) {
        file = sources.fileAt(leaf.getOffset());
        if (!statements.beginsDeclaration(leaf)) {
          return false;
        }
      }
    }
    return true;
  }

  /** Makes the model the same whichever file lies first, with the top file's name and details. */
  public static void arrange(Deployment deployment, SourceSet sources) {
    deployment.eUnset(DeploymentPackage.Literals.NAMED_ELEMENT__NAME);
    names(deployment).stream()
        .filter(name -> sources.fileAt(name.getOffset()) == sources.top())
        .forEach(name -> deployment.setName(Names.read(NodeModelUtils.getTokenText(name))));
    Function<EObject, SourceText> file =
        object -> sources.fileAt(NodeModelUtils.getNode(object).getOffset());
    deployment.getProperties().removeIf(each -> file.apply(each) != sources.top());
    deployment.getResources().removeIf(each -> file.apply(each) != sources.top());
    if (sources.own() == sources.top()) {
      return;
    }
    Map<SourceText, Integer> ranks = new HashMap<>();
    sources.files().forEach(each -> ranks.put(each, ranks.size()));
    for (EReference list : deployment.eClass().getEAllContainments()) {
      deployment.eSet(
          list,
          ((List<?>) deployment.eGet(list))
              .stream()
                  .map(EObject.class::cast)
                  .sorted(Comparator.comparing(file.andThen(ranks::get)))
                  .toList());
    }
  }

  /** The lines that a model in one file would not have: includes, and the other files' names. */
  public static List<Span> fileLines(Deployment deployment, SourceSet sources) {
    List<Span> lines = new ArrayList<>();
    deployment.getIncludes().forEach(each -> lines.add(MentionFinder.extent(each)));
    for (INode name : names(deployment)) {
      if (sources.fileAt(name.getOffset()) != sources.top()) {
        INode next = name.getNextSibling();
        int end =
            next != null && GrammarUtil.isEObjectFragmentRuleCall(next.getGrammarElement())
                ? next.getEndOffset()
                : name.getEndOffset();
        lines.add(Span.between(name.getPreviousSibling().getOffset(), end));
      }
    }
    return lines;
  }

  private static List<INode> names(Deployment deployment) {
    return NodeModelUtils.findNodesForFeature(
        deployment, DeploymentPackage.Literals.NAMED_ELEMENT__NAME);
  }
}
