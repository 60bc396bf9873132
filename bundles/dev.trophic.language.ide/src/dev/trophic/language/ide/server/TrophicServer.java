package dev.trophic.language.ide.server;

import dev.trophic.workspace.Workspace;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeActionOptions;
import org.eclipse.lsp4j.CodeLensOptions;
import org.eclipse.lsp4j.CompletionOptions;
import org.eclipse.lsp4j.DidChangeConfigurationParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializeResult;
import org.eclipse.lsp4j.SemanticTokensLegend;
import org.eclipse.lsp4j.SemanticTokensWithRegistrationOptions;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.ServerInfo;
import org.eclipse.lsp4j.SetTraceParams;
import org.eclipse.lsp4j.TextDocumentSyncKind;
import org.eclipse.lsp4j.TextDocumentSyncOptions;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.MessageConsumer;
import org.eclipse.lsp4j.jsonrpc.RemoteEndpoint;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.jsonrpc.messages.NotificationMessage;
import org.eclipse.lsp4j.jsonrpc.messages.RequestMessage;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseMessage;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.eclipse.lsp4j.services.WorkspaceService;

/** The life of one connection to an editor. */
@NonNullByDefault({})
public final class TrophicServer implements LanguageServer, WorkspaceService {
  private final CompletableFuture<Void> exited = new CompletableFuture<>();
  private final DocumentService documents;
  private volatile boolean shutDown;
  private MessageConsumer outgoing;

  private TrophicServer(Workspace workspace, ScheduledExecutorService worker) {
    documents = new DocumentService(workspace, worker);
  }

  /** Serves until the client leaves, and returns whether it asked for a shutdown first. */
  public static boolean serve(Workspace workspace, InputStream in, OutputStream out) {
    ScheduledExecutorService worker = Executors.newSingleThreadScheduledExecutor();
    ExecutorService listener = Executors.newCachedThreadPool();
    try {
      TrophicServer server = new TrophicServer(workspace, worker);
      Launcher<LanguageClient> launcher =
          LSPLauncher.createServerLauncher(server, in, out, listener, server::untilShutdown);
      server.documents.connect(launcher.getRemoteProxy());
      Future<Void> listening = launcher.startListening();
      listener.submit(
          () -> {
            try {
              return listening.get();
            } finally {
              server.exit();
            }
          });
      server.exited.join();
      return server.shutDown;
    } finally {
      worker.shutdownNow();
      listener.shutdownNow();
    }
  }

  /** After a shutdown, the protocol has requests refused, and all notices but "exit" dropped. */
  private MessageConsumer untilShutdown(MessageConsumer next) {
    if (!(next instanceof RemoteEndpoint)) {
      outgoing = next;
      return next;
    }
    return message -> {
      if (shutDown && message instanceof RequestMessage request) {
        ResponseMessage refusal = new ResponseMessage();
        refusal.setRawId(request.getRawId());
        refusal.setError(
            new ResponseError(ResponseErrorCode.InvalidRequest, "the server has shut down", null));
        outgoing.consume(refusal);
      } else if (!shutDown
          || !(message instanceof NotificationMessage notice)
          || "exit".equals(notice.getMethod())) {
        next.consume(message);
      }
    };
  }

  @Override
  public CompletableFuture<InitializeResult> initialize(InitializeParams params) {
    documents.adaptTo(params);
    TextDocumentSyncOptions sync = new TextDocumentSyncOptions();
    sync.setOpenClose(true);
    sync.setChange(TextDocumentSyncKind.Full);
    sync.setSave(true);
    ServerCapabilities can = new ServerCapabilities();
    can.setTextDocumentSync(sync);
    can.setCompletionProvider(new CompletionOptions());
    can.setHoverProvider(true);
    can.setDefinitionProvider(true);
    can.setReferencesProvider(true);
    can.setDocumentHighlightProvider(true);
    can.setRenameProvider(true);
    can.setDocumentSymbolProvider(true);
    can.setFoldingRangeProvider(true);
    can.setDocumentFormattingProvider(true);
    can.setCodeActionProvider(
        Either.forRight(new CodeActionOptions(List.of(CodeActionKind.QuickFix))));
    can.setCodeLensProvider(new CodeLensOptions(false));
    can.setSemanticTokensProvider(
        new SemanticTokensWithRegistrationOptions(
            new SemanticTokensLegend(SemanticTokenEncoder.TYPES, List.of()), true));
    return CompletableFuture.completedFuture(new InitializeResult(can, new ServerInfo("Trophic")));
  }

  @Override
  public CompletableFuture<Object> shutdown() {
    shutDown = true;
    return CompletableFuture.completedFuture(null);
  }

  @Override
  public void exit() {
    exited.complete(null);
  }

  @Override
  public void setTrace(SetTraceParams params) {
    // There is no trace to switch on.
  }

  @Override
  public TextDocumentService getTextDocumentService() {
    return documents;
  }

  @Override
  public WorkspaceService getWorkspaceService() {
    return this;
  }

  @Override
  public void didChangeConfiguration(DidChangeConfigurationParams params) {
    // There are no settings.
  }

  @Override
  public void didChangeWatchedFiles(DidChangeWatchedFilesParams params) {
    documents.filesChanged();
  }
}
