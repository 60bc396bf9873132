package dev.trophic.design.properties;

import dev.trophic.design.text.Boxes;
import dev.trophic.design.text.FieldPrompt;
import dev.trophic.design.text.PendingEdit;
import dev.trophic.design.text.TextResource;
import dev.trophic.design.text.TextRevision;
import dev.trophic.language.ide.edits.DeclarationField;
import dev.trophic.language.ide.edits.EditException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EcorePackage;
import org.eclipse.emf.edit.command.ChangeCommand;
import org.eclipse.emf.edit.provider.IItemLabelProvider;
import org.eclipse.emf.edit.provider.IItemPropertyDescriptor;
import org.eclipse.emf.edit.provider.ItemPropertyDescriptor;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.widgets.Display;

/** A row of the Properties view: the name of a box or one of its fields, as language text. */
@NonNullByDefault({})
final class FieldProperty extends ItemPropertyDescriptor {
  private final EObject box;

  /** None for the name. */
  private final Optional<DeclarationField> field;

  /** The feature only chooses the cell editor. */
  private FieldProperty(EObject box, Optional<DeclarationField> field) {
    super(
        null,
        field.map(known -> known.title(Boxes.part(box))).orElse("name"),
        field.map(DeclarationField::hint).orElse("References follow a new name."),
        field.filter(DeclarationField::isFlag).isPresent()
            ? EcorePackage.Literals.ECLASS__ABSTRACT
            : EcorePackage.Literals.ENAMED_ELEMENT__NAME,
        true);
    this.box = box;
    this.field = field;
  }

  /** None for a box that has been deleted. */
  static List<IItemPropertyDescriptor> of(EObject box) {
    if (TextResource.of(box).isEmpty()) {
      return List.of();
    }
    Stream<FieldProperty> fields =
        DeclarationField.of(Boxes.part(box)).stream()
            .map(each -> new FieldProperty(box, Optional.of(each)));
    return Stream.<IItemPropertyDescriptor>concat(
            Stream.of(new FieldProperty(box, Optional.empty())), fields)
        .toList();
  }

  private String text() {
    return TextResource.of(box)
        .flatMap(resource -> resource.drawn().part(Boxes.part(box).getName()))
        .map(part -> field.map(known -> known.read(part)).orElse(part.getName()))
        .orElse("");
  }

  @Override
  public String getId(Object object) {
    return displayName;
  }

  @Override
  public Object getPropertyValue(Object object) {
    return field.filter(DeclarationField::isFlag).isPresent() ? (Object) !text().isEmpty() : text();
  }

  @Override
  public IItemLabelProvider getLabelProvider(Object object) {
    return new IItemLabelProvider() {
      @Override
      public String getText(Object value) {
        return asText(value).replaceAll("\\s*\\R\\s*", " ");
      }

      @Override
      public Object getImage(Object value) {
        return null;
      }
    };
  }

  @Override
  public boolean canSetProperty(Object object) {
    return TextResource.of(box).isPresent();
  }

  @Override
  public boolean isPropertySet(Object object) {
    return field.isPresent() && !text().isEmpty();
  }

  @Override
  public void resetPropertyValue(Object object) {
    setPropertyValue(object, "");
  }

  @Override
  public void setPropertyValue(Object object, Object value) {
    String answer = asText(value);
    TextResource resource = TextResource.of(box).orElse(null);
    if (resource == null || answer.equals(text())) {
      return;
    }
    try {
      PendingEdit edit = resource.beginEdit();
      if (field.isPresent()) {
        write(resource, edit, field.get(), answer);
      } else {
        edit.rename(box, answer);
        adopt(resource, edit.result());
      }
    } catch (EditException refusal) {
      if (field.isEmpty() || resource.obstacle().isPresent()) {
        resource.context().refused(refusal.reason());
      } else {
        // The dialog says what is wrong, and keeps what has been typed.
        ask(resource, field.get(), answer, Map.of());
      }
    }
  }

  /** Partners come and go together, since neither is valid alone. */
  private void write(TextResource resource, PendingEdit edit, DeclarationField own, String answer) {
    DeclarationField partner = own.partner().orElse(null);
    if (partner != null && answer.isBlank()) {
      adopt(resource, edit.with(box, Map.of(own, "", partner, "")));
    } else if (partner != null && partner.read(edit.part(box)).isEmpty()) {
      ask(resource, partner, "", Map.of(own, answer));
    } else {
      adopt(resource, edit.with(box, Map.of(own, answer)));
    }
  }

  /** Later, when the view has closed its cell editor. */
  private void ask(
      TextResource resource,
      DeclarationField asked,
      String initial,
      Map<DeclarationField, String> given) {
    Display.getCurrent()
        .asyncExec(
            () ->
                FieldPrompt.ask(resource, box, asked, initial, given)
                    .ifPresent(revision -> adopt(resource, revision)));
  }

  private void adopt(TextResource resource, TextRevision revision) {
    ChangeCommand command =
        new ChangeCommand(resource) {
          @Override
          protected void doExecute() {
            resource.adopt(revision);
          }
        };
    command.setLabel("Set " + displayName);
    resource.context().execute(command);
  }

  private static String asText(Object value) {
    return value instanceof Boolean set
        ? (set ? DeclarationField.YES : "")
        : Objects.toString(value, "");
  }
}
