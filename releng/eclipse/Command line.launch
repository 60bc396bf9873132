<?xml version="1.0" encoding="UTF-8"?>
<launchConfiguration type="org.eclipse.jdt.launching.localJavaApplication">
  <stringAttribute key="org.eclipse.jdt.launching.PROJECT_ATTR" value="dev.trophic.tests"/>
  <stringAttribute key="org.eclipse.jdt.launching.MAIN_TYPE" value="dev.trophic.cli.Main"/>
  <stringAttribute key="org.eclipse.jdt.launching.PROGRAM_ARGUMENTS" value="analyze examples/shop/flawed.trophic"/>
  <stringAttribute key="org.eclipse.jdt.launching.WORKING_DIRECTORY" value="${workspace_loc:/dev.trophic.releng}/.."/>
</launchConfiguration>
