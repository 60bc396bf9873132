package dev.trophic.language.ide.server;

import dev.trophic.workspace.Workspace;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.Function;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.CodeLens;
import org.eclipse.lsp4j.CodeLensParams;
import org.eclipse.lsp4j.CodeLensWorkspaceCapabilities;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.CompletionCapabilities;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionItemCapabilities;
import org.eclipse.lsp4j.CompletionList;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DidSaveTextDocumentParams;
import org.eclipse.lsp4j.DocumentFormattingParams;
import org.eclipse.lsp4j.DocumentHighlight;
import org.eclipse.lsp4j.DocumentHighlightParams;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.FoldingRange;
import org.eclipse.lsp4j.FoldingRangeRequestParams;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.LocationLink;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.lsp4j.SemanticTokens;
import org.eclipse.lsp4j.SemanticTokensParams;
import org.eclipse.lsp4j.SymbolInformation;
import org.eclipse.lsp4j.TextDocumentClientCapabilities;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.WorkspaceClientCapabilities;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.TextDocumentService;

/** Takes the client's messages about documents to the document that each is about. */
@NonNullByDefault({})
final class DocumentService implements TextDocumentService {
  private final Map<String, OpenDocument> open = new HashMap<>();
  private final ClientFiles files = new ClientFiles();
  private final Workspace workspace;
  private final ScheduledExecutorService worker;
  private LanguageClient client;
  private boolean snippets;
  private boolean refreshesLenses;

  DocumentService(Workspace workspace, ScheduledExecutorService worker) {
    this.workspace = workspace.with(files);
    this.worker = worker;
  }

  void connect(LanguageClient remote) {
    client = remote;
  }

  /** Takes note of changes that the client has seen on the disk. */
  void filesChanged() {
    files.rescan();
    open.values().forEach(OpenDocument::followFiles);
  }

  void adaptTo(InitializeParams params) {
    files.setFolders(
        Optional.ofNullable(params.getWorkspaceFolders()).orElse(List.of()).stream()
            .map(WorkspaceFolder::getUri)
            .toList());
    Optional<ClientCapabilities> can = Optional.ofNullable(params.getCapabilities());
    snippets =
        can.map(ClientCapabilities::getTextDocument)
            .map(TextDocumentClientCapabilities::getCompletion)
            .map(CompletionCapabilities::getCompletionItem)
            .map(CompletionItemCapabilities::getSnippetSupport)
            .orElse(false);
    refreshesLenses =
        can.map(ClientCapabilities::getWorkspace)
            .map(WorkspaceClientCapabilities::getCodeLens)
            .map(CodeLensWorkspaceCapabilities::getRefreshSupport)
            .orElse(false);
  }

  @Override
  public void didOpen(DidOpenTextDocumentParams params) {
    TextDocumentItem item = params.getTextDocument();
    OpenDocument document =
        open.computeIfAbsent(
            item.getUri(),
            uri -> new OpenDocument(workspace, uri, worker, client, refreshesLenses));
    files.put(item.getUri(), item.getText());
    document.change(item.getText(), item.getVersion());
    document.save();
    filesChanged();
  }

  @Override
  public void didChange(DidChangeTextDocumentParams params) {
    OpenDocument document = find(params.getTextDocument());
    int version = params.getTextDocument().getVersion();
    for (TextDocumentContentChangeEvent change : params.getContentChanges()) {
      files.put(params.getTextDocument().getUri(), change.getText());
      document.change(change.getText(), version);
    }
    open.values().stream().filter(each -> each != document).forEach(OpenDocument::followFiles);
  }

  @Override
  public void didSave(DidSaveTextDocumentParams params) {
    find(params.getTextDocument()).save();
  }

  @Override
  public void didClose(DidCloseTextDocumentParams params) {
    find(params.getTextDocument()).close();
    open.remove(params.getTextDocument().getUri());
    files.remove(params.getTextDocument().getUri());
    filesChanged();
  }

  @Override
  public CompletableFuture<Either<List<CompletionItem>, CompletionList>> completion(
      CompletionParams params) {
    return ask(
        params.getTextDocument(),
        requests -> Either.forLeft(requests.completions(params.getPosition(), snippets)));
  }

  @Override
  public CompletableFuture<Hover> hover(HoverParams params) {
    return ask(
        params.getTextDocument(), requests -> requests.hover(params.getPosition()).orElse(null));
  }

  @Override
  public CompletableFuture<Either<List<? extends Location>, List<? extends LocationLink>>>
      definition(DefinitionParams params) {
    return ask(
        params.getTextDocument(),
        requests -> Either.forLeft(requests.occurrences(params.getPosition()).limit(1).toList()));
  }

  @Override
  public CompletableFuture<List<? extends Location>> references(ReferenceParams params) {
    int skipped = params.getContext().isIncludeDeclaration() ? 0 : 1;
    return ask(
        params.getTextDocument(),
        requests -> requests.references(params.getPosition()).skip(skipped).toList());
  }

  @Override
  public CompletableFuture<List<? extends DocumentHighlight>> documentHighlight(
      DocumentHighlightParams params) {
    return ask(
        params.getTextDocument(),
        requests ->
            requests
                .occurrences(params.getPosition())
                .filter(each -> each.getUri().equals(requests.uri()))
                .map(each -> new DocumentHighlight(each.getRange()))
                .toList());
  }

  @Override
  public CompletableFuture<WorkspaceEdit> rename(RenameParams params) {
    return ask(
        params.getTextDocument(),
        requests -> requests.rename(params.getPosition(), params.getNewName()));
  }

  @Override
  public CompletableFuture<List<Either<SymbolInformation, DocumentSymbol>>> documentSymbol(
      DocumentSymbolParams params) {
    return ask(
        params.getTextDocument(),
        requests ->
            requests.symbols().map(Either::<SymbolInformation, DocumentSymbol>forRight).toList());
  }

  @Override
  public CompletableFuture<List<FoldingRange>> foldingRange(FoldingRangeRequestParams params) {
    return ask(params.getTextDocument(), LspRequests::folds);
  }

  @Override
  public CompletableFuture<List<? extends TextEdit>> formatting(DocumentFormattingParams params) {
    return ask(params.getTextDocument(), LspRequests::format);
  }

  @Override
  public CompletableFuture<List<Either<Command, CodeAction>>> codeAction(CodeActionParams params) {
    return ask(
        params.getTextDocument(),
        requests ->
            requests.fixes(params.getRange()).map(Either::<Command, CodeAction>forRight).toList());
  }

  @Override
  public CompletableFuture<List<? extends CodeLens>> codeLens(CodeLensParams params) {
    return ask(params.getTextDocument(), LspRequests::lenses);
  }

  @Override
  public CompletableFuture<SemanticTokens> semanticTokensFull(SemanticTokensParams params) {
    return ask(params.getTextDocument(), LspRequests::colours);
  }

  /** Answers before the next message is read, so that no edit overtakes a question. */
  private <T> CompletableFuture<T> ask(
      TextDocumentIdentifier document, Function<LspRequests, T> question) {
    try {
      return CompletableFuture.completedFuture(question.apply(find(document).requests()));
    } catch (IllegalArgumentException refusal) {
      return CompletableFuture.failedFuture(
          new ResponseErrorException(
              new ResponseError(ResponseErrorCode.RequestFailed, refusal.getMessage(), null)));
    }
  }

  private OpenDocument find(TextDocumentIdentifier document) {
    return Optional.ofNullable(open.get(document.getUri()))
        .orElseThrow(
            () -> new IllegalArgumentException("this document is not open: " + document.getUri()));
  }
}
