<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>cabinet</groupId>
    <artifactId>cabinet</artifactId>
    <version>1.1.0</version>
  </parent>
  <artifactId>examples</artifactId>
  <description>Holds the examples to Cabinet's own checks. Each is a project of its own, which knows nothing of this one.</description>

  <properties>
    <nullaway.packages>breakout,minesweeper,wick</nullaway.packages>
  </properties>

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
    <!-- So that the kit and the command are built first. -->
    <dependency>
      <groupId>cabinet</groupId>
      <artifactId>distribution</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>test</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>breakout/src/main/resources</directory>
      </resource>
      <resource>
        <directory>wick/src/main/resources</directory>
      </resource>
    </resources>
    <testResources>
      <testResource>
        <directory>wick/src/test/resources</directory>
      </testResource>
    </testResources>
    <plugins>
      <plugin>
        <groupId>com.diffplug.spotless</groupId>
        <artifactId>spotless-maven-plugin</artifactId>
        <configuration>
          <java>
            <includes>
              <include>*/src/**/*.java</include>
            </includes>
          </java>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <compileSourceRoots>
                <root>${project.basedir}/breakout/src/main/java</root>
                <root>${project.basedir}/minesweeper/src/main/java</root>
                <root>${project.basedir}/wick/src/main/java</root>
              </compileSourceRoots>
            </configuration>
          </execution>
          <execution>
            <id>default-testCompile</id>
            <configuration>
              <compileSourceRoots>
                <root>${project.basedir}/breakout/src/test/java</root>
                <root>${project.basedir}/minesweeper/src/test/java</root>
                <root>${project.basedir}/wick/src/test/java</root>
              </compileSourceRoots>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.1.0</version>
        <executions>
          <execution>
            <id>stock</id>
            <phase>package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <ant antfile="build.xml" target="stock"/>
              </target>
            </configuration>
          </execution>
          <execution>
            <id>check</id>
            <phase>verify</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <ant antfile="build.xml" target="check">
                  <property name="maven.offline" value="${settings.offline}"/>
                  <property name="maven.repository" value="${settings.localRepository}"/>
                </ant>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
