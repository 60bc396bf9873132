package dev.trophic.language.ide.server;

import com.google.common.math.IntMath;
import dev.trophic.model.diagnostics.Finding;
import dev.trophic.model.diagnostics.SourceText;
import dev.trophic.model.diagnostics.Span;
import java.util.List;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextEdit;

/** Converts places in a text to and from the protocol's, which count from 0. */
record LspPositions(SourceText source) {
  int offset(Position position) {
    return source.offset(
        new dev.trophic.model.diagnostics.Position(
            IntMath.saturatedAdd(position.getLine(), 1),
            IntMath.saturatedAdd(position.getCharacter(), 1)));
  }

  Range range(Span span) {
    return new Range(
        position(source.position(span.offset())), position(source.position(span.end())));
  }

  List<TextEdit> edits(List<dev.trophic.language.edit.TextEdit> edits) {
    return edits.stream().map(edit -> new TextEdit(range(edit.span()), edit.text())).toList();
  }

  static Diagnostic diagnostic(Finding finding) {
    DiagnosticSeverity severity =
        switch (finding.severity()) {
          case ERROR -> DiagnosticSeverity.Error;
          case WARNING -> DiagnosticSeverity.Warning;
          case INFO -> DiagnosticSeverity.Information;
        };
    return new Diagnostic(
        new Range(position(finding.start()), position(finding.end())),
        finding.message(),
        severity,
        "trophic",
        finding.rule().code());
  }

  private static Position position(dev.trophic.model.diagnostics.Position position) {
    return new Position(position.line() - 1, position.column() - 1);
  }
}
