package dev.trophic.drill.steps;

import dev.trophic.drill.DrillException;
import dev.trophic.drill.ResolvedDrill;
import dev.trophic.model.Component;
import dev.trophic.model.TimeSpan;
import dev.trophic.model.drills.AgentCall;
import dev.trophic.model.drills.Command;
import dev.trophic.model.drills.Step;
import dev.trophic.model.semantics.Instance;
import dev.trophic.model.semantics.Loads;
import dev.trophic.model.semantics.Placeholders;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jdt.annotation.Nullable;

/** The values of the placeholders in one experiment. */
public final class PlaceholderValues {
  private final ResolvedDrill resolved;
  private final String work;
  private final UnaryOperator<String> ports;
  private final Map<Instance, String> remembered = new ConcurrentHashMap<>();

  private PlaceholderValues(ResolvedDrill resolved, String work, UnaryOperator<String> ports) {
    this.resolved = resolved;
    this.work = work;
    this.ports = ports;
  }

  /** With a free port on loopback for each name that asks for one. */
  public static PlaceholderValues live(ResolvedDrill resolved, Path work) {
    Map<String, String> ports = new HashMap<>();
    return new PlaceholderValues(resolved, work(work).toString(), name -> freePort(name, ports));
  }

  /**
   * What steps know as their work folder, inside the experiment's, which also holds their output.
   */
  public static Path work(Path experiment) {
    return experiment.resolve("work");
  }

  /** For showing the steps: what is only chosen later keeps its placeholder. */
  public static PlaceholderValues shown(ResolvedDrill resolved) {
    return new PlaceholderValues(resolved, "${work}", name -> "${port:" + name + "}");
  }

  public void remember(Instance owner, String output) {
    remembered.put(owner, output);
  }

  /** A copy with its texts filled in and its timeout stated. */
  public Step bind(Step step, @Nullable Instance owner) {
    Step bound = EcoreUtil.copy(step);
    if (bound instanceof Command command) {
      command.getArguments().replaceAll(argument -> fill(argument, owner, false));
    } else if (bound instanceof AgentCall call) {
      call.getArguments().replaceAll(argument -> fill(argument, owner, false));
    }
    for (EAttribute attribute : bound.eClass().getEAllAttributes()) {
      if (bound.eGet(attribute) instanceof String text) {
        boolean inAddress = Set.of("url", "server", "address").contains(attribute.getName());
        bound.eSet(attribute, fill(text, owner, inAddress));
      }
    }
    if (bound.getTimeout() == null) {
      bound.setTimeout(TimeSpan.of(resolved.timeout(step)));
    }
    return bound;
  }

  /** Fills in the text of a file, where only the placeholders of a set-up are known. */
  String fillFile(String text) {
    return Placeholders.fill(
        text,
        mark ->
            mark.startsWith(Placeholders.PORT_OF) || Placeholders.WORK.equals(mark)
                ? value(mark, null)
                : "${" + mark + "}");
  }

  private String fill(String text, @Nullable Instance owner, boolean inAddress) {
    return Placeholders.fill(
        text,
        mark -> {
          String value = value(mark, owner);
          return inAddress && !mark.startsWith(Placeholders.PORT)
              ? URLEncoder.encode(value, StandardCharsets.UTF_8).replace("+", "%20")
              : value;
        });
  }

  private String value(String mark, @Nullable Instance owner) {
    if (mark.startsWith(Placeholders.PORT_OF)) {
      return ports.apply(mark.substring(Placeholders.PORT_OF.length()));
    } else if (owner == null || Placeholders.WORK.equals(mark)) {
      return work;
    }
    int replica = Math.max(1, owner.replica());
    return switch (mark) {
      case Placeholders.NAME -> owner.part().getName();
      case Placeholders.REPLICA -> String.valueOf(replica);
      case Placeholders.REPLICAS -> String.valueOf(Instance.of(owner.part()).size());
      case Placeholders.QUORUM ->
          String.valueOf(owner.part() instanceof Component component ? Loads.needed(component) : 1);
      case Placeholders.REMEMBERED -> remembered.getOrDefault(owner, "${remembered}");
      case Placeholders.ORDINAL -> String.valueOf(replica - 1);
      default -> ports.apply(owner.name());
    };
  }

  private static String freePort(String name, Map<String, String> chosen) {
    synchronized (chosen) {
      while (!chosen.containsKey(name)) {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
          String port = String.valueOf(socket.getLocalPort());
          if (!chosen.containsValue(port)) {
            chosen.put(name, port);
          }
        } catch (IOException failure) {
          throw new DrillException("cannot find a free port", failure);
        }
      }
      return chosen.getOrDefault(name, "");
    }
  }
}
