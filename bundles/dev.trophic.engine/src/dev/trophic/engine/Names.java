package dev.trophic.engine;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Callers know nodes by name. The algorithms number them from 0, in the order of declaration. */
final class Names {
  private final List<String> names = new ArrayList<>();
  private final Map<String, Integer> numbers = new LinkedHashMap<>();

  int add(String name) {
    if (numbers.putIfAbsent(Objects.requireNonNull(name), names.size()) != null) {
      throw new IllegalArgumentException("'" + name + "' is declared twice");
    }
    names.add(name);
    return names.size() - 1;
  }

  Names copy() {
    Names copy = new Names();
    names.forEach(copy::add);
    return copy;
  }

  int size() {
    return names.size();
  }

  Set<String> all() {
    return Collections.unmodifiableSet(numbers.keySet());
  }

  int number(String name) {
    Integer node = numbers.get(name);
    if (node == null) {
      throw new IllegalArgumentException("there is no node '" + name + "'");
    }
    return node;
  }

  /** The numbers of some nodes, each once and by name, in whatever order they are given. */
  List<Integer> numbers(Collection<String> nodes) {
    return nodes.stream().distinct().sorted(NaturalOrder::compare).map(this::number).toList();
  }

  String of(int node) {
    return names.get(node);
  }

  List<String> of(List<Integer> nodes) {
    return nodes.stream().map(names::get).toList();
  }

  Comparator<Integer> order() {
    return Comparator.comparing(names::get, NaturalOrder::compare);
  }
}
