package dev.trophic.language.ide.live;

import dev.trophic.model.ComponentType;
import dev.trophic.model.Deployment;
import dev.trophic.model.InternalComponentType;
import dev.trophic.model.NamedElement;
import dev.trophic.model.diagnostics.Phrases;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What a hover says about a valid CloudML type. */
final class TypeFacts {
  private static final int SHOWN = 6;

  private TypeFacts() {}

  static Map<String, String> of(ComponentType type, Deployment deployment) {
    Map<String, String> facts = new LinkedHashMap<>();
    facts.put(
        "Type of",
        names(deployment.getComponents().stream().filter(each -> each.getType() == type).toList()));
    facts.put("Provides ports", names(type.getProvidedPorts()));
    facts.put("Provides hosts", names(type.getProvidedPlatforms()));
    if (type instanceof InternalComponentType internal) {
      facts.put("Requires ports", names(internal.getRequiredPorts()));
    }
    facts.values().removeIf(String::isEmpty);
    return facts;
  }

  private static String names(List<? extends NamedElement> elements) {
    return Phrases.list(elements.stream().map(NamedElement::getName).toList(), SHOWN);
  }
}
