package dev.trophic.ui.editor;

import com.google.common.html.HtmlEscapers;
import dev.trophic.language.ide.assist.Completion;
import dev.trophic.language.ide.assist.Proposal;
import dev.trophic.ui.Icons;
import java.util.Set;
import org.eclipse.jdt.annotation.NonNull;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.DefaultInformationControl;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IInformationControlCreator;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.contentassist.ICompletionProposal;
import org.eclipse.jface.text.contentassist.ICompletionProposalExtension2;
import org.eclipse.jface.text.contentassist.ICompletionProposalExtension3;
import org.eclipse.jface.text.contentassist.ICompletionProposalExtension6;
import org.eclipse.jface.text.contentassist.IContextInformation;
import org.eclipse.jface.viewers.StyledString;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Point;

/** A name or a keyword, which stays on offer for as long as what is typed begins it. */
@NonNullByDefault({})
final class WordProposal
    implements ICompletionProposal,
        ICompletionProposalExtension2,
        ICompletionProposalExtension3,
        ICompletionProposalExtension6 {
  private final @NonNull Proposal proposal;
  private final Set<String> finished;
  private final int start;
  private final int invokedAt;

  /**
   * Offers a word.
   *
   * @param finished the words that close the list once they are typed in full
   */
  WordProposal(@NonNull Proposal proposal, int invokedAt, Set<String> finished) {
    this.finished = finished;
    this.proposal = proposal;
    this.invokedAt = invokedAt;
    start = proposal.replaced().offset();
  }

  @Override
  public boolean validate(IDocument document, int offset, DocumentEvent event) {
    try {
      String typed = document.get(start, offset - start);
      return !finished.contains(typed) && Completion.begins(typed, proposal.text());
    } catch (BadLocationException gone) {
      return false;
    }
  }

  @Override
  public void apply(ITextViewer viewer, char trigger, int stateMask, int offset) {
    replace(viewer.getDocument(), offset);
  }

  @Override
  public void apply(IDocument document) {
    replace(document, invokedAt);
  }

  private void replace(IDocument document, int caret) {
    try {
      document.replace(start, proposal.replaced().length() + caret - invokedAt, proposal.text());
    } catch (BadLocationException impossible) {
      throw new IllegalStateException(impossible);
    }
  }

  @Override
  public Point getSelection(IDocument document) {
    return new Point(start + proposal.text().length(), 0);
  }

  @Override
  public String getDisplayString() {
    return proposal.label();
  }

  @Override
  public StyledString getStyledDisplayString() {
    return new StyledString(proposal.label())
        .append(isExplained() ? "" : "  " + proposal.detail(), StyledString.QUALIFIER_STYLER);
  }

  @Override
  public Image getImage() {
    return proposal.type() == Proposal.Type.NAME
        ? Icons.declaredBy(proposal.detail())
        : Icons.image("keyword");
  }

  @Override
  public String getAdditionalProposalInfo() {
    return isExplained() ? HtmlEscapers.htmlEscaper().escape(proposal.detail()) : null;
  }

  /** The editor's own box would cut a long sentence off. */
  @Override
  public IInformationControlCreator getInformationControlCreator() {
    return parent -> new DefaultInformationControl(parent, false);
  }

  @Override
  public CharSequence getPrefixCompletionText(IDocument document, int offset) {
    return proposal.text();
  }

  @Override
  public int getPrefixCompletionStart(IDocument document, int offset) {
    return start;
  }

  /** A whole sentence does not fit in the list, and stands beside it. */
  private boolean isExplained() {
    return proposal.detail().endsWith(".");
  }

  @Override
  public IContextInformation getContextInformation() {
    return null;
  }

  @Override
  public void selected(ITextViewer viewer, boolean smartToggle) {}

  @Override
  public void unselected(ITextViewer viewer) {}
}
