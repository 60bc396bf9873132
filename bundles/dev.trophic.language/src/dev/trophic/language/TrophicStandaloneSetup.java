package dev.trophic.language;

import static org.eclipse.jdt.annotation.DefaultLocation.FIELD;
import static org.eclipse.jdt.annotation.DefaultLocation.PARAMETER;
import static org.eclipse.jdt.annotation.DefaultLocation.RETURN_TYPE;

import com.google.inject.Guice;
import com.google.inject.Injector;
import dev.trophic.model.DeploymentPackage;
import dev.trophic.model.validation.DeploymentValidator;
import org.eclipse.emf.ecore.EPackage;
import org.eclipse.emf.ecore.EValidator;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.xtext.XtextPackage;
import org.eclipse.xtext.resource.IResourceFactory;
import org.eclipse.xtext.resource.IResourceServiceProvider;
import org.eclipse.xtext.resource.impl.BinaryGrammarResourceFactoryImpl;

/** Registers the language and its metamodel with EMF. {@link TrophicLanguage} does so once. */
@NonNullByDefault({PARAMETER, RETURN_TYPE, FIELD})
public class TrophicStandaloneSetup extends TrophicStandaloneSetupGenerated {
  @Override
  public Injector createInjector() {
    return Guice.createInjector(new ReadingModule());
  }

  @Override
  public Injector createInjectorAndDoEMFRegistration() {
    // First, because the validator of an editor's injector joins the one that it finds registered.
    EValidator.Registry.INSTANCE.putIfAbsent(
        DeploymentPackage.eINSTANCE, new DeploymentValidator());
    // Unlike the generated method, this sets up no language for each part of the grammar.
    EPackage.Registry.INSTANCE.putIfAbsent(XtextPackage.eNS_URI, XtextPackage.eINSTANCE);
    Resource.Factory.Registry.INSTANCE
        .getExtensionToFactoryMap()
        .putIfAbsent("xtextbin", new BinaryGrammarResourceFactoryImpl());
    Injector injector = createInjector();
    register(injector);
    return injector;
  }

  /**
   * Leaves in place a resource factory that a plug-in has declared, as the Sirius viewpoint does.
   */
  @Override
  @NonNullByDefault({})
  public void register(Injector injector) {
    Resource.Factory.Registry.INSTANCE
        .getExtensionToFactoryMap()
        .putIfAbsent("trophic", injector.getInstance(IResourceFactory.class));
    IResourceServiceProvider.Registry.INSTANCE
        .getExtensionToFactoryMap()
        .put("trophic", injector.getInstance(IResourceServiceProvider.class));
  }
}
