package dev.trophic.design.properties;

import dev.trophic.model.Part;
import dev.trophic.model.Replica;
import java.util.List;
import org.eclipse.emf.common.notify.Adapter;
import org.eclipse.emf.common.notify.AdapterFactory;
import org.eclipse.emf.common.notify.Notification;
import org.eclipse.emf.common.notify.Notifier;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.edit.provider.IChangeNotifier;
import org.eclipse.emf.edit.provider.IEditingDomainItemProvider;
import org.eclipse.emf.edit.provider.IItemLabelProvider;
import org.eclipse.emf.edit.provider.IItemPropertyDescriptor;
import org.eclipse.emf.edit.provider.IItemPropertySource;
import org.eclipse.emf.edit.provider.IStructuredItemContentProvider;
import org.eclipse.emf.edit.provider.ITreeItemContentProvider;
import org.eclipse.emf.edit.provider.ItemPropertyDescriptorDecorator;
import org.eclipse.emf.edit.provider.ItemProviderDecorator;
import org.eclipse.jdt.annotation.NonNullByDefault;

/**
 * Stands before the generated item provider of an object whose source is a text. Where that would
 * set the object's features, this edits the clauses of a box, and shows anything else read-only.
 */
@NonNullByDefault({})
public final class ItemProperties extends ItemProviderDecorator
    implements Adapter,
        IEditingDomainItemProvider,
        IItemLabelProvider,
        IItemPropertySource,
        IStructuredItemContentProvider,
        ITreeItemContentProvider {
  private final EObject target;

  private ItemProperties(EObject target) {
    super(null);
    this.target = target;
  }

  /** A factory takes the first adapter that it finds, so this must come before any other. */
  public static void attach(EObject object) {
    if (object.eAdapters().stream().noneMatch(ItemProperties.class::isInstance)) {
      object.eAdapters().add(0, new ItemProperties(object));
    }
  }

  /** A generated factory asks for its adapters with itself as the type. */
  @Override
  public boolean isAdapterForType(Object type) {
    if (!(type instanceof AdapterFactory factory)
        || !factory.isFactoryForType(target.eClass().getEPackage())
        || !factory.isFactoryForType(IItemPropertySource.class)) {
      return false;
    }
    decoratedItemProvider =
        (IChangeNotifier)
            target.eAdapters().stream()
                .filter(other -> other != this && other.isAdapterForType(type))
                .findFirst()
                .orElseGet(() -> factory.adaptNew(target, type));
    return true;
  }

  @Override
  public List<IItemPropertyDescriptor> getPropertyDescriptors(Object object) {
    if (target instanceof Part || target instanceof Replica) {
      return FieldProperty.of(target);
    }
    return super.getPropertyDescriptors(object).stream().map(this::readOnly).toList();
  }

  @Override
  public IItemPropertyDescriptor getPropertyDescriptor(Object object, Object id) {
    return getPropertyDescriptors(object).stream()
        .filter(each -> each.getId(object).equals(id))
        .findFirst()
        .orElse(null);
  }

  private IItemPropertyDescriptor readOnly(IItemPropertyDescriptor descriptor) {
    return new ItemPropertyDescriptorDecorator(target, descriptor) {
      @Override
      public boolean canSetProperty(Object object) {
        return false;
      }
    };
  }

  @Override
  public Notifier getTarget() {
    return target;
  }

  @Override
  public void setTarget(Notifier same) {}

  /** The generated provider hears of changes by itself. */
  @Override
  public void notifyChanged(Notification change) {}
}
