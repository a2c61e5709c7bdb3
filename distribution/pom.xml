<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>cabinet</groupId>
    <artifactId>cabinet</artifactId>
    <version>1.1.0</version>
  </parent>
  <artifactId>distribution</artifactId>
  <packaging>pom</packaging>
  <description>Lays out what the launcher scripts start, and packs it.</description>

  <properties>
    <maven.build.timestamp.format>yyyy-MM-dd HH:mm:ss.SSS Z</maven.build.timestamp.format>
    <distribution.target>archive</distribution.target>
  </properties>

  <dependencies>
    <dependency>
      <groupId>cabinet</groupId>
      <artifactId>platform-host</artifactId>
    </dependency>
    <dependency>
      <groupId>cabinet</groupId>
      <artifactId>plugin-tetris</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>cabinet</groupId>
      <artifactId>plugin-slidepuzzle</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>cabinet</groupId>
      <artifactId>plugin-chase</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.1.0</version>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <pathconvert refid="maven.runtime.classpath" property="library.names" pathsep=",">
                  <flattenmapper/>
                </pathconvert>
                <ant antfile="src/build.xml" target="${distribution.target}">
                  <property name="build.started" value="${maven.build.timestamp}"/>
                </ant>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- The launcher scripts build with -Dquick, and need no archive. -->
    <profile>
      <id>quick</id>
      <activation>
        <property>
          <name>quick</name>
        </property>
      </activation>
      <properties>
        <distribution.target>app</distribution.target>
      </properties>
    </profile>
    <profile>
      <id>image</id>
      <properties>
        <distribution.target>image</distribution.target>
      </properties>
    </profile>
  </profiles>
</project>
