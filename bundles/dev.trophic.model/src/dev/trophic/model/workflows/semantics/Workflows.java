package dev.trophic.model.workflows.semantics;

import dev.trophic.model.DeploymentFactory;
import dev.trophic.model.Disjunction;
import dev.trophic.model.Formula;
import dev.trophic.model.semantics.Instance;
import dev.trophic.model.semantics.Parts;
import dev.trophic.model.workflows.Activity;
import dev.trophic.model.workflows.Branch;
import dev.trophic.model.workflows.Call;
import dev.trophic.model.workflows.ChoiceTest;
import dev.trophic.model.workflows.Decision;
import dev.trophic.model.workflows.Expression;
import dev.trophic.model.workflows.Input;
import dev.trophic.model.workflows.Iteration;
import dev.trophic.model.workflows.Offer;
import dev.trophic.model.workflows.Task;
import dev.trophic.model.workflows.Variable;
import dev.trophic.model.workflows.Workflow;
import dev.trophic.model.workflows.WorkflowsPackage;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jdt.annotation.Nullable;

/** Queries on workflows. */
public final class Workflows {
  /** The most steps that one run may take, counting each round of a loop. */
  public static final int MAX_STEPS = 10_000;

  private Workflows() {}

  /** The nearest object of a type that holds another, or is it. */
  public static <T> Optional<T> around(EObject object, Class<T> type) {
    EObject each = object;
    while (each != null && !type.isInstance(each)) {
      each = each.eContainer();
    }
    return Optional.ofNullable(each).map(type::cast);
  }

  /** What declares the target of a link inside a workflow, as in {@code LinkScopes.owner}. */
  public static @Nullable EObject owner(EObject context, EReference link) {
    if (link == WorkflowsPackage.Literals.BOUND__SCENARIO) {
      return EcoreUtil.getRootContainer(context);
    } else if (link != WorkflowsPackage.Literals.CHOICE_TEST__CHOICE) {
      Optional<Workflow> workflow = around(context, Workflow.class);
      return workflow.isPresent() ? workflow.get() : null;
    }
    Variable variable = ((ChoiceTest) context).getVariable();
    if (variable == null || variable.eIsProxy()) {
      return variable;
    }
    Input source = Domains.source(variable);
    return source != null && source.eIsProxy() ? source : Domains.scalar(variable);
  }

  /** The tasks that some step calls, in the order of their declaration. */
  public static List<Task> called(Workflow workflow) {
    Set<Task> called =
        Parts.within(workflow, Call.class).stream().map(Call::getTask).collect(Collectors.toSet());
    return workflow.getTasks().stream().filter(called::contains).toList();
  }

  /**
   * The variables that have a value at a place: the inputs, and the items of the loops around it.
   */
  public static List<Variable> variablesAt(EObject place) {
    List<Variable> variables = new ArrayList<>();
    for (EObject each = place.eContainer(); each != null; each = each.eContainer()) {
      if (each instanceof Iteration loop) {
        variables.add(0, loop.getItem());
      } else if (each instanceof Workflow workflow) {
        variables.addAll(0, workflow.getInputs());
      }
    }
    return variables;
  }

  public static List<Expression> conditions(Decision decision) {
    return decision.getBranches().stream().map(Branch::getCondition).toList();
  }

  /** The steps of a branch, or for the number of branches those after the last {@code else}. */
  public static List<Activity> branch(Decision decision, int index) {
    return index < decision.getBranches().size()
        ? decision.getBranches().get(index).getActivities()
        : decision.getOtherwise();
  }

  /** Such as {@code scaler[2]}. */
  public static String server(Offer offer) {
    return Instance.of(offer.getServer()).name();
  }

  /**
   * The offers that can serve a task: the ordinary ones that are up, or else the first such
   * fallback.
   */
  public static List<Offer> usable(Task task, Predicate<Offer> isUp) {
    List<Offer> up = task.getOffers().stream().filter(isUp).toList();
    List<Offer> ordinary = up.stream().filter(offer -> !offer.isFallback()).toList();
    return ordinary.isEmpty() ? up.stream().limit(1).toList() : ordinary;
  }

  /** New formulas, one for each called task, that hold while something can serve it. */
  public static List<Formula> needs(Workflow workflow) {
    List<Formula> needs = new ArrayList<>();
    for (Task task : called(workflow)) {
      Disjunction any = DeploymentFactory.eINSTANCE.createDisjunction();
      task.getOffers().forEach(offer -> any.getOperands().add(EcoreUtil.copy(offer.getServer())));
      needs.add(any.getOperands().size() == 1 ? any.getOperands().get(0) : any);
    }
    return needs;
  }

  /** The offers of the tasks that a workflow calls. */
  public static Stream<Offer> offers(Workflow workflow) {
    return called(workflow).stream().flatMap(task -> task.getOffers().stream());
  }
}
