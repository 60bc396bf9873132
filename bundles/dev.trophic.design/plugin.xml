<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension point="org.eclipse.sirius.componentization">
    <component id="dev.trophic.design" name="Trophic" class="dev.trophic.design.workbench.ViewpointRegistration"/>
  </extension>

  <extension point="org.eclipse.emf.ecore.extension_parser">
    <parser type="trophic" class="dev.trophic.design.workbench.TextResourceFactory"/>
  </extension>

  <extension point="org.eclipse.core.runtime.adapters">
    <factory adaptableType="org.eclipse.sirius.ui.business.api.dialect.DialectEditor" class="dev.trophic.design.workbench.DiagramAdapterFactory">
      <adapter type="dev.trophic.ui.live.DiagramFile"/>
    </factory>
    <factory adaptableType="org.eclipse.sirius.ui.business.api.session.SessionEditorInput" class="dev.trophic.design.workbench.ProblemsAdapterFactory">
      <adapter type="org.eclipse.ui.views.tasklist.ITaskListResourceAdapter"/>
    </factory>
  </extension>

  <extension point="org.eclipse.core.expressions.definitions">
    <definition id="dev.trophic.design.onModel">
      <or>
        <with variable="activePart">
          <not><instanceof value="org.eclipse.ui.IEditorPart"/></not>
          <with variable="selection">
            <count value="1"/>
            <iterate>
              <adapt type="org.eclipse.core.resources.IFile">
                <test property="org.eclipse.core.resources.extension" value="trophic"/>
              </adapt>
            </iterate>
          </with>
        </with>
        <with variable="activePart">
          <instanceof value="org.eclipse.ui.IEditorPart"/>
          <with variable="activeEditorInput">
            <adapt type="org.eclipse.core.resources.IFile">
              <test property="org.eclipse.core.resources.extension" value="trophic"/>
            </adapt>
          </with>
        </with>
      </or>
    </definition>
  </extension>

  <extension point="org.eclipse.ui.commands">
    <command id="dev.trophic.design.open" name="Open Sirius Diagram" description="Show and edit a deployment graphically">
      <commandParameter id="show" name="Deployment, Dependencies or Components" optional="true"/>
    </command>
  </extension>

  <extension point="org.eclipse.ui.handlers">
    <handler commandId="dev.trophic.design.open" class="dev.trophic.design.workbench.OpenDiagram">
      <enabledWhen><reference definitionId="dev.trophic.design.onModel"/></enabledWhen>
    </handler>
  </extension>

  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="popup:org.eclipse.ui.popup.any?after=additions">
      <command commandId="dev.trophic.design.open">
        <visibleWhen><reference definitionId="dev.trophic.design.onModel"/></visibleWhen>
      </command>
      <command commandId="dev.trophic.design.open" label="Open Sirius Dependency Diagram">
        <parameter name="show" value="Dependencies"/>
        <visibleWhen><reference definitionId="dev.trophic.design.onModel"/></visibleWhen>
      </command>
      <command commandId="dev.trophic.design.open" label="Open Sirius Table">
        <parameter name="show" value="Components"/>
        <visibleWhen><reference definitionId="dev.trophic.design.onModel"/></visibleWhen>
      </command>
    </menuContribution>
  </extension>
</plugin>
