package dev.trophic.model.validation;

import static dev.trophic.model.diagnostics.Phrases.quote;

import dev.trophic.model.Part;
import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.model.diagnostics.Problem;
import dev.trophic.model.diagnostics.Rule;
import dev.trophic.model.diagnostics.Suggestions;
import dev.trophic.model.drills.AgentCall;
import dev.trophic.model.drills.Alert;
import dev.trophic.model.drills.ClusterCall;
import dev.trophic.model.drills.Command;
import dev.trophic.model.drills.Connection;
import dev.trophic.model.drills.Control;
import dev.trophic.model.drills.DrillsPackage.Literals;
import dev.trophic.model.drills.Instruction;
import dev.trophic.model.drills.Request;
import dev.trophic.model.drills.Step;
import dev.trophic.model.drills.Template;
import dev.trophic.model.semantics.Names;
import dev.trophic.model.semantics.Placeholders;
import dev.trophic.model.semantics.Replicas;
import dev.trophic.model.semantics.Urls;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EReference;

/** The rules on the steps of a drill: where each can stand, and what its texts may hold. */
record StepRules(Map<String, Part> parts, Consumer<Problem> problems) {
  private static final Pattern SHELL =
      Pattern.compile("(.*[/\\\\])?((ba|da|a|z|k|c|tc|fi)?sh|su)(\\.exe)?");
  private static final Pattern WINDOWS_SHELL =
      Pattern.compile("(?i)(.*[/\\\\])?(cmd|powershell|pwsh)(\\.exe)?");
  private static final Pattern REPLICA = Pattern.compile("(.+)\\[(\\d{1,7})]");

  void check(Step step) {
    (step instanceof ClusterCall call ? ClusterCallRules.fault(call) : misplaced(step))
        .or(
            () ->
                texts(step)
                    .flatMap(text -> Placeholders.in(text).stream())
                    .flatMap(mark -> unknown(mark, step).stream())
                    .findFirst())
        .or(() -> malformed(step))
        .ifPresent(message -> problems.accept(Rule.INVALID_DRILL.at(step, message)));
    if (step instanceof Command command && splicesIntoShell(command.getArguments())) {
      problems.accept(
          Rule.UNSAFE_COMMAND.at(
              step,
              usesRemembered(step)
                  ? "a shell would read ${remembered} as code; pass it as an argument after the shell's line"
                  : "a shell would read ${name} or ${work} as code; in its line, write \"$TROPHIC_NAME\" or \"$TROPHIC_WORK\""));
    }
  }

  /** The problem if a command would not take a certain name as one plain argument. */
  static Optional<Problem> unsafeName(Step step, String name) {
    List<String> arguments = step instanceof Command command ? command.getArguments() : List.of();
    boolean remote = false;
    for (String argument : arguments) {
      boolean option = name.startsWith("-") && argument.startsWith("${name}");
      if (option
          || remote
              && !Names.write(name).equals(name)
              && Placeholders.in(argument).contains(Placeholders.NAME)) {
        String reading = option ? "an option" : "code by the shell behind ssh";
        return Optional.of(
            Rule.UNSAFE_COMMAND.at(
                step,
                "the name "
                    + quote(name)
                    + " would be read as "
                    + reading
                    + "; give it a control of its own, without ${name}"));
      }
      remote |= argument.matches("(.*/)?ssh");
    }
    return Optional.empty();
  }

  private static Optional<String> misplaced(Step step) {
    EReference line = step.eContainmentFeature();
    boolean probe = line == Literals.CONTROL__PROBE || line == Literals.ASSERTION__PROBE;
    if (line == Literals.CONTROL__REMEMBER && !(step instanceof Command)) {
      return Optional.of("'remember' keeps what a command prints; use 'run'");
    } else if (probe && (step instanceof Instruction || step instanceof Template)) {
      return Optional.of("a probe is asked many times; use 'run', 'http', 'tcp' or 'alert'");
    } else if (!probe && (step instanceof Connection || step instanceof Alert)) {
      return Optional.of("'tcp' and 'alert' change nothing, and serve only as probes");
    }
    return step instanceof Template && line != Literals.DRILL__SET_UP
        ? Optional.of("'fill' belongs in 'setup'")
        : Optional.empty();
  }

  static boolean usesRemembered(Step step) {
    return texts(step).anyMatch(text -> Placeholders.in(text).contains(Placeholders.REMEMBERED));
  }

