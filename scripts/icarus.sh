#!/bin/sh
# icarus.sh TESTBENCH LINES FOLDER...: replays vector folders under Icarus. Then the last must fail with its
# first request changed, and with its first line's CRC changed.
set -eu
testbench=$1
lines=$2
shift 2
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

for folder; do
    vvp -n "$testbench" "+folder=$folder" "+lines=$lines" > "$scratch/log" || true
    cat "$scratch/log"
    grep -q '^PASS' "$scratch/log"
done

# must_fail FILE CHANGE REPORT
must_fail() {
    cp "$folder"/*.mem "$scratch"
    sed -i "$2" "$scratch/$1"
    if ! vvp -n "$testbench" "+folder=$scratch" +lines=1 | grep -q "FAIL $3"; then
        echo "The testbench missed a change to $1." >&2
        exit 1
    fi
    echo "A change to $1 fails, as it should."
}
must_fail requests-0000.mem '3s/ ......../ 00FFFFFF/' 'row 0: requester'
must_fail results-0000.mem '/CRC of each line/{n;s/^......../00000000/}' 'line 0'
