package dev.trophic.ui.search;

import static dev.trophic.model.diagnostics.Phrases.quote;

import dev.trophic.language.ide.text.NameUses;
import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.model.diagnostics.SourceText;
import dev.trophic.ui.Icons;
import dev.trophic.ui.live.WorkspaceFiles;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.search.ui.ISearchQuery;
import org.eclipse.search.ui.ISearchResult;
import org.eclipse.search.ui.text.AbstractTextSearchResult;
import org.eclipse.search.ui.text.IEditorMatchAdapter;
import org.eclipse.search.ui.text.IFileMatchAdapter;
import org.eclipse.search.ui.text.Match;

/** The search for the places that name a declaration. */
public final class ReferenceQuery implements ISearchQuery {
  private final String name;
  private final Supplier<NameUses> uses;
  private final Result result = new Result();

  /** A line with a reference. */
  record Line(SourceText file, int number) {
    String label() {
      String text = file.text().substring(file.lineStart(number), file.lineStart(number + 1));
      return file.file() + ":" + number + ":  " + Phrases.printable(text.strip());
    }
  }

  /** What has been found. The platform keeps the matches in place while their files are edited. */
  @NonNullByDefault({})
  public final class Result extends AbstractTextSearchResult implements IFileMatchAdapter {
    @Override
    public String getLabel() {
      return quote(name) + " – " + Phrases.count(getMatchCount(), "reference");
    }

    @Override
    public String getTooltip() {
      return getLabel();
    }

    @Override
    public ImageDescriptor getImageDescriptor() {
      return Icons.descriptor("deployment");
    }

    @Override
    public ISearchQuery getQuery() {
      return ReferenceQuery.this;
    }

    @Override
    public IEditorMatchAdapter getEditorMatchAdapter() {
      return null;
    }

    @Override
    public IFileMatchAdapter getFileMatchAdapter() {
      return this;
    }

    @Override
    public Match[] computeContainedMatches(AbstractTextSearchResult all, IFile file) {
      return Stream.of(getElements())
          .filter(line -> file.equals(getFile(line)))
          .flatMap(line -> Stream.of(getMatches(line)))
          .toArray(Match[]::new);
    }

    @Override
    public IFile getFile(Object line) {
      Optional<IFile> file = ((Line) line).file().location().flatMap(WorkspaceFiles::fileAt);
      return file.isPresent() ? file.get() : null;
    }
  }

  public ReferenceQuery(String name, Supplier<NameUses> uses) {
    this.name = name;
    this.uses = uses;
  }

  @Override
  @NonNullByDefault({})
  public IStatus run(IProgressMonitor monitor) {
    for (NameUses.Place place : uses.get().places().stream().skip(1).toList()) {
      Line line = new Line(place.file(), place.file().position(place.span().offset()).line());
      result.addMatch(new Match(line, place.span().offset(), place.span().length()));
    }
    return Status.OK_STATUS;
  }

  @Override
  public String getLabel() {
    return "References to " + quote(name);
  }

  /** The name may have moved since. */
  @Override
  public boolean canRerun() {
    return false;
  }

  @Override
  public boolean canRunInBackground() {
    return true;
  }

  @Override
  public ISearchResult getSearchResult() {
    return result;
  }
}
