package dev.trophic.manifests;

import dev.trophic.manifests.kubernetes.KubernetesDrill;
import dev.trophic.manifests.patch.ManifestPatcher;
import dev.trophic.manifests.system.DeploymentBuilder;
import dev.trophic.manifests.system.ManifestSystem;
import dev.trophic.manifests.traces.TrafficBuilder;
import dev.trophic.manifests.traces.TrafficMerge;
import dev.trophic.manifests.update.DrillAddition;
import dev.trophic.manifests.update.ModelUpdate;
import dev.trophic.model.Component;
import dev.trophic.model.Deployment;
import dev.trophic.model.diagnostics.Document;
import dev.trophic.model.diagnostics.Finding;
import dev.trophic.model.diagnostics.SourceSet;
import dev.trophic.model.diagnostics.SourceText;
import dev.trophic.model.drills.Drill;
import dev.trophic.model.results.Revision;
import dev.trophic.model.semantics.Instance;
import dev.trophic.model.semantics.Placement;
import dev.trophic.model.validation.DeploymentValidator;
import dev.trophic.workspace.Extension;
import dev.trophic.workspace.ImportOptions;
import dev.trophic.workspace.Imported;
import dev.trophic.workspace.Importer;
import dev.trophic.workspace.SystemState;
import dev.trophic.workspace.input.FilePosition;
import dev.trophic.workspace.input.ImportSummary;
import dev.trophic.workspace.input.TextFiles;
import dev.trophic.workspace.patch.Patch;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;

/** Turns manifests into a new model, an update of one, or the state of a running system. */
public final class ManifestImporter implements Extension, Importer {
  @Override
  public List<Importer> importers() {
    return List.of(this);
  }

  @Override
  public List<String> extensions() {
    return Manifests.EXTENSIONS;
  }

  @Override
  public boolean accepts(Path path) {
    return Manifests.accepts(path);
  }

  @Override
  public boolean accepts(SourceText text) {
    return !text.text().stripLeading().startsWith("{") || Manifests.isManifest(text.text());
  }

  @Override
  public List<Path> files(Path folder) {
    return Manifests.files(folder);
  }

  @Override
  public Document open(Path path, ImportSummary summary) {
    Evidence evidence = Manifests.read(List.of(path), ImportOptions.DEFAULTS, false, summary);
    return document(path, build(evidence, ImportOptions.DEFAULTS, summary), summary);
  }

  @Override
  public Document read(
      List<Path> paths, ImportOptions options, Optional<Path> modelFolder, ImportSummary summary) {
    Evidence evidence = Manifests.read(paths, options, true, summary);
    DeploymentBuilder builder = build(evidence, options, summary);
    modelFolder
        .flatMap(folder -> drill(evidence, paths, folder, builder.deployment(), summary))
        .ifPresent(builder.deployment().getDrills()::add);
    return document(paths.get(0), builder, summary);
  }

  private static Optional<Drill> drill(
      Evidence evidence,
      List<Path> paths,
      Path folder,
      Deployment deployment,
      ImportSummary summary) {
    ManifestSystem system = evidence.system().orElse(ManifestSystem.EMPTY);
    if (!system.clustered() && system.isScheduled() && paths.stream().anyMatch(TextFiles::isPipe)) {
      summary.leaveOut("the drill, which needs a Compose file and no pipe");
      return Optional.empty();
    }
    return system.drill().drill(folder, deployment);
  }

  private static DeploymentBuilder build(
      Evidence evidence, ImportOptions options, ImportSummary summary) {
    DeploymentBuilder builder =
        new DeploymentBuilder(
            evidence.system().orElse(ManifestSystem.EMPTY),
            options.zones(),
            options.nodes(),
            false,
            summary);
    evidence
        .traffic()
        .ifPresent(traffic -> TrafficBuilder.add(traffic, builder.deployment(), summary));
    return builder;
  }

