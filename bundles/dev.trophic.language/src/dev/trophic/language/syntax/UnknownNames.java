package dev.trophic.language.syntax;

import static dev.trophic.model.diagnostics.Phrases.quote;

import dev.trophic.model.DeploymentPackage.Literals;
import dev.trophic.model.diagnostics.Suggestions;
import java.util.Map;
import java.util.Set;
import org.eclipse.emf.ecore.EReference;

/** Says where a name that links to nothing should have been declared. */
final class UnknownNames {
  private static final Map<EReference, String> ADVICE =
      Map.of(
          Literals.RELATIONSHIP__REQUIRED_PORT, "the type requires no such port",
          Literals.RELATIONSHIP__PROVIDED_PORT, "the type provides no such port",
          Literals.PORT_INSTANCE__TYPE, "the component's type has no such port",
          Literals.EXECUTION_PLATFORM_INSTANCE__TYPE, "the component's type has no such host",
          Literals.HOSTING__TYPE, "the host's type has no such 'provides host'",
          Literals.HOSTING__PROVIDED_PLATFORM, "the host has no 'provides host … as' that name",
          Literals.COMMUNICATION__REQUIRED_PORT, "the user has no 'requires port … as' that name",
          Literals.COMMUNICATION__PROVIDED_PORT, "the target has no 'provides port … as' that name",
          Literals.COMPONENT__TYPE, "declare it with 'type'",
          Literals.COMMUNICATION__TYPE, "declare it with 'relationship'");

  private UnknownNames() {}

  static String explain(String name, EReference link, Set<String> declared) {
    String advice = ADVICE.get(link);
    return advice == null
        ? Suggestions.unknownName(name, declared)
        : "unknown name " + quote(name) + Suggestions.orElse(name, declared, advice);
  }
}
