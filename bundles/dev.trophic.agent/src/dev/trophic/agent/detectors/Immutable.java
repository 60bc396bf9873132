package dev.trophic.agent.detectors;

import dev.trophic.agent.sites.Watch;
import dev.trophic.agent.sites.Write;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** No field changes after construction. A transient one may, since it is taken for a cache. */
final class Immutable implements Template {
  @Override
  public String name() {
    return "immutable";
  }

  @Override
  public String description() {
    return "No field gets another value once the object is constructed.";
  }

  @Override
  public Set<Subject> subjects() {
    return Set.of(Subject.ENTITY, Subject.ONE);
  }

  @Override
  public Optional<String> missedAt(Subject step) {
    return Optional.of("a change of %s is missed");
  }

  @Override
  public List<Watch> watches(Detector detector, Alarm alarm) {
    String type = detector.type();
    Consumer<Write> check =
        write -> {
          Object owner = write.owner();
          if (owner != null
              && !Objects.equals(write.old(), write.value())
              && !Construction.isUnderWay(owner)) {
            alarm.raise(
                write.field().name()
                    + " changes from "
                    + Alarm.show(write.old())
                    + " to "
                    + Alarm.show(write.value()));
          }
        };
    return List.of(
        detector.subject() == Subject.ENTITY
            ? new Watch.Writes(
                "a write to a field of " + type, type, field -> !field.isTransient(), check)
            : Watch.Writes.of(type, detector.field(), check));
  }
}
