<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.plumbline</groupId>
    <artifactId>plumbline</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>plumbline-workflow</artifactId>
  <description>Takes a change from request to delivery.</description>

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
      <groupId>org.commonmark</groupId>
      <artifactId>commonmark</artifactId>
    </dependency>
  </dependencies>
</project>
