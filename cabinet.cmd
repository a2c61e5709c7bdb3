@echo off
rem Starts Cabinet. In a checkout it first builds what is stale.
setlocal
for %%F in ("%~dp0.") do set "install=%%~fF"
set "app=%install%"
set "get=Install Java 17 or newer from https://adoptium.net, or point JAVA_HOME at one."

set "java="
if defined JAVA_HOME (set "java=%JAVA_HOME:"=%\bin\java.exe") else for %%J in (java.exe) do set "java=%%~$PATH:J"
if not exist "%java%" goto no_java
set "version=0"
for %%J in ("%java%\..\..") do set "jdk=%%~fJ"
if exist "%jdk%\release" for /f "usebackq tokens=1,2 delims==.-" %%A in ("%jdk%\release") do if "%%A"=="JAVA_VERSION" set "version=%%B"
set "version=%version:"=%"
if "%version%"=="0" for /f "tokens=3 delims=.- " %%V in ('call "%java%" -version 2^>^&1 ^| findstr /c:" version "') do set "version=%%V"
set "version=%version:"=%"
if %version% LSS 17 goto old_java

if not exist "%install%\distribution\pom.xml" goto start
set "app=%install%\distribution\target\app"
powershell -NoProfile -ExecutionPolicy Bypass -File "%install%\distribution\src\build-if-stale.ps1" <nul 1>&2
if errorlevel 1 exit /b 1

:start
if not exist "%app%\cabinet.jar" goto no_jar
"%java%" "@%app%\lib\jvm.options" "-Dcabinet.install=%install%" %CABINET_OPTS% -jar "%app%\cabinet.jar" %*
exit /b %errorlevel%

:no_java
echo cabinet: there is no java in JAVA_HOME or on the PATH. %get% 1>&2
exit /b 1

:old_java
echo cabinet: "%java%" is too old. %get% 1>&2
exit /b 1

:no_jar
echo cabinet: "%app%\cabinet.jar" is missing. Unpack the whole archive. 1>&2
exit /b 1
