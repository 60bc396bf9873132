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
  <extension point="org.eclipse.ui.startup">
    <startup class="dev.trophic.workbench.ProblemMessages$Startup"/>
  </extension>

  <!-- Help -->
  <extension point="org.eclipse.ui.helpSupport">
    <config class="dev.trophic.workbench.ManualHelp"/>
  </extension>
  <extension point="org.eclipse.help.contexts">
    <contextProvider class="dev.trophic.workbench.ManualHelp$Contexts"/>
  </extension>
  <extension point="org.eclipse.ui.bindings">
    <key sequence="F1" commandId="org.eclipse.ui.help.dynamicHelp" contextId="org.eclipse.ui.contexts.dialogAndWindow"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:help?after=group.intro">
      <command commandId="org.eclipse.ui.help.quickStartAction" mnemonic="W"/>
    </menuContribution>
  </extension>
  <!-- The platform's own handler fails in a product without an intro. A condition makes this one win. -->
  <extension point="org.eclipse.ui.handlers">
    <handler commandId="org.eclipse.ui.help.quickStartAction" class="dev.trophic.workbench.Welcome">
      <activeWhen>
        <with variable="activeWorkbenchWindow"><instanceof value="org.eclipse.ui.IWorkbenchWindow"/></with>
      </activeWhen>
    </handler>
  </extension>
  <!-- So does its view of that name. An activity that is never enabled takes the view off all lists. -->
  <extension point="org.eclipse.ui.activities">
    <activity id="dev.trophic.workbench.intro" name="The platform's intro">
      <enabledWhen><not><and/></not></enabledWhen>
    </activity>
    <activityPatternBinding activityId="dev.trophic.workbench.intro" isEqualityPattern="true"
        pattern="org.eclipse.ui/org.eclipse.ui.internal.introview"/>
  </extension>

  <!-- Sirius. The viewpoint offers this command where it is defined. -->
  <extension point="org.eclipse.ui.commands">
    <command id="dev.trophic.workbench.installSirius" categoryId="dev.trophic.ui.commands" name="Install Sirius…"
        description="Downloads what the diagrams need" defaultHandler="dev.trophic.workbench.SiriusInstaller"/>
  </extension>
  <extension point="org.eclipse.ui.preferencePages">
    <page id="dev.trophic.workbench.sirius" name="Sirius" category="org.eclipse.equinox.internal.p2.ui.sdk.ProvisioningPreferencePage"
        class="dev.trophic.workbench.SiriusPreferences"/>
  </extension>
</plugin>
