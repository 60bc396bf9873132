<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.trophic</groupId>
    <artifactId>dev.trophic.parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../..</relativePath>
  </parent>
  <artifactId>dev.trophic.codegen</artifactId>
  <packaging>pom</packaging>
  <description>Runs Generate.mwe2, which fills the bundles' src-gen folders. A module of its own because
    only project dependencies (not a plugin's) obey the BOM that replaces EMF's version ranges.</description>

  <dependencies>
    <dependency>
      <groupId>org.eclipse.emf</groupId>
      <artifactId>org.eclipse.emf.mwe2.launch</artifactId>
    </dependency>
    <dependency>
      <groupId>org.eclipse.xtext</groupId>
      <artifactId>org.eclipse.xtext.xtext.generator</artifactId>
      <version>${xtext.version}</version>
    </dependency>
    <dependency>
      <groupId>org.eclipse.xtext</groupId>
      <artifactId>org.eclipse.xtext.xbase</artifactId>
      <version>${xtext.version}</version>
    </dependency>
    <!-- With this on the class path the generator does not try to download ANTLR. -->
    <dependency>
      <groupId>org.eclipse.xtext</groupId>
      <artifactId>xtext-antlr-generator</artifactId>
      <version>2.1.1</version>
      <exclusions>
        <exclusion><groupId>log4j</groupId><artifactId>log4j</artifactId></exclusion>
      </exclusions>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <version>3.6.4</version>
        <executions>
          <execution>
            <id>mwe2</id>
            <phase>generate-sources</phase>
            <goals><goal>exec</goal></goals>
            <configuration>
              <executable>${java.home}/bin/java</executable>
              <arguments>
                <argument>-XX:TieredStopAtLevel=1</argument>
                <!-- Xtext finds the grammar that another builds on as a resource. -->
                <argument>-Xbootclasspath/a:${maven.multiModuleProjectDirectory}/bundles/dev.trophic.language/src</argument>
                <argument>-classpath</argument>
                <classpath/>
                <argument>org.eclipse.emf.mwe2.launch.runtime.Mwe2Launcher</argument>
                <argument>${project.baseUri}Generate.mwe2</argument>
                <!-- Not -p, which this plugin takes for the module path. -->
                <argument>--param</argument>
                <argument>bundles=${maven.multiModuleProjectDirectory}/bundles</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
