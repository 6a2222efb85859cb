#!/bin/bash
# run.sh WF16 SCENES PART...: times the command on the scenes that bench/scenes.c wrote, and on the examples.
# The parts are peers, modes, examples and tools. VERA, XOSERA and X16EMU give the peers' frames per CPU-second.
set -euo pipefail
shopt -s inherit_errexit nullglob
export LC_ALL=C

wf16=$1
scenes=$2
shift 2
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

calculate() {
    awk "BEGIN { printf \"$1\", $2 }"
}

# measure FRAMES ARGUMENT...: sets `rate` and `megabytes` from the whole process, loading included.
measure() {
    local frames=$1 user system kilobytes
    shift
    if ! command time -f '%U %S %M' -o "$scratch/time" "$wf16" "$@" --frames "$frames" > "$scratch/log" 2>&1; then
        cat "$scratch/log" >&2
        echo "wf16 $* failed, so it has no figure." >&2
        exit 1
    fi
    read -r user system kilobytes < "$scratch/time"
    rate=$(calculate %.1f "$frames / ($user + $system + 0.005)")
    megabytes=$(calculate %.0f "$kilobytes * 1024 / 1e6")
}

heading() {
    printf '\n%-24s %-18s %12s %8s  %s\n' "$1" command frames/CPU-s 'peak MB' "${2-}"
}

row() {
    printf '%-24s %-18s %12s %8s  %s\n' "$1" "$2" "$rate" "$megabytes" "${3-}"
}

# ratio VARIABLE: the last rate against that peer's.
ratio() {
    if [[ ${!1-} =~ ^[0-9]*\.?[0-9]+$ ]]; then
        echo "$(calculate %.2f "$rate / ${!1}") x $1"
    else
        echo "give $1=<frames per CPU-second> for a ratio"
    fi
}

# against SCENE RTL_PEER [MODEL_PEER]
against() {
    measure 100 run "$scenes/$1.yaml" --jobs 1
    row "$1" run "$(ratio "$2")"
    measure 20 run "$scenes/$1.yaml" --jobs 1 --every-clock
    row "$1" 'run --every-clock' "$(ratio "$2")"
    measure 1000 render "$scenes/$1.yaml"
    row "$1" render "${3:+$(ratio "$3")}"
}

part_peers() {
    heading scene 'against the peer'
    against tiles-sprites VERA X16EMU
    against blended-tiles XOSERA
}

part_modes() {
    local scene name base
    heading mode-canvas-refresh 'time per output pixel, against the first'
    for scene in "$scenes"/{640x480,640x400,960x540}-{full-60,full-50,half-60,320x200-60,256x200-60}.yaml; do
        name=$(basename "$scene" .yaml)
        measure 30 run "$scene" --jobs 1
        local pixel_rate="$rate * ${name:0:3} * ${name:4:3}"
        base=${base:-$pixel_rate}
        row "$name" run "$(calculate %.2f "$base / ($pixel_rate)")"
    done
}

part_examples() {
    local scene name
    heading example
    for scene in vectors/*.yaml; do
        name=${scene#vectors/}
        measure 20 run "$scene" --jobs 1
        row "${name%.yaml}" run
        measure 200 render "$scene"
        row "${name%.yaml}" render
    done
}

part_tools() {
    local scene=vectors/showcase.yaml base tool
    heading scene 'time, against run'
    for tool in run report waves 'run --engine systemc'; do
        # shellcheck disable=SC2086
        measure 10 $tool "$scene" --out "$scratch"
        base=${base:-$rate}
        row showcase "${tool/--engine /on }" "$(calculate %.2f "$base / $rate")"
    done
}

for part; do
    "part_$part"
done
