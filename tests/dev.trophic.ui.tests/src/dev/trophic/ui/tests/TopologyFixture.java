package dev.trophic.ui.tests;

import dev.trophic.report.picture.Box;
import dev.trophic.report.picture.Point;
import dev.trophic.report.picture.Scene;
import dev.trophic.ui.topology.TopologyCanvas;
import dev.trophic.ui.topology.TopologyView;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;

/** Works the picture of the Topology view. */
abstract class TopologyFixture extends WorkbenchFixture {
  boolean isIn(String replica, String host) {
    return scene().picture().boxes().stream()
        .anyMatch(
            each -> each.name().equals(replica) && box(host).area().contains(each.area().centre()));
  }

  TopologyCanvas canvas() {
    return Ui.visible(view(TopologyView.ID), TopologyCanvas.class);
  }

  Scene scene() {
    return canvas().scene().orElseThrow();
  }

  double zoom() {
    return canvas().toPixel(new Point(1, 0)).x() - canvas().toPixel(new Point(0, 0)).x();
  }

  Box box(String name) {
    return scene().picture().boxes().stream()
        .filter(box -> box.name().equals(name))
        .findFirst()
        .orElseThrow();
  }

  void click(String name) {
    click(box(name).head().centre());
  }

  void click(Point point) {
    mouse(SWT.MouseDown, canvas().toPixel(point));
    mouse(SWT.MouseUp, canvas().toPixel(point));
    Ui.settle();
  }

  void mouse(int type, Point pixel) {
    Event event = new Event();
    event.button = 1;
    event.x = (int) pixel.x();
    event.y = (int) pixel.y();
    canvas().notifyListeners(type, event);
  }
}
