package dev.trophic.manifests.update;

import dev.trophic.language.TrophicLanguage;
import dev.trophic.language.edit.Lines;
import dev.trophic.language.edit.MentionFinder;
import dev.trophic.language.edit.ModelEditor;
import dev.trophic.language.formatting.LineWrapper;
import dev.trophic.language.notes.ImportNote;
import dev.trophic.language.notes.ImportNotes;
import dev.trophic.language.notes.ManifestMatcher;
import dev.trophic.language.notes.QuestionNotes;
import dev.trophic.manifests.system.DeploymentBuilder;
import dev.trophic.manifests.system.ManifestSystem;
import dev.trophic.manifests.system.Workload;
import dev.trophic.manifests.traces.TraceNotes;
import dev.trophic.model.Component;
import dev.trophic.model.Deployment;
import dev.trophic.model.InternalComponent;
import dev.trophic.model.Part;
import dev.trophic.model.diagnostics.Document;
import dev.trophic.model.diagnostics.Rule;
import dev.trophic.model.diagnostics.SourceSet;
import dev.trophic.model.diagnostics.SourceText;
import dev.trophic.model.diagnostics.Span;
import dev.trophic.model.semantics.ImportedState;
import dev.trophic.model.semantics.Instance;
import dev.trophic.model.semantics.Kind;
import dev.trophic.model.semantics.Parts;
import dev.trophic.workspace.ImportOptions;
import dev.trophic.workspace.Workspace;
import dev.trophic.workspace.input.FilePosition;
import dev.trophic.workspace.input.ImportSummary;
import dev.trophic.workspace.input.ReadException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * A merge of three versions: the model, the manifests, and the manifests as the model's notes
 * remember them. Only what changed in the manifests changes in the model.
 */
public final class ModelUpdate {
  /** The line of {@link #changes} that a later change of the drill makes untrue. */
  public static final String UNCHANGED = "Changed nothing.";

  private final Deployment original;
  private final Document model;
  private final ManifestMatcher matcher;
  private final TraceNotes traced;
  private final Ownership ownership;

  private final ModelEditor editor;
  private final PlacementMerge placement;
  private final StartMerge starts;
  private final DeploymentBuilder builder;

  /** The names of what the manifests only call. */
  private final Set<String> addresses;

  private final Map<String, Set<String>> changes = new LinkedHashMap<>();

  /** The names, as in the manifests, of what stays in the model though they do not show it. */
  private final Predicate<String> lasting;

  private final Document result;

  private ModelUpdate(
      Document given,
      List<String> homes,
      ManifestSystem system,
      ImportOptions options,
      ImportSummary summary,
      Predicate<String> lasting) {
    this.lasting = lasting;
    original = given.deployment();
    ManifestMatcher earlier = new ManifestMatcher(given.deployment(), given.text());
    SourceSet prepared =
        new KindChanges(given, earlier, new Ownership(given, earlier, homes, lasting), this::record)
            .apply(system, lasting);
    model = changes.isEmpty() ? given : TrophicLanguage.read(prepared);

    matcher = changes.isEmpty() ? earlier : new ManifestMatcher(model.deployment(), model.text());
    traced = new TraceNotes(model);
    ownership = new Ownership(model, matcher, homes, lasting);
    editor = new ModelEditor(model).declareIn(ownership.home());
    ManifestSystem resolved = DeclaredHosts.resolve(system, ownership, matcher, summary);
    placement =
        new PlacementMerge(
            editor, matcher, this::record, resolved, options, ownership.isShared(), summary);
    addresses =
        resolved.workloads().stream()
            .filter(Workload::isAddress)
            .map(Workload::name)
            .collect(Collectors.toSet());
    starts = new StartMerge(editor, matcher, lasting, this::record);
    builder = placement.builder();
    builder.deployment().getComponents().forEach(this::merge);
    result =
        LeftoverRemover.remove(TrophicLanguage.read(editor.sources()), obsolete(), this::record);
    requireSound(result);
    if (changes.isEmpty() && !result.sources().isLike(given.sources())) {
      // A doubt or a question that comes or goes can change a verdict.
      changes.put("only the '// >' comments", Set.of());
    }
  }

