package dev.trophic.language.syntax;

import static dev.trophic.model.diagnostics.Phrases.quote;

import com.google.inject.Inject;
import dev.trophic.language.includes.JoinedModel;
import dev.trophic.language.linking.FileIndex;
import dev.trophic.language.services.TrophicGrammarAccess;
import dev.trophic.model.Deployment;
import dev.trophic.model.DeploymentPackage.Literals;
import dev.trophic.model.diagnostics.Document;
import dev.trophic.model.diagnostics.Finding;
import dev.trophic.model.diagnostics.Rule;
import dev.trophic.model.diagnostics.SourceSet;
import dev.trophic.model.diagnostics.SourceText;
import dev.trophic.model.diagnostics.Span;
import dev.trophic.model.diagnostics.Suggestions;
import dev.trophic.model.semantics.Names;
import dev.trophic.model.validation.DeploymentValidator;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.xtext.AbstractRule;
import org.eclipse.xtext.CrossReference;
import org.eclipse.xtext.GrammarUtil;
import org.eclipse.xtext.RuleCall;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.SyntaxErrorMessage;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.eclipse.xtext.parser.IParseResult;
import org.eclipse.xtext.resource.XtextResource;

/** Validates a parsed text: its syntax, its spelling and names, and then the model in it. */
public final class TextRules {
  private static final List<Rule> VALUE_RULES = List.of(Rule.INVALID_DURATION, Rule.INVALID_TEXT);

  private final AbstractRule nameRule;
  private final StatementKeywords statements;
  private final FileIndex index;

  @Inject
  public TextRules(TrophicGrammarAccess grammar, StatementKeywords statements, FileIndex index) {
    nameRule = grammar.getNameRule();
    this.statements = statements;
    this.index = index;
  }

  /**
   * The first syntax error of each file.
   *
   * @param parser for one file at a time, since an error that is near its end shows in the next
   */
  public List<Finding> syntaxErrors(
      IParseResult parsed, SourceSet sources, Function<String, IParseResult> parser) {
    if (sources.isOneFile()) {
      return syntaxError(parsed, sources.own()).stream().toList();
    } else if (SyntaxErrors.first(parsed).isEmpty()
        && JoinedModel.endsWithEachFile(parsed.getRootNode(), sources, statements)) {
      return List.of();
    }
    List<Finding> errors =
        sources.files().stream()
            .flatMap(file -> syntaxError(parser.apply(file.text()), file).stream())
            .map(sources::adopt)
            .toList();
    return errors.isEmpty()
        ? List.of(
            sources.finding(
                Rule.SYNTAX, Span.START, "one of the files ends in an unfinished declaration"))
        : errors;
  }

  private Optional<Finding> syntaxError(IParseResult parsed, SourceText file) {
    return SyntaxErrors.first(parsed)
        .map(stop -> new SyntaxExplainer(file, parsed.getRootNode(), stop, statements).explain());
  }

  /** Checks the names of a text that parses, and then the model unless that would be misjudged. */
  public Document check(XtextResource resource, SourceSet sources) {
    Deployment deployment = (Deployment) resource.getContents().get(0);
    Pass pass = new Pass(sources, resource);
    for (Iterator<INode> nodes =
            resource.getParseResult().getRootNode().getAsTreeIterable().iterator();
        nodes.hasNext() && pass.unknownNames < Suggestions.MAX_UNKNOWN_NAMES; ) {
      pass.visit(nodes.next());
    }
    Document document = document(sources, deployment, pass.findings);
    return pass.lostValues || pass.unknownNames >= Suggestions.MAX_UNKNOWN_NAMES
        ? document
        : document.with(DeploymentValidator.check(deployment));
  }

  /** A parsed model, whose problems are found in its text. */
  public static Document document(
      SourceSet sources, Deployment deployment, List<Finding> findings) {
    return new Document(
        sources, deployment, findings, problem -> NodeLocator.locate(problem, sources));
  }

  /** One walk over the nodes of a text. */
  private final class Pass {
    private record Clause(SourceText file, INode declaration, EObject beginning) {}

    private final SourceSet sources;
    private final XtextResource resource;
    private final Set<Clause> clauses = new HashSet<>();
    private final List<Finding> findings = new ArrayList<>();
    private int unknownNames;

    /** Whether the model lacks something that the text says. */
    private boolean lostValues;

    Pass(SourceSet sources, XtextResource resource) {
      this.sources = sources;
      this.resource = resource;
    }

    void visit(INode node) {
      SyntaxErrorMessage error = node.getSyntaxErrorMessage();
      EObject element = node.getGrammarElement();
      if (error != null) {
        Rule rule =
            VALUE_RULES.stream()
                .filter(each -> each.code().equals(error.getIssueCode()))
                .findFirst()
                .orElse(Rule.INVALID_NUMBER);
        report(rule, node, error.getMessage());
        lostValues |= rule != Rule.INVALID_DURATION;
      } else if (element instanceof CrossReference link) {
        checkReference(node, link);
      } else if (element instanceof RuleCall call && call.getRule() == nameRule) {
        checkSpelling(node);
      } else if (statements.beginsSingle(node)) {
        checkClause(node);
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

    private void checkReference(INode node, CrossReference link) {
      String name = Names.read(NodeModelUtils.getTokenText(node));
      EObject context = NodeModelUtils.findActualSemanticObjectFor(node);
      EReference reference = GrammarUtil.getReference(link, context.eClass());
      // A clause that a second one replaced has lost its place in the model.
      Set<String> declared =
          index
              .visible(
                  reference == Literals.REFERENCE__PART ? resource.getContents().get(0) : context,
                  reference)
              .map(Map::keySet)
              .orElse(Set.of(name));
      Optional<String> glued =
          WorkflowSyntax.glued(NodeModelUtils.getTokenText(node), reference, declared);
      glued.ifPresent(message -> report(Rule.INVALID_EXPRESSION, node, message));
      boolean wellWritten = glued.isEmpty() && checkSpelling(node);
      if (!declared.contains(name)) {
        String rest =
            ++unknownNames < Suggestions.MAX_UNKNOWN_NAMES
                ? ""
                : " (too many; the check stops here)";
        if (wellWritten) {
          report(Rule.UNKNOWN_NAME, node, UnknownNames.explain(name, reference, declared) + rest);
        }
      }
    }

    private void checkClause(INode node) {
      INode declaration = node.getParent();
      while (GrammarUtil.isEObjectFragmentRuleCall(declaration.getGrammarElement())) {
        declaration = declaration.getParent();
      }
      if (!clauses.add(
          new Clause(sources.fileAt(node.getOffset()), declaration, node.getGrammarElement()))) {
        lostValues = true;
        INode keyword = NodeModelUtils.findLeafNodeAtOffset(node.getRootNode(), node.getOffset());
        String clause =
            switch (keyword.getText()) {
              case "in", "on" -> "'in' or 'on'";
              case "requires" -> keyword == node ? "'requires'" : "'requires host'";
              default -> quote(keyword.getText());
            };
        report(
            Rule.REPEATED_CLAUSE, keyword, clause + " is given twice; keep one, or join the two");
      }
    }

    private void report(Rule rule, INode node, String message) {
      findings.add(sources.finding(rule, NodeLocator.span(node), message));
    }
  }
}
