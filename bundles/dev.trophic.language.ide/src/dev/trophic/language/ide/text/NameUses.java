package dev.trophic.language.ide.text;

import dev.trophic.language.edit.FileEdits;
import dev.trophic.language.edit.ModelEditor;
import dev.trophic.language.edit.TextEdit;
import dev.trophic.language.includes.IncludeGraph;
import dev.trophic.model.diagnostics.SourceSet;
import dev.trophic.model.diagnostics.SourceText;
import dev.trophic.model.diagnostics.Span;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * All places where a declaration is named, in every known model that shares a file with one of
 * them. A shared file ties the variants together, even where each declares the name for itself.
 */
public final class NameUses {
  /** A range of one file. */
  public record Place(SourceText file, Span span) {}

  private record Use(ParsedText model, int offset) {}

  private final List<Use> uses = new ArrayList<>();
  private final Map<List<Object>, Place> places = new LinkedHashMap<>();
  private final List<ParsedText> broken = new ArrayList<>();

  /**
   * Follows the name at an offset. That may parse other models, so it is no work for a UI thread.
   */
  public NameUses(ParsedText parsed, int offset) {
    IncludeGraph graph = new IncludeGraph(parsed.workspace().files());
    Set<String> models = new HashSet<>(List.of(parsed.sources().top().file()));
    Set<String> files = new HashSet<>();
    Deque<Place> open = new ArrayDeque<>(add(parsed, offset));
    while (!open.isEmpty()) {
      Place place = open.remove();
      if (files.add(place.file().file())) {
        for (SourceSet other : graph.modelsWith(place.file())) {
          if (models.add(other.top().file())) {
            open.addAll(add(ParsedText.of(parsed.workspace(), other), place.span().offset()));
          }
        }
      }
    }
  }

  private List<Place> add(ParsedText model, int offset) {
    SourceSet sources = model.sources();
    if (!ModelEditor.canEdit(model.document())) {
      broken.add(model);
    }
    List<Place> found =
        model.mentionAt(offset).stream()
            .flatMap(mention -> model.occurrences(mention.symbol()).stream())
            .map(span -> new Place(sources.fileAt(span.offset()), sources.local(span)))
            .toList();
    if (!found.isEmpty()) {
      uses.add(new Use(model, offset));
    }
    found.forEach(each -> places.putIfAbsent(List.of(each.file().file(), each.span()), each));
    return found;
  }

  /** The declaration first. There are none if no declared name is at the offset. */
  public List<Place> places() {
    return List.copyOf(places.values());
  }

  /**
   * The edits that give it another name.
   *
   * @throws IllegalArgumentException with a message for the user
   */
  public List<FileEdits> rename(String name) {
    if (!broken.isEmpty()) {
      throw new IllegalArgumentException(ModelEditor.obstacle(broken.get(0).document()));
    } else if (uses.isEmpty()) {
      throw new IllegalArgumentException("there is no declared name here");
    }
    Map<String, FileEdits> changes = new LinkedHashMap<>();
    for (Use use : uses) {
      FileEdits.of(use.model().sources(), rename(use, name))
          .forEach(each -> changes.putIfAbsent(each.file().file(), each));
    }
    return List.copyOf(changes.values());
  }

  private List<TextEdit> rename(Use use, String name) {
    try {
      return use.model().rename(use.offset(), name);
    } catch (IllegalArgumentException refused) {
      throw use == uses.get(0)
          ? refused
          : new IllegalArgumentException(
              "in the model of " + use.model().sources().top().file() + ", " + refused.getMessage(),
              refused);
    }
  }
}
