package dev.trophic.language.ide.server;

import dev.trophic.engine.Monitor;
import dev.trophic.language.ide.live.AnalysisStage;
import dev.trophic.language.ide.live.LiveModel;
import dev.trophic.language.ide.live.LiveState;
import dev.trophic.model.diagnostics.Finding;
import dev.trophic.workspace.Workspace;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.services.LanguageClient;

/** A text that the client has open: analyses it when typing pauses, and tells the client. */
final class OpenDocument {
  private final String uri;
  private final ScheduledExecutorService worker;
  private final LanguageClient client;
  private final boolean refreshesLenses;
  private final LiveModel model;
  private volatile String text = "";
  private volatile int clientVersion;
  private @Nullable List<Finding> published;

  OpenDocument(
      Workspace workspace,
      String uri,
      ScheduledExecutorService worker,
      LanguageClient client,
      boolean refreshesLenses) {
    this.uri = uri;
    this.worker = worker;
    this.client = client;
    this.refreshesLenses = refreshesLenses;
    model =
        new LiveModel(workspace, this::file, workspace.observations(this::topFile), this::publish);
  }

  void change(String newText, int version) {
    model.edited();
    text = newText;
    clientVersion = version;
    analyse();
  }

  void save() {
    model.saved(text);
    analyse();
  }

  void close() {
    model.edited();
    client.publishDiagnostics(new PublishDiagnosticsParams(uri, List.of()));
  }

  LspRequests requests() {
    return new LspRequests(uri, model.read(text), model.state(), model.observations());
  }

  /** Analyses the same text again, if other files of its model have changed. */
  void followFiles() {
    if (model.isBehindFiles()) {
      model.edited();
      analyse();
    }
  }

  private Optional<Path> topFile() {
    return model.topFile();
  }

  private Optional<Path> file() {
    return ClientFiles.path(uri);
  }

  private void analyse() {
    long version = model.state().version();
    String current = text;
    worker.schedule(
        () -> {
          try {
            model.analyse(version, current, Monitor.NONE);
          } catch (RuntimeException failure) {
            client.logMessage(new MessageParams(MessageType.Error, "internal error: " + failure));
          }
        },
        LiveModel.PAUSE_MILLISECONDS,
        TimeUnit.MILLISECONDS);
  }

  private void publish(LiveState state) {
    if (state.stage() == AnalysisStage.EDITED) {
      return;
    }
    if (state.hasCurrentFindings() && state.findings() != published) {
      published = state.findings();
      client.publishDiagnostics(
          new PublishDiagnosticsParams(
              uri, state.marks().stream().map(LspPositions::diagnostic).toList(), clientVersion));
    }
    if (refreshesLenses) {
      client.refreshCodeLenses();
    }
  }
}
