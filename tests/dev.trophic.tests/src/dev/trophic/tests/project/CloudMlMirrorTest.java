package dev.trophic.tests.project;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trophic.model.DeploymentPackage;
import dev.trophic.model.semantics.Parts;
import dev.trophic.tests.Checkout;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EModelElement;
import org.eclipse.emf.ecore.resource.ResourceSet;
import org.eclipse.emf.ecore.resource.impl.ResourceSetImpl;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.emf.ecore.xmi.impl.EcoreResourceFactoryImpl;
import org.junit.jupiter.api.Test;

/** The metamodel has a place for everything in CloudML's own. */
class CloudMlMirrorTest {
  @Test
  void eachClassAndFeatureHasACounterpart() {
    URI file =
        URI.createFileURI(
            Checkout.corpus("cloudml/metamodel/CloudML-2.1.ecore").normalize().toString());
    ResourceSet resources = new ResourceSetImpl();
    resources
        .getResourceFactoryRegistry()
        .getExtensionToFactoryMap()
        .put("ecore", new EcoreResourceFactoryImpl());
    List<EClass> theirs =
        Parts.within(resources.getResource(file, true).getContents().get(0), EClass.class);
    List<EClass> ours = Parts.within(DeploymentPackage.eINSTANCE, EClass.class);

    assertThat(theirs).hasSize(35);
    for (EClass original : theirs) {
      List<EClass> counterparts =
          ours.stream().filter(type -> mirrored(type).contains(original.getName())).toList();
      assertThat(counterparts).as(original.getName()).hasSize(1);
      List<String> features =
          counterparts.get(0).getEAllStructuralFeatures().stream()
              .flatMap(
                  feature ->
                      Stream.concat(Stream.of(feature.getName()), mirrored(feature).stream()))
              .toList();
      assertThat(original.getEStructuralFeatures())
          .as(original.getName())
          .allMatch(feature -> features.contains(feature.getName()));
    }
  }

  private static List<String> mirrored(EModelElement element) {
    String names = EcoreUtil.getAnnotation(element, "http://cloudml.net/core", "mirrors");
    return names == null ? List.of() : List.of(names.split(" "));
  }
}
