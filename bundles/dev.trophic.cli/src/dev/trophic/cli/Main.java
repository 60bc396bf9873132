package dev.trophic.cli;

import dev.trophic.agent.protocol.RejectedException;
import dev.trophic.analysis.AnalysisException;
import dev.trophic.drill.DrillException;
import dev.trophic.language.TrophicLanguage;
import dev.trophic.model.DeploymentPackage;
import dev.trophic.model.diagnostics.Severity;
import dev.trophic.sla.SlaException;
import dev.trophic.workspace.output.ExportException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ForkJoinTask;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;

/** The {@code trophic} command, which hands over to the others. */
@Command(
    name = "trophic",
    description = "Tells how a cloud deployment will fail.",
    synopsisSubcommandLabel = "COMMAND",
    scope = ScopeType.INHERIT,
    mixinStandardHelpOptions = true,
    versionProvider = Version.class,
    sortOptions = false,
    abbreviateSynopsis = true,
    usageHelpWidth = 100,
    exitCodeListHeading = "%nExit status:%n",
    exitCodeList = {
      "0:Done, and everything held.",
      "1:Something did not hold: an expectation (check), a bound (sla), a drill or its clean-up"
          + " (drill), or the baseline (compare --fail-on-regression).",
      "2:Wrong arguments or bad input."
    })
public final class Main {
  private static final List<Class<?>> COMMANDS =
      List.of(
          AnalyzeCommand.class,
          CheckCommand.class,
          WhatIfCommand.class,
          CutsCommand.class,
          AvailabilityCommand.class,
          CompareCommand.class,
          AdviseCommand.class,
          SweepCommand.class,
          GenerateCommand.class,
          MetricsCommand.class,
          FormatCommand.class,
          ImportCommand.class,
          ExportCommand.class,
          WatchCommand.class,
          DrillCommand.class,
          AgentCommand.class,
          SlaCommand.class,
          IdeCommand.class,
          LspCommand.class,
          CompletionCommand.class);

  /** The failures whose message is for the user. */
  private static final List<Class<? extends RuntimeException>> EXPLAINED =
      List.of(
          RefusedException.class,
          AnalysisException.class,
          DrillException.class,
          ExportException.class,
          RejectedException.class,
          SlaException.class);

  @Option(
      names = "--debug",
      scope = ScopeType.INHERIT,
      description = "Show the stack trace of an internal error.")
  private boolean debug;

  private final Terminal terminal;
  private final StatusLine status;

  private Main(Terminal terminal) {
    this.terminal = terminal;
    status = new StatusLine(terminal);
  }

  public static void main(String[] arguments) {
    configureLibraries();
    System.exit(run(Terminal.system(), arguments));
  }

  /** Turns off what costs time at each start, and is of no use here. */
  static void configureLibraries() {
    System.setProperty("guice_bytecode_gen_option", "DISABLED");
    System.setProperty("guice_include_stack_traces", "OFF");
    System.setProperty("picocli.disable.closures", "true");
    System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
  }

  /** Runs one command, and returns its exit status. */
  public static int run(Terminal terminal, String... arguments) {
    Main main = new Main(terminal);
    CommandLine commandLine = main.parser(arguments);
    commandsFor(arguments).forEach(commandLine::addSubcommand);
    transform(commandLine);
    commandLine
        .setOut(new PrintWriter(terminal.out()))
        .setErr(terminal.err())
        .setColorScheme(
            CommandLine.Help.defaultColorScheme(
                terminal.colour() ? CommandLine.Help.Ansi.ON : CommandLine.Help.Ansi.OFF))
        .setExpandAtFiles(false)
        .setParameterExceptionHandler((mistake, all) -> main.misused(mistake))
        .setExecutionExceptionHandler((failure, command, parsed) -> main.failed(failure));
    OptionValues.registerWith(commandLine);
    try {
      if (arguments.length == 0) {
        commandLine.usage(terminal.err());
        return ExitStatus.REFUSED;
      }
      return commandLine.execute(arguments);
    } catch (VirtualMachineError failure) {
      return main.failed(failure);
    } finally {
      commandLine.getOut().flush();
      terminal.err().flush();
    }
  }

  /** Picocli skips this for commands that are added later. It must follow what they inherit. */
  private static void transform(CommandLine command) {
    CommandSpec spec = command.getCommandSpec();
    Optional.ofNullable(spec.modelTransformer()).ifPresent(each -> each.transform(spec));
    Set.copyOf(command.getSubcommands().values()).forEach(Main::transform);
  }

  /** If a model is named, another core sets up the language meanwhile. */
  private CommandLine parser(String... arguments) {
    if (Stream.of(arguments).noneMatch(each -> each.endsWith(".trophic"))) {
      return new CommandLine(this);
    }
    ForkJoinTask<?> metamodel = ForkJoinTask.adapt(() -> DeploymentPackage.eINSTANCE);
    new Thread(
            () -> {
              metamodel.quietlyInvoke();
              TrophicLanguage.register();
            })
        .start();
    CommandLine parser = new CommandLine(this);
    // Commands use the metamodel too, whose packages two threads cannot initialise at once.
    metamodel.join();
    return parser;
  }

  /** Only the one that is named first, since reading the options of all takes long. */
  private static List<Class<?>> commandsFor(String... arguments) {
    List<Class<?>> named =
        COMMANDS.stream()
            .filter(
                each ->
                    arguments.length > 0
                        && each.getAnnotation(Command.class).name().equals(arguments[0]))
            .toList();
    return named.isEmpty() || named.contains(CompletionCommand.class) ? COMMANDS : named;
  }

  /** The root of a command that is running. */
  static Main of(@Nullable CommandSpec command) {
    return (Main) Objects.requireNonNull(command).root().userObject();
  }

  Terminal terminal() {
    return terminal;
  }

  StatusLine status() {
    return status;
  }

  private int misused(ParameterException mistake) {
    status.report(Severity.ERROR, UsageErrorHandler.explain(mistake));
    status.tell("See '" + mistake.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
    return ExitStatus.REFUSED;
  }

  private int failed(Throwable failure) {
    String message = failure.getMessage();
    if (failure instanceof OutOfMemoryError) {
      message = "out of memory; give Java more, as with TROPHIC_JAVA_OPTIONS=-Xmx8g";
    } else if (EXPLAINED.stream().noneMatch(type -> type.isInstance(failure))) {
      message = "internal error: " + failure + (debug ? "" : "; --debug shows where");
    }
    if (message != null) {
      status.report(Severity.ERROR, message);
    }
    if (debug) {
      failure.printStackTrace(terminal.err());
    }
    return ExitStatus.REFUSED;
  }
}
