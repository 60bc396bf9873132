<?xml version="1.0" encoding="UTF-8"?>
<feature id="dev.trophic.design.feature" label="Trophic for Sirius" version="0.1.0.qualifier" provider-name="Trophic">
  <description>Diagrams and a table that show and edit a deployment. They need Eclipse Sirius 7.4 or later.</description>
  <requires><import feature="dev.trophic.feature"/></requires>
  <plugin id="dev.trophic.design" version="0.0.0"/>
</feature>
