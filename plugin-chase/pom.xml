<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>cabinet</groupId>
    <artifactId>cabinet</artifactId>
    <version>1.1.0</version>
  </parent>
  <artifactId>plugin-chase</artifactId>
  <description>Chase: a small sprite game.</description>

  <dependencies>
    <dependency>
      <groupId>cabinet</groupId>
      <artifactId>platform-api</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>cabinet</groupId>
      <artifactId>platform-runtime</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <finalName>chase</finalName>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <outputDirectory>${project.basedir}/../plugins</outputDirectory>
          <archive>
            <manifestEntries>
              <Plugin-Id>chase</Plugin-Id>
              <Plugin-Version>${project.version}</Plugin-Version>
              <Plugin-Provider>Cabinet</Plugin-Provider>
              <Plugin-Requires>1.1.0</Plugin-Requires>
            </manifestEntries>
          </archive>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