  /**
   * Merges manifests into the text of a {@code .trophic} file.
   *
   * @throws ReadException if the model is invalid before, or after, as when a formula names a
   *     replica that is gone
   */
  public static ModelUpdate of(
      SourceSet text,
      ManifestSystem system,
      List<Path> paths,
      ImportOptions options,
      ImportSummary summary) {
    Document model = read(text);
    ManifestMatcher matcher = new ManifestMatcher(model.deployment(), model.text());
    List<String> homes = names(HomeFiles.of(model.sources(), matcher, system, paths));
    return new ModelUpdate(model, homes, system, options, summary, system.inactive()::contains);
  }

  /** Like {@link #of}, for a running system: what that lacks is still needed, and has stopped. */
  public static ModelUpdate live(SourceSet text, ManifestSystem system) {
    return new ModelUpdate(
        read(text),
        names(text.files()),
        system,
        ImportOptions.DEFAULTS,
        new ImportSummary(),
        name -> true);
  }

  private static List<String> names(List<SourceText> files) {
    return files.stream().map(SourceText::file).toList();
  }

  /** A model that can be updated, or else a {@link ReadException}. */
  public static Document read(SourceSet text) {
    if (!Workspace.TEXT.hasExtension(text.own().file())) {
      throw FilePosition.of(text.own())
          .refuse(Rule.UNREADABLE_FILE, "only a .trophic file can be updated");
    }
    Document model = TrophicLanguage.read(text);
    requireValid(model, "");
    return model;
  }

  /** Throws a {@link ReadException} if an update has made a model invalid. */
  public static void requireSound(Document updated) {
    requireValid(updated, "the update would break the model, which is left as it is: ");
  }

  private static void requireValid(Document document, String preamble) {
    document
        .blocker()
        .ifPresent(
            each -> {
              throw new ReadException(
                  document.sources().finding(each.rule(), each.span(), preamble + each.message()));
            });
  }

  public Deployment before() {
    return original;
  }

  /**
   * Files that come from the result, with the paths of the manifests where a later update needs
   * them.
   */
  public SourceSet withSource(SourceSet updated, List<Path> paths) {
    return ownership.withSource(updated, paths);
  }

  public Document result() {
    return result;
  }

  /** What should run and does not, under the model's names. */
  public Set<String> stopped() {
    Set<String> names = new LinkedHashSet<>();
    Map<String, Part> parts = Parts.byName(result.deployment());
    for (Instance each : builder.stopped()) {
      Part part = parts.get(matcher.inModel(each.part().getName()));
      if (part != null) {
        new Instance(part, each.replica()).expand().forEach(member -> names.add(member.name()));
      }
    }
    Set<String> present = Parts.byName(builder.deployment()).keySet();
    matcher.notes().stream()
        .filter(notes -> !notes.isFromTraces())
        .filter(
            notes ->
                addresses.contains(notes.name())
                    ? !notes.isAddress()
                    : !present.contains(notes.name()))
        .flatMap(notes -> matcher.part(notes.name()).stream())
        .filter(InternalComponent.class::isInstance)
        .flatMap(part -> Instance.of(part).expand().stream())
        .forEach(each -> names.add(each.name()));
    return names;
  }

  /** Lines that tell what changed in the model, and where it still differs from the manifests. */
  public List<String> changes() {
    List<String> lines = new ArrayList<>();
    ImportSummary.section("Changed", changes, lines);
    List<Component> kept = ImportedState.changed(result.deployment());
    if (!kept.isEmpty()) {
      lines.add(
          "Kept, though the manifests differ or leave a doubt; no expectation passes on this alone:");
      kept.forEach(each -> lines.add("  " + ImportedState.describe(each)));
    }
    return lines;
  }

