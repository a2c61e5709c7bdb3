@echo off
rem Starts the game, with its own Java if it has one, and a data folder of its own.
setlocal
if exist "%~dp0{files}\runtime" set "JAVA_HOME=%~dp0{files}\runtime"
if not defined CABINET_HOME set "CABINET_HOME=%LOCALAPPDATA%"
set "CABINET_HOME=%CABINET_HOME%\cabinet-games\{game}"
call "%~dp0{files}\cabinet.cmd" %*
exit /b %errorlevel%
