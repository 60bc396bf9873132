package dev.trophic.ui.editor;

import dev.trophic.language.ide.assist.Completion;
import dev.trophic.language.ide.assist.Proposal;
import dev.trophic.language.ide.text.FollowSets;
import dev.trophic.model.diagnostics.Span;
import dev.trophic.setup.Trophic;
import dev.trophic.ui.Icons;
import dev.trophic.ui.live.LiveBuffer;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.Region;
import org.eclipse.jface.text.TextUtilities;
import org.eclipse.jface.text.contentassist.ICompletionProposal;
import org.eclipse.jface.text.contentassist.IContentAssistProcessor;
import org.eclipse.jface.text.contentassist.IContextInformation;
import org.eclipse.jface.text.contentassist.IContextInformationValidator;
import org.eclipse.jface.text.templates.DocumentTemplateContext;
import org.eclipse.jface.text.templates.Template;
import org.eclipse.jface.text.templates.TemplateContextType;
import org.eclipse.jface.text.templates.TemplateProposal;
import org.eclipse.swt.graphics.Image;

/** Completions and templates. The editor asks for them off the UI thread. */
@NonNullByDefault({})
public final class ContentAssist implements IContentAssistProcessor {
  @Override
  public ICompletionProposal[] computeCompletionProposals(ITextViewer viewer, int offset) {
    IDocument document = viewer.getDocument();
    if (InPlaceRename.isActive(document)) {
      return new ICompletionProposal[0];
    }
    String text = document.get();
    List<Proposal> proposals =
        LiveBuffer.of(document)
            .map(buffer -> Completion.at(Trophic.WORKSPACE, buffer.sources(), offset))
            .orElseGet(() -> Completion.at(Trophic.WORKSPACE, text, offset));
    Set<String> words =
        proposals.stream()
            .filter(
                each ->
                    each.type() == Proposal.Type.NAME
                        || each.type() == Proposal.Type.KEYWORD
                            && !FollowSets.OPENERS.contains(each.text()))
            .map(Proposal::text)
            .collect(Collectors.toSet());
    // The list opens by itself, and over a finished word it would swallow the Enter key.
    return proposals.stream()
        .filter(each -> !words.contains(text.substring(each.replaced().offset(), offset)))
        .map(
            each ->
                each.type() == Proposal.Type.TEMPLATE
                    ? template(each, document)
                    : new WordProposal(each, offset, words))
        .toArray(ICompletionProposal[]::new);
  }

  private static ICompletionProposal template(Proposal proposal, IDocument document) {
    Span word = proposal.replaced();
    String pattern = proposal.text().replace("\n", TextUtilities.getDefaultLineDelimiter(document));
    TemplateContextType type = new TemplateContextType("dev.trophic.ui.templates");
    return new TemplateProposal(
        new Template(proposal.label(), proposal.detail(), type.getId(), pattern, false),
        new DocumentTemplateContext(type, document, word.offset(), word.length()),
        new Region(word.offset(), word.length()),
        null) {
      @Override
      public Image getImage() {
        return Icons.image("template");
      }
    };
  }

  @Override
  public IContextInformation[] computeContextInformation(ITextViewer viewer, int offset) {
    return null;
  }

  @Override
  public char[] getCompletionProposalAutoActivationCharacters() {
    return null;
  }

  @Override
  public char[] getContextInformationAutoActivationCharacters() {
    return null;
  }

  @Override
  public IContextInformationValidator getContextInformationValidator() {
    return null;
  }

  @Override
  public String getErrorMessage() {
    return null;
  }
}
