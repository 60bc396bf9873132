package dev.trophic.ui.editor;

import dev.trophic.language.ide.assist.Fix;
import dev.trophic.language.ide.assist.Fixes;
import dev.trophic.language.ide.text.ParsedText;
import dev.trophic.model.diagnostics.Finding;
import dev.trophic.model.diagnostics.SourceSet;
import dev.trophic.model.diagnostics.Span;
import dev.trophic.ui.Icons;
import dev.trophic.ui.live.BackgroundWorker;
import dev.trophic.ui.live.OpenModel;
import dev.trophic.ui.problems.MarkerFixes;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.eclipse.jdt.annotation.NonNull;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.contentassist.ICompletionProposal;
import org.eclipse.jface.text.contentassist.IContextInformation;
import org.eclipse.jface.text.quickassist.IQuickAssistInvocationContext;
import org.eclipse.jface.text.quickassist.IQuickAssistProcessor;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Point;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.PlatformUI;

/**
 * The quick fixes for the caret's line. It leaves out those for a marker around the caret, which
 * the editor itself offers.
 */
@NonNullByDefault({})
public final class LineFixes implements IQuickAssistProcessor {
  @Override
  public ICompletionProposal[] computeQuickAssistProposals(IQuickAssistInvocationContext context) {
    IEditorPart editor =
        PlatformUI.getWorkbench().getActiveWorkbenchWindow().getActivePage().getActiveEditor();
    Span selection = new Span(context.getOffset(), Math.max(0, context.getLength()));
    return OpenModel.of(editor).stream()
        .flatMap(model -> BackgroundWorker.await(() -> find(model, selection)).stream())
        .toArray(ICompletionProposal[]::new);
  }

  private static List<FixProposal> find(@NonNull OpenModel model, @NonNull Span selection) {
    ParsedText parsed = model.buffer().read();
    List<Finding> all = model.buffer().state().findingsOf(parsed);
    int line = parsed.document().source().position(selection.offset()).line();
    boolean marked = model.buffer().file().isPresent();
    Set<Fix> offered = new HashSet<>();
    List<Fix> fixes = new ArrayList<>();
    for (Finding finding : all) {
      if (parsed.sources().isOwn(finding.span())
          && finding.start().line() <= line
          && line <= finding.end().line()) {
        boolean around =
            finding.span().touches(selection.offset()) && finding.span().touches(selection.end());
        (marked && around ? offered : fixes)
            .addAll(Fixes.of(parsed, finding, all, model.buffer().observations()));
      }
    }
    return fixes.stream()
        .filter(offered::add)
        .map(fix -> new FixProposal(model, parsed.sources(), fix))
        .toList();
  }

  @Override
  public boolean canFix(Annotation annotation) {
    return false;
  }

  @Override
  public boolean canAssist(IQuickAssistInvocationContext context) {
    return true;
  }

  @Override
  public String getErrorMessage() {
    return null;
  }

  /** A fix, with the text that it was made for. */
  private record FixProposal(@NonNull OpenModel model, @NonNull SourceSet base, @NonNull Fix fix)
      implements ICompletionProposal {
    @Override
    public void apply(IDocument document) {
      model.apply(base, fix.edits());
    }

    @Override
    public String getDisplayString() {
      return fix.title();
    }

    @Override
    public String getAdditionalProposalInfo() {
      return MarkerFixes.preview(fix, base);
    }

    @Override
    public Image getImage() {
      return Icons.image("fix");
    }

    @Override
    public Point getSelection(IDocument document) {
      return null;
    }

    @Override
    public IContextInformation getContextInformation() {
      return null;
    }
  }
}
