<?xml version="1.0" encoding="UTF-8"?>
<launchConfiguration type="org.eclipse.pde.ui.RuntimeWorkbench">
  <booleanAttribute key="useProduct" value="true"/>
  <stringAttribute key="product" value="dev.trophic.workbench.product"/>
  <booleanAttribute key="default" value="true"/>
  <stringAttribute key="location" value="${workspace_loc}/../trophic-runtime"/>
  <stringAttribute key="org.eclipse.jdt.launching.JRE_CONTAINER" value="org.eclipse.jdt.launching.JRE_CONTAINER/org.eclipse.jdt.internal.debug.ui.launcher.StandardVMType/JavaSE-17"/>
  <stringAttribute key="org.eclipse.jdt.launching.VM_ARGUMENTS" value="-XX:+UseZGC -Xms512m -Dlog4j.configuration=platform:/plugin/dev.trophic.workbench/log4j.properties"/>
</launchConfiguration>
