package dev.trophic.model.diagnostics;

import dev.trophic.model.Deployment;
import dev.trophic.model.DeploymentFactory;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A model together with the text that it was read from.
 *
 * @param source the text
 * @param deployment possibly partial, unless the document {@link #isAnalysable}
 * @param findings what is wrong with its syntax, names and structure
 * @param locator knows where the model's objects are in the text
 */
public record Document(
    SourceText source,
    Deployment deployment,
    List<Finding> findings,
    Function<Problem, Span> locator) {
  public Document {
    findings = findings.stream().sorted(Finding.IN_TEXT_ORDER).toList();
  }

  /** A text from which no model could be read. */
  public static Document refused(SourceText source, Rule rule, Span span, String message) {
    return new Document(
        source,
        DeploymentFactory.eINSTANCE.createDeployment(),
        List.of(source.finding(rule, span, message)),
        problem -> Span.START);
  }

  public boolean isAnalysable() {
    return findings.stream().noneMatch(finding -> finding.rule().blocksAnalysis());
  }

  /** This document with further problems among its findings. */
  public Document with(List<Problem> problems) {
    Stream<Finding> located =
        problems.stream()
            .map(
                problem ->
                    source.finding(problem.rule(), locator.apply(problem), problem.message()));
    return new Document(
        source, deployment, Stream.concat(findings.stream(), located).toList(), locator);
  }
}
