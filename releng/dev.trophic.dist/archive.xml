<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>archive</id>
  <formats><format>zip</format></formats>
  <files>
    <file><source>${project.build.directory}/trophic.jar</source><outputDirectory>lib</outputDirectory></file>
    <file><source>src/archive/lib/java.sh</source><outputDirectory>lib</outputDirectory></file>
    <file><source>src/archive/bin/trophic</source><outputDirectory>bin</outputDirectory><fileMode>0755</fileMode></file>
    <file><source>src/archive/bin/trophic.cmd</source><outputDirectory>bin</outputDirectory><lineEnding>crlf</lineEnding></file>
  </files>
  <fileSets>
    <fileSet>
      <directory>${project.basedir}/../..</directory>
      <outputDirectory/>
      <includes><include>README.md</include><include>CHANGELOG.md</include><include>docs/**</include><include>examples/**</include></includes>
      <excludes><exclude>examples/**/target/**</exclude><exclude>**/*.drills.jsonl</exclude></excludes>
    </fileSet>
  </fileSets>
</assembly>
