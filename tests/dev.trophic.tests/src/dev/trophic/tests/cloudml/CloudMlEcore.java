package dev.trophic.tests.cloudml;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.trophic.tests.Checkout;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.emf.common.util.BasicDiagnostic;
import org.eclipse.emf.common.util.Diagnostic;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EPackage;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.emf.ecore.util.EObjectValidator;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.emf.ecore.xmi.impl.EcoreResourceFactoryImpl;

/** Loads JSON into instances of CloudML's own Ecore, with none of the product's code. */
final class CloudMlEcore {
  private static final Pattern STEP = Pattern.compile("(\\w+)\\[([^]]*)]");

  private final EPackage core;

  CloudMlEcore() throws IOException {
    Path file = Checkout.corpus("cloudml/metamodel/CloudML-2.1.ecore").normalize();
    Resource resource =
        new EcoreResourceFactoryImpl().createResource(URI.createFileURI(file.toString()));
    resource.load(Map.of());
    core = ((EPackage) resource.getContents().get(0)).getESubpackages().get(0);
  }

  /** What is wrong with a model, other than that names repeat, as they do in every real file. */
  List<String> faults(JsonNode json) {
    Map<EObject, JsonNode> objects = new LinkedHashMap<>();
    EObject root = create(json, objects);
    objects.forEach((object, node) -> link(root, object, node));
    BasicDiagnostic faults = new BasicDiagnostic();
    objects
        .keySet()
        .forEach(each -> EObjectValidator.INSTANCE.validate(each, faults, new HashMap<>()));
    return faults.getChildren().stream()
        .filter(each -> each.getCode() != EObjectValidator.EOBJECT__UNIQUE_ID)
        .map(Diagnostic::getMessage)
        .toList();
  }

  private EObject create(JsonNode node, Map<EObject, JsonNode> objects) {
    assertThat(node.fieldNames().next()).isEqualTo("eClass");
    EClass type =
        (EClass) core.getEClassifier(node.get("eClass").asText().replace("net.cloudml.core:", ""));
    EObject object = EcoreUtil.create(type);
    objects.put(object, node);
    for (Map.Entry<String, JsonNode> field : node.properties().stream().skip(1).toList()) {
      EStructuralFeature feature = type.getEStructuralFeature(field.getKey());
      assertThat(feature).as("%s of %s", field.getKey(), type.getName()).isNotNull();
      if (feature instanceof EAttribute attribute) {
        Object value =
            EcoreUtil.createFromString(attribute.getEAttributeType(), field.getValue().asText());
        object.eSet(feature, feature.isMany() ? List.of(value) : value);
      } else if (((EReference) feature).isContainment()) {
        set(object, feature, field.getValue(), each -> create(each, objects));
      }
    }
    return object;
  }

  private static void link(EObject root, EObject object, JsonNode node) {
    for (EReference link : object.eClass().getEAllReferences()) {
      if (!link.isContainment() && node.has(link.getName())) {
        set(object, link, node.get(link.getName()), path -> find(root, path.asText()));
      }
    }
  }

  private static void set(
      EObject object,
      EStructuralFeature feature,
      JsonNode value,
      Function<JsonNode, EObject> reader) {
    assertThat(value.isArray()).as(feature.getName()).isEqualTo(feature.isMany());
    object.eSet(
        feature, feature.isMany() ? value.valueStream().map(reader).toList() : reader.apply(value));
  }

  private static EObject find(EObject root, String path) {
    EObject current = root;
    for (Matcher step = STEP.matcher(path); step.find(); ) {
      List<EObject> found =
          current.eContents().stream()
              .filter(each -> each.eContainingFeature().getName().equals(step.group(1)))
              .filter(each -> step.group(2).equals(EcoreUtil.getID(each)))
              .toList();
      assertThat(found).as(path).hasSize(1);
      current = found.get(0);
    }
    return current;
  }
}
