package dev.trophic.agent.control;

import com.sun.tools.attach.AgentInitializationException;
import com.sun.tools.attach.AgentLoadException;
import com.sun.tools.attach.AttachNotSupportedException;
import com.sun.tools.attach.VirtualMachine;
import com.sun.tools.attach.VirtualMachineDescriptor;
import dev.trophic.agent.protocol.Code;
import dev.trophic.agent.protocol.Rejection;
import dev.trophic.agent.protocol.SocketFolder;
import java.io.IOException;
import java.util.List;

/** Loads the agent into a running JVM, through the JDK's attach mechanism. */
final class Attachment {
  private Attachment() {}

  /** The JVM whose main class, jar or arguments contain a text. */
  static long find(String text) {
    List<Long> pids =
        VirtualMachine.list().stream()
            .filter(jvm -> jvm.displayName().contains(text))
            .map(jvm -> Long.valueOf(jvm.id()))
            .filter(pid -> pid != ProcessHandle.current().pid())
            .sorted()
            .toList();
    if (pids.size() == 1) {
      return pids.get(0);
    }
    throw pids.isEmpty()
        ? new Rejection(Code.NO_SUCH_PROCESS, "no JVM has '" + text + "' in its command")
        : new Rejection(
            Code.SEVERAL_PROCESSES,
            "the JVMs " + pids + " all have '" + text + "' in their command; choose with --pid");
  }

  static void load(long pid, SocketFolder folder) {
    VirtualMachineDescriptor descriptor = describe(pid);
    try {
      VirtualMachine jvm = VirtualMachine.attach(descriptor);
      try {
        jvm.loadAgent(AgentJar.in(folder).toString(), "folder=" + folder.path());
      } finally {
        jvm.detach();
      }
    } catch (AttachNotSupportedException
        | AgentLoadException
        | AgentInitializationException
        | IOException failure) {
      throw new Rejection(
          Code.UNREACHABLE, "cannot attach to process " + pid + ": " + failure.getMessage());
    }
  }

  /** Attaching begins with a signal that would kill any process but a JVM. */
  private static VirtualMachineDescriptor describe(long pid) {
    ProcessHandle process =
        ProcessHandle.of(pid)
            .orElseThrow(() -> new Rejection(Code.NO_SUCH_PROCESS, "there is no process " + pid));
    if (!process.info().user().equals(ProcessHandle.current().info().user())) {
      throw new Rejection(Code.FORBIDDEN, "process " + pid + " belongs to another user");
    }
    return VirtualMachine.list().stream()
        .filter(jvm -> jvm.id().equals(Long.toString(pid)))
        .findFirst()
        .orElseThrow(
            () ->
                new Rejection(
                    Code.NO_SUCH_PROCESS,
                    "process "
                        + pid
                        + " is no JVM that jps lists; if it is one, start it with -javaagent"));
  }
}
