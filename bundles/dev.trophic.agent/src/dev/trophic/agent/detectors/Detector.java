package dev.trophic.agent.detectors;

import dev.trophic.agent.protocol.Code;
import dev.trophic.agent.protocol.Message;
import dev.trophic.agent.protocol.Rejection;
import java.util.Optional;

/**
 * A template, applied to a Java class or to one of its fields.
 *
 * @param element what the model annotates, such as {@code Bill.calls}
 * @param field empty for a whole class
 * @param argument empty if the template takes none
 */
public record Detector(
    Template template,
    String element,
    Subject subject,
    String type,
    String field,
    String argument) {
  static Detector of(Message message) {
    String property = message.text("property");
    Template template =
        Templates.named(property)
            .orElseThrow(() -> illegal("no template is called '" + property + "'"));
    String field = message.optional("field").orElse("");
    Subject holder = message.isSet("many") ? Subject.MANY : Subject.ONE;
    Subject subject = field.isEmpty() ? Subject.ENTITY : holder;
    String element = message.text("element");
    if (!template.subjects().contains(subject)) {
      throw illegal(element + " cannot be " + property);
    }
    String argument = template.parameter().isPresent() ? message.text("argument") : "";
    Optional<String> objection = template.objection(argument);
    if (objection.isPresent()) {
      throw illegal(element + ": " + objection.get());
    }
    return new Detector(template, element, subject, message.text("class"), field, argument);
  }

  private static Rejection illegal(String message) {
    return new Rejection(Code.ILLEGAL_PARAMETER, message);
  }

  Message toMessage() {
    Message message =
        new Message()
            .with("property", template.name())
            .with("element", element)
            .with("class", type);
    if (subject != Subject.ENTITY) {
      message.with("field", field).with("many", subject == Subject.MANY);
    }
    return message.with("argument", template.parameter().map(taken -> argument));
  }

  /** The class or the field that is checked. */
  public String site() {
    return field.isEmpty() ? type : type + "." + field;
  }
}
