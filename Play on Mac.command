#!/bin/sh
# Double-click to play. The first run installs the game.
cd "$(dirname "$0")" || exit
python3 scripts/play "$@" && exit
status=$?
echo "If Python is missing, install it from python.org. Press Return to close."
read -r _
exit $status
