package dev.trophic.design.workbench;

import static dev.trophic.design.workbench.Reflection.all;
import static dev.trophic.design.workbench.Reflection.call;
import static dev.trophic.design.workbench.Reflection.instance;
import static dev.trophic.design.workbench.Reflection.type;

import dev.trophic.design.layout.BoxSizer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.runtime.ILogListener;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.core.runtime.Platform;
import org.eclipse.emf.common.command.Command;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.change.ChangeDescription;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.emf.edit.domain.EditingDomain;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** A Sirius session. */
@NonNullByDefault({})
final class SiriusSession {
  private static final String CORE = "org.eclipse.sirius";
  private static final String DIAGRAMS = CORE + ".diagram.ui";
  private static final String API = CORE + ".business.api.";
  private static final String UI_SESSIONS = CORE + ".ui.business.api.session.";
  private static final String DESCRIPTION = "dev.trophic.design/description/trophic.odesign";
  private static final String VIEWPOINT = "viewpoint:/dev.trophic.design/Trophic";
  private static final IProgressMonitor QUIET = new NullProgressMonitor();

  private final Object session;

  private SiriusSession(Object session) {
    this.session = session;
  }

  /** The bundles that the viewpoint needs and that are not installed. */
  static List<String> missing() {
    return Stream.of(".diagram.ui", ".table.ui", ".common.acceleo.aql")
        .map(CORE::concat)
        .filter(name -> Platform.getBundle(name) == null)
        .toList();
  }

  static void register() {
    call(viewpoints(), "registerFromPlugin", DESCRIPTION);
  }

  /** The open session that a resource belongs to. */
  static Optional<SiriusSession> of(Resource resource) {
    Object session = missing().isEmpty() ? call(sessions(), "getSession", resource) : null;
    return Optional.ofNullable(session)
        .filter(each -> (Boolean) call(each, "isOpen"))
        .map(SiriusSession::new);
  }

  /** Opens the session of an {@code .aird} file, which is created if need be. */
  static SiriusSession open(URI aird, IProgressMonitor monitor) {
    Object session = call(sessions(), "getSession", aird, monitor);
    if (!(Boolean) call(session, "isOpen")) {
      call(session, "open", monitor);
    }
    return new SiriusSession(session);
  }

  /** The diagram or table in an editor. */
  static Optional<EObject> representation(Object editor) {
    return Optional.ofNullable((EObject) call(editor, "getRepresentation"));
  }

  /** The file whose model is in the editor of a diagram or table. */
  static Optional<URI> subject(Object editor) {
    return representation(editor)
        .map(representation -> (EObject) call(representation, "getTarget"))
        .map(root -> EcoreUtil.getURI(root).trimFragment());
  }

  /** Whether an object is a diagram or table of this viewpoint, and of a resource. */
  static boolean shows(Object representation, Resource resource) {
    return type(CORE + ".model", CORE + ".viewpoint.DRepresentation").isInstance(representation)
        && isOurs(call(representation, "getDescription"))
        && call(representation, "getTarget") instanceof EObject root
        && root.eResource() == resource;
  }

  private EditingDomain domain() {
    return (EditingDomain) call(session, "getTransactionalEditingDomain");
  }

  /** Makes a file part of the session. */
  Resource add(URI file) {
    // Sirius never reloads a file that it found without a model.
    Resource known = domain().getResourceSet().getResource(file, false);
    if (known != null && known.getContents().isEmpty()) {
      change(known::unload);
    }
    change(() -> call(session, "addSemanticResource", file, QUIET));
    return domain().getResourceSet().getResource(file, true);
  }

  /** The diagram or table that a description in the viewpoint has for a model. */
  Optional<EObject> find(EObject root, String description) {
    return all(dialects(), "getRepresentationDescriptors", root, session)
        .filter(each -> isOurs(call(each, "getDescription")))
        .filter(each -> description.equals(call(call(each, "getDescription"), "getName")))
        .findFirst()
        .map(each -> (EObject) call(each, "getRepresentation"));
  }

  void openEditor(EObject representation) {
    Object editors = instance(CORE + ".ui", CORE + ".ui.business.api.dialect.DialectUIManager");
    // Or Sirius would save what the editor changes before it counts as open.
    announce("REPRESENTATION_ABOUT_TO_BE_CREATED_BEFORE_OPENING");
    try {
      call(editors, "openEditor", session, representation, QUIET);
    } finally {
      announce("REPRESENTATION_CREATED_BEFORE_OPENING");
    }
  }

  private void announce(String event) {
    Class<?> events = type(CORE + ".ui", UI_SESSIONS + "EditingSessionEvent");
    editingSession().ifPresent(ui -> call(ui, "notify", call(events, "valueOf", event)));
  }

