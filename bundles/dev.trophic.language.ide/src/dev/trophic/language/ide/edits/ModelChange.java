package dev.trophic.language.ide.edits;

import dev.trophic.language.edit.FileEdits;
import dev.trophic.language.edit.ModelEditor;
import dev.trophic.language.edit.TextEdit;
import dev.trophic.language.ide.text.NameUses;
import dev.trophic.language.ide.text.ParsedText;
import dev.trophic.model.Communication;
import dev.trophic.model.Part;
import dev.trophic.model.diagnostics.Document;
import dev.trophic.model.diagnostics.Finding;
import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.model.diagnostics.Rule;
import dev.trophic.model.diagnostics.SourceSet;
import dev.trophic.model.semantics.Instance;
import dev.trophic.model.semantics.Kind;
import dev.trophic.model.semantics.Names;
import dev.trophic.model.semantics.Parts;
import dev.trophic.model.semantics.Replicas;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A change of a model in the making, by the names that a picture shows. Each step parses the model
 * anew, so it is no work for a UI thread. A step that cannot be made throws an {@link
 * EditException}, and nothing comes of any until {@link #edits} are applied. Immutable.
 */
public final class ModelChange {
  private static final Pattern REPLICA = Pattern.compile("(.*)\\[(\\d{1,9})]");

  private final ParsedText base;
  private final Document current;
  private final List<FileEdits> edits;

  private ModelChange(ParsedText base, Document current, List<FileEdits> edits) {
    this.base = base;
    this.current = current;
    this.edits = edits;
  }

  /** Begins with a model that has no errors, since no picture shows any other. */
  public static ModelChange of(ParsedText base) {
    Optional<Finding> error = base.document().blocker();
    if (error.isPresent()) {
      throw new EditException("correct the text first: " + error.get().message());
    }
    return new ModelChange(base, base.document(), List.of());
  }

  /** The edits that rename a part in every model that shares a file with this one. */
  public static List<FileEdits> rename(ParsedText base, String old, String name) {
    of(base).part(old);
    try {
      return new NameUses(base, base.part(old).orElseThrow().nameSpan().offset()).rename(name);
    } catch (IllegalArgumentException unfit) {
      throw new EditException(String.valueOf(unfit.getMessage()));
    }
  }

  /** For reading only. */
  public Part part(String name) {
    return instance(name).part();
  }

  private Instance instance(String name) {
    Map<String, Part> parts = Parts.byName(current.deployment());
    Matcher replica = REPLICA.matcher(name);
    boolean indexed = !parts.containsKey(name) && replica.matches();
    Part part = parts.get(indexed ? replica.group(1) : name);
    int index = indexed ? Integer.parseInt(replica.group(2)) : 0;
    if (part == null || index > Replicas.count(part)) {
      throw new EditException(Phrases.quote(name) + " is no longer in the text");
    }
    return new Instance(part, index);
  }

  /** Puts a component or one of its replicas on a host. */
  public ModelChange move(String moved, String host) {
    return step(
        editor -> DeclarationEdits.move(editor, instance(moved), Optional.of(instance(host))));
  }

  public ModelChange connect(ArrowKind kind, String from, String to) {
    return step(editor -> kind.connect(editor, part(from), part(to)));
  }

  /** Takes away all that makes one part need another. */
  public ModelChange disconnect(String from, String to) {
    return step(
        editor ->
            Stream.of(ArrowKind.USES, ArrowKind.OPTIONAL, ArrowKind.REQUIRES)
                .forEach(kind -> kind.disconnect(editor, part(from), instance(to))));
  }

  /** Makes each use of a part or its replicas optional, or not. */
  public ModelChange setOptional(String user, String used, boolean optional) {
    return step(
        editor ->
            Parts.within(part(user), Communication.class).stream()
                .filter(use -> use.getTarget().getPart() == part(used))
                .forEach(use -> editor.setOptional(use, optional)));
  }

  public ModelChange delete(String name) {
    return step(editor -> editor.remove(part(name)));
  }

  /** Declares a part without clauses, in the file that the user has open. */
  public ModelChange declare(Kind kind, String name) {
    if (!Names.isVisible(name)) {
      throw new EditException("a name must be visible text on one line");
    } else if (Parts.byName(current.deployment()).containsKey(name)) {
      throw new EditException(Phrases.quote(name) + " is already declared");
    }
    return step(editor -> editor.declare(kind, kind.keyword() + " " + Names.write(name)));
  }

  /** A name for a new part, such as "service1". */
  public String freeName(Kind kind) {
    return DeclarationEdits.freeName(current.deployment(), kind);
  }

  /** Gives some fields of a part other values, or none for empty ones. Its other fields stay. */
  public ModelChange set(String name, Map<DeclarationField, String> answers) {
    Part before = part(name);
    List<DeclarationField> fields = DeclarationField.of(before);
    // Rules go before the hosts that they need, and come after them.
    List<DeclarationField> order = new ArrayList<>();
    fields.stream()
        .filter(answers::containsKey)
        .forEach(
            field ->
                order.add(answers.getOrDefault(field, "").isBlank() ? 0 : order.size(), field));
    ModelChange change = this;
    for (DeclarationField field : order) {
      Part part = change.part(name);
      String answer = answers.getOrDefault(field, "");
      try {
        change = change.step(editor -> field.write(editor, part, answer));
        field.requireWritten(Optional.of(change.part(name)), answer);
      } catch (EditException refused) {
        throw new EditException(field.title(before) + ": " + refused.reason());
      }
    }
    for (DeclarationField field : fields) {
      if (!answers.containsKey(field)
          && !field.read(before).isEmpty()
          && field.read(change.part(name)).isEmpty()) {
        throw new EditException(
            Phrases.quote(name) + " would lose its '" + field.title(before) + "'; remove that too");
      }
    }
    return change;
  }

  private ModelChange step(Consumer<ModelEditor> change) {
    List<TextEdit> made;
    synchronized (base) {
      ModelEditor editor = new ModelEditor(current);
      change.accept(editor);
      made = editor.edits();
    }
    SourceSet sources = FileEdits.apply(current.sources(), made);
    Document next = base.workspace().parse(sources);
    if (!ModelEditor.canEdit(next)) {
      NewErrors.refuse(current, next, rule -> rule == Rule.SYNTAX);
      throw new EditException(ModelEditor.obstacle(next));
    }
    return new ModelChange(
        base,
        next,
        edits.isEmpty()
            ? FileEdits.of(base.sources(), made)
            : FileEdits.between(base.sources(), sources));
  }

  /**
   * What all steps do to each file.
   *
   * @throws EditException with the language's own message, if they bring an error
   */
  public List<FileEdits> edits() {
    NewErrors.refuseAll(base.document(), current);
    return edits;
  }
}
