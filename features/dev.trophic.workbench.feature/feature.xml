<?xml version="1.0" encoding="UTF-8"?>
<feature id="dev.trophic.workbench.feature" label="Trophic Workbench" version="0.1.0.qualifier" provider-name="Trophic">
  <description>The branding and the start scripts of Trophic as a product of its own.</description>
  <plugin id="dev.trophic.workbench" version="0.0.0"/>
</feature>
