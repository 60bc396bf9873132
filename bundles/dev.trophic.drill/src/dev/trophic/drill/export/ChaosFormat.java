package dev.trophic.drill.export;

import dev.trophic.analysis.Analysis;
import dev.trophic.drill.DrillException;
import dev.trophic.drill.plan.DrillPlan;
import dev.trophic.drill.plan.DrillPlanner;
import dev.trophic.engine.Monitor;
import dev.trophic.model.Deployment;
import dev.trophic.model.diagnostics.Document;
import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.model.drills.AgentCall;
import dev.trophic.model.drills.DrillsPackage.Literals;
import dev.trophic.model.results.Assessment;
import dev.trophic.model.semantics.Placement;
import dev.trophic.workspace.output.ExportException;
import dev.trophic.workspace.output.ModelWriter;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.function.Consumer;

/** The chaos tools that experiments can be written for. */
public enum ChaosFormat implements ModelWriter {
  CHAOS_MESH("chaos-mesh", "Chaos Mesh workflow", ".yaml"),
  CHAOSBLADE("chaosblade", "ChaosBlade script", ".sh");

  private final String id;
  private final String label;
  private final String extension;

  ChaosFormat(String id, String label, String extension) {
    this.id = id;
    this.label = label;
    this.extension = extension;
  }

  @Override
  public String id() {
    return id;
  }

  @Override
  public String label() {
    return label;
  }

  @Override
  public String extension() {
    return extension;
  }

  @Override
  public boolean holdsResults() {
    return false;
  }

  /** Writes the experiments that test the model's claims, with its first drill if it has any. */
  @Override
  public void write(
      Document document, List<Assessment> assessments, Writer writer, Consumer<String> notes)
      throws IOException {
    Deployment deployment = document.deployment();
    Analysis analysis = new Analysis(deployment, Monitor.NONE);
    try {
      PodMapping cluster =
          new PodMapping(
              this,
              deployment,
              deployment.getDrills().stream().findFirst(),
              PodMapping.DEFAULT_NAMESPACE);
      write(
          cluster,
          new DrillPlanner(cluster, analysis, analysis.scenarios().get(0)).claims(),
          writer,
          notes);
    } catch (DrillException impossible) {
      throw new ExportException(String.valueOf(impossible.getMessage()));
    }
  }

  /** Writes a plan that was made for a cluster. */
  public void write(PodMapping cluster, DrillPlan plan, Writer writer, Consumer<String> notes)
      throws IOException {
    if (!plan.untested().isEmpty()) {
      notes.accept(
          Phrases.count(plan.untested().size(), "claim")
              + " left out, for want of pods to fail for "
              + Phrases.list(plan.uncontrolled(), 8)
              + (cluster.deployment().getComponents().stream().anyMatch(Placement::isScheduled)
                  ? "; the model does not say which pods a scheduler has put on a host"
                  : ""));
    }
    if (this == CHAOS_MESH
        && cluster.probed().stream()
            .anyMatch(
                each ->
                    cluster
                        .step(each, Literals.CONTROL__FAIL)
                        .filter(AgentCall.class::isInstance)
                        .isPresent())) {
      notes.accept(
          "the agent's faults become failures of pods; --to chaosblade keeps those of Dubbo and RocketMQ");
    }
    writer.write(
        this == CHAOS_MESH
            ? new ChaosMeshWriter(cluster, notes).write(plan)
            : new ChaosBladeWriter(cluster, notes).write(plan));
  }
}
