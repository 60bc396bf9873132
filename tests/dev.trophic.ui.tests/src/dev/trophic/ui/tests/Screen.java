package dev.trophic.ui.tests;

import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.widgets.Control;

/** Looks at what is painted. */
final class Screen {
  private Screen() {}

  /** Each colour on a control, as {@code 0xRRGGBB}. */
  static Set<Integer> colours(Control control) {
    Image image = new Image(control.getDisplay(), control.getSize().x, control.getSize().y);
    GC gc = new GC(image);
    control.print(gc);
    gc.dispose();
    ImageData data = image.getImageData();
    image.dispose();
    return colours(data);
  }

  static Set<Integer> colours(ImageData data) {
    int[] pixels = new int[data.width * data.height];
    data.getPixels(0, 0, pixels.length, pixels, 0);
    return IntStream.of(pixels)
        .distinct()
        .mapToObj(data.palette::getRGB)
        .map(rgb -> rgb.red << 16 | rgb.green << 8 | rgb.blue)
        .collect(Collectors.toSet());
  }
}
