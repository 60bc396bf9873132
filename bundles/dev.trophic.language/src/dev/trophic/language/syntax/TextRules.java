package dev.trophic.language.syntax;

import static dev.trophic.model.diagnostics.Phrases.quote;

import com.google.inject.Inject;
import dev.trophic.language.services.TrophicGrammarAccess;
import dev.trophic.model.Deployment;
import dev.trophic.model.diagnostics.Document;
import dev.trophic.model.diagnostics.Finding;
import dev.trophic.model.diagnostics.Rule;
import dev.trophic.model.diagnostics.SourceText;
import dev.trophic.model.diagnostics.Suggestions;
import dev.trophic.model.semantics.Names;
import dev.trophic.model.semantics.Parts;
import dev.trophic.model.validation.DeploymentValidator;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.AbstractRule;
import org.eclipse.xtext.CrossReference;
import org.eclipse.xtext.GrammarUtil;
import org.eclipse.xtext.Keyword;
import org.eclipse.xtext.RuleCall;
import org.eclipse.xtext.nodemodel.ICompositeNode;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.SyntaxErrorMessage;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.eclipse.xtext.resource.XtextResource;

/** Validates a parsed text: its syntax, its spelling and names, and then the model in it. */
public final class TextRules {
  /** The keywords that begin a clause that a declaration can have only once. */
  private static final Set<String> SINGLE_CLAUSES =
      Set.of(
          "deployment",
          "in",
          "on",
          "quorum",
          "uses",
          "requires",
          "mttf",
          "mttr",
          "weight",
          "tags",
          "observe",
          "inject");

  private final AbstractRule nameRule;

  @Inject
  public TextRules(TrophicGrammarAccess grammar) {
    nameRule = grammar.getNameRule();
  }

  /** Each stage runs only if the earlier ones left it a model that it would not misjudge. */
  public Document check(XtextResource resource, SourceText source) {
    Deployment deployment = (Deployment) resource.getContents().get(0);
    ICompositeNode root = resource.getParseResult().getRootNode();
    Optional<SyntaxErrors.Stop> stop = SyntaxErrors.first(resource.getParseResult());
    if (stop.isPresent()) {
      Finding error = new SyntaxExplainer(source, root, stop.get()).explain();
      return new Document(source, deployment, List.of(error), NodeLocator::locate);
    }
    Pass pass = new Pass(source, Parts.byName(deployment).keySet());
    for (Iterator<INode> nodes = root.getAsTreeIterable().iterator();
        nodes.hasNext() && pass.unknownNames < Suggestions.MAX_UNKNOWN_NAMES; ) {
      pass.visit(nodes.next());
    }
    Document document = new Document(source, deployment, pass.findings, NodeLocator::locate);
    return pass.lostValues || pass.unknownNames >= Suggestions.MAX_UNKNOWN_NAMES
        ? document
        : document.with(DeploymentValidator.check(deployment));
  }

  /** One walk over the nodes of a text. */
  private final class Pass {
    private record Clause(INode declaration, String keyword) {}

    private final SourceText source;
    private final Set<String> declared;
    private final Set<Clause> clauses = new HashSet<>();
    private final List<Finding> findings = new ArrayList<>();
    private int unknownNames;

    /** Whether the model lacks something that the text says. */
    private boolean lostValues;

    Pass(SourceText source, Set<String> declared) {
      this.source = source;
      this.declared = declared;
    }

    void visit(INode node) {
      SyntaxErrorMessage error = node.getSyntaxErrorMessage();
      EObject element = node.getGrammarElement();
      if (error != null) {
        boolean duration = Rule.INVALID_DURATION.code().equals(error.getIssueCode());
        report(duration ? Rule.INVALID_DURATION : Rule.INVALID_NUMBER, node, error.getMessage());
        lostValues |= !duration;
      } else if (element instanceof CrossReference) {
        checkReference(node);
      } else if (element instanceof RuleCall call && call.getRule() == nameRule) {
        checkSpelling(node);
      } else if (element instanceof Keyword keyword
          && SINGLE_CLAUSES.contains(keyword.getValue())
          && GrammarUtil.containingRule(keyword) != nameRule) {
        checkClause(node, keyword.getValue());
      }
    }

    private boolean checkSpelling(INode node) {
      String text = NodeModelUtils.getTokenText(node);
      if (Names.isWellWritten(text)) {
        return true;
      }
      String message =
          text.startsWith("\"")
              ? "close the name with '\"' on the same line; inside it, write \\\" and \\\\ for \" and \\"
              : quote(text)
                  + " is not a plain name, which begins with a letter or '_' and goes on with"
                  + " letters, digits, '_' and inner '-' and '.'; put other names in double quotes";
      report(Rule.INVALID_NAME, node, message);
      return false;
    }

    private void checkReference(INode node) {
      String name = Names.read(NodeModelUtils.getTokenText(node));
      boolean wellWritten = checkSpelling(node);
      if (!declared.contains(name)) {
        String rest =
            ++unknownNames < Suggestions.MAX_UNKNOWN_NAMES
                ? ""
                : " (too many; the check stops here)";
        if (wellWritten) {
          report(Rule.UNKNOWN_NAME, node, Suggestions.unknownName(name, declared) + rest);
        }
      }
    }

    private void checkClause(INode node, String keyword) {
      boolean hosting = "in".equals(keyword) || "on".equals(keyword);
      // These two clauses are objects of their own, and a replaced one has lost its container.
      INode inDeclaration = hosting || "quorum".equals(keyword) ? node.getParent() : node;
      INode declaration = inDeclaration.getParent();
      if (!clauses.add(new Clause(declaration, hosting ? "on" : keyword))) {
        lostValues = true;
        String clause = hosting ? "'in' or 'on'" : quote(keyword);
        report(Rule.REPEATED_CLAUSE, node, clause + " is given twice; keep one, or join the two");
      }
    }

    private void report(Rule rule, INode node, String message) {
      findings.add(source.finding(rule, NodeLocator.span(node), message));
    }
  }
}
