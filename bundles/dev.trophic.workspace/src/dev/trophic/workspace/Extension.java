package dev.trophic.workspace;

import dev.trophic.analysis.BoundJudge;
import dev.trophic.model.NamedElement;
import dev.trophic.model.diagnostics.Document;
import dev.trophic.model.diagnostics.Problem;
import dev.trophic.model.diagnostics.SourceText;
import dev.trophic.workspace.output.ModelWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** What a spoke adds to a {@link Workspace}. */
public interface Extension {
  default List<ModelReader> readers() {
    return List.of();
  }

  default List<Importer> importers() {
    return List.of();
  }

  default List<ModelWriter> writers() {
    return List.of();
  }

  /**
   * Applies further rules.
   *
   * @param document may have unknown names
   * @param problems takes what breaks them
   */
  default void check(Document document, Consumer<Problem> problems) {}

  default Optional<BoundJudge> boundJudge() {
    return Optional.empty();
  }

  /**
   * What is known of the real system behind a model.
   *
   * @param file the model's, which may move or be missing
   */
  default Optional<Observations> observations(Supplier<Optional<Path>> file) {
    return Optional.empty();
  }

  /**
   * The words that an attribute can have, each with what it means.
   *
   * @param attribute its name in the metamodel
   * @param keyword begins the line that is being completed
   */
  default Map<String, String> completions(String attribute, String keyword) {
    return Map.of();
  }

  /**
   * The texts that can stand at a place among those of an {@code agent} step, each with what it
   * means.
   *
   * @param before the step's texts up to the place
   * @param after those that follow it
   * @param model its top file
   */
  default Map<String, String> agentWords(
      List<String> before, List<String> after, SourceText model) {
    return Map.of();
  }

  /**
   * What a hover says, by heading.
   *
   * @param element a declaration of a valid model
   */
  default Map<String, String> facts(NamedElement element) {
    return Map.of();
  }
}
