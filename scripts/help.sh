#!/bin/sh
# help.sh MAKEFILE...: lists the targets and settings that have a "##" comment.
set -eu
echo 'Targets:'
awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  %-16s %s\n", $1, $2 }' "$@" | sort
printf '\nSettings, as in "make BOARDS=jr2":\n'
awk '/^[A-Z_0-9]+ \?=/ && meaning { printf "  %-16s %s\n", $1, meaning }
     { meaning = sub(/^## /, "") ? $0 : "" }' "$@"
