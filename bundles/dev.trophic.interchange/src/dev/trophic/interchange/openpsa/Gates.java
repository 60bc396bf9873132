package dev.trophic.interchange.openpsa;

import dev.trophic.interchange.ExportException;
import dev.trophic.model.diagnostics.Phrases;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Builds faults in their simplest form, and each only once. */
final class Gates {
  private static final long MAX_WORK = 10_000_000;

  private record Shape(int least, List<Fault> operands) {}

  private final Map<Shape, Fault> built = new HashMap<>();
  private long work;

  Fault any(List<Fault> operands) {
    return atLeast(1, operands);
  }

  Fault atLeast(int least, List<Fault> operands) {
    work += 1 + operands.size();
    if (work > MAX_WORK) {
      throw new ExportException(
          "a fault tree has no cycles, and unrolled the model passes the limit of "
              + Phrases.number(MAX_WORK)
              + " steps; make its cycles smaller, or do without 'not'");
    }
    int wanted = least - Collections.frequency(operands, Fault.Constant.ALWAYS);
    List<Fault> open = operands.stream().filter(each -> !(each instanceof Fault.Constant)).toList();
    if (wanted <= 0 || wanted > open.size()) {
      return wanted <= 0 ? Fault.Constant.ALWAYS : Fault.Constant.NEVER;
    }
    List<Fault> distinct = open.stream().distinct().toList();
    if (distinct.size() == 1) {
      return distinct.get(0);
    }
    Shape shape = new Shape(wanted, open);
    if (wanted == 1 || wanted == open.size()) {
      shape = new Shape(wanted == 1 ? 1 : distinct.size(), distinct);
    } else if (distinct.size() < open.size()) {
      return withoutRepeats(wanted, open);
    }
    return built.computeIfAbsent(shape, key -> new Fault.Gate(key.least(), key.operands()));
  }

  static Fault not(Fault operand) {
    if (operand instanceof Fault.Constant) {
      return operand == Fault.Constant.NEVER ? Fault.Constant.ALWAYS : Fault.Constant.NEVER;
    }
    return operand instanceof Fault.Not not ? not.operand() : new Fault.Not(operand);
  }

  /** The format lists an operand once, so one that counts several times is decided first. */
  private Fault withoutRepeats(int least, List<Fault> operands) {
    Shape shape = new Shape(least, operands);
    Fault known = built.get(shape);
    if (known == null) {
      Set<Fault> seen = new HashSet<>();
      Fault repeated = operands.stream().filter(each -> !seen.add(each)).findFirst().orElseThrow();
      List<Fault> rest = operands.stream().filter(each -> !each.equals(repeated)).toList();
      Fault others = atLeast(least - (operands.size() - rest.size()), rest);
      known = any(List.of(atLeast(2, List.of(repeated, others)), atLeast(least, rest)));
      built.put(shape, known);
    }
    return known;
  }
}
