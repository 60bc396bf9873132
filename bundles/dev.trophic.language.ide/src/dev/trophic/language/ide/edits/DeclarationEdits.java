package dev.trophic.language.ide.edits;

import dev.trophic.language.edit.ModelEditor;
import dev.trophic.model.Component;
import dev.trophic.model.Deployment;
import dev.trophic.model.Part;
import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.model.semantics.Clause;
import dev.trophic.model.semantics.Instance;
import dev.trophic.model.semantics.Kind;
import dev.trophic.model.semantics.Notation;
import dev.trophic.model.semantics.Parts;
import dev.trophic.model.semantics.Placement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Creates, renames and moves declarations. */
public final class DeclarationEdits {
  private DeclarationEdits() {}

  /** Declares a part on a host or on none, and returns its name, such as "service1". */
  public static String create(
      ModelEditor editor, Deployment deployment, Kind kind, Optional<Instance> host) {
    String name = freeName(deployment, kind);
    String hosting =
        host.map(each -> " " + Clause.HOSTING.keyword(kind) + " " + Notation.of(each)).orElse("");
    editor.declare(kind, kind.keyword() + " " + name + hosting);
    return name;
  }

  static String freeName(Deployment deployment, Kind kind) {
    Set<String> taken = Parts.byName(deployment).keySet();
    int number = 1;
    while (taken.contains(kind.keyword() + number)) {
      number++;
    }
    return kind.keyword() + number;
  }

  public static void rename(ModelEditor editor, Part part, String name) {
    try {
      editor.rename(part, name.strip());
    } catch (IllegalArgumentException unfit) {
      throw new EditException(String.valueOf(unfit.getMessage()));
    }
  }

  /** Puts a component or one replica on another host, or on none. All other replicas stay. */
  public static void move(ModelEditor editor, Instance moved, Optional<Instance> host) {
    if (!(moved.part() instanceof Component component)) {
      throw new EditException("a " + Kind.of(moved.part()).keyword() + " has no host");
    }
    if (Placement.isScheduled(component)) {
      throw new EditException(
          "a scheduler places " + Phrases.quote(component.getName()) + "; edit its hosts instead");
    }
    boolean alone = moved.replica() > 0 && Instance.of(component).size() > 1;
    if (alone && Placement.isRescheduled(component)) {
      throw new EditException(
          Phrases.quote(component.getName()) + " runs on any of its hosts; edit those instead");
    } else if (host.isEmpty()) {
      if (alone) {
        throw new EditException(
            "either all replicas have a host or none has; edit its hosts instead");
      }
      editor.unset(component, Clause.HOSTING);
    } else if (alone && component.getHosting() != null) {
      moveReplica(editor, component, moved.replica() - 1, host.get());
    } else {
      editor.set(component, Clause.HOSTING, Notation.of(host.get()));
    }
  }

  /** Refuses to take a scheduler from a part whose rules would go with it unasked. */
  static void requireNoRules(Part part) {
    if (part instanceof Component component && !Placement.rules(component).isEmpty()) {
      throw new EditException(
          Phrases.quote(part.getName())
              + " would lose its placement rules; keep a host after 'among', or remove the rules first");
    }
  }

  /** Hosts that are dealt out must be spelt out first, one for each replica. */
  private static void moveReplica(
      ModelEditor editor, Component component, int index, Instance host) {
    List<Instance> hosts = new ArrayList<>(Placement.deal(component));
    if (hosts.equals(Placement.listedHosts(component))) {
      editor.retarget(component.getHosting().getHosts().get(index), host);
    } else {
      hosts.set(index, host);
      editor.set(
          component,
          Clause.HOSTING,
          hosts.stream().map(Notation::of).collect(Collectors.joining(", ")));
    }
  }
}
