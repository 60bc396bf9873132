<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.trophic</groupId>
    <artifactId>dev.trophic.parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../..</relativePath>
  </parent>
  <artifactId>dev.trophic.middleware</artifactId>
  <description>Users of Dubbo, RocketMQ and Jedis, for the agent's tests to attach to. They stay on loopback.</description>

  <properties>
    <rocketmq.version>5.3.3</rocketmq.version>
  </properties>

  <dependencies>
    <dependency><groupId>org.apache.dubbo</groupId><artifactId>dubbo</artifactId><version>3.3.6</version></dependency>
    <dependency><groupId>org.apache.rocketmq</groupId><artifactId>rocketmq-broker</artifactId><version>${rocketmq.version}</version></dependency>
    <dependency><groupId>org.apache.rocketmq</groupId><artifactId>rocketmq-namesrv</artifactId><version>${rocketmq.version}</version></dependency>
    <dependency><groupId>redis.clients</groupId><artifactId>jedis</artifactId><version>7.5.3</version></dependency>
  </dependencies>

  <build>
    <sourceDirectory>src</sourceDirectory>
    <resources><resource><directory>resources</directory></resource></resources>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration><proc>none</proc></configuration>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.7.0</version>
        <configuration>
          <stripVersion>true</stripVersion>
          <silent>true</silent>
        </configuration>
        <executions>
          <execution>
            <phase>process-classes</phase>
            <goals><goal>copy-dependencies</goal></goals>
          </execution>
          <execution>
            <!-- Apart from the others, since most applications lack it. -->
            <id>groovy</id>
            <phase>process-classes</phase>
            <goals><goal>copy</goal></goals>
            <configuration>
              <artifactItems>
                <artifactItem><groupId>org.apache.groovy</groupId><artifactId>groovy</artifactId><version>5.0.8</version></artifactItem>
              </artifactItems>
              <outputDirectory>${project.build.directory}/groovy</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