  private Optional<Object> editingSession() {
    Object sessions = instance(CORE + ".ui", UI_SESSIONS + "SessionUIManager");
    return Optional.ofNullable(call(sessions, "getUISession", session));
  }

  /** The diagrams and tables of a resource that have been loaded. */
  List<EObject> representations(Resource resource) {
    return all(dialects(), "getAllLoadedRepresentations", session)
        .filter(each -> shows(each, resource))
        .map(EObject.class::cast)
        .toList();
  }

  /** Returns what it has changed. */
  ChangeDescription refresh(EObject representation) {
    Object transaction = change(Map.of(), () -> call(dialects(), "refresh", representation, QUIET));
    return (ChangeDescription) call(transaction, "getChangeDescription");
  }

  /** Takes changes back, or makes them again, as undo and redo do. */
  void reverse(List<ChangeDescription> changes) {
    change(
        (Map<?, ?>) call(domain(), "getUndoRedoOptions"),
        () -> changes.forEach(ChangeDescription::applyAndReverse));
  }

  /** Tells Sirius that the new boxes of a diagram have their places. */
  static void setArranged(EObject representation) {
    Object layouts = instance(DIAGRAMS, DIAGRAMS + ".business.api.view.SiriusLayoutDataManager");
    BoxSizer.notation(representation).ifPresent(each -> call(layouts, "removeLayoutViews", each));
  }

  /** Takes all changes of the diagrams for none, so that nothing asks for them to be saved. */
  void markClean() {
    all(session, "getAllSessionResources")
        .map(Resource.class::cast)
        .forEach(each -> each.setModified(false));
  }

  /** Of all its models and viewpoints. */
  long editorCount() {
    return editingSession().stream().flatMap(ui -> all(ui, "getEditors")).count();
  }

  void execute(Command command) {
    domain().getCommandStack().execute(command);
  }

  /** Leaves nothing to undo or redo. */
  void forgetHistory() {
    Class<?> stacks = type(CORE + ".common", CORE + ".common.tools.api.util.CommandStackUtil");
    call(stacks, "flushOperations", domain().getCommandStack());
  }

  boolean isBusy() {
    return call(domain(), "getActiveTransaction") != null;
  }

  boolean isDirty() {
    return ((Enum<?>) call(session, "getStatus")).name().equals("DIRTY");
  }

  /** Returns the failure to write a file, which Sirius only logs. */
  Optional<IOException> save() {
    Thread saver = Thread.currentThread();
    List<IOException> failures = new ArrayList<>();
    ILogListener listener =
        (status, plugin) -> {
          if (Thread.currentThread() == saver
              && CORE.equals(status.getPlugin())
              && status.getException() instanceof IOException failure) {
            failures.add(failure);
          }
        };
    Platform.addLogListener(listener);
    try {
      call(session, "save", QUIET);
    } finally {
      Platform.removeLogListener(listener);
    }
    return failures.stream().findFirst();
  }

  /** Selects the viewpoint, and creates a diagram or table. Runs inside {@link #change}. */
  void create(EObject root, String name, String title) {
    Object registered = call(viewpoints(), "getViewpoint", URI.createURI(VIEWPOINT));
    Class<?> helper = type(CORE, API + "helper.SiriusResourceHelper");
    Object viewpoint = call(helper, "getCorrespondingViewpoint", session, registered);
    if (all(session, "getSelectedViewpoints", false).noneMatch(viewpoint::equals)) {
      call(session, "createView", viewpoint, List.of(root), false, QUIET);
    }
    Object description =
        all(viewpoint, "getOwnedRepresentations")
            .filter(each -> name.equals(call(each, "getName")))
            .findFirst()
            .orElseThrow();
    call(dialects(), "createRepresentation", title, root, description, session, QUIET);
  }

  /** Runs in a write transaction that is not on the command stack. */
  void change(Runnable work) {
    change(Map.of(), work);
  }

  private Object change(Map<?, ?> options, Runnable work) {
    Object transaction = call(domain(), "startTransaction", false, options);
    boolean done = false;
    try {
      work.run();
      done = true;
    } finally {
      call(transaction, done ? "commit" : "rollback");
    }
    return transaction;
  }

  /** A session may have other viewpoints on the same model. */
  private static boolean isOurs(Object description) {
    return description instanceof EObject known
        && EcoreUtil.getURI(known).trimFragment().toString().endsWith(DESCRIPTION);
  }

  private static Object viewpoints() {
    return call(type(CORE, API + "componentization.ViewpointRegistry"), "getInstance");
  }

  private static Object sessions() {
    return instance(CORE, API + "session.SessionManager");
  }

  private static Object dialects() {
    return instance(CORE, API + "dialect.DialectManager");
  }
}
