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
call :find_archive %*
"%java%" "@%app%\lib\jvm.options" "-Dcabinet.install=%install%" %sharing% %CABINET_OPTS% -jar "%app%\cabinet.jar" %*
exit /b %errorlevel%

rem The first window records its classes, and later starts map them; see ClassArchive.
:find_archive
set "sharing="
set "action="
set "cache=%LOCALAPPDATA%\Cabinet\cache"
if defined CABINET_HOME set "cache=%CABINET_HOME%\cache"
:next_word
if "%~1"=="" goto words_read
if "%~1"=="--home" set "cache=%~f2\cache"
if "%~1"=="--home" goto skip_value
if "%~1"=="--plugins" goto skip_value
if not "%~1"=="--in-process" if not defined action set "action=%~1"
shift
goto next_word
:skip_value
shift
shift
goto next_word
:words_read
if defined CABINET_OPTS set CABINET_OPTS | findstr /c:"-Xshare" /c:"SharedArchiveFile" >nul && exit /b 0
set "archive=%cache%\classes\java-%version%.jsa"
set "recording=%cache%\classes\recording-%RANDOM%"
set sharing="-Dcabinet.archive=%archive%"
if exist "%archive%" goto use_archive
if defined action if not "%action%"=="play" if not "%action%"=="replay" exit /b 0
mkdir "%recording%" 2>nul || exit /b 0
set sharing=%sharing% "-XX:DumpLoadedClassList=%recording%\host.list" "-Dcabinet.recording=%recording%" -Xlog:disable
exit /b 0
:use_archive
for %%F in ("%archive%") do set "size=%%~zF"
if "%size%"=="0" exit /b 0
set "whole="
if exist "%archive%.size" for /f "usebackq" %%S in ("%archive%.size") do set "whole=%%S"
if not "%size%"=="%whole%" goto drop_archive
set sharing=%sharing% "-XX:SharedArchiveFile=%archive%" -Xlog:disable
exit /b 0
:drop_archive
del "%archive%" 2>nul
set "sharing="
exit /b 0

:no_java
echo cabinet: there is no java in JAVA_HOME or on the PATH. %get% 1>&2
exit /b 1

:old_java
echo cabinet: "%java%" is too old. %get% 1>&2
exit /b 1

:no_jar
echo cabinet: "%app%\cabinet.jar" is missing. Unpack the whole archive. 1>&2
exit /b 1
