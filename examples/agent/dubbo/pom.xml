<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>dev.trophic.examples</groupId>
  <artifactId>slow-provider</artifactId>
  <version>1</version>
  <packaging>pom</packaging>
  <description>Copies Dubbo into target/dependency, for the drill.</description>

  <dependencies>
    <dependency><groupId>org.apache.dubbo</groupId><artifactId>dubbo</artifactId><version>3.3.6</version></dependency>
  </dependencies>

  <build>
    <defaultGoal>org.apache.maven.plugins:maven-dependency-plugin:3.7.0:copy-dependencies</defaultGoal>
  </build>
</project>
