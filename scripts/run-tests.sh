#!/bin/bash
# run-tests.sh JOBS PROGRAM...: runs Check programs side by side, and ends with "N passed, N failed".
set -eu
jobs=$1
shift

# Tests start makes of their own, which must not inherit this one's arguments.
unset MAKEFLAGS MFLAGS MAKELEVEL BUILD_DIR HOST_DIR RTL_DIR
export G_SLICE=always-malloc ROOT=$PWD

run_one() {
    local TIMEFORMAT='%0R s, CPU %0U+%0S s' verdict=ok took
    took=$({ time "$1" > "$1.log" 2>&1; } 2>&1)
    local status=$?
    echo "Exit status $status" >> "$1.log"
    if [ $status -ne 0 ]; then
        verdict=FAILED
        cat "$1.log"
    fi
    printf '%-9s %s (%s)\n' $verdict "${1##*/tests/}" "$took"
}
export -f run_one
printf '%s\n' "$@" | xargs -P "$jobs" -n 1 bash -c 'run_one "$@"' bash

# A program that ends badly without naming a failed test counts as one failure.
for program; do cat "$program.log"; done | awk '
    /^[0-9]+%: Checks: / { bad = $5 + $7; good = $3 - bad }
    /^Exit status [0-9]+$/ { passed += good; failed += (bad == 0 && $3 != 0) ? 1 : bad; good = bad = 0 }
    END { printf "%d passed, %d failed\n", passed, failed; exit (failed > 0 || passed == 0) }'
