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
import java.lang.instrument.Instrumentation;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;

/** One agent, from its start to its revocation. Requests take turns. */
public final class Agent {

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
    Options given = Options.read(options);
    SocketFolder folder = SocketFolder.open(given.folder());
    if (folder.isListening(ProcessHandle.current().pid())) {
      return;
    }
    Agent agent = new Agent(new Weaver(instrumentation), new ControlSocket(folder));
    given.detectors().ifPresent(plan -> agent.ledger.open(new Detection(Ledger.freshUid(), plan)));
    agent.socket.serve(agent::answer);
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
