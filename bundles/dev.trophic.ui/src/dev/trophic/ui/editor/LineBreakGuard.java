package dev.trophic.ui.editor;

import java.util.Optional;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.text.IWidgetTokenKeeper;
import org.eclipse.jface.text.contentassist.ContentAssistEvent;
import org.eclipse.jface.text.contentassist.ContentAssistant;
import org.eclipse.jface.text.contentassist.ICompletionListener;
import org.eclipse.jface.text.contentassist.ICompletionProposal;
import org.eclipse.jface.text.contentassist.ICompletionProposalExtension2;
import org.eclipse.jface.text.source.SourceViewer;
import org.eclipse.jface.text.templates.TemplateProposal;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Listener;

/**
 * Lets Enter break the line unless a proposal is selected that fits what is typed. The list opens
 * by itself, and would else take the key while it still computes, or has yet to notice a finished
 * word.
 */
@NonNullByDefault({})
final class LineBreakGuard implements ViewerFeature, ICompletionListener {
  /** Above that of content assist, which gives way by closing. */
  private static final int PRIORITY = ContentAssistant.WIDGET_PRIORITY + 1;

  private final SourceViewer viewer;
  private final Display display;
  private final Listener keys = this::pressed;
  private boolean assisting;
  private ICompletionProposal selected;

  LineBreakGuard(SourceViewer viewer) {
    this.viewer = viewer;
    display = viewer.getTextWidget().getDisplay();
    // The list hears of a key before any listener of the viewer does.
    display.addFilter(SWT.KeyDown, keys);
  }

  private void pressed(Event key) {
    if (key.widget != viewer.getTextWidget()) {
      return;
    }
    // The viewer has its assistant only once the editor has configured it.
    Optional.ofNullable(viewer.getContentAssistantFacade())
        .ifPresent(facade -> facade.addCompletionListener(this));
    if (key.character == SWT.CR && assisting && !isWanted()) {
      IWidgetTokenKeeper keeper = owner -> true;
      viewer.requestWidgetToken(keeper, PRIORITY);
      viewer.releaseWidgetToken(keeper);
    }
  }

  private boolean isWanted() {
    return selected instanceof ICompletionProposalExtension2 proposal
        && (selected instanceof WordProposal || selected instanceof TemplateProposal)
        && proposal.validate(viewer.getDocument(), viewer.getSelectedRange().x, null);
  }

  @Override
  public void assistSessionStarted(ContentAssistEvent event) {
    assisting = true;
    selected = null;
  }

  @Override
  public void assistSessionEnded(ContentAssistEvent event) {
    assisting = false;
  }

  @Override
  public void selectionChanged(ICompletionProposal proposal, boolean smartToggle) {
    selected = proposal;
  }

  @Override
  public void detach() {
    display.removeFilter(SWT.KeyDown, keys);
    Optional.ofNullable(viewer.getContentAssistantFacade())
        .ifPresent(facade -> facade.removeCompletionListener(this));
  }
}
