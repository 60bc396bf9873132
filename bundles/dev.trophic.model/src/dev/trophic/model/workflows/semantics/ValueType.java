package dev.trophic.model.workflows.semantics;

import dev.trophic.model.workflows.AllOf;
import dev.trophic.model.workflows.AnyOf;
import dev.trophic.model.workflows.Argument;
import dev.trophic.model.workflows.Branch;
import dev.trophic.model.workflows.ChoiceDomain;
import dev.trophic.model.workflows.ChoiceTest;
import dev.trophic.model.workflows.Expression;
import dev.trophic.model.workflows.Not;
import dev.trophic.model.workflows.NumberDomain;
import dev.trophic.model.workflows.NumberTest;
import dev.trophic.model.workflows.Variable;
import dev.trophic.model.workflows.VariableValue;
import dev.trophic.model.workflows.WorkflowsPackage;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;

/** The types of expressions. */
public enum ValueType {
  NUMBER("a number"),
  TRUTH("a condition"),
  CHOICE("a choice"),
  LIST("a list");

  private final String noun;

  ValueType(String noun) {
    this.noun = noun;
  }

  /** Empty if it rests on an unknown name. */
  public static Optional<ValueType> of(Expression expression) {
    if (expression instanceof VariableValue use) {
      return Optional.ofNullable(use.getVariable()).flatMap(ValueType::of);
    }
    boolean condition =
        expression instanceof ChoiceTest
            || expression instanceof NumberTest
            || takesConditions(expression);
    return Optional.of(condition ? TRUTH : NUMBER);
  }

  /** Empty if it rests on an unknown name. */
  public static Optional<ValueType> of(Variable variable) {
    return Domains.isList(variable) ? Optional.of(LIST) : ofItems(variable);
  }

  /** The type of a variable or, for a list, of its items. */
  public static Optional<ValueType> ofItems(Variable variable) {
    return Optional.ofNullable(Domains.scalar(variable))
        .map(
            domain ->
                domain instanceof NumberDomain
                    ? NUMBER
                    : domain instanceof ChoiceDomain ? CHOICE : TRUTH);
  }

  /** What the place of an expression calls for. An argument can be of any type. */
  public static Optional<ValueType> wanted(Expression expression) {
    EObject place = expression.eContainer();
    boolean condition =
        place instanceof Branch
            || takesConditions(place)
            || expression.eContainingFeature() == WorkflowsPackage.Literals.CONDITIONAL__CONDITIONS;
    return place instanceof Argument ? Optional.empty() : Optional.of(condition ? TRUTH : NUMBER);
  }

  private static boolean takesConditions(EObject operation) {
    return operation instanceof Not || operation instanceof AllOf || operation instanceof AnyOf;
  }

  /** Such as "a number". */
  public String noun() {
    return noun;
  }
}
