<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.trophic</groupId>
    <artifactId>dev.trophic.parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../..</relativePath>
  </parent>
  <artifactId>dev.trophic.ui.tests</artifactId>
  <packaging>eclipse-test-plugin</packaging>
  <description>The editor, the views and the wizards, in a running workbench.</description>

  <properties>
    <ui.arguments/>
  </properties>

  <build>
    <plugins>
      <plugin>
        <groupId>org.eclipse.tycho</groupId>
        <artifactId>target-platform-configuration</artifactId>
        <configuration>
          <dependency-resolution>
            <extraRequirements>
              <requirement><type>eclipse-feature</type><id>dev.trophic.swt.feature</id><versionRange>0.0.0</versionRange></requirement>
              <requirement><type>eclipse-feature</type><id>dev.trophic.platform</id><versionRange>0.0.0</versionRange></requirement>
              <requirement><type>eclipse-plugin</type><id>dev.trophic.workbench</id><versionRange>0.0.0</versionRange></requirement>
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
          <product>dev.trophic.workbench.product</product>
          <!-- The collector is set as in the start scripts. -->
          <argLine>${ui.arguments} -XX:+UseZGC -Xms512m -Duser.language=tr "-Dtrophic.home=${project.build.directory}/home"</argLine>
          <forkedProcessTimeoutInSeconds>1200</forkedProcessTimeoutInSeconds>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>no-display</id>
      <activation><property><name>trophic.noDisplay</name></property></activation>
      <properties><skipTests>true</skipTests></properties>
    </profile>
    <profile>
      <id>macos</id>
      <activation><os><family>mac</family></os></activation>
      <properties><ui.arguments>-XstartOnFirstThread</ui.arguments></properties>
    </profile>
  </profiles>
</project>
