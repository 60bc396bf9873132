package dev.trophic.language.ide.text;

import dev.trophic.language.edit.MentionFinder;
import dev.trophic.language.edit.ModelEditor;
import dev.trophic.language.edit.TextEdit;
import dev.trophic.model.Component;
import dev.trophic.model.Deployment;
import dev.trophic.model.DeploymentPackage;
import dev.trophic.model.NamedElement;
import dev.trophic.model.Part;
import dev.trophic.model.Scenario;
import dev.trophic.model.diagnostics.Document;
import dev.trophic.model.diagnostics.Rule;
import dev.trophic.model.diagnostics.SourceSet;
import dev.trophic.model.diagnostics.SourceText;
import dev.trophic.model.diagnostics.Span;
import dev.trophic.model.semantics.Kind;
import dev.trophic.model.semantics.Names;
import dev.trophic.model.semantics.Parts;
import dev.trophic.workspace.Workspace;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;

/**
 * One version of a text, with the declarations of its model and their mentions. Spans are those of
 * its {@link SourceSet}, so they lie beyond the text if they are in another file. Safe on any
 * thread.
 */
public final class ParsedText {
  /**
   * One place where a declaration's name stands.
   *
   * @param symbol the declaration
   * @param span the place, which may be the declaration's own name
   */
  public record Mention(Symbol symbol, Span span) {}

  private final Workspace workspace;
  private final Document document;
  private final Deployment readable;
  private final List<Symbol> declared;
  private final List<Symbol> symbols;
  private @Nullable Map<EObject, List<Span>> mentions;

  private ParsedText(Workspace workspace, Document document) {
    this.workspace = workspace;
    Document recovered = SyntaxRecovery.of(document);
    this.document = SyntaxRecovery.withUnknownNames(document, recovered);
    readable = recovered.deployment();
    SourceSet sources = document.sources();
    declared =
        readable.eContents().stream()
            .filter(ParsedText::isDeclared)
            .map(each -> Symbol.of((NamedElement) each, sources.text()))
            .sorted(Comparator.comparingInt(symbol -> symbol.extent().offset()))
            .toList();
    symbols = declared.stream().takeWhile(symbol -> sources.isOwn(symbol.extent())).toList();
  }

  /** The components of a text that are no infrastructure. */
  public static List<Component> softwareOf(String text) {
    return of(new Workspace(List.of()), new SourceText("", text)).symbols().stream()
        .map(Symbol::element)
        .filter(Component.class::isInstance)
        .map(Component.class::cast)
        .filter(each -> !Kind.of(each).isInfrastructure())
        .toList();
  }

  public Workspace workspace() {
    return workspace;
  }

  public static ParsedText of(Workspace workspace, SourceText source) {
    return of(workspace, workspace.gather(source));
  }

  public static ParsedText of(Workspace workspace, SourceSet sources) {
    return new ParsedText(
        workspace,
        sources.own().text().length() > SourceText.MAX_MEBIBYTES << 20
            ? Document.refused(
                sources.own(),
                Rule.TOO_LARGE,
                Span.START,
                "the text is larger than the limit of " + SourceText.MAX_MEBIBYTES + " MiB")
            : workspace.parse(sources));
  }

  private static boolean isDeclared(EObject object) {
    return object instanceof NamedElement named
        && named.getName() != null
        && !NodeModelUtils.findNodesForFeature(
                named, DeploymentPackage.Literals.NAMED_ELEMENT__NAME)
            .isEmpty();
  }

  /**
   * The model as it is written. Whoever follows its links, which EMF resolves lazily, locks this
   * object.
   */
  public Document document() {
    return document;
  }

  public SourceSet sources() {
    return document.sources();
  }

  /** The text of this file alone. */
  public String text() {
    return document.source().text();
  }

  /** The outermost declarations of this file, in the order of the text. */
  public List<Symbol> symbols() {
    return symbols;
  }

  /** Those of all files, the own first. */
  public List<Symbol> allSymbols() {
    return declared;
  }

  /** The part with a name, or the part of which a name is a replica. */
  public Optional<Symbol> part(String name) {
    return find(Part.class, name).or(() -> find(Part.class, name.replaceFirst("\\[\\d+]$", "")));
  }

  public Optional<Symbol> scenario(String name) {
    return find(Scenario.class, name);
  }

  private Optional<Symbol> find(Class<?> type, String name) {
    return declared.stream()
        .filter(symbol -> type.isInstance(symbol.element()) && symbol.name().equals(name))
        .findFirst();
  }

  /** The outermost declaration that covers or touches an offset. */
  public Optional<Symbol> around(int offset) {
    return declared.stream().filter(symbol -> symbol.extent().touches(offset)).findFirst();
  }

  public Optional<Mention> mentionAt(int offset) {
    for (Map.Entry<EObject, List<Span>> entry : mentions().entrySet()) {
      for (Span span : entry.getValue()) {
        if (span.touches(offset) && isDeclared(entry.getKey())) {
          return Optional.of(
              new Mention(Symbol.of((NamedElement) entry.getKey(), document.text()), span));
        }
      }
    }
    return declared.stream()
        .filter(symbol -> symbol.extent().touches(offset))
        .flatMap(symbol -> Parts.within(symbol.element(), NamedElement.class).stream())
        .filter(ParsedText::isDeclared)
        .map(each -> Symbol.of(each, document.text()))
        .filter(symbol -> symbol.nameSpan().touches(offset))
        .findFirst()
        .map(symbol -> new Mention(symbol, symbol.nameSpan()));
  }

  /** The name in a declaration, and then each reference to it. */
  public List<Span> occurrences(Symbol symbol) {
    return Stream.concat(
            Stream.of(symbol.nameSpan()),
            mentions().getOrDefault(symbol.element(), List.of()).stream())
        .toList();
  }

  /** The edits of this model alone that rename what is at an offset. See {@link NameUses}. */
  public synchronized List<TextEdit> rename(int offset, String name) {
    return new ModelEditor(document)
        .rename(renamable(offset).element(), Names.read(name.strip()))
        .edits();
  }

  /**
   * What is named at an offset.
   *
   * @throws IllegalArgumentException with a message for the user, if it cannot be renamed
   */
  public Symbol renamable(int offset) {
    if (!ModelEditor.canEdit(document)) {
      throw new IllegalArgumentException(ModelEditor.obstacle(document));
    }
    return mentionAt(offset)
        .orElseThrow(() -> new IllegalArgumentException("there is no declared name here"))
        .symbol();
  }

  private synchronized Map<EObject, List<Span>> mentions() {
    Map<EObject, List<Span>> known = mentions;
    if (known == null) {
      known = declared.isEmpty() ? Map.of() : MentionFinder.in(readable);
      mentions = known;
    }
    return known;
  }
}
