#!/bin/bash
# run.sh WF16 SCENES PART...: times the command on the scenes that bench/scenes.c wrote, and on the examples.
# The parts are peers, modes, examples, tools and large. VERA, XOSERA and X16EMU give the peers' frames per CPU-second.
set -euo pipefail
shopt -s inherit_errexit nullglob
export LC_ALL=C

wf16=$1
scenes=$2
shift 2
scratch=$(mktemp -d)
server=
trap 'rm -rf "$scratch"; [ -z "$server" ] || kill "$server"' EXIT

calculate() {
    awk "BEGIN { printf \"$1\", $2 }"
}

# time_command ARGUMENT...: sets `seconds` of CPU, `elapsed` and `megabytes` from the whole command, loading included.
time_command() {
    local TIMEFORMAT='%3U %3S %3R' user system
    if ! { time command time -f %M -o "$scratch/peak" "$wf16" "$@" > "$scratch/log" 2>&1; } 2> "$scratch/time"; then
        cat "$scratch/log" >&2
        echo "wf16 $* failed, so it has no figure." >&2
        exit 1
    fi
    read -r user system elapsed < "$scratch/time"
    seconds=$(calculate %.3f "$user + $system")
    megabytes=$(calculate %.0f "$(< "$scratch/peak") * 1024 / 1e6")
}

# measure FRAMES ARGUMENT...: also sets `rate`.
measure() {
    time_command "${@:2}" --frames "$1"
    rate=$(calculate %.1f "$1 / $seconds")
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

# job NAME ARGUMENT...
job() {
    time_command "${@:2}"
    printf '%-43s %12s %8s\n' "$1" "$seconds" "$megabytes"
}

job_heading() {
    printf '\n%-43s %12s %8s\n' "$1" CPU-s 'peak MB'
}

# What `board` costs is mostly the simulated board's time, which is another process.
time_board() {
    local port
    coproc SERVER { exec "$wf16" serve; }
    server=$SERVER_PID
    read -r port <&"${SERVER[0]}"
    time_command board "$1" --port "$port"
    printf '%-43s %12s\n' 'board, against serve (elapsed)' "$elapsed"
}

part_tools() {
    local showcase=(vectors/showcase.yaml --frames 2)
    job_heading 'showcase, 2 frames'
    job run run "${showcase[@]}"
    job 'run --engine systemc' run "${showcase[@]}" --engine systemc
    job 'waves --line 470' waves "${showcase[@]}" --frame 1 --line 470 --out "$scratch/waves"
    job waves waves "${showcase[@]}" --out "$scratch/waves"
    job report report "${showcase[@]}" --out "$scratch/report"
    job explain explain "${showcase[@]}" 320,240
    job vectors vectors "${showcase[@]}" --out "$scratch/vector"
    time_board "$scratch/vector"
}

part_large() {
    local scene frames one_job
    job_heading 'small and large jobs'
    for scene in tiny.png image-4096.png map-1024.tmx eight-translucent.yaml; do
        job "run $scene" run "$scenes/large/$scene"
        job "render $scene" render "$scenes/large/$scene"
    done
    for frames in 10 1000; do
        job "run 640x480-half-60.yaml --frames $frames" run "$scenes/640x480-half-60.yaml" --frames $frames
    done
    job 'random --count 1000 --jobs 1' random --count 1000 --jobs 1 --out "$scratch/random"
    one_job=$elapsed
    job 'random --count 1000 --jobs 2' random --count 1000 --jobs 2 --out "$scratch/random"
    echo "Two jobs ran $(calculate %.2f "$one_job / $elapsed") times as fast as one."
}

for part; do
    "part_$part"
done
