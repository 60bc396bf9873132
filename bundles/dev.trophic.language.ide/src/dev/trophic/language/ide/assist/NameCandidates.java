package dev.trophic.language.ide.assist;

import dev.trophic.language.TrophicLanguage;
import dev.trophic.language.edit.ModelEditor;
import dev.trophic.language.ide.text.DeclarationBlock;
import dev.trophic.language.ide.text.SyntaxRecovery;
import dev.trophic.language.ide.text.Token;
import dev.trophic.model.Assumption;
import dev.trophic.model.Communication;
import dev.trophic.model.Component;
import dev.trophic.model.ComponentType;
import dev.trophic.model.Deployment;
import dev.trophic.model.DeploymentPackage;
import dev.trophic.model.DerivedPart;
import dev.trophic.model.Hosting;
import dev.trophic.model.Part;
import dev.trophic.model.PlacementRule;
import dev.trophic.model.Reference;
import dev.trophic.model.Relationship;
import dev.trophic.model.ReplicaThreshold;
import dev.trophic.model.SelectorTerm;
import dev.trophic.model.diagnostics.Document;
import dev.trophic.model.diagnostics.SourceSet;
import dev.trophic.model.diagnostics.Span;
import dev.trophic.model.semantics.Instance;
import dev.trophic.model.semantics.Kind;
import dev.trophic.model.semantics.Names;
import dev.trophic.model.semantics.Notation;
import dev.trophic.model.semantics.Parts;
import dev.trophic.model.semantics.Placement;
import dev.trophic.model.semantics.Relationships;
import dev.trophic.model.semantics.Replicas;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.xtext.AbstractElement;
import org.eclipse.xtext.Assignment;
import org.eclipse.xtext.CrossReference;
import org.eclipse.xtext.EcoreUtil2;
import org.eclipse.xtext.GrammarUtil;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.eclipse.xtext.resource.IEObjectDescription;
import org.eclipse.xtext.resource.XtextResource;
import org.eclipse.xtext.scoping.IScopeProvider;

/**
 * The names that fit at a place, which it learns by reading the text with a stand-in name there.
 */
final class NameCandidates {
  static final int REPLICAS_OFFERED = 8;

  private final Deployment deployment;
  private final SourceSet sources;
  private final int offset;
  private final Map<String, String> found = new LinkedHashMap<>();

  NameCandidates(SourceSet sources, DeclarationBlock block, Span word) {
    this.sources = sources;
    String text = sources.own().text();
    offset = word.offset();
    String head = text.substring(0, offset) + "_";
    // A port is declared after the use that names it, so keep the rest where it can be read.
    Optional<Document> whole =
        block.tokens().stream().anyMatch(token -> token.is("{") && token.span().offset() > offset)
            ? Optional.of(read(head + text.substring(word.end()))).filter(ModelEditor::canEdit)
            : Optional.empty();
    String rest =
        missingEnds(block)
            + block.closers(offset)
            + text.substring(Math.max(word.end(), block.span().end()));
    deployment = whole.orElseGet(() -> SyntaxRecovery.of(read(head + rest))).deployment();
  }

  private Document read(String probe) {
    return TrophicLanguage.read(sources.withOwnText(probe));
  }

  /** What a relationship or a control still lacks after the stand-in. */
  private String missingEnds(DeclarationBlock block) {
    if (block.opensWith("drill")) {
      return " {}";
    }
    List<Token> before =
        block.tokens().stream().filter(token -> token.span().end() <= offset).toList();
    if (!block.opensWith("relationship")
        && !before.isEmpty()
        && before.get(before.size() - 1).text().matches("with|from")
        && before.stream().anyMatch(token -> token.is("among"))
        && (before.get(before.size() - 1).is("with")
            || before.get(before.size() - 2).is("apart"))) {
      return " by _";
    }
    List<String> whole = List.of("relationship _ from _ port _ to _ port _".split(" "));

    return block.opensWith("relationship")
        ? whole.stream().skip(before.size() + 1L).collect(Collectors.joining(" ", " ", ""))
        : "";
  }

  /** Whether an element of the grammar names something that exists already. */
  static boolean isReference(AbstractElement element) {
    return element instanceof Assignment assignment
        && (assignment.getTerminal() instanceof CrossReference
            || Set.of("word", "tags", "key").contains(assignment.getFeature()));
  }

