<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension point="org.eclipse.emf.ecore.generated_package">
    <package uri="urn:trophic:deployment:1" class="dev.trophic.model.DeploymentPackage" genModel="model/trophic.genmodel"/>
  </extension>
  <extension point="org.eclipse.emf.ecore.generated_package">
    <package uri="urn:trophic:results:1" class="dev.trophic.model.results.ResultsPackage" genModel="model/trophic.genmodel"/>
  </extension>
  <extension point="org.eclipse.emf.ecore.generated_package">
    <package uri="urn:trophic:drills:1" class="dev.trophic.model.drills.DrillsPackage" genModel="model/trophic.genmodel"/>
  </extension>
  <extension point="org.eclipse.emf.ecore.generated_package">
    <package uri="urn:trophic:workflows:1" class="dev.trophic.model.workflows.WorkflowsPackage" genModel="model/trophic.genmodel"/>
  </extension>
  <extension point="org.eclipse.emf.ecore.generated_package">
    <package uri="urn:trophic:detectors:1" class="dev.trophic.model.detectors.DetectorsPackage" genModel="model/trophic.genmodel"/>
  </extension>
</plugin>
