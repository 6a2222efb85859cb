#!/bin/bash
# with-board.sh WF16 [SERVE OPTION...] -- COMMAND...: runs the command with --port and a simulated board's path
# after it. The status is the command's, or the board's if that failed.
set -u

serve=("$1" serve)
for ((shift_by = 2; shift_by <= $#; shift_by++)); do
    [ "${!shift_by}" = -- ] && break
    serve+=("${!shift_by}")
done
shift "$shift_by"

coproc { exec "${serve[@]}"; }
board=$!
trap 'kill "$board" 2> /dev/null' EXIT
read -r port <&"${COPROC[0]}" || exit 2
"$@" --port "$port"
status=$?
trap - EXIT
kill "$board"
wait "$board" && exit "$status"
