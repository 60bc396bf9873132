<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.trophic</groupId>
    <artifactId>dev.trophic.parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../..</relativePath>
  </parent>
  <artifactId>dev.trophic.tests</artifactId>
  <description>All tests that need no OSGi, on the class path that the command line has.</description>

  <dependencies>
    <dependency><groupId>dev.trophic</groupId><artifactId>dev.trophic.dist</artifactId><version>${project.version}</version><scope>test</scope></dependency>
    <!-- These two only order the reactor: the tests run them in JVMs of their own. -->
    <dependency>
      <groupId>dev.trophic</groupId><artifactId>dev.trophic.middleware</artifactId><version>${project.version}</version><type>pom</type><scope>test</scope>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
    <dependency>
      <groupId>dev.trophic</groupId><artifactId>dev.trophic.forum</artifactId><version>${project.version}</version><type>pom</type><scope>test</scope>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
    <dependency><groupId>com.fasterxml.jackson.core</groupId><artifactId>jackson-databind</artifactId><version>2.22.1</version><scope>test</scope></dependency>
    <dependency><groupId>com.tngtech.archunit</groupId><artifactId>archunit</artifactId><version>1.5.0</version><scope>test</scope></dependency>
    <dependency><groupId>net.jqwik</groupId><artifactId>jqwik</artifactId><version>1.9.3</version><scope>test</scope></dependency>
    <dependency><groupId>org.assertj</groupId><artifactId>assertj-core</artifactId><version>3.27.7</version><scope>test</scope></dependency>
    <dependency><groupId>org.eclipse.jdt</groupId><artifactId>org.eclipse.jdt.annotation</artifactId><version>2.4.100</version><scope>test</scope></dependency>
    <dependency><groupId>org.junit.jupiter</groupId><artifactId>junit-jupiter</artifactId><scope>test</scope></dependency>
    <dependency><groupId>org.junit.platform</groupId><artifactId>junit-platform-launcher</artifactId><scope>test</scope></dependency>
    <dependency><groupId>org.slf4j</groupId><artifactId>slf4j-nop</artifactId><version>2.0.17</version><scope>test</scope></dependency>
  </dependencies>

  <dependencyManagement>
    <dependencies>
      <dependency><groupId>org.junit</groupId><artifactId>junit-bom</artifactId><version>5.14.4</version><type>pom</type><scope>import</scope></dependency>
    </dependencies>
  </dependencyManagement>

  <build>
    <testSourceDirectory>src</testSourceDirectory>
    <testResources><testResource><directory>resources</directory></testResource></testResources>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.5.4</version>
        <configuration>
          <!-- A locale with a decimal comma and a dotless i, which no result may depend on. -->
          <argLine>-Duser.language=tr -Duser.country=TR -Xmx2g</argLine>
          <systemPropertyVariables>
            <trophic.home>${project.build.directory}/home</trophic.home>
            <trophic.root>${maven.multiModuleProjectDirectory}</trophic.root>
          </systemPropertyVariables>
        </configuration>
      </plugin>
      <plugin>
        <!-- For .classpath, which then needs no versions. -->
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.7.0</version>
        <executions>
          <execution>
            <goals><goal>copy-dependencies</goal></goals>
            <configuration>
              <excludeGroupIds>dev.trophic</excludeGroupIds>
              <stripVersion>true</stripVersion>
              <silent>true</silent>
            </configuration>
          </execution>
          <execution>
            <!-- The tests start it in processes of their own, so it stays off their class path. -->
            <id>opentelemetry</id>
            <phase>process-test-resources</phase>
            <goals><goal>copy</goal></goals>
            <configuration>
              <artifactItems>
                <artifactItem><groupId>io.opentelemetry.javaagent</groupId><artifactId>opentelemetry-javaagent</artifactId><version>2.20.1</version></artifactItem>
              </artifactItems>
              <outputDirectory>${project.build.directory}/agents</outputDirectory>
              <stripVersion>true</stripVersion>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-checkstyle-plugin</artifactId>
        <configuration>
          <sourceDirectories combine.children="append">
            <sourceDirectory>${maven.multiModuleProjectDirectory}/examples</sourceDirectory>
          </sourceDirectories>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <version>3.5.0</version>
        <configuration><skipIfEmpty>true</skipIfEmpty></configuration>
      </plugin>
    </plugins>
  </build>
</project>
