package dev.trophic.engine.circuit;

import dev.trophic.engine.NaturalOrder;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Callers know nodes by name. The algorithms number them from 0, in the order of declaration. */
public final class Names {
  private final List<String> names = new ArrayList<>();
  private final Map<String, Integer> numbers = new LinkedHashMap<>();

  public int add(String name) {
    if (numbers.putIfAbsent(Objects.requireNonNull(name), names.size()) != null) {
      throw new IllegalArgumentException("'" + name + "' is declared twice");
    }
    names.add(name);
    return names.size() - 1;
  }

  public Names copy() {
    Names copy = new Names();
    copy.names.addAll(names);
    copy.numbers.putAll(numbers);
    return copy;
  }

  public int size() {
    return names.size();
  }

  public Set<String> all() {
    return Collections.unmodifiableSet(numbers.keySet());
  }

  public int number(String name) {
    Integer node = numbers.get(name);
    if (node == null) {
      throw new IllegalArgumentException("there is no node '" + name + "'");
    }
    return node;
  }

  /** The number of a node that must be one of the components. */
  public int component(String name, BitSet components) {
    int node = number(name);
    if (!components.get(node)) {
      throw new IllegalArgumentException("'" + name + "' is derived, and cannot fail by itself");
    }
    return node;
  }

  /** The numbers of some nodes, each once and by name, in whatever order they are given. */
  public List<Integer> numbers(Collection<String> nodes) {
    return nodes.stream().distinct().sorted(NaturalOrder::compare).map(this::number).toList();
  }

  public String of(int node) {
    return names.get(node);
  }

  public List<String> of(List<Integer> nodes) {
    return nodes.stream().map(names::get).toList();
  }

  public Comparator<Integer> order() {
    return Comparator.comparing(names::get, NaturalOrder::compare);
  }
}
