<?xml version="1.0" encoding="UTF-8"?>
<site>
  <category-def name="trophic" label="Trophic"/>
  <feature id="dev.trophic.feature"><category name="trophic"/></feature>
  <feature id="dev.trophic.design.feature"><category name="trophic"/></feature>

  <!-- What an Eclipse platform may lack. The installer takes only the bundles that it needs. -->
  <feature id="dev.trophic.modeling"/>
  <feature id="dev.trophic.libraries"/>
  <bundle id="org.antlr.runtime"/>
  <bundle id="org.aopalliance"/>
  <bundle id="org.apfloat"/>
</site>
