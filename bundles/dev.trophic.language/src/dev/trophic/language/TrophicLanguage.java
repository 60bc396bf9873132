package dev.trophic.language;

import static org.eclipse.jdt.annotation.DefaultLocation.FIELD;
import static org.eclipse.jdt.annotation.DefaultLocation.PARAMETER;
import static org.eclipse.jdt.annotation.DefaultLocation.RETURN_TYPE;

import com.google.inject.Injector;
import dev.trophic.language.edit.Lines;
import dev.trophic.language.edit.ModelEditor;
import dev.trophic.language.formatting.TextFormatter;
import dev.trophic.language.includes.IncludeWalk;
import dev.trophic.language.includes.JoinedModel;
import dev.trophic.language.includes.ModelFiles;
import dev.trophic.language.notes.ManifestMatcher;
import dev.trophic.language.syntax.StatementKeywords;
import dev.trophic.language.syntax.SyntaxErrors;
import dev.trophic.language.syntax.TextRules;
import dev.trophic.model.Deployment;
import dev.trophic.model.diagnostics.Document;
import dev.trophic.model.diagnostics.Finding;
import dev.trophic.model.diagnostics.SourceSet;
import dev.trophic.model.diagnostics.SourceText;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.eclipse.emf.common.util.URI;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.xtext.parser.IParseResult;
import org.eclipse.xtext.resource.IFragmentProvider;
import org.eclipse.xtext.resource.XtextResource;
import org.eclipse.xtext.resource.XtextResourceSet;
import org.eclipse.xtext.util.LazyStringInputStream;

/** Reads and formats {@code .trophic} text. Safe to use from several threads. */
@NonNullByDefault({PARAMETER, RETURN_TYPE, FIELD})
public final class TrophicLanguage {
  private static final Injector INJECTOR =
      new TrophicStandaloneSetup().createInjectorAndDoEMFRegistration();

  private TrophicLanguage() {}

  /** The model in a text that can include nothing. */
  public static Document read(SourceText source) {
    return read(IncludeWalk.from(source, ModelFiles.NONE));
  }

  /** The model in some files, with all that is wrong with its syntax, names and structure. */
  public static Document read(SourceSet sources) {
    XtextResource resource = parse(sources.text());
    IParseResult parsed = resource.getParseResult();
    Deployment deployment = (Deployment) parsed.getRootASTElement();
    TextRules rules = INJECTOR.getInstance(TextRules.class);
    List<Finding> obstacles = new ArrayList<>(sources.failedIncludes());
    obstacles.addAll(rules.syntaxErrors(parsed, sources, text -> parse(text).getParseResult()));
    if (!obstacles.isEmpty()) {
      return TextRules.document(sources, (Deployment) resource.getContents().get(0), obstacles);
    }
    if (!sources.isOneFile()) {
      JoinedModel.arrange(deployment, sources);
    }
    if (sources.text().contains("// > ")) {
      new ManifestMatcher(deployment, sources.text()).attachStates();
    }
    return rules.check(resource, sources);
  }

  /** A model that parses as the text of one file, with all its comments. */
  public static String asOneText(SourceSet sources) {
    if (sources.isOneFile()) {
      return sources.text();
    }
    Document document = read(sources);
    ModelEditor editor = new ModelEditor(document);
    JoinedModel.fileLines(document.deployment(), sources).forEach(editor::delete);
    String lineEnd = new Lines(sources.top().text()).separator();
    return editor.sources().files().stream()
        .map(file -> SourceText.LINE_END.matcher(file.withoutMark().strip()).replaceAll(lineEnd))
        .collect(Collectors.joining(lineEnd + lineEnd, "", lineEnd));
  }

  /** The text with tidy spacing, or nothing if it has a syntax error. */
  public static Optional<String> format(String text) {
    XtextResource resource = parse(text);
    return SyntaxErrors.first(resource.getParseResult()).isPresent()
        ? Optional.empty()
        : Optional.of(
            TextFormatter.format(
                resource.getParseResult().getRootNode(),
                INJECTOR.getInstance(StatementKeywords.class)));
  }

  /** Makes sure that EMF knows the language, which any other injector needs to load the grammar. */
  public static void register() {
    // Loading this class has done it.
  }

  /** Gives parts and replicas their URI fragments, in any resource. */
  public static IFragmentProvider fragments() {
    return INJECTOR.getInstance(IFragmentProvider.class);
  }

  private static XtextResource parse(String text) {
    XtextResource resource = INJECTOR.getInstance(XtextResource.class);
    resource.setURI(URI.createURI("memory:/model.trophic"));
    INJECTOR.getInstance(XtextResourceSet.class).getResources().add(resource);
    try (InputStream input = new LazyStringInputStream(text, "UTF-8")) {
      resource.load(input, Map.of(XtextResource.OPTION_ENCODING, "UTF-8"));
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
    return resource;
  }
}
