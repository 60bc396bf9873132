package dev.trophic.manifests.system;

import dev.trophic.model.semantics.Names;
import dev.trophic.workspace.input.FilePosition;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Something that runs, as the manifests describe it. A reader fills it in. */
public final class Workload {
  /** The most workloads that the manifests may have. */
  public static final int MAX_COUNT = 10_000;

  private String name;
  private final String sort;
  private final FilePosition place;
  private final List<String> images = new ArrayList<>();
  private final List<Dependency> needs = new ArrayList<>();
  private final List<ConfigValue> configValues = new ArrayList<>();
  private final List<String> remarks = new ArrayList<>();
  private final List<Site> sites = new ArrayList<>();
  private final Set<String> doubts = new LinkedHashSet<>();
  private final WorkloadState state = new WorkloadState();
  private final Start start = new Start();
  private final CallEvidence calls = new CallEvidence();
  private Optional<Origin> origin = Optional.empty();
  private Optional<ReplicaSpec> schedule = Optional.empty();
  private Optional<String> host = Optional.empty();
  private String namespace = "";
  private boolean missing;

  /**
   * Creates a workload that runs elsewhere, until it is given a schedule.
   *
   * @param name unique in the model
   * @param sort what the manifests call such a thing, in one word, as {@code StatefulSet}
   */
  public Workload(String name, String sort, FilePosition place) {
    if (!Names.isVisible(name)) {
      throw place.invalid("this " + sort + " needs a name that is visible text on one line");
    }
    this.name = name;
    this.sort = sort;
    this.place = place;
  }

  public String name() {
    return name;
  }

  /** Before a model is built, an update may find that its name must be another. */
  public void rename(String declared) {
    name = declared;
  }

  /** Whether it only stands for an address that leads out of the files. */
  public boolean isAddress() {
    return host.isPresent();
  }

  /** The host that an address leads to. It may be a secret. */
  public Optional<String> host() {
    return host;
  }

  void setHost(String address) {
    host = Optional.of(address);
  }

  /** That of the Service that it is reached by, or empty if the manifests leave it open. */
  public String namespace() {
    return namespace;
  }

  public void setNamespace(String stated) {
    namespace = withoutDefault(stated);
  }

  /** The namespace that its host names, or else its own. It may be part of a secret. */
  public String calledNamespace() {
    return host.flatMap(ServiceHost::parse)
        .map(ServiceHost::namespace)
        .filter(named -> !named.isEmpty())
        .map(Workload::withoutDefault)
        .orElse(namespace);
  }

  /** Helm writes {@code default} for a namespace that it was not told, so that says nothing. */
  private static String withoutDefault(String namespace) {
    return "default".equals(namespace) ? "" : namespace;
  }

  boolean mayBeIn(String other) {
    return namespace.isEmpty() || other.isEmpty() || namespace.equals(other);
  }

  public String sort() {
    return sort;
  }

  public FilePosition place() {
    return place;
  }

  public List<String> images() {
    return images;
  }

  public List<Dependency> needs() {
    return needs;
  }

  public CallEvidence calls() {
    return calls;
  }

  /** Whether it is more than a name for what runs elsewhere. */
  public boolean runs() {
    return schedule.isPresent() || !sites.isEmpty();
  }

  /** Each workload that one of its needs names. */
  Stream<Workload> targets() {
    return needs.stream().flatMap(need -> need.anyOf().stream()).map(DependencyTarget::workload);
  }

  public Start start() {
    return start;
  }

  public List<ConfigValue> configValues() {
    return configValues;
  }

  /** Sentences for whoever maintains the model. */
  public List<String> remarks() {
    return remarks;
  }

  /** Why it may not run as the model says. No expectation that needs it passes. */
  public Set<String> doubts() {
    return doubts;
  }

  public WorkloadState state() {
    return state;
  }

  /** Whether a running system should have it, and has not. */
  boolean isMissing() {
    return missing;
  }

  public void setMissing(boolean missing) {
    this.missing = missing;
  }

  public Optional<ReplicaSpec> schedule() {
    return schedule;
  }

  public void schedule(ReplicaSpec wanted) {
    schedule = Optional.of(wanted);
  }

  /** The chart or overlay that it was rendered from, if any. */
  public Optional<Origin> origin() {
    return origin;
  }

  public void setOrigin(Origin source) {
    origin = Optional.of(source);
    remarks.add(source.describe());
  }

  /** Where each replica is, for a workload that no scheduler places. */
  public List<Site> sites() {
    return sites;
  }
}
