package dev.trophic.design.tests;

import static org.eclipse.jdt.annotation.DefaultLocation.PARAMETER;
import static org.eclipse.jdt.annotation.DefaultLocation.RETURN_TYPE;

import dev.trophic.design.services.ShapeServices;
import dev.trophic.design.text.Boxes;
import dev.trophic.design.text.ResourceContext;
import dev.trophic.design.text.SharedAnalysis;
import dev.trophic.design.text.TextResource;
import dev.trophic.engine.Monitor;
import dev.trophic.language.ide.edits.ArrowKind;
import dev.trophic.language.ide.live.LiveModel;
import dev.trophic.language.ide.live.LiveState;
import dev.trophic.model.Deployment;
import dev.trophic.model.diagnostics.SourceSet;
import dev.trophic.model.diagnostics.SourceText;
import dev.trophic.setup.Trophic;
import dev.trophic.workspace.Observations;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.emf.common.command.Command;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** A file as the services see it, with a scripted user in place of the workbench. */
@NonNullByDefault({PARAMETER, RETURN_TYPE})
final class ScriptedFile implements ResourceContext, SharedAnalysis {
  final TextResource resource;
  final List<String> refusals = new ArrayList<>();
  Optional<String> obstacle = Optional.empty();
  String answer = "";

  private String scenario = "";
  private List<String> failed = List.of();

  private final Path path;
  private final LiveModel live =
      new LiveModel(Trophic.WORKSPACE, Optional::empty, Observations.NONE, state -> {});

  ScriptedFile(Path folder, String text) throws IOException {
    path = folder.resolve("model.trophic");
    resource = new TextResource(URI.createFileURI(path.toString()), any -> this);
    reload(text);
  }

  /** Changes the file, and does what Sirius then does. */
  void reload(String text) throws IOException {
    Files.writeString(path, text);
    resource.unload();
    resource.load(Map.of());
    resource.catchUp();
  }

  String save() throws IOException {
    resource.save(Map.of());
    return Files.readString(path);
  }

  void analyse() {
    live.analyse(live.edited(), resource.revision().text(), Monitor.NONE);
  }

  Deployment deployment() {
    return resource.deployment().orElseThrow();
  }

  /** A part by its name, or a replica such as "node/2". */
  EObject box(String name) {
    return resource.getEObject("part/" + name);
  }

  static List<EObject> tenants(EObject host) {
    return Boxes.around(host).orElseThrow().inside(host);
  }

  static List<EObject> needed(EObject box, String kind) {
    return Boxes.around(box).orElseThrow().needed(box, ArrowKind.valueOf(kind));
  }

  static List<String> titles(List<? extends EObject> boxes) {
    return boxes.stream().map(new ShapeServices()::title).toList();
  }

  @Override
  public boolean isOnShow() {
    return true;
  }

  @Override
  public Optional<String> lastDrawn() {
    return Optional.empty();
  }

  @Override
  public Optional<String> obstacle() {
    return obstacle;
  }

  @Override
  public Optional<String> obstacle(SourceText file) {
    return Optional.empty();
  }

  @Override
  public Optional<Path> location() {
    return Optional.of(path);
  }

  @Override
  public void write(SourceText file) throws IOException {
    Files.writeString(file.location().orElseThrow(), file.text());
  }

  @Override
  public List<String> otherUsers(SourceSet model, String part) {
    return List.of();
  }

  @Override
  public Optional<String> ask(Prompt prompt) {
    return Optional.of(answer);
  }

  @Override
  public void refused(String reason) {
    refusals.add(reason);
  }

  @Override
  public SharedAnalysis analysis() {
    return this;
  }

  @Override
  public Optional<Results> results() {
    LiveState state = live.state();
    return state
        .outcome()
        .map(
            outcome ->
                new Results(
                    state,
                    scenario,
                    failed,
                    failed.isEmpty()
                        ? Optional.empty()
                        : Optional.of(outcome.outages().atOnce(failed))));
  }

  @Override
  public void choose(String name) {
    scenario = name;
  }

  @Override
  public void toggleFailure(List<String> names) {
    failed = names;
  }

  @Override
  public void restoreAll() {
    failed = List.of();
  }

  @Override
  public void goTo(String name) {}

  @Override
  public void execute(Command command) {
    command.execute();
  }

  @Override
  public void entered(EObject object) {}

  @Override
  public void changed() {}

  @Override
  public void loaded() {}

  @Override
  public void unloading() {}
}
