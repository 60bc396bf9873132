package dev.trophic.ui.topology;

import dev.trophic.report.picture.Area;
import dev.trophic.report.picture.Box;
import dev.trophic.report.picture.Palette;
import dev.trophic.report.picture.Picture;
import dev.trophic.report.picture.Point;
import dev.trophic.report.picture.Scene;
import dev.trophic.report.picture.Surface;
import dev.trophic.ui.views.GcSurface;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.ScrollBar;

/** Shows a scene, and lets the user zoom and scroll. */
public final class TopologyCanvas extends Canvas {
  private static final double LEAST_ZOOM = 0.05;
  private static final double MOST_ZOOM = 4;

  /** Until the user zooms, the picture fits the view as far as it stays legible. */
  private static final double LEGIBLE = 0.66;

  private static final double GENEROUS = 1.25;
  private static final double WHEEL_STEP = 1.1;
  private static final int ARROW_PIXELS = 4;
  private static final int EDGE_PIXELS = 20;
  private static final int STALE_VEIL = 120;

  private BiConsumer<Surface, Palette> painter = (surface, palette) -> {};
  private Optional<Scene> scene = Optional.empty();
  private boolean stale;
  private boolean fitting = true;
  private double zoom = 1;

  TopologyCanvas(Composite parent) {
    super(parent, SWT.DOUBLE_BUFFERED | SWT.H_SCROLL | SWT.V_SCROLL);

    addPaintListener(event -> paint(event.gc));
    addListener(SWT.Resize, event -> arrange());

    addListener(SWT.MouseVerticalWheel, this::wheel);
    addListener(SWT.KeyDown, this::key);
    getHorizontalBar().addListener(SWT.Selection, event -> redraw());
    getVerticalBar().addListener(SWT.Selection, event -> redraw());
  }

  /** What is on show. */
  public Optional<Scene> scene() {
    return scene;
  }

  /** The pixel at which a point of the picture lies. */
  public Point toPixel(Point point) {
    return new Point(origin().x() + point.x() * zoom, origin().y() + point.y() * zoom);
  }

  /** An empty one while there is no scene. */
  Picture picture() {
    return scene.map(Scene::picture).orElse(Picture.EMPTY);
  }

  /** The pixels on show. */
  Area view() {
    return new Area(0, 0, getClientArea().width, getClientArea().height);
  }

  boolean shows(Box box) {
    return view().contains(toPixel(box.head().centre()));
  }

  TopologySelection selectionAt(Point point) {
    return TopologySelection.at(picture(), point, ARROW_PIXELS / zoom);
  }

  /** Sets what draws the scene, whenever there is one. */
  void paintWith(BiConsumer<Surface, Palette> next) {
    painter = next;
  }

  /** Scrolls a little if a pixel lies at an edge or beyond it, and returns whether it has. */
  boolean scrollTowards(Point pixel) {
    Point before = origin();
    Area inner = view().grown(-EDGE_PIXELS);
    pin(
        toPicture(pixel),
        new Point(
            Math.max(inner.x(), Math.min(inner.right(), pixel.x())),
            Math.max(inner.y(), Math.min(inner.bottom(), pixel.y()))));
    return !before.equals(origin());
  }

  void show(Scene next, boolean isStale) {
    if (isStale != stale || !scene.equals(Optional.of(next))) {
      scene = Optional.of(next);
      stale = isStale;
      arrange();
    }
  }

  void clear() {
    scene = Optional.empty();
    fitting = true;
    arrange();
  }

  void zoomBy(double factor) {
    zoomBy(factor, new Point(getClientArea().width / 2.0, getClientArea().height / 2.0));
  }

  /** Shows all of the picture, however small that makes it. */
  void fit() {
    zoomBy(Math.min(GENEROUS, fittingZoom()) / zoom);
    fitting = zoom >= LEGIBLE;
  }

  void revealSelection() {
    List<Box> boxes =
        scene.map(shown -> shown.picture().boxesOf(shown.selected())).orElse(List.of());

    if (!boxes.isEmpty() && boxes.stream().noneMatch(this::shows)) {
      pin(boxes.get(0).head().centre(), view().centre());
    }
  }

  private void zoomBy(double factor, Point pixel) {
    Point point = toPicture(pixel);
    fitting = false;
    zoom = Math.max(LEAST_ZOOM, Math.min(MOST_ZOOM, zoom * factor));
    arrange();
    pin(point, pixel);
  }

  /** Scrolls a point of the picture to a pixel, as far as the edges allow. */
  void pin(Point point, Point pixel) {
    getHorizontalBar().setSelection((int) Math.round(point.x() * zoom - pixel.x()));
    getVerticalBar().setSelection((int) Math.round(point.y() * zoom - pixel.y()));
    redraw();
  }

  private Area extent() {
    return new Area(0, 0, picture().width(), picture().height());
  }

  private double fittingZoom() {
    return Math.min(
        getClientArea().width / extent().width(), getClientArea().height / extent().height());
  }

  private void arrange() {
    if (fitting) {
      zoom = Math.max(LEGIBLE, Math.min(GENEROUS, fittingZoom()));
    }
    range(getHorizontalBar(), extent().width() * zoom, getClientArea().width);
    range(getVerticalBar(), extent().height() * zoom, getClientArea().height);
    redraw();
  }

  private static void range(ScrollBar bar, double whole, int visible) {
    bar.setVisible((int) whole > visible);
    bar.setValues(bar.getSelection(), 0, Math.max((int) whole, visible), visible, 24, visible);
  }

  /** A picture that is smaller than the view stands in its middle. */
  private Point origin() {
    return new Point(
        Math.max(0, (getClientArea().width - extent().width() * zoom) / 2)
            - getHorizontalBar().getSelection(),
        Math.max(0, (getClientArea().height - extent().height() * zoom) / 2)
            - getVerticalBar().getSelection());
  }

  Point toPicture(Point pixel) {
    return new Point((pixel.x() - origin().x()) / zoom, (pixel.y() - origin().y()) / zoom);
  }

  private void paint(GC gc) {
    Palette palette = GcSurface.clear(gc, this);

    scene.ifPresent(
        shown -> GcSurface.paint(gc, zoom, origin(), surface -> painter.accept(surface, palette)));
    if (stale) {
      gc.setAlpha(STALE_VEIL);
      gc.fillRectangle(getClientArea());
    }
  }

  private void wheel(Event event) {
    if ((event.stateMask & SWT.MOD1) != 0 && event.count != 0) {
      event.doit = false;
      zoomBy(event.count > 0 ? WHEEL_STEP : 1 / WHEEL_STEP, new Point(event.x, event.y));
    }
  }

  private void key(Event event) {
    switch (event.character) {
      case '+', '=' -> zoomBy(WHEEL_STEP);
      case '-' -> zoomBy(1 / WHEEL_STEP);
      case '0' -> fit();
      default -> {}
    }
  }
}
