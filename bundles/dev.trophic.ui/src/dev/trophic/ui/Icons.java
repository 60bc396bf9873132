package dev.trophic.ui;

import dev.trophic.model.semantics.Kind;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.resource.ImageRegistry;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.resource.ResourceLocator;
import org.eclipse.swt.graphics.Image;

/** The images of this bundle. Each lasts as long as the display. */
public final class Icons {
  private Icons() {}

  /** The image {@code icons/NAME.png}. */
  public static ImageDescriptor descriptor(String name) {
    return ResourceLocator.imageDescriptorFromBundle(Icons.class, "icons/" + name + ".png")
        .orElseThrow();
  }

  public static Image image(String name) {
    ImageRegistry registry = JFaceResources.getImageRegistry();
    String key = Icons.class.getName() + name;
    if (registry.getDescriptor(key) == null) {
      registry.put(key, descriptor(name));
    }
    return registry.get(key);
  }

  /** The image of whatever a keyword declares. */
  public static Image declaredBy(String keyword) {
    return image(
        Kind.isKeyword(keyword) || "scenario".equals(keyword) ? "kinds/" + keyword : "declaration");
  }
}
