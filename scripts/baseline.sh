#!/bin/bash
# baseline.sh check|accept WF16 DIR: compares each example's clocks and requests with bench/baseline.txt,
# or records them there. DIR takes the results of the run.
set -euo pipefail
export LC_ALL=C
baseline=bench/baseline.txt
action=$1
wf16=$2
out=$3

mkdir -p "$out"
"$wf16" run vectors/*.yaml --frames 2 --json "$out/results.json" --out "$out"
jq -r '["scene", "clocks", "slack", "sram", "ddr3", "overruns"],
       (.scenes | sort_by(.name)[] | [.name, .clocks, .slack, .requests_compared[], .overruns]) | @tsv' \
    "$out/results.json" |
    awk -F '\t' '{ printf "%-32s %9s %6s %9s %9s %9s\n", $1, $2, $3, $4, $5, $6 }' > "$out/baseline.txt"

if [ "$action" = accept ]; then
    cp "$out/baseline.txt" "$baseline"
    echo "Wrote $baseline."
elif diff -u "$baseline" "$out/baseline.txt"; then
    echo "Clocks, slack and requests are as in $baseline."
else
    echo "The figures differ from $baseline. If that is intended, run: make accept-baseline"
    exit 1
fi
