package dev.trophic.agent.detectors;

import dev.trophic.agent.protocol.Code;
import dev.trophic.agent.protocol.Message;
import dev.trophic.agent.protocol.Rejection;
import java.util.List;

/**
 * The detectors that were generated for one component.
 *
 * @param packages where its code is, with their subpackages
 * @param throwing whether a violation also throws into the application
 */
public record Plan(
    String component, List<String> packages, List<Detector> detectors, boolean throwing) {
  private static final int VERSION = 1;

  public static Plan of(Message message) {
    if (message.number("version") != VERSION) {
      throw new Rejection(Code.UNSUPPORTED, "these detectors need another version of the agent");
    }
    return new Plan(
        message.text("component"),
        message.list("packages", String.class),
        message.list("detectors", Message.class).stream().map(Detector::of).toList(),
        message.isSet("throw"));
  }

  public Message toMessage() {
    return new Message()
        .with("version", VERSION)
        .with("component", component)
        .with("packages", packages)
        .with("throw", throwing)
        .with("detectors", detectors.stream().map(Detector::toMessage).toList());
  }
}
