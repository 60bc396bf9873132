package dev.trophic.design.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.trophic.language.ide.edits.ArrowKind;
import dev.trophic.model.DeploymentPackage;
import java.io.InputStream;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URI;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathConstants;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import org.eclipse.core.runtime.FileLocator;
import org.eclipse.core.runtime.Platform;
import org.eclipse.emf.ecore.EClass;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.osgi.framework.Bundle;
import org.w3c.dom.Document;
import org.w3c.dom.NodeList;

/** All that the {@code .odesign} names exists. Sirius would say so only when it is used. */
class DescriptionTest {
  private static final Set<String> BUILT_IN = Set.of("oclIsKindOf/2", "oclAsType/2");
  private static final List<String> KINDS =
      List.of("provider region zone vm platform service external component journey".split(" "));

  private final Bundle bundle = Platform.getBundle("dev.trophic.design");
  private Document description;

  @BeforeEach
  void read() throws Exception {
    try (InputStream input = bundle.getEntry("description/trophic.odesign").openStream()) {
      description = DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(input);
    }
  }

  @Test
  void typesAndFeaturesAreThoseOfTheMetamodel() throws Exception {
    DeploymentPackage metamodel = DeploymentPackage.eINSTANCE;
    assertEquals(Set.of(metamodel.getNsURI() + "#/"), Set.copyOf(select("//metamodel/@href")));
    for (String type : select("//@domainClass")) {
      assertTrue(type.equals("EObject") || type.startsWith(metamodel.getName() + "::"), type);
    }
    for (String type : matches("model::(\\w+)")) {
      assertTrue(metamodel.getEClassifier(type) instanceof EClass, type);
    }
    for (String feature : matches("feature:(\\w+)")) {
      assertNotNull(metamodel.getDeployment().getEStructuralFeature(feature), feature);
    }
  }

  @Test
  void theServicesCalledAreExactlyThoseThatExist() throws Exception {
    Set<String> declared = new TreeSet<>(BUILT_IN);
    for (String type : select("//ownedJavaExtensions/@qualifiedClassName")) {
      for (Method method : bundle.loadClass(type).getDeclaredMethods()) {
        if (Modifier.isPublic(method.getModifiers())) {
          declared.add(method.getName() + "/" + method.getParameterCount());
        }
      }
    }
    Set<String> called = new TreeSet<>();
    matches("service:(\\w+)").forEach(name -> called.add(name + "/1"));
    // A look-ahead, so that calls among the arguments are found too.
    for (String call : matches("\\.(?=(\\w+\\((?:[^()]|\\([^()]*\\))*\\)))")) {
      int arguments = call.endsWith("()") ? 0 : call.split(",").length;
      called.add(call.substring(0, call.indexOf('(')) + "/" + (1 + arguments));
    }
    assertEquals(declared, called);
  }

  @Test
  void eachKindNeedAndFieldHasItsTools() throws Exception {
    assertEquals(Set.copyOf(KINDS), matches("kind\\(\\) <> '(\\w+)'"));
    assertEquals(
        KINDS.stream().map(kind -> kind.toUpperCase(Locale.ROOT)).collect(Collectors.toSet()),
        matches("declare\\('(\\w+)'"));
    assertEquals(
        Set.of("REQUIRES", "REPLICAS", "QUORUM", "HOSTING", "MTTF", "MTTR"),
        matches("prompt\\('(\\w+)'"));
    for (String service : List.of("needed", "connect", "disconnect", "retarget", "handOver")) {
      assertEquals(names(ArrowKind.values()), matches("\\." + service + "\\('(\\w+)'"), service);
    }
  }

  @Test
  void iconsExist() throws Exception {
    for (String icon : matches("^(/.*\\.png)$")) {
      assertNotNull(FileLocator.find(URI.create("platform:/plugin" + icon).toURL()), icon);
    }
  }

  @Test
  void referencesWithinTheFileResolve() throws Exception {
    for (String fragment : matches("(//@(?:[^ ']|'[^']*')+)")) {
      String path =
          Pattern.compile("\\.(\\d+)")
              .matcher(fragment.replace("/@", "/").replace("[name", "[@name"))
              .replaceAll(index -> "[" + index.group(1) + " + 1]");
      assertEquals(1, select("/*" + path.substring(1)).size(), fragment);
    }
  }

  private static Set<String> names(Enum<?>[] constants) {
    return Stream.of(constants).map(Enum::name).collect(Collectors.toSet());
  }

  /** The first group of each match in any attribute, of which there must be some. */
  private Set<String> matches(String regex) throws XPathExpressionException {
    Pattern pattern = Pattern.compile(regex);
    Set<String> found =
        select("//@*").stream()
            .flatMap(value -> pattern.matcher(value).results())
            .map(match -> match.group(1))
            .collect(Collectors.toSet());
    assertFalse(found.isEmpty(), regex);
    return found;
  }

  private List<String> select(String path) throws XPathExpressionException {
    NodeList nodes =
        (NodeList)
            XPathFactory.newInstance()
                .newXPath()
                .evaluate(path, description, XPathConstants.NODESET);
    return IntStream.range(0, nodes.getLength())
        .mapToObj(i -> nodes.item(i).getTextContent())
        .toList();
  }
}
