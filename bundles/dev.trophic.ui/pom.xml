<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.trophic</groupId>
    <artifactId>dev.trophic.parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../..</relativePath>
  </parent>
  <artifactId>dev.trophic.ui</artifactId>
  <packaging>eclipse-plugin</packaging>

  <build>
    <plugins>
      <plugin>
        <groupId>org.eclipse.tycho</groupId>
        <artifactId>tycho-packaging-plugin</artifactId>
        <version>${tycho.version}</version>
        <configuration>
          <additionalFileSets>
            <fileSet>
              <directory>${maven.multiModuleProjectDirectory}</directory>
              <includes><include>examples/**</include><include>docs/**</include><include>README.md</include><include>CHANGELOG.md</include></includes>
              <excludes><exclude>examples/**/target/**</exclude><exclude>**/*.drills.jsonl</exclude></excludes>
            </fileSet>
          </additionalFileSets>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
