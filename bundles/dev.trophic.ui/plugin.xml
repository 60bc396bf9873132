<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <!-- The editor -->
  <extension point="org.eclipse.core.contenttype.contentTypes">
    <content-type id="dev.trophic.ui.content" name="Trophic Deployment" base-type="org.eclipse.core.runtime.text"
        file-extensions="trophic" default-charset="UTF-8" priority="high"/>
  </extension>
  <extension point="org.eclipse.ui.editors">
    <editorContentTypeBinding contentTypeId="dev.trophic.ui.content" editorId="org.eclipse.ui.genericeditor.GenericEditor"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.icons">
    <icon contentType="dev.trophic.ui.content" icon="icons/deployment.png"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.reconcilers">
    <reconciler contentType="dev.trophic.ui.content" class="dev.trophic.ui.editor.LiveReconciler$Analysing"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.highlightReconcilers">
    <highlightReconciler contentType="dev.trophic.ui.content" class="dev.trophic.ui.editor.LiveReconciler$Highlighting"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.foldingReconcilers">
    <foldingReconciler contentType="dev.trophic.ui.content" class="dev.trophic.ui.editor.LiveReconciler$Folding"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.presentationReconcilers">
    <presentationReconciler contentType="dev.trophic.ui.content" class="dev.trophic.ui.editor.Colouring"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.contentAssistProcessors">
    <contentAssistProcessor contentType="dev.trophic.ui.content" class="dev.trophic.ui.editor.ContentAssist"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.quickAssistProcessors">
    <quickAssistProcessor contentType="dev.trophic.ui.content" class="dev.trophic.ui.editor.LineFixes"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.hoverProviders">
    <hoverProvider id="dev.trophic.ui.hover" contentType="dev.trophic.ui.content" class="dev.trophic.ui.editor.Hover"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.autoEditStrategies">
    <autoEditStrategy contentType="dev.trophic.ui.content" class="dev.trophic.ui.editor.AutoIndent"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.characterPairMatchers">
    <characterPairMatcher contentType="dev.trophic.ui.content" class="dev.trophic.ui.editor.BracketMatcher"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.textDoubleClickStrategies">
    <textDoubleClickStrategy contentType="dev.trophic.ui.content" class="dev.trophic.ui.editor.NameSelection"/>
  </extension>
  <extension point="org.eclipse.ui.workbench.texteditor.hyperlinkDetectors">
    <hyperlinkDetector id="dev.trophic.ui.declarationLinks" name="Trophic Declaration" activate="true"
        targetId="org.eclipse.ui.genericeditor.GenericEditor" class="dev.trophic.ui.editor.DeclarationLinks"/>
  </extension>
  <extension point="org.eclipse.ui.preferencePages">
    <page id="dev.trophic.ui.preferences" name="Trophic" class="dev.trophic.ui.editor.EditorPreferences"/>
  </extension>
  <extension point="org.eclipse.search.searchResultViewPages">
    <viewPage id="dev.trophic.ui.references" class="dev.trophic.ui.search.ReferencePage"
        searchResultClass="dev.trophic.ui.search.ReferenceQuery$Result"/>
  </extension>
  <extension point="org.eclipse.core.runtime.adapters">
    <factory adaptableType="org.eclipse.ui.texteditor.ITextEditor" class="dev.trophic.ui.editor.OutlinePage$Factory">
      <adapter type="org.eclipse.ui.views.contentoutline.IContentOutlinePage"/>
    </factory>
  </extension>
  <extension point="org.eclipse.ui.themes">
    <themeElementCategory id="dev.trophic.ui.colours" label="Trophic"/>
    <colorDefinition id="dev.trophic.ui.colour.keyword" categoryId="dev.trophic.ui.colours" label="Keywords" value="127,0,85"/>
    <colorDefinition id="dev.trophic.ui.colour.number" categoryId="dev.trophic.ui.colours" label="Numbers and times" value="9,110,120"/>
    <colorDefinition id="dev.trophic.ui.colour.string" categoryId="dev.trophic.ui.colours" label="Quoted text" value="42,0,255"/>
    <colorDefinition id="dev.trophic.ui.colour.comment" categoryId="dev.trophic.ui.colours" label="Comments" value="63,115,85"/>
  </extension>
  <extension point="org.eclipse.e4.ui.css.swt.theme">
    <stylesheet uri="css/dark.css"><themeid refid="org.eclipse.e4.ui.css.theme.e4_dark"/></stylesheet>
  </extension>

  <!-- Commands -->
  <extension point="org.eclipse.core.expressions.propertyTesters">
    <propertyTester id="dev.trophic.ui.modelNames" namespace="dev.trophic.ui" properties="isModel" type="java.lang.Object"
        class="dev.trophic.ui.live.ModelFileMatcher"/>
  </extension>
  <extension point="org.eclipse.core.expressions.definitions">
    <definition id="dev.trophic.ui.modelOnTop">
      <with variable="activeEditorInput">
        <or><test property="dev.trophic.ui.isModel"/><instanceof value="dev.trophic.ui.live.DerivedEditorInput"/></or>
      </with>
    </definition>
    <definition id="dev.trophic.ui.editing">
      <and>
        <with variable="activePartId"><equals value="org.eclipse.ui.genericeditor.GenericEditor"/></with>
        <reference definitionId="dev.trophic.ui.modelOnTop"/>
      </and>
    </definition>
  </extension>
  <extension point="org.eclipse.ui.contexts">
    <context id="dev.trophic.ui.editing" name="Editing a Trophic Deployment" parentId="org.eclipse.ui.genericeditor.genericEditorContext"/>
  </extension>
  <extension point="org.eclipse.ui.commands">
    <category id="dev.trophic.ui.commands" name="Trophic"/>
    <command id="dev.trophic.ui.rename" categoryId="dev.trophic.ui.commands" name="Rename"
        description="Renames a declaration and all its mentions"/>
    <command id="dev.trophic.ui.quickOutline" categoryId="dev.trophic.ui.commands" name="Quick Outline"
        description="Goes to a declaration of the model by its name"/>
    <command id="dev.trophic.ui.toggleComment" categoryId="dev.trophic.ui.commands" name="Toggle Comment"
        description="Comments the selected lines out, or in again"/>
    <command id="dev.trophic.ui.format" categoryId="dev.trophic.ui.commands" name="Format"
        description="Tidies the spacing and keeps the comments"/>
    <command id="dev.trophic.ui.report" categoryId="dev.trophic.ui.commands" name="Report"
        description="Shows all that is known of the deployment on one page"/>
    <command id="dev.trophic.ui.import" categoryId="dev.trophic.ui.commands" name="Import Deployment…"
        description="Makes a model from the files that describe a deployment"
        defaultHandler="dev.trophic.ui.wizards.WizardCommand$Import"/>
    <command id="dev.trophic.ui.export" categoryId="dev.trophic.ui.commands" name="Export Deployment…"
        description="Writes a model in another tool's format, or as a picture"
        defaultHandler="dev.trophic.ui.wizards.WizardCommand$Export"/>
    <command id="dev.trophic.ui.update" categoryId="dev.trophic.ui.commands" name="Update from Manifests…"
        description="Brings changed manifests into the model, and keeps your edits"/>
    <command id="dev.trophic.ui.compareWithSaved" categoryId="dev.trophic.ui.commands" name="Compare with Saved File"
        description="Shows what the unsaved changes do"/>
    <command id="dev.trophic.ui.compareWithCommit" categoryId="dev.trophic.ui.commands" name="Compare with Last Commit"
        description="Sets the text against its last commit"/>
    <command id="dev.trophic.ui.compareWithOthers" categoryId="dev.trophic.ui.commands" name="Compare with Other Designs…"
        description="Sets other deployments against this one"/>
    <command id="dev.trophic.ui.sweep" categoryId="dev.trophic.ui.commands" name="Sweep MTTF at Caret"
        description="Plots robustness against the mttf of one component"/>
    <command id="dev.trophic.ui.sla" categoryId="dev.trophic.ui.commands" name="Search for SLA Violations…"
        description="Finds the inputs, bindings and failures that break the SLA of a workflow"/>
    <command id="dev.trophic.ui.addNature" categoryId="dev.trophic.ui.commands" name="Check Trophic Deployments"
        description="Checks the deployments of a project even while they are closed"
        defaultHandler="dev.trophic.ui.problems.AddNatureHandler"/>
  </extension>
  <extension point="org.eclipse.ui.handlers">
    <handler commandId="dev.trophic.ui.rename" class="dev.trophic.ui.editor.SourceCommand$Rename">
      <activeWhen><reference definitionId="dev.trophic.ui.editing"/></activeWhen>
    </handler>
    <handler commandId="org.eclipse.ui.genericeditor.findReferences" class="dev.trophic.ui.editor.SourceCommand$FindReferences">
      <activeWhen><reference definitionId="dev.trophic.ui.editing"/></activeWhen>
    </handler>
    <handler commandId="dev.trophic.ui.quickOutline" class="dev.trophic.ui.editor.SourceCommand$ShowOutline">
      <activeWhen><reference definitionId="dev.trophic.ui.editing"/></activeWhen>
    </handler>
    <handler commandId="dev.trophic.ui.toggleComment" class="dev.trophic.ui.editor.SourceCommand$ToggleComment">
      <activeWhen><reference definitionId="dev.trophic.ui.editing"/></activeWhen>
    </handler>
    <handler commandId="dev.trophic.ui.format" class="dev.trophic.ui.editor.SourceCommand$Format">
      <activeWhen><reference definitionId="dev.trophic.ui.editing"/></activeWhen>
    </handler>
    <handler commandId="dev.trophic.ui.report" class="dev.trophic.ui.studies.ReportHandler">
      <activeWhen><reference definitionId="dev.trophic.ui.modelOnTop"/></activeWhen>
    </handler>
    <handler commandId="dev.trophic.ui.update" class="dev.trophic.ui.wizards.WizardCommand$Update">
      <activeWhen><reference definitionId="dev.trophic.ui.modelOnTop"/></activeWhen>
    </handler>
    <handler commandId="dev.trophic.ui.compareWithSaved" class="dev.trophic.ui.studies.CompareHandler$WithSaved">
      <activeWhen><reference definitionId="dev.trophic.ui.modelOnTop"/></activeWhen>
    </handler>
    <handler commandId="dev.trophic.ui.compareWithCommit" class="dev.trophic.ui.studies.CompareHandler$WithCommit">
      <activeWhen><reference definitionId="dev.trophic.ui.modelOnTop"/></activeWhen>
    </handler>
    <handler commandId="dev.trophic.ui.compareWithOthers" class="dev.trophic.ui.studies.CompareHandler$WithOthers">
      <activeWhen><reference definitionId="dev.trophic.ui.modelOnTop"/></activeWhen>
    </handler>
    <handler commandId="dev.trophic.ui.sla" class="dev.trophic.ui.sla.SlaHandler">
      <activeWhen><reference definitionId="dev.trophic.ui.modelOnTop"/></activeWhen>
    </handler>
    <handler commandId="dev.trophic.ui.sweep" class="dev.trophic.ui.studies.SweepHandler">
      <activeWhen><reference definitionId="dev.trophic.ui.modelOnTop"/></activeWhen>
    </handler>
  </extension>
  <extension point="org.eclipse.ui.bindings">
    <key sequence="M2+M3+R" commandId="dev.trophic.ui.rename" contextId="dev.trophic.ui.editing"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+O" commandId="dev.trophic.ui.quickOutline" contextId="dev.trophic.ui.editing"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+/" commandId="dev.trophic.ui.toggleComment" contextId="dev.trophic.ui.editing"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+M2+F" commandId="dev.trophic.ui.format" contextId="dev.trophic.ui.editing"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+7" commandId="dev.trophic.ui.toggleComment" contextId="dev.trophic.ui.editing"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="popup:#TextEditorContext?after=group.edit">
      <command commandId="dev.trophic.ui.rename">
        <visibleWhen><reference definitionId="dev.trophic.ui.editing"/></visibleWhen>
      </command>
      <command commandId="dev.trophic.ui.quickOutline">
        <visibleWhen><reference definitionId="dev.trophic.ui.editing"/></visibleWhen>
      </command>
      <command commandId="dev.trophic.ui.toggleComment">
        <visibleWhen><reference definitionId="dev.trophic.ui.editing"/></visibleWhen>
      </command>
      <command commandId="dev.trophic.ui.format">
        <visibleWhen><reference definitionId="dev.trophic.ui.editing"/></visibleWhen>
      </command>
    </menuContribution>
    <menuContribution locationURI="menu:org.eclipse.ui.main.menu?after=navigate">
      <menu id="dev.trophic.ui.menu" label="Deployment" mnemonic="D">
        <command commandId="dev.trophic.ui.import" label="Import…" mnemonic="I"/>
        <command commandId="dev.trophic.ui.update" mnemonic="U"/>
        <command commandId="dev.trophic.ui.export" label="Export…" mnemonic="E"/>
        <separator name="studies" visible="true"/>
        <command commandId="dev.trophic.ui.report" mnemonic="R"/>
        <command commandId="dev.trophic.ui.sweep" mnemonic="M"/>
        <command commandId="dev.trophic.ui.sla" mnemonic="V"/>
        <separator name="comparisons" visible="true"/>
        <command commandId="dev.trophic.ui.compareWithSaved" mnemonic="S"/>
        <command commandId="dev.trophic.ui.compareWithCommit" mnemonic="L"/>
        <command commandId="dev.trophic.ui.compareWithOthers" mnemonic="O"/>
        <separator name="additions" visible="true"/>
        <visibleWhen>
          <or>
            <reference definitionId="dev.trophic.ui.modelOnTop"/>
            <with variable="activeWorkbenchWindow.activePerspective"><equals value="dev.trophic.ui.perspective"/></with>
          </or>
        </visibleWhen>
      </menu>
    </menuContribution>
    <menuContribution locationURI="popup:org.eclipse.ui.projectConfigure?after=additions">
      <command commandId="dev.trophic.ui.addNature">
        <visibleWhen>
          <iterate ifEmpty="false">
            <adapt type="org.eclipse.core.resources.IProject">
              <test property="org.eclipse.core.resources.open"/>
              <not><test property="org.eclipse.core.resources.projectNature" value="dev.trophic.ui.nature"/></not>
            </adapt>
          </iterate>
        </visibleWhen>
      </command>
    </menuContribution>
  </extension>

  <!-- Problems -->
  <extension point="org.eclipse.core.resources.markers" id="problem" name="Trophic Problem">
    <super type="org.eclipse.core.resources.problemmarker"/>
    <super type="org.eclipse.core.resources.textmarker"/>
    <attribute name="rule"/>
    <persistent value="true"/>
  </extension>
  <extension point="org.eclipse.ui.ide.markerResolution">
    <markerResolutionGenerator markerType="dev.trophic.ui.problem" class="dev.trophic.ui.problems.MarkerFixes"/>
  </extension>
  <extension point="org.eclipse.core.resources.builders" id="builder" name="Trophic Checker">
    <builder hasNature="true"><run class="dev.trophic.ui.problems.ModelBuilder"/></builder>
  </extension>
  <extension point="org.eclipse.core.resources.natures" id="nature" name="Trophic">
    <runtime><run class="dev.trophic.ui.problems.ModelNature"/></runtime>
    <builder id="dev.trophic.ui.builder"/>
  </extension>

  <!-- Views -->
  <extension point="org.eclipse.ui.views">
    <category id="dev.trophic.ui.views" name="Trophic"/>
    <view id="dev.trophic.ui.indicators" category="dev.trophic.ui.views" name="Indicators" icon="icons/indicators.png"
        class="dev.trophic.ui.indicators.IndicatorsView"/>
    <view id="dev.trophic.ui.advice" category="dev.trophic.ui.views" name="Advice" icon="icons/fix.png"
        class="dev.trophic.ui.advice.AdviceView"/>
    <view id="dev.trophic.ui.drills" category="dev.trophic.ui.views" name="Drills" icon="icons/fail.png"
        class="dev.trophic.ui.drills.DrillsView"/>
    <view id="dev.trophic.ui.topology" category="dev.trophic.ui.views" name="Topology" icon="icons/topology.png"
        class="dev.trophic.ui.topology.TopologyView"/>
  </extension>
  <extension point="org.eclipse.ui.editors">
    <editor id="dev.trophic.ui.study" name="Trophic Study" icon="icons/indicators.png" class="dev.trophic.ui.studies.StudyPage"/>
  </extension>
  <extension point="org.eclipse.ui.elementFactories">
    <factory id="dev.trophic.ui.study" class="dev.trophic.ui.studies.StudyFactory"/>
  </extension>
  <extension point="org.eclipse.ui.perspectives">
    <perspective id="dev.trophic.ui.perspective" name="Trophic" icon="icons/deployment.png" class="dev.trophic.ui.TrophicPerspective"/>
  </extension>

  <!-- The manual -->
  <extension point="org.eclipse.ui.views">
    <view id="dev.trophic.ui.manual" category="dev.trophic.ui.views" name="Manual" icon="icons/keyword.png"
        class="dev.trophic.ui.help.ManualView"/>
    <stickyView id="dev.trophic.ui.manual" location="RIGHT"/>
  </extension>
  <extension point="org.eclipse.ui.commands">
    <command id="dev.trophic.ui.manual" categoryId="dev.trophic.ui.commands" name="Trophic Manual"
        description="Shows the manual" defaultHandler="dev.trophic.ui.help.Help$Command">
      <commandParameter id="page" name="Page" optional="true"/>
    </command>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:help?after=group.tutorials">
      <command commandId="dev.trophic.ui.manual" label="Trophic Tutorial" mnemonic="T">
        <parameter name="page" value="tutorial.md"/>
      </command>
    </menuContribution>
  </extension>

  <!-- Wizards -->
  <extension point="org.eclipse.ui.newWizards">
    <category id="dev.trophic.ui.wizards" name="Trophic"/>
    <wizard id="dev.trophic.ui.newDeployment" category="dev.trophic.ui.wizards" name="Deployment" icon="icons/deployment.png"
        class="dev.trophic.ui.wizards.NewDeploymentWizard">
      <description>Create a small model of a deployment to start from.</description>
    </wizard>
    <wizard id="dev.trophic.ui.newExamples" category="dev.trophic.ui.wizards" name="Example Deployments" icon="icons/topology.png"
        project="true" class="dev.trophic.ui.wizards.ExamplesWizard">
      <description>Create a project with the example deployments.</description>
    </wizard>
  </extension>
  <extension point="org.eclipse.ui.importWizards">
    <category id="dev.trophic.ui.wizards" name="Trophic"/>
    <wizard id="dev.trophic.ui.import" category="dev.trophic.ui.wizards" name="Deployment" icon="icons/deployment.png"
        class="dev.trophic.ui.wizards.ImportWizard">
      <description>Make a model from the files that describe a deployment.</description>
    </wizard>
  </extension>
  <extension point="org.eclipse.ui.exportWizards">
    <category id="dev.trophic.ui.wizards" name="Trophic"/>
    <wizard id="dev.trophic.ui.export" category="dev.trophic.ui.wizards" name="Deployment" icon="icons/deployment.png"
        class="dev.trophic.ui.wizards.ExportWizard">
      <description>Write a model in another tool's format, or as a picture.</description>
    </wizard>
  </extension>
</plugin>
