package dev.trophic.ui.topology;

import dev.trophic.report.picture.Box;
import dev.trophic.report.picture.Palette;
import dev.trophic.report.picture.Point;
import dev.trophic.report.picture.Scene;
import dev.trophic.report.picture.Surface;
import dev.trophic.report.picture.TopologyOutline;
import dev.trophic.report.picture.TopologyPainter;
import java.util.Optional;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;

/** Makes clicks, pans, moves and new needs of what the pointer does on a picture. */
final class PointerTracker {
  private static final int DRAG_PIXELS = 4;
  private static final int SCROLL_MILLISECONDS = 50;

  private final TopologyCanvas canvas;
  private final EditedTopology view;
  private final TopologyEditor editor;
  private final Runnable scrolling = this::scroll;
  private Point pixel = new Point(0, 0);

  /** The point of the picture at which a button that is still down was pressed. */
  private Optional<Point> grip = Optional.empty();

  private boolean dragged;

  /** What a drag from the grip would be, unless it pans. */
  private Optional<Drag> ready = Optional.empty();

  private Optional<Drag> drag = Optional.empty();
  private Optional<Box> target = Optional.empty();
  private boolean refused;
  private Optional<Box> hovered = Optional.empty();

  PointerTracker(TopologyCanvas canvas, EditedTopology view, TopologyEditor editor) {
    this.canvas = canvas;
    this.view = view;
    this.editor = editor;
    canvas.addListener(SWT.MouseDown, this::press);
    canvas.addListener(SWT.MouseMove, this::move);
    canvas.addListener(SWT.MouseUp, this::release);
    canvas.addListener(SWT.MouseExit, event -> hover(Optional.empty()));
    canvas.addListener(SWT.FocusOut, event -> cancel());
    canvas.addListener(SWT.Dispose, event -> canvas.getDisplay().timerExec(-1, scrolling));
    canvas.paintWith(this::paint);
  }

  private Point point() {
    return canvas.toPicture(pixel);
  }

  /** Begins a drag, which the next release of the button ends. */
  void begin(Drag next) {
    drag = Optional.of(next);
    canvas.setToolTipText("");

    aim(Optional.empty());
    follow();
  }

  /** Returns whether a drag was under way. */
  boolean cancel() {
    boolean active = drag.isPresent();
    canvas.setToolTipText("");
    grip = Optional.empty();
    drag = Optional.empty();
    target = Optional.empty();
    if (active) {
      editor.dismiss();
      canvas.setCursor(null);
      canvas.redraw();
    }
    return active;
  }

  private void press(Event event) {
    pixel = new Point(event.x, event.y);
    canvas.forceFocus();
    if (drag.isEmpty() && event.button <= 2) {
      editor.dismiss();
      Point point = point();
      grip = Optional.of(point);
      dragged = false;
      ready =
          event.button == 1
              ? onHandle()
                  .map(Drag::needOf)
                  .or(() -> canvas.picture().boxAt(point).flatMap(box -> Drag.from(box, point)))
              : Optional.empty();
    }
  }

  private Optional<Box> onHandle() {
    Point point = point();
    return canvas.picture().boxes().stream()
        .filter(box -> DragPainter.handle(box).filter(disc -> disc.contains(point)).isPresent())
        .reduce((outer, inner) -> inner);
  }

  private void move(Event event) {
    pixel = new Point(event.x, event.y);
    if (drag.isPresent()) {
      follow();
      canvas.getDisplay().timerExec(SCROLL_MILLISECONDS, scrolling);
    } else if (grip.isEmpty()) {
      hover(onHandle().or(() -> canvas.picture().boxAt(point())));
      advise();
    } else if (dragged || canvas.toPixel(grip.get()).distance(pixel) > DRAG_PIXELS) {
      dragged = true;
      ready.ifPresentOrElse(this::begin, () -> canvas.pin(grip.get(), pixel));
    }
  }

  private void hover(Optional<Box> box) {
    if (!box.equals(hovered)) {
      hovered = box;
      canvas.redraw();
    }
  }

