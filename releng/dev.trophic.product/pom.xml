<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.trophic</groupId>
    <artifactId>dev.trophic.parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../..</relativePath>
  </parent>
  <artifactId>dev.trophic.product</artifactId>
  <packaging>eclipse-repository</packaging>
  <description>The workbench as a product of its own.</description>

  <build>
    <plugins>
      <plugin>
        <groupId>org.eclipse.tycho</groupId>
        <artifactId>tycho-p2-repository-plugin</artifactId>
        <version>${tycho.version}</version>
        <configuration><skipArchive>true</skipArchive></configuration>
      </plugin>
      <plugin>
        <groupId>org.eclipse.tycho</groupId>
        <artifactId>tycho-p2-director-plugin</artifactId>
        <version>${tycho.version}</version>
        <configuration>
          <products>
            <product><id>trophic-workbench</id><rootFolder>trophic-workbench</rootFolder></product>
          </products>
          <formats><linux>tar.gz</linux><macosx>tar.gz</macosx><win32>zip</win32></formats>
          <!-- GNU tar warns of each entry that has one. -->
          <storeCreationTime>false</storeCreationTime>
        </configuration>
        <executions>
          <execution><id>materialize</id><goals><goal>materialize-products</goal></goals></execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Without it, as for "./trophic ide", the product is built for this machine alone. -->
    <profile>
      <id>archives</id>
      <activation><property><name>!trophic.local</name></property></activation>
      <build>
        <plugins>
          <plugin>
            <groupId>org.eclipse.tycho</groupId>
            <artifactId>target-platform-configuration</artifactId>
            <configuration>
              <environments>
                <environment><os>linux</os><ws>gtk</ws><arch>x86_64</arch></environment>
                <environment><os>linux</os><ws>gtk</ws><arch>aarch64</arch></environment>
                <environment><os>win32</os><ws>win32</ws><arch>x86_64</arch></environment>
                <environment><os>macosx</os><ws>cocoa</ws><arch>aarch64</arch></environment>
                <environment><os>macosx</os><ws>cocoa</ws><arch>x86_64</arch></environment>
              </environments>
            </configuration>
          </plugin>
          <plugin>
            <groupId>org.eclipse.tycho</groupId>
            <artifactId>tycho-p2-director-plugin</artifactId>
            <executions>
              <execution><id>archive</id><goals><goal>archive-products</goal></goals></execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
