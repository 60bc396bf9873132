package dev.trophic.tests.sla;

import com.google.common.collect.Lists;
import dev.trophic.sla.results.SavedCase;
import java.util.ArrayList;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A small random workflow, both as text and as plain functions that share no code with the product.
 * Its servers are six machines in three zones.
 */
final class RandomWorkflow {
  private static final int TASKS = 3;
  private static final List<String> KINDS = List.of("p", "q", "r");

  /** The inputs, and the index of the offer that serves each task, or -1. */
  record Case(boolean flag, int n, int kind, List<Integer> xs, List<Integer> offers) {}

  private record Piece<T>(String text, Function<Case, T> value) {}

  private record Offer(int machine, boolean fallback, Piece<Double> estimate) {}

  private final Random random;
  private final String sequence;
  private final String parallel;
  private final List<List<Offer>> tasks = new ArrayList<>();
  private final Piece<Optional<Double>> body;

  RandomWorkflow(long seed) {
    random = new Random(seed * 7919);
    sequence = pick(List.of("sum", "sum", "minimum", "maximum", "product"));
    parallel = pick(List.of("sum", "minimum", "maximum"));
    for (int task = 0; task < TASKS; task++) {
      int first = random.nextInt(6);
      tasks.add(
          IntStream.range(0, 1 + random.nextInt(3))
              .mapToObj(each -> new Offer((first + each) % 6, random.nextInt(3) == 0, number(2)))
              .toList());
    }
    body = join(List.of(step(2), step(2), call()), sequence);
  }

  String text(String bound) {
    StringBuilder text = new StringBuilder("zone z[3] vm m[6] in z workflow w {\n");
    text.append("input flag boolean input n integer from -1 to 2 input kind one of p, q, r\n");
    text.append("input xs list of 0 to 2 integer from 0 to 1\n");
    text.append("quality q as " + sequence + " parallel " + parallel + "\n");
    for (int task = 0; task < TASKS; task++) {
      text.append("task t" + task + " {\n");
      tasks
          .get(task)
          .forEach(
              offer ->
                  text.append(
                      (offer.fallback() ? "fallback" : "by")
                          + " m["
                          + (offer.machine() + 1)
                          + "] with q "
                          + offer.estimate().text()
                          + "\n"));
      text.append("}\n");
    }
    return text + body.text() + "\nexpect q " + bound + "\n}\n";
  }

  /** The figures of all cases, with up to one zone lost if so asked. */
  DoubleSummaryStatistics figures(boolean failing) {
    List<List<Integer>> lists =
        List.of(
            List.of(),
            List.of(0),
            List.of(1),
            List.of(0, 0),
            List.of(0, 1),
            List.of(1, 0),
            List.of(1, 1));
    DoubleSummaryStatistics figures = new DoubleSummaryStatistics();
    for (int lost = -1; lost < (failing ? 3 : 0); lost++) {
      for (List<Integer> offers : Lists.cartesianProduct(usable(lost))) {
        for (int inputs = 0; inputs < 2 * 4 * 3 * lists.size(); inputs++) {
          body.value()
              .apply(
                  new Case(
                      inputs % 2 == 0,
                      inputs / 2 % 4 - 1,
                      inputs / 8 % 3,
                      lists.get(inputs / 24),
                      offers))
              .ifPresent(figures::accept);
        }
      }
    }
    return figures;
  }

  /** The figure of a case that the product reports, whose bindings must be usable. */
  double figure(SavedCase saved) {
    int lost = saved.failed().isEmpty() ? -1 : saved.failed().get(0).charAt(2) - '1';
    List<Integer> offers = new ArrayList<>();
    for (List<Integer> usable : usable(lost)) {
      List<Offer> all = tasks.get(offers.size());
      String bound = saved.bindings().get("t" + offers.size());
      offers.add(
          usable.stream()
              .filter(
                  each -> bound == null || bound.equals("m[" + (all.get(each).machine() + 1) + "]"))
              .findFirst()
              .orElseThrow());
    }
    Map<String, Object> inputs = saved.inputs();
    List<Integer> xs =
        ((List<?>) inputs.get("xs")).stream().map(each -> ((Number) each).intValue()).toList();
    return body.value()
        .apply(
            new Case(
                (Boolean) inputs.get("flag"),
                ((Number) inputs.get("n")).intValue(),
                KINDS.indexOf(inputs.get("kind")),
                xs,
                offers))
        .orElseThrow();
  }