  /** Sets the tool tip and the cursor. */
  private void advise() {
    Point point = point();
    Optional<TopologyOutline.Link> need = canvas.selectionAt(point).need();
    boolean handle = onHandle().isPresent();
    String tip =
        LegacyActionTools.escapeMnemonics(
            handle
                ? "Drag to what it needs"
                : need.map(link -> link.from() + " → " + link.to())
                    .or(
                        () ->
                            hovered
                                .filter(box -> !box.isHandle(point))
                                .map(box -> view.describe(box.memberAt(point))))
                    .orElse(""));
    if (!tip.equals(canvas.getToolTipText())) {
      canvas.setToolTipText(tip);
    }
    cursor(
        handle
            ? SWT.CURSOR_CROSS
            : hovered.isPresent() || need.isPresent() ? SWT.CURSOR_HAND : SWT.CURSOR_ARROW);
  }

  private void cursor(int style) {
    canvas.setCursor(canvas.getDisplay().getSystemCursor(style));
  }

  private void scroll() {
    if (drag.isPresent() && grip.isPresent() && canvas.scrollTowards(pixel)) {
      follow();
      canvas.getDisplay().timerExec(SCROLL_MILLISECONDS, scrolling);
    }
  }

  private void follow() {
    Optional<Box> next =
        drag.orElseThrow()
            .targetAt(canvas.picture(), point())
            .filter(any -> canvas.view().contains(pixel));
    if (!next.equals(target)) {
      aim(next);
    }
    editor.notice().avoid(pixel);
    canvas.redraw();
  }

  /** Says what a drop on a box would do, and soon whether the language would refuse that. */
  private void aim(Optional<Box> next) {
    Drag current = drag.orElseThrow();
    target = next;
    refused = false;
    cursor(current.moves() ? SWT.CURSOR_SIZEALL : SWT.CURSOR_CROSS);
    if (next.isEmpty()) {
      editor.dismiss();
      editor.notice().say(current.instruction(view.isMovable(current.source())));
    } else {
      editor.preview(
          current.request(next.get()),
          () -> {
            refused = true;
            cursor(SWT.CURSOR_NO);
            canvas.redraw();
          });
    }
  }

  private void release(Event event) {
    pixel = new Point(event.x, event.y);
    if (drag.isPresent()) {
      follow();
      Optional<TopologyEditor.Request> request =
          target.filter(any -> event.button == 1).map(drag.get()::request);
      cancel();
      request.ifPresent(editor::make);
      return;
    }
    Optional<Point> clicked = grip.filter(any -> !dragged && event.button == 1);
    grip = Optional.empty();
    clicked.ifPresent(
        point ->
            onHandle()
                .ifPresentOrElse(
                    box -> begin(Drag.needOf(box)),
                    () -> click(point, (event.stateMask & SWT.MOD1) == 0)));
  }

  private void click(Point point, boolean mayFail) {
    TopologySelection there = canvas.selectionAt(point);
    canvas
        .picture()
        .boxAt(point)
        .filter(any -> there.need().isEmpty())
        .ifPresentOrElse(box -> view.click(box, point, mayFail), () -> view.select(there));
  }

  private void paint(Surface surface, Palette palette) {
    Scene scene = canvas.scene().orElseThrow();
    TopologySelection selection = view.selection();
    Optional<Box> pointed =
        hovered.filter(box -> drag.isEmpty() && scene.picture().boxes().contains(box));
    String name = pointed.map(box -> box.member().declaration()).orElse("");
    new TopologyPainter(surface, palette)
        .draw(scene, link -> selection.has(link) || link.touches(name));
    DragPainter feedback = new DragPainter(surface, palette);
    pointed.flatMap(DragPainter::handle).ifPresent(feedback::drawHandle);
    drag.filter(current -> current.moves() && view.isMovable(current.source()))
        .ifPresent(
            current ->
                scene.picture().boxes().stream()
                    .filter(current::accepts)
                    .forEach(feedback::drawCandidate));
    target.ifPresent(box -> feedback.drawTarget(box, refused));
    drag.ifPresent(current -> feedback.draw(current, point(), refused));
  }
}
