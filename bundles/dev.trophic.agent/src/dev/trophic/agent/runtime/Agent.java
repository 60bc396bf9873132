package dev.trophic.agent.runtime;

import dev.trophic.agent.detectors.Plan;
import dev.trophic.agent.faults.Fault;
import dev.trophic.agent.protocol.Code;
import dev.trophic.agent.protocol.Message;
import dev.trophic.agent.protocol.Rejection;
import dev.trophic.agent.protocol.Replies;
import dev.trophic.agent.protocol.SocketFolder;
import dev.trophic.agent.protocol.Verb;
import dev.trophic.agent.weave.Weaver;
import java.io.IOException;
import java.io.InputStream;
import java.lang.instrument.Instrumentation;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;

/** One agent, from its start to its revocation. Requests take turns. */
public final class Agent {
  private static final String FOLDER = "folder";
  private static final String DETECTORS = "detectors";

  private final String uid = Ledger.freshUid();
  private final Instant started = Instant.now();
  private final Ledger ledger;
  private final ControlSocket socket;
  private boolean revoked;

  private Agent(Weaver weaver, ControlSocket socket) {
    this.ledger = new Ledger(weaver);
    this.socket = socket;
  }

  /**
   * What {@link dev.trophic.agent.Launcher} calls. It does nothing where an agent already listens.
   *
   * @param options such as {@code folder=DIR,detectors=FILE}
   */
  public static void start(String options, Instrumentation instrumentation)
      throws IOException, IllegalAccessException {
    Map<String, Path> paths = parse(options);
    SocketFolder folder = SocketFolder.open(Optional.ofNullable(paths.get(FOLDER)));
    if (ControlSocket.isTaken(folder)) {
      return;
    }
    Optional<Plan> plan = read(paths.get(DETECTORS));
    Agent agent = new Agent(new Weaver(instrumentation), new ControlSocket(folder));
    plan.ifPresent(detectors -> agent.ledger.open(new Detection(Ledger.freshUid(), detectors)));
    agent.socket.serve(agent::answer);
  }

  private static Map<String, Path> parse(String options) {
    Map<String, Path> paths = new HashMap<>();
    for (String option : options.isEmpty() ? new String[0] : options.split(",(?=\\w+=)")) {
      String[] pair = option.split("=", 2);
      if (pair.length < 2 || !Set.of(FOLDER, DETECTORS).contains(pair[0])) {
        throw new Rejection(
            Code.ILLEGAL_PARAMETER,
            "the options are folder=DIR and detectors=FILE, not '" + option + "'");
      }
      paths.put(pair[0], Path.of(pair[1]));
    }
    return paths;
  }

  private static Optional<Plan> read(@Nullable Path file) {
    if (file == null) {
      return Optional.empty();
    }
    try (InputStream in = Files.newInputStream(file)) {
      return Optional.of(Plan.of(Message.read(in)));
    } catch (IOException | Rejection failure) {
      throw new Rejection(
          Code.ILLEGAL_PARAMETER, "cannot read the detectors in " + file + ": " + failure);
    }
  }

  private synchronized Message answer(Message request) {
    if (revoked) {
      throw new Rejection(Code.UNREACHABLE, "the agent has been revoked");
    }
    return switch (Verb.of(request)) {
      case STATUS -> Replies.success(status());
      case CREATE -> open(new Experiment(uid(request), Fault.of(request.message("fault"))));
      case DETECT -> open(new Detection(uid(request), Plan.of(request.message("plan"))));
      case DESTROY -> Replies.success(ledger.destroy(request.text("uid")));
      case REVOKE -> revoke();
    };
  }

  private static String uid(Message request) {
    return request.optional("uid").orElseGet(Ledger::freshUid);
  }

  private Message open(Entry entry) {
    return Replies.success(entry.uid())
        .with(Replies.WARNING, ledger.open(entry).optional("Warning"));
  }

  private List<Message> status() {
    Message own =
        new Message()
            .with("Uid", uid)
            .with("Type", "prepare")
            .with("ProgramType", "jvm")
            .with("Pid", Long.toString(ProcessHandle.current().pid()))
            .with("Status", "Running")
            .with("Error", "")
            .with("CreateTime", started.toString())
            .with("UpdateTime", started.toString());
    return Stream.concat(Stream.of(own), ledger.records().stream()).toList();
  }

  private Message revoke() {
    revoked = true;
    ledger.close();
    socket.close();
    return Replies.success("success");
  }
}
