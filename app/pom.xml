<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.plumbline</groupId>
    <artifactId>plumbline</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>plumbline-app</artifactId>
  <description>The command line and the daemon.</description>

  <dependencies>
    <dependency>
      <groupId>dev.plumbline</groupId>
      <artifactId>plumbline-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.plumbline</groupId>
      <artifactId>plumbline-browser</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.plumbline</groupId>
      <artifactId>plumbline-specs</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.plumbline</groupId>
      <artifactId>plumbline-agents</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.plumbline</groupId>
      <artifactId>plumbline-workflow</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- These tests share one built checkout. -->
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <forkCount>1</forkCount>
        </configuration>
      </plugin>
      <!-- The scripted model server is shared as source. A test jar would fail the launcher's build, which makes none. -->
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-testCompile</id>
            <configuration>
              <compileSourceRoots>
                <root>${project.basedir}/src/test/java</root>
                <root>${project.basedir}/../workflow/src/test/java</root>
              </compileSourceRoots>
              <testIncludes>
                <include>dev/plumbline/app/**/*.java</include>
                <include>**/ModelServer.java</include>
              </testIncludes>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
