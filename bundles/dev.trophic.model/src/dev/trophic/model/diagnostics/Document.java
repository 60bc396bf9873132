package dev.trophic.model.diagnostics;

import dev.trophic.model.Deployment;
import dev.trophic.model.DeploymentFactory;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A model together with the files that it was read from.
 *
 * @param sources the files
 * @param deployment possibly partial, unless the document {@link #isAnalysable}
 * @param findings what is wrong with its syntax, names and structure
 * @param locator finds a problem's objects in the text or, for manifests, in another of their files
 */
public record Document(
    SourceSet sources,
    Deployment deployment,
    List<Finding> findings,
    Function<Problem, Finding> locator) {
  private static final Comparator<Finding> IN_TEXT_ORDER =
      Comparator.comparing(Finding::file).thenComparingInt(finding -> finding.span().offset());

  public Document {
    findings = findings.stream().distinct().sorted(IN_TEXT_ORDER).toList();
  }

  /** A model that is all in one text. */
  public static Document of(
      SourceText source,
      Deployment deployment,
      List<Finding> findings,
      Function<Problem, Span> spans) {
    return new Document(
        SourceSet.of(source),
        deployment,
        findings,
        problem -> source.finding(problem.rule(), spans.apply(problem), problem.message()));
  }

  /** A text from which no model could be read. */
  public static Document refused(SourceText source, List<Finding> reasons) {
    return of(
        source, DeploymentFactory.eINSTANCE.createDeployment(), reasons, problem -> Span.START);
  }

  public static Document refused(SourceText source, Rule rule, Span span, String message) {
    return refused(source, List.of(source.finding(rule, span, message)));
  }

  /** The file that the user has named or opened. */
  public SourceText source() {
    return sources.own();
  }

  /** The text in which all spans lie: that of {@link #source}, and then the other files. */
  public String text() {
    return sources.text();
  }

  /** The first finding that keeps the model from being analysed. */
  public Optional<Finding> blocker() {
    return findings.stream().filter(finding -> finding.rule().blocksAnalysis()).findFirst();
  }

  public boolean isAnalysable() {
    return blocker().isEmpty();
  }

  /** This document with further problems among its findings. */
  public Document with(List<Problem> problems) {
    Stream<Finding> all = Stream.concat(findings.stream(), problems.stream().map(locator));
    return new Document(sources, deployment, all.toList(), locator);
  }
}
