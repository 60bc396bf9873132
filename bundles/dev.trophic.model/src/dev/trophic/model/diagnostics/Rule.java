package dev.trophic.model.diagnostics;

import dev.trophic.model.DeploymentPackage;
import dev.trophic.model.NamedElement;
import java.util.Locale;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;

/** Everything that Trophic reports about a model. The codes are a public contract. */
public enum Rule {
  UNREADABLE_FILE(Severity.ERROR, "A file must exist, and be UTF-8 text in a known format."),
  TOO_LARGE(Severity.ERROR, "A model must keep within the stated limits."),
  SYNTAX(Severity.ERROR, "The text must follow the grammar."),
  INVALID_MANIFEST(Severity.ERROR, "A Compose or Kubernetes file follows its specification."),
  REPEATED_CLAUSE(Severity.ERROR, "A declaration has each clause at most once."),
  INVALID_NAME(Severity.ERROR, "A name with other characters than the usual needs double quotes."),
  INVALID_NUMBER(Severity.ERROR, "Replica counts and weights are positive whole numbers."),
  INVALID_DURATION(Severity.ERROR, "A duration is a positive number and a unit."),
  INVALID_TEXT(Severity.ERROR, "Text is in double quotes, on one line."),
  INVALID_INCLUDE(
      Severity.ERROR,
      "An include names another .trophic file by a relative path, and makes no circle."),
  UNKNOWN_NAME(Severity.ERROR, "A name must be declared in one of the model's files."),
  DUPLICATE_NAME(Severity.ERROR, "A name is declared only once."),
  EMPTY_MODEL(Severity.ERROR, "A model declares at least one component."),
  HOSTING_CYCLE(Severity.ERROR, "Nothing hosts itself, however indirectly."),
  MISSING_HOST(Severity.ERROR, "In a model with hosts, each service and platform has one."),
  SEVERAL_HOSTS(Severity.ERROR, "An unreplicated component has one host, or any of several."),
  INVALID_HOST(Severity.ERROR, "A journey or condition hosts nothing."),
  INVALID_PLACEMENT(
      Severity.ERROR,
      "Rules for a scheduler go with 'among', and name domains that its hosts have."),
  INVALID_LOAD(Severity.ERROR, "A load goes with a capacity, and both are positive."),
  INVALID_RECOVERY(
      Severity.ERROR, "A failover has replicas, a move has 'among', and a start needs no 'not'."),
  QUORUM_OUT_OF_RANGE(Severity.ERROR, "A quorum lies between 1 and the number of replicas."),
  THRESHOLD_OUT_OF_RANGE(Severity.ERROR, "In 'k of', k lies between 1 and the number of choices."),
  REPLICA_OUT_OF_RANGE(Severity.ERROR, "An index names a replica that exists."),
  INVALID_JOURNEY(Severity.ERROR, "A journey or condition has a formula, and no 'not' in it."),
  JOURNEY_CYCLE(Severity.ERROR, "Journeys and conditions form no cycle among themselves."),
  INVALID_TYPE(Severity.ERROR, "A component's type is of its own kind."),
  MISMATCHED_PORT(Severity.ERROR, "A use joins the ports that its relationship names."),
  UNMET_DEMAND(Severity.ERROR, "A host offers all that its guests demand."),
  EMPTY_SELECTOR(Severity.ERROR, "A selector, and each word in it, selects something."),
  INVALID_EXPECTATION(Severity.ERROR, "An expectation's number lies in its range."),
  INVALID_ASSUMPTION(
      Severity.ERROR, "An assumption says something, and does not contradict itself."),
  INVALID_DRILL(Severity.ERROR, "A drill's steps can be run, and each fault can be undone."),
  INVALID_DATA_MODEL(Severity.ERROR, "A data model's Java names, paths and constraints fit."),
  UNSAFE_COMMAND(Severity.ERROR, "A name reaches a program as one argument, and never as code."),
  INVALID_WORKFLOW(Severity.ERROR, "A workflow's inputs have values, and its tasks can be served."),
  INVALID_EXPRESSION(
      Severity.ERROR, "An expression has a value, of the type that its place needs."),
  UNMET_EXPECTATION(Severity.ERROR, "The deployment does what its scenarios and workflows expect."),
  UNDECIDED_EXPECTATION(Severity.ERROR, "An expectation that cannot be decided does not pass."),
  DOWN_AT_START(Severity.WARNING, "Everything is up before anything has failed."),
  PENDING_REPLICA(Severity.WARNING, "Each replica finds a host that its rules allow."),
  START_CIRCLE(Severity.WARNING, "Once everything has stopped, it can all start again."),
  IDLE_HOST(Severity.WARNING, "A host hosts something, or is used."),
  SHARED_HOST(Severity.WARNING, "A quorum of replicas outlives any one host or zone."),
  MIXED_MTTF(Severity.WARNING, "Either all injected components have an mttf, or none has."),
  VACUOUS_EXPECTATION(Severity.WARNING, "An expectation has the figures that could make it fail."),
  DIFFERS_FROM_MANIFEST(
      Severity.WARNING,
      "An imported component has the replicas, hosts, rules and room that its manifests have, and is not in doubt."),
  OPEN_QUESTION(Severity.WARNING, "The model answers what its import could not settle."),
  UNUSED_TASK(Severity.WARNING, "A workflow calls each of its tasks."),
  MISSING_ESTIMATE(Severity.WARNING, "The offers for a task estimate the same qualities."),
  UNBOUND_PORT(Severity.WARNING, "A use binds each mandatory port."),
  UNTYPED_USE(Severity.WARNING, "One relationship fits a use between typed components."),
  LOCAL_PORT_ACROSS_HOSTS(Severity.WARNING, "Both ends of a local port are on one machine."),
  WEAKENED_CONSTRAINT(Severity.WARNING, "A constraint that moves still shows each violation."),
  STRENGTHENED_CONSTRAINT(Severity.WARNING, "A constraint that moves forbids nothing more."),
  MISSING_FAULT_FILE(Severity.WARNING, "The script or the plug-in of a fault exists."),
  STORED_CREDENTIALS(Severity.WARNING, "A model holds no login, password or key."),
  IGNORED_INPUT(Severity.WARNING, "All that an imported file says has a meaning in its format."),
  DOUBTFUL_MANIFEST(Severity.WARNING, "A manifest has all that it refers to, and says it once."),
  DRILL_DISAGREES(Severity.WARNING, "The model says what the last drill has measured."),
  DAMAGED_HISTORY(Severity.WARNING, "Each line of a drill history can be read."),
  IDLE_REPLICA(Severity.INFO, "Each replica of a host hosts something."),
  REGRESSION(
      Severity.WARNING, "A design is no less resilient than the one that it is compared with."),
  SINGLE_POINT_OF_FAILURE(Severity.INFO, "This component alone takes down something observed.");

  private final Severity severity;
  private final String summary;

  Rule(Severity severity, String summary) {
    this.severity = severity;
    this.summary = summary;
  }

  /** Such as {@code unknown-name}. */
  public String code() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  public Severity severity() {
    return severity;
  }

  public String summary() {
    return summary;
  }

  /** Whether a model that breaks this rule cannot be analysed. */
  public boolean blocksAnalysis() {
    return severity == Severity.ERROR && this != UNMET_EXPECTATION && this != UNDECIDED_EXPECTATION;
  }

  /** A problem with a whole object. */
  public Problem at(EObject subject, String message) {
    return new Problem(this, message, subject, null);
  }

  /** A problem with one feature of an object. */
  public Problem at(EObject subject, EStructuralFeature feature, String message) {
    return new Problem(this, message, subject, feature);
  }

  /** A problem that is shown on the name of a declaration. */
  public Problem atName(NamedElement subject, String message) {
    return at(subject, DeploymentPackage.Literals.NAMED_ELEMENT__NAME, message);
  }
}
