package dev.trophic.language;

import static org.eclipse.jdt.annotation.DefaultLocation.FIELD;
import static org.eclipse.jdt.annotation.DefaultLocation.PARAMETER;
import static org.eclipse.jdt.annotation.DefaultLocation.RETURN_TYPE;

import com.google.inject.Binder;
import com.google.inject.Binding;
import com.google.inject.Module;
import com.google.inject.spi.Element;
import com.google.inject.spi.Elements;
import java.io.Writer;
import java.util.Map;
import java.util.regex.Pattern;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.xtext.resource.SaveOptions;
import org.eclipse.xtext.serializer.ISerializer;
import org.eclipse.xtext.util.ReplaceRegion;
import org.eclipse.xtext.validation.IConcreteSyntaxValidator;
import org.eclipse.xtext.validation.IResourceValidator;

/**
 * The language without Xtext's serializer, formatter and validators. Reading needs none of them,
 * and Guice would load and inspect their hundreds of classes at each start.
 */
@NonNullByDefault({PARAMETER, RETURN_TYPE, FIELD})
final class ReadingModule implements Module {
  private static final Pattern LEFT_OUT =
      Pattern.compile("\\.(serializer|formatting|reconstr|validation)\\.");

  @Override
  @NonNullByDefault({})
  public void configure(Binder binder) {
    for (Element element : Elements.getElements(new TrophicRuntimeModule())) {
      if (!(element instanceof Binding<?> binding
          && LEFT_OUT.matcher(binding.getKey().getTypeLiteral().getRawType().getName()).find())) {
        element.applyTo(binder);
      }
    }
    binder.bind(ISerializer.class).toInstance(new ReadOnly());
    binder.bind(IConcreteSyntaxValidator.class).toInstance(new ReadOnly());
    binder.bind(IResourceValidator.class).toInstance(IResourceValidator.NULL);
  }

  /** Each resource asks for these. What is read changes only by edits of its text. */
  @NonNullByDefault({})
  private static final class ReadOnly implements ISerializer, IConcreteSyntaxValidator {
    @Override
    public String serialize(EObject object) {
      throw refusal();
    }

    @Override
    public String serialize(EObject object, SaveOptions options) {
      throw refusal();
    }

    @Override
    public void serialize(EObject object, Writer writer, SaveOptions options) {
      throw refusal();
    }

    @Override
    public ReplaceRegion serializeReplacement(EObject object, SaveOptions options) {
      throw refusal();
    }

    @Override
    public boolean validateObject(
        EObject object, IDiagnosticAcceptor acceptor, Map<Object, Object> context) {
      throw refusal();
    }

    @Override
    public boolean validateRecursive(
        EObject object, IDiagnosticAcceptor acceptor, Map<Object, Object> context) {
      throw refusal();
    }

    private static UnsupportedOperationException refusal() {
      return new UnsupportedOperationException("edit the text with a ModelEditor");
    }
  }
}
