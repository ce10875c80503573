@echo off
rem Double-click to play. The first run installs the game.
where py >nul 2>nul
if errorlevel 1 (
    echo Python is missing. Install it from python.org, then try again.
    pause
    exit /b 2
)
py -3 "%~dp0scripts\play" %*
if errorlevel 1 (
    pause
    exit /b 2
)
