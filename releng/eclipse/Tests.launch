<?xml version="1.0" encoding="UTF-8"?>
<launchConfiguration type="org.eclipse.jdt.junit.launchconfig">
  <stringAttribute key="org.eclipse.jdt.launching.PROJECT_ATTR" value="dev.trophic.tests"/>
  <stringAttribute key="org.eclipse.jdt.junit.CONTAINER" value="=dev.trophic.tests"/>
  <stringAttribute key="org.eclipse.jdt.junit.TEST_KIND" value="org.eclipse.jdt.junit.loader.junit5"/>
  <stringAttribute key="org.eclipse.jdt.launching.VM_ARGUMENTS" value="-Duser.language=tr -Duser.country=TR -Dtrophic.home=&quot;${workspace_loc:/dev.trophic.tests}/target/home&quot;"/>
</launchConfiguration>
