package dev.trophic.tests.reference;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A formula, as the reference understands it. */
sealed interface Term {
  boolean holds(Predicate<String> isUp);

  String text();

  /** The names that it reads. */
  Stream<String> names();

  /** Those of them that stand under no {@code not}. */
  default Stream<String> required() {
    return names();
  }

  /** A name, with or without an index. */
  record Name(String text) implements Term {
    @Override
    public boolean holds(Predicate<String> isUp) {
      return isUp.test(text);
    }

    @Override
    public Stream<String> names() {
      return Stream.of(text);
    }
  }

  /** A negation. */
  record Not(Term operand) implements Term {
    @Override
    public boolean holds(Predicate<String> isUp) {
      return !operand.holds(isUp);
    }

    @Override
    public String text() {
      return "not " + operand.text();
    }

    @Override
    public Stream<String> names() {
      return operand.names();
    }

    @Override
    public Stream<String> required() {
      return Stream.empty();
    }
  }

  /** Any of {@code and}, {@code or} and {@code k of}. */
  record AtLeast(int count, List<Term> operands, String text) implements Term {
    @Override
    public boolean holds(Predicate<String> isUp) {
      return operands.stream().filter(operand -> operand.holds(isUp)).count() >= count;
    }

    @Override
    public Stream<String> names() {
      return operands.stream().flatMap(Term::names);
    }

    @Override
    public Stream<String> required() {
      return operands.stream().flatMap(Term::required);
    }
  }
}
