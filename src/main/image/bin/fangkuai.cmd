@echo off
rem The window's JVM options are linked into the image. Without arguments it opens, and this console closes.
if "%~1"=="" (
  start "" "%~dp0javaw.exe" -m @MAIN@
  exit /b
)
"%~dp0java.exe" @COMMAND_OPTIONS@ -m @MAIN@ %*
