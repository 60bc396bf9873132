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
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** The formats that a model can be written in. */
public enum ExportFormat {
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

  public static Optional<ExportFormat> of(String id) {
    return Arrays.stream(values()).filter(format -> format.id.equalsIgnoreCase(id)).findFirst();
  }

  /** As in {@code export --to}. */
  public String id() {
    return id;
  }

  public String label() {
    return label;
  }

  /** With its dot. */
  public String extension() {
    return extension;
  }

  /** Whether {@link #write} reads its assessments, which take time to compute. */
  public boolean holdsResults() {
    return this != TRIO && this != OPEN_PSA;
  }

  /**
   * Writes an analysable model, for a writer that encodes as UTF-8.
   *
   * @param assessments one for each scenario; may be empty unless the format {@link #holdsResults}
   * @param notes takes a sentence for each thing that the format cannot hold
   * @throws ExportException if the model is beyond the format altogether
   */
  public void write(
      Document document, List<Assessment> assessments, Writer writer, Consumer<String> notes)
      throws IOException {
    Output output = new Output(document.deployment(), assessments, writer, notes);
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
