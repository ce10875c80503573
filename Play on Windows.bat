@echo off
rem Double-click to play. The first run installs the game.
where py >nul 2>nul
if errorlevel 1 (
    echo Python is missing. Install Python 3.13 from https://www.python.org/downloads/release/python-31315/
    echo Choose its 64-bit Windows installer, on an Arm laptop too.
    pause
    exit /b 2
)
py -3 "%~dp0scripts\play" %*
rem A crash gives a negative status, which "if errorlevel 1" would miss.
set status=%errorlevel%
if %status% neq 0 pause
exit /b %status%
