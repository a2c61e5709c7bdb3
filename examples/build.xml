<?xml version="1.0" encoding="UTF-8"?>
<project name="examples" xmlns:if="ant:if">
  <property name="app" location="../distribution/target/app"/>

  <target name="stock" description="Gives each example the kit, as cabinet new would.">
    <pathconvert property="kit.version">
      <dirset dir="${app}/kit/cabinet/platform-api" includes="*"/>
      <flattenmapper/>
    </pathconvert>
    <stock example="breakout"/>
    <stock example="minesweeper"/>
    <stock example="wick"/>
  </target>

  <target name="check" description="Builds each example as its author would, and runs cabinet check on its jar.">
    <condition property="mvn" value="mvn.cmd" else="mvn">
      <os family="windows"/>
    </condition>
    <parallel>
      <check example="breakout"/>
      <check example="minesweeper"/>
      <check example="wick"/>
    </parallel>
  </target>

  <macrodef name="stock">
    <attribute name="example"/>
    <sequential>
      <sync todir="@{example}/cabinet-kit">
        <fileset dir="${app}/kit"/>
      </sync>
      <echo file="@{example}/.mvn/maven.config">-Daether.offline.protocols=file
-Dcabinet.version=${kit.version}
</echo>
    </sequential>
  </macrodef>

  <macrodef name="check">
    <attribute name="example"/>
    <sequential>
      <!-- The tests have run already. -->
      <exec executable="${maven.home}/bin/${mvn}" dir="@{example}" failonerror="true">
        <env key="JAVA_HOME" value="${java.home}"/>
        <env key="MAVEN_OPTS" value="-Xmx512m -XX:TieredStopAtLevel=1 -XX:+UseSerialGC"/>
        <arg if:true="${maven.offline}" value="--offline"/>
        <arg value="-Dmaven.repo.local=${maven.repository}"/>
        <arg line="--batch-mode --quiet -Dmaven.test.skip package"/>
      </exec>
      <exec executable="${java.home}/bin/java" failonerror="true">
        <arg value="@${app}/lib/jvm.options"/>
        <arg value="-jar"/>
        <arg file="${app}/cabinet.jar"/>
        <arg line="--home target/home-@{example} check @{example}/target/@{example}.jar"/>
      </exec>
    </sequential>
  </macrodef>
</project>
