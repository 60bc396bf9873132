package dev.trophic.model.workflows.semantics;

import static java.util.Objects.requireNonNull;

import dev.trophic.model.semantics.Parts;
import dev.trophic.model.workflows.Input;
import dev.trophic.model.workflows.Item;
import dev.trophic.model.workflows.Iteration;
import dev.trophic.model.workflows.Loop;
import dev.trophic.model.workflows.Variable;
import dev.trophic.model.workflows.Workflow;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Gives variables their values. Immutable. */
public record Valuation(Map<Variable, Value> values) {
  /** Gives each variable of a workflow all values that it can take. */
  public static Valuation widest(Workflow workflow) {
    Map<Variable, Value> values = new HashMap<>();
    workflow.getInputs().forEach(input -> values.put(input, Domains.all(input)));
    for (Item item : Parts.within(workflow, Item.class)) {
      values.put(item, Value.of(Domains.range(item)));
    }
    return new Valuation(values);
  }

  public static Valuation of(Workflow workflow, Function<Input, Value> value) {
    return new Valuation(
        workflow.getInputs().stream().collect(Collectors.toMap(Variable.class::cast, value)));
  }

  public Value get(Variable variable) {
    return requireNonNull(values.get(variable));
  }

  public Valuation with(Variable variable, Value value) {
    Map<Variable, Value> changed = new HashMap<>(values);
    changed.put(variable, value);
    return new Valuation(changed);
  }

  /** Inside one round of a loop, counted from 0. */
  public Valuation in(Loop loop, int round) {
    return loop instanceof Iteration each
        ? with(each.getItem(), Value.of(get(each.getList()).items().get(round)))
        : this;
  }
}
