<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.core.runtime.products" id="product">
    <product name="Trophic" application="org.eclipse.ui.ide.workbench">
      <property name="appName" value="Trophic"/>
      <property name="aboutText" value="Trophic&#10;&#10;Tells you, while you type, how a cloud deployment will fail."/>
      <property name="aboutImage" value="icons/logo-128.png"/>
      <property name="windowImages" value="icons/logo-16.png,icons/logo-32.png,icons/logo-128.png"/>
      <property name="preferenceCustomization" value="plugin_customization.ini"/>
      <property name="cssTheme" value="org.eclipse.e4.ui.css.theme.e4_default"/>
      <property name="applicationCSSResources" value="platform:/plugin/org.eclipse.ui.themes/images/"/>
    </product>
  </extension>
  <!-- A workspace holds many designs, so the Problems view begins with those of the one at hand. -->
  <extension point="org.eclipse.ui.ide.markerSupport">
    <markerContentGeneratorExtension id="dev.trophic.workbench.problems" generatorId="org.eclipse.ui.ide.problemsGenerator">
      <markerFieldConfiguration id="dev.trophic.workbench.selected" name="All on Selection" enabled="true"
          scope="ON_SELECTED_AND_CHILDREN"/>
    </markerContentGeneratorExtension>
  </extension>
  <extension point="org.eclipse.ui.startup">
    <startup class="dev.trophic.workbench.FirstStart"/>
  </extension>
</plugin>
