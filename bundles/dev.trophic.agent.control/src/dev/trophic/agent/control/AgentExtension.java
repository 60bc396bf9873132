package dev.trophic.agent.control;

import dev.trophic.agent.control.rules.AgentRules;
import dev.trophic.agent.control.rules.DataFacts;
import dev.trophic.agent.control.rules.FaultCompletion;
import dev.trophic.agent.detectors.PropertySubject;
import dev.trophic.agent.detectors.Templates;
import dev.trophic.model.NamedElement;
import dev.trophic.model.diagnostics.Document;
import dev.trophic.model.diagnostics.Problem;
import dev.trophic.model.diagnostics.SourceText;
import dev.trophic.workspace.Extension;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Checks, completes and explains what a model asks of the agent, from the agent's own catalogues.
 */
public final class AgentExtension implements Extension {
  @Override
  public void check(Document document, Consumer<Problem> problems) {
    AgentRules.check(document.deployment(), folder(document.sources().top()), problems);
  }

  @Override
  public Map<String, String> completions(String attribute, String keyword) {
    Map<String, String> found = new LinkedHashMap<>();
    if ("template".equals(attribute)) {
      PropertySubject subject = PropertySubject.valueOf(keyword.toUpperCase(Locale.ROOT));
      Templates.ALL.stream()
          .filter(template -> template.subjects().contains(subject))
          .forEach(template -> found.put(template.name(), template.description()));
    }
    return found;
  }

  @Override
  public Map<String, String> agentWords(List<String> before, List<String> after, SourceText model) {
    return FaultCompletion.at(before, after, folder(model));
  }

  /** Where a drill of the model runs. */
  private static Optional<Path> folder(SourceText model) {
    return model.location().map(file -> file.toAbsolutePath().getParent());
  }

  @Override
  public Map<String, String> facts(NamedElement element) {
    return DataFacts.of(element);
  }
}
