#!/bin/sh
# clean.sh DIR: removes a build folder, but only one that make created.
set -eu
if [ "$1" = build ] || [ -e "$1/.wf16-build" ]; then
    rm -rf "$1"
elif [ -e "$1" ]; then
    echo "$1 was not created by make, so it is left alone." >&2
    exit 2
fi
