<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.trophic</groupId>
    <artifactId>dev.trophic.parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../..</relativePath>
  </parent>
  <artifactId>dev.trophic.engine</artifactId>
  <packaging>eclipse-plugin</packaging>
  <name>Trophic Engine</name>
  <description>Failure propagation, robustness, cut sets and availability. A bundle, and a plain Maven library.</description>

  <dependencies>
    <dependency><groupId>org.logicng</groupId><artifactId>logicng</artifactId><version>2.6.0</version></dependency>
    <!-- Only the compiler needs it. Unless it is declared here, Tycho passes it on to users. -->
    <dependency><groupId>org.eclipse.jdt</groupId><artifactId>org.eclipse.jdt.annotation</artifactId><version>2.4.100</version><scope>provided</scope></dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <!-- From the sources, a user's IDE shows the Javadoc. -->
        <groupId>org.eclipse.tycho</groupId>
        <artifactId>tycho-source-plugin</artifactId>
        <version>${tycho.version}</version>
        <executions>
          <execution><goals><goal>plugin-source</goal></goals></execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
