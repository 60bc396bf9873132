<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.trophic</groupId>
    <artifactId>dev.trophic.parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../..</relativePath>
  </parent>
  <artifactId>dev.trophic.sirius.tests</artifactId>
  <packaging>eclipse-test-plugin</packaging>
  <description>The viewpoint inside Sirius. Only the profile "sirius" builds this.</description>

  <properties>
    <!-- Tycho would pass an empty value on as "null". -->
    <trophic.smallDisk>none</trophic.smallDisk>
  </properties>

  <build>
    <plugins>
      <plugin>
        <groupId>org.eclipse.tycho</groupId>
        <artifactId>target-platform-configuration</artifactId>
        <configuration>
          <dependency-resolution>
            <extraRequirements>
              <requirement><type>eclipse-feature</type><id>dev.trophic.design.feature</id><versionRange>0.0.0</versionRange></requirement>
              <requirement><type>eclipse-feature</type><id>dev.trophic.platform</id><versionRange>0.0.0</versionRange></requirement>
              <requirement><type>eclipse-feature</type><id>dev.trophic.swt.feature</id><versionRange>0.0.0</versionRange></requirement>
            </extraRequirements>
          </dependency-resolution>
        </configuration>
      </plugin>
      <plugin>
        <groupId>org.eclipse.tycho</groupId>
        <artifactId>tycho-surefire-plugin</artifactId>
        <configuration>
          <useUIHarness>true</useUIHarness>
          <useUIThread>true</useUIThread>
          <forkedProcessTimeoutInSeconds>900</forkedProcessTimeoutInSeconds>
          <systemProperties>
            <trophic.root>${maven.multiModuleProjectDirectory}</trophic.root>
            <trophic.smallDisk>${trophic.smallDisk}</trophic.smallDisk>
          </systemProperties>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