  @Override
  public Imported update(
      SourceSet model,
      List<Path> paths,
      ImportOptions options,
      Optional<Path> drillFolder,
      ImportSummary summary) {
    Evidence evidence = Manifests.read(paths, options, true, summary);
    Optional<ModelUpdate> update =
        evidence.system().map(system -> ModelUpdate.of(model, system, paths, options, summary));
    List<String> changes = new ArrayList<>(update.map(ModelUpdate::changes).orElse(List.of()));
    Document merged = update.map(ModelUpdate::result).orElseGet(() -> ModelUpdate.read(model));
    Document result =
        evidence
            .traffic()
            .map(traffic -> TrafficMerge.merge(traffic, merged, summary, changes))
            .orElse(merged);
    ModelUpdate.requireSound(result);
    SourceSet text = result.sources();
    if (evidence.system().orElse(ManifestSystem.EMPTY).drill() instanceof KubernetesDrill drill
        && KubernetesDrill.isIn(result.deployment())) {
      text = drill.follow(update.orElseThrow().before(), result, drillFolder.isPresent(), changes);
    } else if (drillFolder.isPresent()) {
      Optional<Drill> fresh =
          drill(evidence, paths, drillFolder.get(), result.deployment(), summary);
      text = DrillAddition.to(result, fresh, changes);
    }
    if (!text.isLike(result.sources())) {
      changes.remove(ModelUpdate.UNCHANGED);
    }
    return new Imported(
        Optional.of(update.isPresent() ? update.get().withSource(text, paths) : text),
        summary.warnings(),
        Stream.concat(summary.lines().stream(), changes.stream()).toList());
  }

  @Override
  public Patch patch(
      SourceSet model, List<Revision> revisions, List<Path> paths, ImportOptions options) {
    return new ManifestPatcher(
            model,
            paths,
            options,
            (sources, given) ->
                Manifests.read(sources, given, true, new ImportSummary())
                    .system()
                    .orElse(ManifestSystem.EMPTY))
        .patch(revisions);
  }

  @Override
  public SystemState state(Path path, Optional<SourceSet> model) {
    ImportSummary summary = new ImportSummary();
    ManifestSystem system =
        Manifests.read(List.of(path), ImportOptions.DEFAULTS, false, summary)
            .system()
            .orElseThrow(
                () ->
                    FilePosition.of(path)
                        .invalid("traces do not say what runs now; import them into the model"));
    return state(path, system, summary, model);
  }

  @Override
  public SystemState state(SourceText text, Optional<SourceSet> model) {
    ImportSummary summary = new ImportSummary();
    return state(Path.of(text.file()), Manifests.read(text, summary), summary, model);
  }

  private static SystemState state(
      Path source, ManifestSystem system, ImportSummary summary, Optional<SourceSet> model) {
    if (model.isPresent()) {
      ModelUpdate update = ModelUpdate.live(model.get(), system);
      return new SystemState(
          update.result().deployment(), update.stopped(), warnings(summary).toList());
    }
    DeploymentBuilder builder = new DeploymentBuilder(system, 0, 0, false, summary);
    return new SystemState(
        SystemState.of(document(source, builder, summary)).deployment(),
        builder.stopped().stream().map(Instance::name).collect(Collectors.toSet()),
        Stream.concat(warnings(summary), summary.caveats(source.toString()).stream()).toList());
  }

  private static Stream<String> warnings(ImportSummary summary) {
    return summary.warnings().stream().map(Finding::toString);
  }

  /**
   * The built model as a document. A problem with a machine that no manifest declares is located at
   * the first workload that runs there.
   */
  private static Document document(Path path, DeploymentBuilder builder, ImportSummary summary) {
    FilePosition whole = FilePosition.of(path);
    Map<EObject, FilePosition> hostPlaces = new HashMap<>();
    for (Component component : builder.deployment().getComponents()) {
      builder.place(component).ifPresent(place -> locateHosts(component, place, hostPlaces));
    }
    Document document =
        new Document(
            SourceSet.of(whole.source()),
            builder.deployment(),
            summary.warnings(),
            problem -> {
              Component subject = EcoreUtil2.getContainerOfType(problem.subject(), Component.class);
              return builder
                  .place(subject)
                  .orElse(hostPlaces.getOrDefault(subject, whole))
                  .finding(problem.rule(), problem.message());
            });
    return document.with(DeploymentValidator.check(builder.deployment()));
  }

  private static void locateHosts(
      Component guest, FilePosition place, Map<EObject, FilePosition> places) {
    for (Instance listed : Placement.listedHosts(guest)) {
      if (listed.part() instanceof Component host && !places.containsKey(host)) {
        places.put(host, place);
        locateHosts(host, place, places);
      }
    }
  }
}
