package dev.trophic.agent.faults;

import dev.trophic.agent.protocol.ErrorCode;
import dev.trophic.agent.protocol.Message;
import dev.trophic.agent.protocol.RejectedException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** Reads what a plug-in declares, without loading any of its classes. */
final class PluginDescriptors {
  private static final String ENTRY = "META-INF/trophic-plugin.json";

  /** The options of the command that takes a plug-in's flags. */
  private static final List<String> OPTIONS =
      List.of("after", "debug", "folder", "help", "pid", "plugin", "process", "uid");

  private PluginDescriptors() {}

  static Target builtIn(String resource) {
    try (InputStream in =
        PluginDescriptors.class.getResourceAsStream("/dev/trophic/agent/targets/" + resource)) {
      return target(Message.read(in), Optional.empty());
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
  }

  static Target read(Path jar) {
    String what = "cannot read the plug-in " + jar;
    if (!Files.isRegularFile(jar)) {
      throw illegal(what + ": there is no such file");
    }
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      Message descriptor = Message.read(zip.getInputStream(entry(zip, ENTRY)));
      entry(zip, descriptor.text("class").replace('.', '/') + ".class");
      return target(descriptor, Optional.of(jar));
    } catch (ZipException failure) {
      throw illegal(what + ": it is no jar, or is damaged");
    } catch (IOException failure) {
      throw new RejectedException(ErrorCode.ILLEGAL_PARAMETER, what, failure);
    } catch (RejectedException unfit) {
      throw illegal(what + ": " + unfit.getMessage());
    }
  }

  private static ZipEntry entry(ZipFile zip, String name) {
    return Optional.<ZipEntry>ofNullable(zip.getEntry(name))
        .orElseThrow(() -> illegal("it has no " + name));
  }

  private static Target target(Message descriptor, Optional<Path> jar) {
    descriptor.only(
        "target", "description", "class", "calls", "flags", "oneOf", "atMostOneOf", "actions");
    List<Message> declared = descriptor.listIfAny("flags", Message.class);
    List<Flag> flags = declared.stream().map(PluginDescriptors::flag).toList();
    List<Flag> anyCase =
        declared.stream()
            .filter(each -> each.isSet("anyCase"))
            .map(PluginDescriptors::flag)
            .toList();
    List<PluginTarget.Methods> calls =
        descriptor.list("calls", Message.class).stream().map(each -> methods(each, flags)).toList();
    List<Action> actions =
        descriptor.list("actions", Object.class).stream().map(each -> action(each, flags)).toList();
    if (calls.isEmpty() || actions.isEmpty()) {
      throw illegal("'calls' and 'actions' may not be empty");
    }
    actions.forEach(action -> requireOwnNames(flags, action));
    return new PluginTarget(
        name(descriptor, "target"),
        descriptor.text("description"),
        flags,
        actions,
        new PluginTarget.Code(jar, descriptor.text("class"), calls),
        new PluginTarget.Matching(
            named(descriptor, "oneOf", flags), named(descriptor, "atMostOneOf", flags), anyCase));
  }

  private static Flag flag(Message flag) {
    flag.only("name", "value", "description", "anyCase");
    return new Flag(
        name(flag, "name"), flag.optional("value").orElse(""), flag.text("description"));
  }

  private static PluginTarget.Methods methods(Message calls, List<Flag> flags) {
    calls.only("type", "methods", "parameters", "when");
    return new PluginTarget.Methods(
        calls.text("type"),
        calls.list("methods", String.class),
        calls.has("parameters")
            ? Optional.of(calls.list("parameters", String.class))
            : Optional.empty(),
        when(calls, flags));
  }

  /** One of the agent's by its name, or one of the plug-in's own. */
  private static Action action(Object declared, List<Flag> flags) {
    if (!(declared instanceof Message own)) {
      return Catalogue.find(Catalogue.ON_ANY_CALL, "action", declared.toString());
    }
    own.only("name", "alias", "description", "flags", "when");
    return new PluginAction(
        name(own, "name"),
        own.text("description"),
        own.listIfAny("flags", Message.class).stream().map(PluginDescriptors::flag).toList(),
        when(own, flags),
        own.optional("alias").stream().toArray(String[]::new));
  }

  private static Optional<Flag> when(Message message, List<Flag> flags) {
    List<Flag> switches = flags.stream().filter(Flag::isSwitch).toList();
    return message.optional("when").map(name -> find(name, switches, "'when' names no switch"));
  }

  private static List<Flag> named(Message descriptor, String key, List<Flag> flags) {
    return descriptor.listIfAny(key, String.class).stream()
        .map(name -> find(name, flags, "'" + key + "' names no flag"))
        .toList();
  }

  private static Flag find(String name, List<Flag> flags, String otherwise) {
    return flags.stream()
        .filter(each -> each.name().equals(name))
        .findFirst()
        .orElseThrow(() -> illegal(otherwise + ": '" + name + "'"));
  }

  private static void requireOwnNames(List<Flag> matchers, Action action) {
    Set<String> taken = new HashSet<>(OPTIONS);
    for (Flag flag :
        Stream.of(Fault.LIMITS, action.flags(), matchers).flatMap(List::stream).toList()) {
      if (!taken.add(flag.name())) {
        throw illegal("the flag " + flag + " exists already");
      }
    }
  }

  private static String name(Message message, String key) {
    String name = message.text(key);
    if (!name.matches("[A-Za-z][A-Za-z0-9-]*")) {
      throw illegal(
          "'" + name + "' is no name, which begins with a letter, and has letters, digits and '-'");
    }
    return name;
  }

  private static RejectedException illegal(String message) {
    return ErrorCode.ILLEGAL_PARAMETER.reject(message);
  }
}
