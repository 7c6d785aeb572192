@echo off
rem Double-click this to start Sandtable and open it in your browser.
title Sandtable
pushd "%~dp0"
if not exist scripts\prepare.js goto packed
call node -e "process.exit(parseInt(process.versions.node) >= 20 ? 0 : 1)" >nul 2>nul
if errorlevel 1 goto nodeless
call node scripts\prepare.js
if errorlevel 1 goto failed
call node dist\cli\main.js serve --open %*
if errorlevel 1 goto failed
exit /b 0

:packed
echo This is still inside the ZIP file. Right-click the ZIP file, choose Extract All,
echo and double-click "Start on Windows" in the folder that it makes.
goto failed

:nodeless
echo Sandtable runs on Node, which is free. This computer has none, or one that is too old.
echo.
echo   1. Go to https://nodejs.org/en/download and get the Windows Installer of the LTS version.
echo   2. Run it, and leave every choice as it is.
echo   3. Double-click "Start on Windows" again.

:failed
echo.
pause
exit /b 2