  /** Each name as it is written, with a word on what it is. */
  Map<String, String> find() {
    INode leaf =
        NodeModelUtils.findLeafNodeAtOffset(
            NodeModelUtils.getNode(deployment).getRootNode(), offset);
    EObject context = leaf == null ? null : NodeModelUtils.findActualSemanticObjectFor(leaf);
    CrossReference link =
        leaf == null
            ? null
            : GrammarUtil.containingCrossReference(leaf.getParent().getGrammarElement());
    if (context instanceof Reference reference) {
      parts(reference);
    } else if (context instanceof SelectorTerm term) {
      selectable(term);
    } else if (context != null && link != null) {
      scoped(context, GrammarUtil.getReference(link, context.eClass()));
    } else if (context instanceof PlacementRule rule) {
      Placement.keys((Component) rule.eContainer())
          .forEach(key -> found.put(Names.write(key), Kind.isKeyword(key) ? "kind" : "tag"));
    } else if (context instanceof Part part) {
      tags()
          .filter(tag -> !part.getTags().contains(tag))
          .forEach(tag -> found.put(Names.write(tag), "tag"));
    }
    return found;
  }

  private void parts(Reference reference) {
    Part owner = EcoreUtil2.getContainerOfType(reference, Part.class);
    EObject place = reference.eContainer();
    Set<Instance> listed = new HashSet<>();
    if (place instanceof Hosting && owner instanceof Component component) {
      listed.addAll(Placement.listedHosts(component));
    } else if (place instanceof Communication && owner instanceof Component component) {
      component.getUses().stream()
          .map(Communication::getTarget)
          .filter(each -> Parts.target(each).isPresent())
          .forEach(each -> listed.add(Instance.of(each)));
    }
    Parts.byName(deployment).values().stream()
        .filter(part -> part != owner && fits(part, place, owner))
        .sorted(
            Comparator.comparing(
                part ->
                    place instanceof Hosting
                        ? -Math.min(Kind.VM.ordinal(), Kind.of(part).ordinal())
                        : Kind.of(part).isInfrastructure() ? 1 : 0))
        .flatMap(part -> instances(part, place, owner))
        .filter(each -> !listed.contains(each))
        .forEach(this::offer);
  }

  private static boolean fits(Part part, EObject place, Part owner) {
    Kind kind = Kind.of(part);
    if (place instanceof Hosting) {
      return Kind.of(owner).isInfrastructure()
          ? kind.compareTo(Kind.of(owner)) < 0
          : !kind.isDerived() && kind != Kind.SERVICE;
    } else if (place instanceof PlacementRule) {
      return !kind.isInfrastructure()
          && part instanceof Component other
          && other.getHosting() != null;
    } else if (place instanceof Communication) {
      return kind != Kind.JOURNEY && !kind.isInfrastructure();
    }
    return !(place instanceof ReplicaThreshold) || Replicas.count(part) > 0;
  }

  /** One thing cannot be pinned to a whole group, and only a host is usually named by its index. */
  private static Stream<Instance> instances(Part part, EObject place, Part owner) {
    Instance whole = Instance.of(part);
    if (!(place instanceof Hosting hosting) || !whole.isGroup()) {
      return Stream.of(whole);
    }
    Stream<Instance> replicas = whole.expand().stream().limit(REPLICAS_OFFERED);
    return hosting.isRescheduled() || hosting.isScheduled() || Replicas.count(owner) > 0
        ? Stream.concat(Stream.of(whole), replicas)
        : replicas;
  }

  private void selectable(SelectorTerm term) {
    boolean injecting =
        term.eContainer().eContainingFeature() == DeploymentPackage.Literals.SCENARIO__INJECT
            || term.eContainer().eContainer() instanceof Assumption;
    List<Part> parts =
        Parts.byName(deployment).values().stream()
            .filter(part -> !(injecting && part instanceof DerivedPart))
            .toList();
    parts.forEach(part -> found.put(Kind.of(part).keyword(), "each of this kind"));
    parts.forEach(
        part -> part.getTags().forEach(tag -> found.putIfAbsent(Names.write(tag), "tag")));
    parts.forEach(part -> offer(Instance.of(part)));
  }

  private void scoped(EObject context, EReference reference) {
    IScopeProvider scopes =
        ((XtextResource) deployment.eResource())
            .getResourceServiceProvider()
            .get(IScopeProvider.class);
    for (IEObjectDescription each : scopes.getScope(context, reference).getAllElements()) {
      EObject target = each.getEObjectOrProxy();
      if (suits(context, target)) {
        found.put(
            Names.write(each.getName().getLastSegment()),
            target instanceof ComponentType type ? "type " + Notation.kindOf(type) : "");
      }
    }
  }

  private boolean suits(EObject context, EObject target) {
    if (context instanceof Communication use && target instanceof Relationship) {
      return new Relationships(deployment).fitting(use).contains(target);
    }
    return !(context instanceof Component component && target instanceof ComponentType type)
        || Kind.of(component).typeKind().equals(Optional.of(Notation.kindOf(type)));
  }

  private Stream<String> tags() {
    return Parts.of(deployment).stream().flatMap(part -> part.getTags().stream());
  }

  private void offer(Instance instance) {
    found.putIfAbsent(Notation.of(instance), Kind.of(instance.part()).keyword());
  }
}
