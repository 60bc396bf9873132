package dev.trophic.language;

import static org.eclipse.jdt.annotation.DefaultLocation.FIELD;
import static org.eclipse.jdt.annotation.DefaultLocation.PARAMETER;
import static org.eclipse.jdt.annotation.DefaultLocation.RETURN_TYPE;

import com.google.inject.Binder;
import com.google.inject.name.Names;
import dev.trophic.language.linking.FileScopeProvider;
import dev.trophic.language.linking.NameFragmentProvider;
import dev.trophic.language.linking.ReplicaComputer;
import dev.trophic.language.linking.UnqualifiedNameConverter;
import dev.trophic.language.syntax.DepthLimitedParser;
import dev.trophic.language.syntax.SyntaxErrors;
import dev.trophic.language.syntax.ValueConverters;
import dev.trophic.language.syntax.WordLexer;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.xtext.conversion.IValueConverterService;
import org.eclipse.xtext.naming.IQualifiedNameConverter;
import org.eclipse.xtext.naming.IQualifiedNameProvider;
import org.eclipse.xtext.naming.SimpleNameProvider;
import org.eclipse.xtext.parser.IParser;
import org.eclipse.xtext.parser.antlr.ISyntaxErrorMessageProvider;
import org.eclipse.xtext.parser.antlr.Lexer;
import org.eclipse.xtext.parser.antlr.LexerBindings;
import org.eclipse.xtext.resource.DerivedStateAwareResource;
import org.eclipse.xtext.resource.IDerivedStateComputer;
import org.eclipse.xtext.resource.IFragmentProvider;
import org.eclipse.xtext.resource.XtextResource;
import org.eclipse.xtext.scoping.IScopeProvider;

/** Where the language departs from Xtext's defaults. */
@NonNullByDefault({PARAMETER, RETURN_TYPE, FIELD})
public class TrophicRuntimeModule extends AbstractTrophicRuntimeModule {
  @Override
  public Class<? extends IParser> bindIParser() {
    return DepthLimitedParser.class;
  }

  @Override
  public Class<? extends Lexer> bindLexer() {
    return WordLexer.class;
  }

  @Override
  @NonNullByDefault({})
  public void configureRuntimeLexer(Binder binder) {
    binder.bind(Lexer.class).annotatedWith(Names.named(LexerBindings.RUNTIME)).to(WordLexer.class);
  }

  public Class<? extends ISyntaxErrorMessageProvider> bindISyntaxErrorMessageProvider() {
    return SyntaxErrors.class;
  }

  @Override
  public Class<? extends IValueConverterService> bindIValueConverterService() {
    return ValueConverters.class;
  }

  @Override
  public Class<? extends IScopeProvider> bindIScopeProvider() {
    return FileScopeProvider.class;
  }

  public Class<? extends IQualifiedNameConverter> bindIQualifiedNameConverter() {
    return UnqualifiedNameConverter.class;
  }

  @Override
  public Class<? extends IQualifiedNameProvider> bindIQualifiedNameProvider() {
    return SimpleNameProvider.class;
  }

  @Override
  public Class<? extends IFragmentProvider> bindIFragmentProvider() {
    return NameFragmentProvider.class;
  }

  @Override
  public Class<? extends XtextResource> bindXtextResource() {
    return DerivedStateAwareResource.class;
  }

  public Class<? extends IDerivedStateComputer> bindIDerivedStateComputer() {
    return ReplicaComputer.class;
  }
}
