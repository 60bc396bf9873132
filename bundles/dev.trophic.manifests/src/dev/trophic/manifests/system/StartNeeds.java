package dev.trophic.manifests.system;

import java.util.Collections;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Tells what a workload needs only to start from what it needs to keep running. */
public final class StartNeeds {
  private static final Pattern WAITS = Pattern.compile("(?i)wait|check|ready");

  private StartNeeds() {}

  /**
   * Adds what an init container calls. If that is a database, or the container only waits for it,
   * the program is going to call it too.
   */
  static void addInit(Workload user, String container, Dependency need) {
    Dependency named =
        new Dependency(
            need.anyOf(),
            need.optional(),
            need.evidence() + ", in the init container " + container,
            need.question());
    if (!need.optional()) {
      user.start().needs().add(named);
    }
    boolean lasts = need.optional() || WAITS.matcher(container).find() || isStore(need);
    if (!lasts) {
      user.calls().markWeak();
    }
    if (lasts
        && user.needs().stream()
            .noneMatch(
                each ->
                    each.anyOf().equals(need.anyOf()) && (need.optional() || !each.optional()))) {
      user.needs().add(named);
    }
  }

  /**
   * Adds a declared order of starts.
   *
   * @return whether something shows that it is no more than that
   */
  public static boolean addOrder(Workload user, Workload first, boolean exits) {
    String reason = "";
    if (exits) {
      reason = ", until it has finished";
    } else if (KnownPrograms.isShipper(first)) {
      reason = ", on what only ships logs";
    } else if (!KnownPrograms.isMonitor(user)
        && (KnownPrograms.takesTelemetry(first) || KnownPrograms.sendsMail(first))) {
      String takes = "only takes " + (KnownPrograms.sendsMail(first) ? "mail" : "telemetry");
      reason = ", on what " + takes;
      user.needs().add(Dependency.on(first, true, "it " + takes));
      user.calls().markWeak();
    } else if (user.configValues().stream().anyMatch(setting -> listsWithPeers(setting, first))) {
      reason = ", on one member of an ensemble";
    }
    user.start().needs().add(Dependency.on(first, false, "depends_on" + reason));
    return !reason.isEmpty();
  }

  /** Makes a workload use the databases that a job has prepared for it, unless it names them. */
  public static void inheritStores(Workload user, Workload job) {
    job.needs().stream()
        .filter(need -> !need.optional() && isStore(need))
        .filter(need -> !need.anyOf().contains(DependencyTarget.of(user)))
        .filter(
            need ->
                user.needs().stream()
                    .allMatch(own -> Collections.disjoint(own.anyOf(), need.anyOf())))
        .forEach(
            need ->
                user.needs()
                    .add(
                        new Dependency(
                            need.anyOf(), false, "guessed, as " + job.name() + " prepares it")));
  }

  private static boolean isStore(Dependency need) {
    return need.anyOf().stream().anyMatch(each -> KnownPrograms.isStore(each.workload()));
  }

  private static boolean listsWithPeers(ConfigValue setting, Workload member) {
    String name = member.name().toLowerCase(Locale.ROOT);
    Set<String> hosts = HostNames.in(setting);
    return hosts.contains(name)
        && hosts.stream()
            .anyMatch(
                host ->
                    !host.equals(name)
                        && host.replaceAll("\\d", "").equals(name.replaceAll("\\d", "")));
  }
}