  private static Stream<String> texts(Step step) {
    if (step instanceof AgentCall call) {
      return call.getArguments().stream();
    }
    return step instanceof Command command
        ? command.getArguments().stream()
        : step.eClass().getEAllAttributes().stream()
            .map(step::eGet)
            .filter(String.class::isInstance)
            .map(String.class::cast);
  }

  private Optional<String> unknown(String mark, Step step) {
    String written = "${" + Phrases.printable(mark) + "}";
    if (mark.startsWith(Placeholders.PORT_OF)) {
      return unknownOwner(mark.substring(Placeholders.PORT_OF.length()))
          .map(fault -> "in " + written + ": " + fault);
    } else if (Placeholders.REMEMBERED.equals(mark)) {
      return unless(
          step.eContainmentFeature() == Literals.CONTROL__RESTORE,
          written + " has a value only in a 'restore' line");
    } else if (Placeholders.OWN.contains(mark)) {
      return unless(
          step.eContainer() instanceof Control,
          written + " has a value only in a control; for a port, write ${port:NAME}");
    }
    return unless(
        Placeholders.WORK.equals(mark),
        written
            + " is no placeholder; use name, replica, replicas, quorum, ordinal, port, port:NAME, work or remembered, or write '$${' for a plain '${'");
  }

  private Optional<String> unknownOwner(String name) {
    Matcher replica = REPLICA.matcher(name);
    if (parts.containsKey(name)) {
      return Optional.empty();
    }
    Part part = replica.matches() ? parts.get(replica.group(1)) : null;
    if (part == null) {
      return Optional.of(Suggestions.unknownName(name, parts.keySet()));
    }
    int index = Integer.parseInt(replica.group(2));
    return unless(
        index >= 1 && index <= Replicas.count(part),
        quote(part.getName()) + " has no such replica");
  }

  private static Optional<String> malformed(Step step) {
    if (step instanceof Command command) {
      return unless(!command.getArguments().get(0).isBlank(), "the first text must name a program");
    } else if (step instanceof Connection connection) {
      return unless(
          parse("tcp://" + connection.getAddress())
              .filter(
                  uri ->
                      Urls.port(uri) > 0
                          && !uri.getRawAuthority().contains("@")
                          && uri.getRawPath().isEmpty())
              .isPresent(),
          "write a host, a colon and a port, as in \"localhost:6379\"");
    } else if (step instanceof Alert alert) {
      return notWeb(alert.getServer());
    }
    return step instanceof Request request ? malformed(request) : Optional.empty();
  }

  private static Optional<String> malformed(Request request) {
    Integer status = request.getStatus();
    String method = request.getMethod();
    return notWeb(request.getUrl())
        .or(
            () ->
                unless(
                    status == null || status >= 200 && status <= 599,
                    "use a status from 200 to 599"))
        .or(
            () ->
                unless(
                    method == null || method.matches("GET|HEAD|POST|PUT|PATCH|DELETE|OPTIONS"),
                    "use the method GET, HEAD, POST, PUT, PATCH, DELETE or OPTIONS"));
  }

  private static Optional<String> notWeb(String url) {
    return unless(
        url.matches("(?s)https?://.*") && parse(url).isPresent(),
        "write a URL that begins with http:// or https:// and a host, and has no spaces"
            + (url.contains("@")
                ? "; in a password, write %2F for '/', and likewise for other signs"
                : ""));
  }

  private static Optional<URI> parse(String text) {
    return Urls.parse(Placeholders.fill(text, mark -> Placeholders.NAME.equals(mark) ? "a" : "1"));
  }

  private static Optional<String> unless(boolean sound, String message) {
    return sound ? Optional.empty() : Optional.of(message);
  }

  /** Numbers are harmless in a shell's line. Names and paths are not. */
  private static boolean splicesIntoShell(List<String> arguments) {
    boolean shell = false;
    boolean awaitsLine = false;
    boolean allIsLine = false;
    String previous = "";
    for (String argument : arguments) {
      List<String> marks = Placeholders.in(argument);
      if ((awaitsLine || allIsLine)
          && Stream.of(Placeholders.NAME, Placeholders.WORK, Placeholders.REMEMBERED)
              .anyMatch(marks::contains)) {
        return true;
      }
      awaitsLine =
          awaitsLine
              ? argument.matches("[-+].*") || previous.matches("[-+][A-Za-z]*[oO]")
              : shell && argument.matches("-[A-Za-z]*c[A-Za-z]*|--command");
      previous = argument;
      shell |= SHELL.matcher(argument).matches();
      allIsLine |= WINDOWS_SHELL.matcher(argument).matches();
    }
    return false;
  }
}
