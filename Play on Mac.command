#!/bin/sh
# Double-click to play. The first run installs the game.
cd "$(dirname "$0")" || exit
python3 scripts/play "$@" && exit
status=$?
echo "If Python is missing: Install Python 3.13 from https://www.python.org/downloads/release/python-31315/"
echo "Press Return to close."
read -r _
exit $status
