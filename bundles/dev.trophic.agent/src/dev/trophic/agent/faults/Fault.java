package dev.trophic.agent.faults;

import dev.trophic.agent.protocol.ErrorCode;
import dev.trophic.agent.protocol.Message;
import dev.trophic.agent.protocol.RejectedException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An experiment as its user describes it. Only one whose flags are all in order can be made. */
public final class Fault {
  static final Flag COUNT = new Flag("effect-count", "N", "Hit at most this many calls.");
  static final Flag PERCENT =
      new Flag("effect-percent", "P", "Hit this many of every hundred matching calls.");
  static final Flag TIMEOUT = new Flag("timeout", "SECONDS", "End the experiment after this long.");
  static final List<Flag> LIMITS = List.of(COUNT, PERCENT, TIMEOUT);

  private static final Duration LONGEST_UNTIMED_PRESSURE = Duration.ofMinutes(5);

  private final Target target;
  private final Action action;
  private final Flags flags;

  /**
   * Reads the descriptor of a plug-in, but runs no code of that or of a script.
   *
   * @param folder where the relative paths among the flags begin
   * @throws RejectedException which says what is wrong
   */
  public Fault(String target, String action, Map<String, String> flags, Path folder) {
    this.flags = new Flags(FileFlags.resolve(flags, folder));
    this.target =
        Catalogue.find(
            Catalogue.targets(this.flags.optional(FileFlags.PLUGIN).map(Path::of)),
            "target",
            target);
    this.action = actionOn(this.target, action);
    List<Flag> taken = flagsOf(this.target, this.action);
    for (String name : this.flags.values().keySet()) {
      if (!name.equals(FileFlags.PLUGIN.name())
          && taken.stream().noneMatch(flag -> flag.name().equals(name))) {
        String known = taken.stream().map(Flag::toString).collect(Collectors.joining(", "));
        throw ErrorCode.ILLEGAL_PARAMETER.reject(
            target + " " + action + " takes " + known + ", but no --" + name);
      }
    }
    timeout();
    injection();
  }

  private static Action actionOn(Target target, String word) {
    List<Action> own = target.actions();
    if (own.stream().noneMatch(each -> each.isCalled(word))) {
      for (Target other : Catalogue.TARGETS) {
        for (Action action : other.actions()) {
          if (action.isCalled(word) && !Catalogue.ON_ANY_CALL.contains(action)) {
            throw ErrorCode.UNSUPPORTED.reject(action.name() + " needs the target " + other.name());
          }
        }
      }
    }
    return Catalogue.find(own, "action", word);
  }

  /** From words as on a command line, such as {@code servlet delay --time=3000 --method post}. */
  public static Fault parse(List<String> words, Path folder) {
    FaultWords read = FaultWords.read(words, FaultWords.targets(words, folder));
    read.awaited()
        .ifPresent(
            flag -> {
              throw ErrorCode.MISSING_PARAMETER.reject("--" + flag + " lacks its value");
            });
    if (read.names().size() != 2) {
      throw ErrorCode.ILLEGAL_PARAMETER.reject(
          "write a target, an action and flags, each a text of its own, as in \"servlet\" \"delay\" \"--time=3000\"");
    }
    return new Fault(read.names().get(0), read.names().get(1), read.flags(), folder);
  }

  public static Fault of(Message message) {
    return new Fault(
        message.text("target"),
        message.text("action"),
        message.message("flags").texts(),
        Path.of(""));
  }

  public Message toMessage() {
    return new Message()
        .with("target", target.name())
        .with("action", action.name())
        .with("flags", Message.of(flags.values()));
  }

  /** The flags that an action takes on a target. */
  public static List<Flag> flagsOf(Target target, Action action) {
    Stream<List<Flag>> groups =
        action instanceof Action.Pressure
            ? Stream.of(action.flags(), List.of(TIMEOUT))
            : Stream.of(target.flags(), action.flags(), LIMITS);
    return groups.flatMap(List::stream).toList();
  }

  /** A fresh one, which has not started. */
  public FaultInjection injection() {
    if (action instanceof Action.OnCalls onCalls) {
      CallSelector selector = target.selector(flags);
      return new CallInjection(selector, onCalls.effects(flags, selector), flags);
    }
    return new PressureInjection(((Action.Pressure) action).loads(flags));
  }

  public Optional<Duration> timeout() {
    Optional<Duration> given = flags.number(TIMEOUT, 1, Integer.MAX_VALUE).map(Duration::ofSeconds);
    return action instanceof Action.Pressure
        ? given.or(() -> Optional.of(LONGEST_UNTIMED_PRESSURE))
        : given;
  }

  /** Whether both have one target, one action and the same matchers. */
  public boolean duplicates(Fault other) {
    return target.name().equals(other.target.name())
        && action.name().equals(other.action.name())
        && target.flags().stream().allMatch(flag -> matcher(flag).equals(other.matcher(flag)));
  }

  private Optional<String> matcher(Flag flag) {
    return flags.optional(flag).map(value -> target.normal(flag, value));
  }

  public Target target() {
    return target;
  }

  public Action action() {
    return action;
  }

  public Flags flags() {
    return flags;
  }

  @Override
  public String toString() {
    return (target.name() + " " + action.name() + " " + flags).strip();
  }
}