  private List<List<Integer>> usable(int lost) {
    List<List<Integer>> usable = new ArrayList<>();
    for (List<Offer> offers : tasks) {
      List<Integer> up =
          IntStream.range(0, offers.size())
              .filter(each -> offers.get(each).machine() % 3 != lost)
              .boxed()
              .toList();
      List<Integer> ordinary = up.stream().filter(each -> !offers.get(each).fallback()).toList();
      usable.add(ordinary.isEmpty() ? List.of(up.isEmpty() ? -1 : up.get(0)) : ordinary);
    }
    return usable;
  }

  private Piece<Optional<Double>> step(int depth) {
    if (depth == 0) {
      return call();
    }
    Piece<Optional<Double>> one = step(depth - 1);
    Piece<Optional<Double>> other = step(random.nextInt(depth));
    Piece<Boolean> test = condition(1);
    return switch (random.nextInt(5)) {
      case 0 ->
          new Piece<>(
              "if " + test.text() + " { " + one.text() + " }",
              each -> test.value().apply(each) ? one.value().apply(each) : Optional.empty());
      case 1 ->
          new Piece<>(
              "if " + test.text() + " { " + one.text() + " } else { " + other.text() + " }",
              each -> (test.value().apply(each) ? one : other).value().apply(each));
      case 2 ->
          new Piece<>(
              "repeat n times { " + one.text() + " }",
              each ->
                  join(Collections.nCopies(Math.max(0, each.n()), one), sequence)
                      .value()
                      .apply(each));
      case 3 ->
          new Piece<>(
              "for x" + random.nextInt(1 << 30) + " in xs { " + one.text() + " }",
              each ->
                  join(Collections.nCopies(each.xs().size(), one), sequence).value().apply(each));
      default ->
          new Piece<>(
              "parallel { " + one.text() + " " + other.text() + " }",
              join(List.of(one, other), parallel).value());
    };
  }

  private Piece<Optional<Double>> call() {
    int task = random.nextInt(TASKS);
    return new Piece<>(
        "call t" + task,
        each ->
            Optional.of(each.offers().get(task))
                .filter(offer -> offer >= 0)
                .map(offer -> tasks.get(task).get(offer).estimate().value().apply(each)));
  }

  private static Piece<Optional<Double>> join(
      List<Piece<Optional<Double>>> steps, String combination) {
    BinaryOperator<Double> operator =
        switch (combination) {
          case "sum" -> Double::sum;
          case "minimum" -> Math::min;
          case "maximum" -> Math::max;
          default -> (one, other) -> one * other;
        };
    return new Piece<>(
        steps.stream().map(Piece::text).collect(Collectors.joining("\n")),
        each -> steps.stream().flatMap(step -> step.value().apply(each).stream()).reduce(operator));
  }

  private Piece<Double> number(int depth) {
    double constant = random.nextInt(5);
    if (depth == 0) {
      return pick(
          List.of(
              new Piece<>(String.valueOf(constant), each -> constant),
              new Piece<>("n", each -> (double) each.n()),
              new Piece<>("count of xs", each -> (double) each.xs().size()),
              new Piece<>("maximum of xs", each -> each.xs().contains(1) ? 1.0 : 0.0),
              new Piece<>("sum of xs", each -> (double) Collections.frequency(each.xs(), 1))));
    }
    Piece<Double> one = number(depth - 1);
    Piece<Double> other = number(random.nextInt(depth));
    Piece<Boolean> test = condition(0);
    return pick(
        List.of(
            both("(%s + %s)", one, other, Double::sum),
            both("(%s - %s / 2)", one, other, (left, right) -> left - right / 2),
            both("(%s * %s)", one, other, (left, right) -> left * right),
            both("minimum of (%s, %s)", one, other, Math::min),
            new Piece<>(
                "(" + one.text() + " when " + test.text() + " else " + other.text() + ")",
                each -> (test.value().apply(each) ? one : other).value().apply(each))));
  }

  private Piece<Boolean> condition(int depth) {
    int kind = random.nextInt(3);
    if (depth == 0) {
      return pick(
          List.of(
              new Piece<>("flag", Case::flag),
              new Piece<>("kind is not " + KINDS.get(kind), each -> each.kind() != kind),
              both("%s = %s", number(0), number(0), (left, right) -> left - right == 0),
              both("%s < %s", number(0), number(0), (left, right) -> left < right),
              both("%s >= %s", number(0), number(0), (left, right) -> left >= right)));
    }
    return pick(
        List.of(
            both("%s and not %s", condition(0), condition(0), (left, right) -> left && !right),
            both("%s or %s", condition(0), condition(0), Boolean::logicalOr)));
  }

  private static <T, R> Piece<R> both(
      String format, Piece<T> one, Piece<T> other, BiFunction<T, T, R> operator) {
    return new Piece<>(
        format.formatted(one.text(), other.text()),
        each -> operator.apply(one.value().apply(each), other.value().apply(each)));
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
