package dev.trophic.ui.topology;

import dev.trophic.language.edit.FileEdits;
import dev.trophic.report.picture.Box;
import dev.trophic.report.picture.Point;
import dev.trophic.report.picture.TopologyOutline;
import dev.trophic.ui.live.OpenModel;
import java.util.List;
import java.util.Optional;

/** What the pointer, the menu and the editor need of the view whose picture they work on. */
interface EditedTopology {
  Optional<OpenModel> model();

  /** Only what the picture shows. */
  TopologySelection selection();

  void select(TopologySelection selection);

  /** Folds a box, or selects it and perhaps fails it. */
  void click(Box box, Point point, boolean mayFail);

  /** Whether the user chooses the hosts of a box, and no scheduler. */
  boolean isMovable(Box box);

  /** The lines of a tool tip. */
  String describe(TopologyOutline.Member member);

  /** Edits the text as one step of undo, and then selects a declaration, or none for no name. */
  void apply(OpenModel model, List<FileEdits> edits, String selected);
}
