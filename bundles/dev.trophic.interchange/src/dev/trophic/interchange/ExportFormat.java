package dev.trophic.interchange;

import dev.trophic.interchange.cloudml.CloudMlWriter;
import dev.trophic.interchange.openpsa.OpenPsaWriter;
import dev.trophic.interchange.trio.TrioWriter;
import dev.trophic.interchange.xmi.XmiWriter;
import dev.trophic.model.diagnostics.Document;
import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.model.results.Assessment;
import dev.trophic.report.picture.Scene;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.function.Consumer;

/** The formats that hold a model, or a picture of it. */
public enum ExportFormat implements ModelWriter {
  CLOUDML("cloudml", "CloudML", ".json"),
  XMI("xmi", "XMI with sensitivities", ".xmi"),
  TRIO("trio", "Trio", ".trio"),
  OPEN_PSA("open-psa", "Open-PSA fault trees", ".xml"),
  SVG("svg", "Topology picture", ".svg");

  private final String id;
  private final String label;
  private final String extension;

  ExportFormat(String id, String label, String extension) {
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
    return this != TRIO && this != OPEN_PSA;
  }

  @Override
  public void write(
      Document document, List<Assessment> assessments, Writer writer, Consumer<String> notes)
      throws IOException {
    Output output = new Output(document, assessments, writer, notes);
    switch (this) {
      case CLOUDML -> CloudMlWriter.write(output);
      case XMI -> XmiWriter.write(output);
      case TRIO -> TrioWriter.write(output);
      case OPEN_PSA -> OpenPsaWriter.write(output);
      case SVG -> picture(output);
    }
  }

  private static void picture(Output output) throws IOException {
    Assessment first = output.assessments().get(0);
    output.writer().write(Scene.of(output.deployment(), first).toSvg());
    if (output.assessments().size() > 1) {
      output
          .notes()
          .accept(
              "a picture shows one scenario, and this one shows "
                  + Phrases.quote(first.getScenario()));
    }
  }
}
