package dev.trophic.agent.control;

import dev.trophic.agent.protocol.Code;
import dev.trophic.agent.protocol.Rejection;
import dev.trophic.agent.protocol.SocketFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The agents that listen in one folder. It keeps no state: each agent knows its own. */
public final class Agents {
  private final SocketFolder folder;

  /**
   * @param folder where they listen, if not in this user's usual folder
   */
  public Agents(Optional<Path> folder) {
    this.folder = SocketFolder.open(folder);
  }

  /** The JVM whose main class, jar or arguments contain a text. */
  public static long pidOf(String text) {
    requireJdk();
    return Attachment.find(text);
  }

  /** The jar for {@code -javaagent}. */
  public Path jar() {
    return AgentJar.in(folder);
  }

  /** The agent of a JVM, which is attached if there is none. */
  public RemoteAgent prepare(long pid) {
    return find(pid).orElseGet(() -> attach(pid));
  }

  private RemoteAgent attach(long pid) {
    requireJdk();
    Attachment.load(pid, folder);
    return find(pid)
        .orElseThrow(
            () ->
                new Rejection(
                    Code.UNREACHABLE,
                    "the agent did not start; the standard error of process " + pid + " says why"));
  }

  private static void requireJdk() {
    if (ModuleLayer.boot().findModule("jdk.attach").isEmpty()) {
      throw new Rejection(Code.UNSUPPORTED, "attaching needs a JDK, with its module jdk.attach");
    }
  }

  public Optional<RemoteAgent> find(long pid) {
    return Optional.of(new RemoteAgent(pid, folder.socket(pid))).filter(RemoteAgent::isListening);
  }

  /** All that listen. It clears away the sockets of killed JVMs. */
  public List<RemoteAgent> all() {
    try {
      List<RemoteAgent> agents = new ArrayList<>();
      for (long pid : folder.pids()) {
        Optional<RemoteAgent> agent = find(pid);
        agent.ifPresent(agents::add);
        if (agent.isEmpty() && ProcessHandle.of(pid).isEmpty()) {
          Files.deleteIfExists(folder.socket(pid));
        }
      }
      return agents;
    } catch (IOException failure) {
      throw new Rejection(Code.UNREACHABLE, "cannot list the agents: " + failure);
    }
  }
}
