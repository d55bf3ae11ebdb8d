@echo off
rem The JVM options for the game window are linked into the image. Without arguments, the window opens and this console closes.
if "%~1"=="" (
  start "" "%~dp0javaw.exe" -m @MAIN@
  exit /b
)
"%~dp0java.exe" @COMMAND_OPTIONS@ -m @MAIN@ %*
