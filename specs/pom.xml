<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.plumbline</groupId>
    <artifactId>plumbline</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>plumbline-specs</artifactId>
  <description>Specs, deltas, test reports and coverage.</description>

  <dependencies>
    <dependency>
      <groupId>dev.plumbline</groupId>
      <artifactId>plumbline-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.woodstox</groupId>
      <artifactId>woodstox-core</artifactId>
    </dependency>
    <dependency>
      <groupId>io.github.java-diff-utils</groupId>
      <artifactId>java-diff-utils</artifactId>
    </dependency>
  </dependencies>
</project>
