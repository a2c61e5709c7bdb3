@echo off
rem Starts Cabinet. In a checkout it first builds what is stale.
rem cmd expands a whole line before it runs any of it, so a variable is edited only on a line after the test that it is set.
rem Java garbles letters outside the ANSI code page in its arguments, so it is given paths in their short form, and the
rem rest through the environment; see WindowsScript.
setlocal
for %%F in ("%~dp0.") do set "install=%%~fF"
set "CABINET_SCRIPT_FOLDER=%install%"
set CABINET_SCRIPT_ARGUMENTS=%*
set "app=%install%"
set "get=Install Java 17 or newer from https://adoptium.net, or point JAVA_HOME at one."

set "java="
if not defined JAVA_HOME goto search_path
set "java=%JAVA_HOME:"=%\bin\java.exe"
goto check_java
:search_path
for %%J in (java.exe) do set "java=%%~$PATH:J"
if not defined java goto no_java
:check_java
if not exist "%java%" goto no_java
for %%J in ("%java%") do set "java=%%~sJ"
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
if errorlevel 1 goto failed

:start
if not exist "%app%\cabinet.jar" goto no_jar
for %%F in ("%app%\cabinet.jar") do set "jar=%%~sF"
for %%F in ("%jar%") do set "app=%%~dpF"
call :find_archive %*
"%java%" "@%app%lib\jvm.options" %sharing% %CABINET_OPTS% -jar "%jar%" %*
set "status=%errorlevel%"
rem Java has removed this folder, unless it could not read its path.
if defined recording rmdir "%recording%" 2>nul
goto end

rem The first window records its classes, and later starts map them; see ClassArchive.
:find_archive
set "sharing="
set "recording="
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
if not defined CABINET_OPTS goto name_archive
set "options=-%CABINET_OPTS:"=%"
if not "%options:-Xshare=%"=="%options%" exit /b 0
if not "%options:SharedArchiveFile=%"=="%options%" exit /b 0
:name_archive
set "window="
if not defined action set "window=yes"
if "%action%"=="play" set "window=yes"
if "%action%"=="replay" set "window=yes"
rem Only a folder that exists has a short form.
if defined window mkdir "%cache%\classes" 2>nul
if not exist "%cache%\classes" exit /b 0
for %%F in ("%cache%\classes") do set "classes=%%~sF"
set "archive=%classes%\java-%version%.jsa"
set sharing="-Dcabinet.archive=%archive%"
if exist "%archive%" goto use_archive
if not defined window exit /b 0
set "recording=%classes%\recording-%RANDOM%"
mkdir "%recording%" 2>nul
if not exist "%recording%" exit /b 0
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
goto failed

:old_java
echo cabinet: "%java%" is too old. %get% 1>&2
goto failed

:no_jar
echo cabinet: "%app%\cabinet.jar" is missing. Unpack the whole archive. 1>&2

:failed
set "status=1"
:end
rem A double click gives no arguments, and its console would close with the message still unread.
if not "%status%"=="0" if "%~1"=="" pause 1>&2
exit /b %status%