  private void merge(Component fresh) {
    String name = fresh.getName();
    ImportNotes before = matcher.notes(name);
    Optional<Part> own = matcher.part(name);
    if (isOnlyCalled(fresh)) {
      return;
    } else if (builder.notes(fresh).isEmpty()) {
      if (own.isEmpty() && placement.needsArea(fresh)) {
        editor.declare(
            Kind.of(fresh), LineWrapper.clauses(placement.declaration(fresh, model.deployment())));
        record("added", name);
      }
    } else if (own.orElse(null) instanceof Component component
        && Kind.of(component).isInfrastructure() == Kind.of(fresh).isInfrastructure()) {
      boolean scheduled = placement.merge(component, fresh, before);
      new UsesMerge(editor, matcher, traced, lasting, this::record).merge(component, fresh, before);
      starts.merge(component, fresh, before, scheduled);
      rewrite(before, placement.notes(component, fresh), component);
    } else if (own.isPresent()) {
      record("not added, as the model has another use for the name", name);
    } else if (before.isEmpty() || before.isAboutNodes()) {
      List<String> clauses = placement.declaration(fresh, model.deployment());
      clauses.addAll(starts.clauses(fresh));
      clauses.addAll(UsesMerge.clauses(fresh, matcher));
      editor.declareIn(builder.place(fresh).map(ownership::homeOf).orElse(ownership.home()));
      editor.declare(
          Kind.of(fresh),
          (before.isEmpty() ? "\n" + NoteLines.of(builder.notes(fresh)) + "\n" : "")
              + LineWrapper.clauses(clauses));
      record("added", name);
    }
  }

  /**
   * Whether others have declared it, and the manifests say no more than that something calls it.
   */
  private boolean isOnlyCalled(Component fresh) {
    return ownership.foreign().get(fresh.getName()) instanceof Component declared
        && !Kind.of(declared).isInfrastructure()
        && Kind.of(fresh) == Kind.EXTERNAL
        && fresh.getUses().isEmpty()
        && fresh.getRequires() == null;
  }

  private void rewrite(ImportNotes before, List<ImportNote> notes, Component own) {
    List<ImportNote> all = new ArrayList<>(notes);
    all.replaceAll(note -> QuestionNotes.carryOver(note, before));
    before.lines().values().stream()
        .filter(note -> !all.contains(note) && UsesMerge.isAbout(note, lasting))
        .forEach(all::add);
    if (before.isEmpty() && Kind.of(own).isInfrastructure() && !ownership.isAtHome(own)) {
      // These hosts are another team's, and no import made them.
      return;
    }
    if (before.isEmpty()) {
      int start = MentionFinder.extent(own).offset();
      boolean first = new Lines(model.text()).start(start) == start;
      editor.replace(new Span(start, 0), (first ? "" : "\n") + NoteLines.of(all) + "\n");
    } else if (!all.equals(List.copyOf(before.lines().values()))) {
      before.lines().keySet().stream()
          .skip(1)
          .forEach(line -> editor.replace(NoteLines.withBreak(model, line), ""));
      editor.replace(before.lines().keySet().iterator().next(), NoteLines.of(all));
    }
  }

  /** What an earlier import declared, or stood on, and this one does not. */
  private Set<String> obsolete() {
    Set<String> present = Parts.byName(builder.deployment()).keySet();
    List<Component> imported = new ArrayList<>();
    Set<String> obsolete = new LinkedHashSet<>();
    for (ImportNotes notes : matcher.notes()) {
      if (matcher.part(notes.name()).orElse(null) instanceof Component component
          && !notes.isFromTraces()
          && ownership.isAtHome(component)) {
        imported.add(component);
        if (!present.contains(notes.name())
            && (notes.isAboutNodes() || !lasting.test(notes.name()))) {
          if (traced.shows(component)) {
            record(
                "kept, though the files no longer have it",
                component.getName() + " (for the traces)");
          } else {
            obsolete.add(component.getName());
          }
        }
      }
    }
    LeftoverRemover.ground(imported.stream()).stream()
        .filter(ownership::isAtHome)
        .map(Component::getName)
        .filter(name -> !present.contains(name))
        .forEach(obsolete::add);
    return obsolete;
  }

  private void record(String change, String subject) {
    changes.computeIfAbsent(change, key -> new LinkedHashSet<>()).add(subject);
  }
}
