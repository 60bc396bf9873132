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
  </dependencies>
</project>
