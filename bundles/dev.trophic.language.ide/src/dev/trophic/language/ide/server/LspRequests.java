package dev.trophic.language.ide.server;

import dev.trophic.language.edit.FileEdits;
import dev.trophic.language.ide.assist.Completion;
import dev.trophic.language.ide.assist.Fix;
import dev.trophic.language.ide.assist.Fixes;
import dev.trophic.language.ide.assist.Proposal;
import dev.trophic.language.ide.live.Captions;
import dev.trophic.language.ide.live.HoverText;
import dev.trophic.language.ide.live.LiveState;
import dev.trophic.language.ide.text.Folds;
import dev.trophic.language.ide.text.FormatEdits;
import dev.trophic.language.ide.text.NameUses;
import dev.trophic.language.ide.text.OutlineEntry;
import dev.trophic.language.ide.text.ParsedText;
import dev.trophic.model.diagnostics.Finding;
import dev.trophic.model.diagnostics.SourceText;
import dev.trophic.model.diagnostics.Span;
import dev.trophic.model.semantics.Kind;
import dev.trophic.workspace.Observations;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeLens;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionItemKind;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.FoldingRange;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.InsertTextFormat;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.SemanticTokens;
import org.eclipse.lsp4j.SymbolKind;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;

/** Answers questions about one version of a text, in the protocol's terms. */
record LspRequests(String uri, ParsedText parsed, LiveState state, Observations observations) {
  private static final Pattern FIELD = Pattern.compile("\\$\\{(\\w+)}");

  /** A client may ask about a whole file, and each fix takes a pass over the model. */
  private static final int MOST_FINDINGS_FIXED = 10;

  private LspPositions positions() {
    return new LspPositions(parsed.document().source());
  }

  List<CompletionItem> completions(Position position, boolean snippets) {
    List<CompletionItem> items = new ArrayList<>();
    for (Proposal proposal :
        Completion.at(parsed.workspace(), parsed.sources(), positions().offset(position))) {
      CompletionItem item = new CompletionItem(proposal.label());
      String text = proposal.text();
      if (proposal.type() == Proposal.Type.TEMPLATE) {
        text = snippets ? snippet(text) : FIELD.matcher(text).replaceAll("$1");
        item.setInsertTextFormat(snippets ? InsertTextFormat.Snippet : InsertTextFormat.PlainText);
      }
      item.setKind(
          switch (proposal.type()) {
            case NAME -> CompletionItemKind.Reference;
            case KEYWORD -> CompletionItemKind.Keyword;
            case TEMPLATE -> CompletionItemKind.Snippet;
          });
      item.setDetail(proposal.detail());
      item.setSortText(String.format(Locale.ROOT, "%07d", items.size()));
      item.setTextEdit(Either.forLeft(new TextEdit(positions().range(proposal.replaced()), text)));
      items.add(item);
    }
    return items;
  }

  private static String snippet(String template) {
    List<String> fields =
        FIELD.matcher(template).results().map(field -> field.group(1)).distinct().toList();
    return FIELD
        .matcher(template)
        .replaceAll(field -> "\\${" + (fields.indexOf(field.group(1)) + 1) + ":$1}");
  }

  Optional<Hover> hover(Position position) {
    return HoverText.at(parsed, positions().offset(position), Captions.of(state, ""))
        .map(text -> new Hover(new MarkupContent(MarkupKind.PLAINTEXT, text.plain())));
  }

  /** The declaration first. */
  Stream<Location> occurrences(Position position) {
    return parsed.mentionAt(positions().offset(position)).stream()
        .flatMap(mention -> parsed.occurrences(mention.symbol()).stream())
        .map(
            span -> location(parsed.sources().fileAt(span.offset()), parsed.sources().local(span)));
  }

  /** Like {@link #occurrences}, with those in other models that share a file. */
  Stream<Location> references(Position position) {
    return new NameUses(parsed, positions().offset(position))
        .places().stream().map(each -> location(each.file(), each.span()));
  }

  private Location location(SourceText file, Span span) {
    return new Location(uriOf(file), new LspPositions(file).range(span));
  }

  private String uriOf(SourceText file) {
    return file.file().equals(parsed.sources().own().file())
        ? uri
        : file.location().orElseThrow().toUri().toString();
  }

  private WorkspaceEdit edit(List<FileEdits> changes) {
    return new WorkspaceEdit(
        changes.stream()
            .collect(
                Collectors.toMap(
                    each -> uriOf(each.file()),
                    each -> new LspPositions(each.file()).edits(each.edits()))));
  }

  WorkspaceEdit rename(Position position, String name) {
    return edit(new NameUses(parsed, positions().offset(position)).rename(name));
  }

  Stream<DocumentSymbol> symbols() {
    return symbols(OutlineEntry.of(parsed)).stream();
  }

  private List<DocumentSymbol> symbols(List<OutlineEntry> entries) {
    return entries.stream()
        .filter(entry -> !entry.label().isBlank())
        .map(
            entry ->
                new DocumentSymbol(
                    entry.label(),
                    Kind.isKeyword(entry.keyword()) ? SymbolKind.Object : SymbolKind.Event,
                    positions().range(entry.extent()),
                    positions().range(entry.target()),
                    entry.keyword(),
                    symbols(entry.children())))
        .toList();
  }

  List<FoldingRange> folds() {
    return Folds.of(parsed).stream()
        .map(positions()::range)
        .map(range -> new FoldingRange(range.getStart().getLine(), range.getEnd().getLine()))
        .toList();
  }

  List<TextEdit> format() {
    return positions().edits(FormatEdits.edits(parsed.text()));
  }

  Stream<CodeAction> fixes(Range range) {
    int start = positions().offset(range.getStart());
    int end = positions().offset(range.getEnd());
    List<Finding> all = state.findingsOf(parsed);
    return all.stream()
        .filter(finding -> finding.span().offset() <= end && finding.span().end() >= start)
        .limit(MOST_FINDINGS_FIXED)
        .flatMap(
            finding ->
                Fixes.of(parsed, finding, all, observations).stream()
                    .map(fix -> action(fix, finding)));
  }

  private CodeAction action(Fix fix, Finding finding) {
    CodeAction action = new CodeAction(fix.title());
    action.setKind(CodeActionKind.QuickFix);
    action.setDiagnostics(List.of(LspPositions.diagnostic(finding)));
    action.setEdit(edit(FileEdits.of(parsed.sources(), fix.edits())));
    return action;
  }

  List<CodeLens> lenses() {
    return Captions.of(state, "").stream()
        .flatMap(captions -> captions.of(parsed).stream())
        .map(this::lens)
        .toList();
  }

  private CodeLens lens(Captions.Caption caption) {
    Range range = positions().range(new Span(caption.offset(), 0));
    return new CodeLens(range, new Command(caption.text(), ""), null);
  }

  SemanticTokens colours() {
    return new SemanticTokens(SemanticTokenEncoder.encode(parsed.document().source()));
  }
}
