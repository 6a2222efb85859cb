#!/usr/bin/env bash
# Co-simulates stacks of layers and the example scenes, and writes what it measured as a page.
# Usage: scripts/bandwidth.sh WF16 PAGE
set -euo pipefail
shopt -s inherit_errexit

wf16=$1
page=$2
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
ln -s "$(cd "$(dirname "$0")/../vectors" && pwd)" "$work/vectors"
ln -s vectors/art "$work/art"

ROWS=6
MODES=(640x480 640x400 960x540)
CANVASES=(full half 320x200 256x200)
KINDS=(bitmap-{1bpp,2bpp,4bpp,8bpp,4444,5551} {tiles,sprites,columns}-{1,2,4,8}bpp rle-8bpp)
declare -A COLORS=([1bpp]=1 [2bpp]=3 [4bpp]=15 [8bpp]=200 [4444]=200 [5551]=200)

# ---- How many layers fit

canvas_width() {
    case $2 in
        full) echo "${1%x*}" ;;
        half) echo $((${1%x*} / 2)) ;;
        *) echo "${2%x*}" ;;
    esac
}

# The keys that give one layer its art. Arguments: type, format, best or worst, canvas width, seed.
layer_source() {
    local noise="noise: $5, colors: ${COLORS[$2]}, clear: 0.1" width=$4 varied=0 i
    [[ $3 == best ]] || varied=1
    case $1-$3 in
        bitmap-best) echo "format: $2, image: {$noise, size: [$width, $ROWS]}" ;;
        bitmap-worst) echo "format: $2, image: {$noise, size: [1024, $ROWS]}, scroll: [$5, 0]" ;;
        tiles-best) echo "format: $2, image: {$noise, size: 16}, tile_size: 16, wrap: true" ;;
        tiles-worst)
            echo "format: $2, tileset: {$noise, size: 128}, scroll: [$5, 0],"
            echo "    grid: {noise: $5, size: [128, 1], flips: all}"
            ;;
        rle-best) echo "image: {rows: ['${5}0a0b0c0d0e0f0a0b0c0d0e0f0a0b0c'], scale: 32}" ;;
        rle-worst) echo "image: {$noise, size: [$width, $ROWS]}" ;;
        sprites-*)
            echo "format: $2, image: {$noise, size: 128}, cell_size: 16, sprites: ["
            for ((i = 0; i < 64; i++)); do
                printf '    {cell: %d, x: %d},\n' $((varied ? i : 0)) $((i * (width - 16) / 63))
            done
            echo "    ]"
            ;;
        columns-*)
            printf 'format: %s, image: {%s, size: [256, 64]}, horizon: 0, columns: [' "$2" "$noise"
            for ((i = 0; i < width; i++)); do
                printf '[%d,99],' $((varied ? i % 256 : i / 8))
            done
            echo "]"
            ;;
    esac
}

# A case is MODE_CANVAS_KIND_MEMORY_best or _worst. This writes a scene with $2 layers of it.
write_stack() {
    local mode canvas kind memory luck width seed
    IFS=_ read -r mode canvas kind memory luck <<<"$1"
    width=$(canvas_width "$mode" "$canvas")
    printf 'mode: %s\ncanvas: %s\nrows: %d\nallow_overrun: true\n' "$mode" "$canvas" $ROWS
    if [[ $luck == best ]]; then
        printf 'cpu_mhz: 6.29\nddr3_ns: 150\nlayers:\n'
    else
        printf 'cpu_mhz: 12.59\nddr3_ns: 450\nlayers:\n'
    fi
    for ((seed = 1; seed <= $2; seed++)); do
        printf '  - {type: %s, memory: %s, transparency: 7, ' "${kind%-*}" "$memory"
        layer_source "${kind%-*}" "${kind#*-}" "$luck" "$width" "$seed"
        echo "    }"
    done
}

# Bisects every case at once, from the most layers that there can be, between `fits` and `fails`.
declare -A fits fails
count_layers() {
    local mode canvas kind name overruns round
    local -A tried
    for mode in "${MODES[@]}"; do
        for canvas in "${CANVASES[@]}"; do
            for kind in "${KINDS[@]}"; do
                for name in "${mode}_${canvas}_${kind}"_{sram,ddr3}_{best,worst}; do
                    fits[$name]=0
                    if [[ $kind == sprites-* ]]; then fails[$name]=5; else fails[$name]=9; fi
                done
            done
        done
    done
    for round in 1 2 3 4; do
        mkdir "$work/$round"
        for name in "${!fits[@]}"; do
            if ((fails[$name] - fits[$name] > 1)); then
                tried[$name]=$((round == 1 ? fails[$name] - 1 : (fits[$name] + fails[$name]) / 2))
                write_stack "$name" "${tried[$name]}" >"$work/$round/$name.yaml"
            fi
        done
        [[ -n $(ls "$work/$round") ]] || break
        cosimulate "$work/$round" "$work/$round.json"
        while read -r name overruns; do
            if ((overruns == 0)); then fits[$name]=${tried[$name]}; else fails[$name]=${tried[$name]}; fi
        done < <(jq -r '.scenes[] | "\(.name) \(.overruns)"' "$work/$round.json")
    done
}

cosimulate() {
    "$wf16" run "$1" --frames 1 --json "$2" >"$work/log" || {
        grep -v -i '^pass' "$work/log" >&2
        exit 1
    }
}

range() { echo "${fits[$1_best]} / ${fits[$1_worst]}"; }

layer_table() {
    local kind canvas
    printf '### %s\n\n| Layer | Depth |' "$1"
    for canvas in "${CANVASES[@]}"; do printf " \`%s\` SRAM | DDR3 |" "$canvas"; done
    printf '\n|---|---|---|---|---|---|---|---|---|---|\n'
    for kind in "${KINDS[@]}"; do
        printf '| %s | %s |' "${kind%-*}" "${kind#*-}"
        for canvas in "${CANVASES[@]}"; do
            printf ' %s | %s |' "$(range "$1_${canvas}_${kind}_sram")" "$(range "$1_${canvas}_${kind}_ddr3")"
        done
        echo
    done
    echo
}

# The kinds of which one layer fits even at worst, at full resolution in mode $1 from memory $2.
sure_kinds() {
    local type kind depths all list=
    for type in bitmap tiles sprites columns rle; do
        depths='' all=1
        for kind in "${KINDS[@]}"; do
            [[ $kind == "$type"-* ]] || continue
            if ((fits[$1_full_${kind}_$2_worst] == 0)); then depths+=" ${kind#*-}"; else all=0; fi
        done
        ((all == 0)) || list+="${list:+, }\`$type\`"
        ((all == 1)) || list+="${depths:+${list:+, }\`$type\` at$depths}"
    done
    echo "every type and depth${list:+ but $list}"
}

# ---- What each saving is worth

# Writes the scenes whose requests are compared. Most are an example with one setting changed.
write_comparisons() {
    local name tiles
    for name in showcase depth-tree depth-gallery maze zoom-pickup rle-hires; do
        cp "$work/vectors/$name.yaml" .
    done
    sed 's/depth: true/&, hidden: true/' depth-tree.yaml >depth-tree-without.yaml
    sed 's/depth: true/&, hidden: true/' depth-gallery.yaml >depth-gallery-without.yaml
    sed 's/depth: true/&\n    hidden: true/' maze.yaml >maze-without.yaml
    sed 's/type: sprites/&\n    extents: false/' zoom-pickup.yaml >zoom-pickup-without.yaml
    sed 's/type: rle/type: bitmap/' rle-hires.yaml >rle-hires-without.yaml
    echo 'layers: [{type: sprites, sprites: [{image: {noise: 1, size: 64}, size: 480, x: -360}]}]' >clipped.yaml
    sed 's/x: -360/x: 0/' clipped.yaml >clipped-without.yaml
    for tiles in 4 16 64; do
        echo "layers: [{type: tiles, tileset: {noise: 1, size: [$((8 * tiles)), 8], colors: 15},
                        grid: {noise: 1, size: [80, 60]}}]" >"tiles-$tiles.yaml"
    done
    echo 'layers: [{type: tiles, image: {noise: 1, size: [640, 8], colors: 15}, wrap: true}]' >tiles-different.yaml
}

figure() { jq -r --arg name "$1" ".scenes[] | select(.name == \$name) | $2" "$work/savings.json"; }
requests() { figure "$1" "[.layers[] | select(.slot == $2) | .requests[]] | add // 0"; }
saving() { printf "| %s | %d | %d | %d%% |\n" "$1" "$2" "$3" $(((200 * ($3 - $2) + $3) / (2 * $3))); }
compare() { saving "$1" "$(requests "$2" "$3")" "$(requests "${4:-$2-without}" "$3")"; }

savings_table() {
    local tiles
    printf '| Saving, and where it was measured | With | Without | Saved |\n|---|---|---|---|\n'
    saving "Front to back: the showcase" "$(figure showcase .last_frame.requests)" "$(figure showcase .last_frame.requests_in_full)"
    saving "The same, in bytes" "$(figure showcase .last_frame.bytes)" "$(figure showcase .last_frame.bytes_in_full)"
    for tiles in 4 16 64; do
        compare "Cache: a random map of $tiles tiles, 8x8 at 4 bpp, against rows in which none repeats" "tiles-$tiles" 0 tiles-different
    done
    compare "RLE: \`rle-hires\`, against the same picture as a bitmap" rle-hires 0
    compare "Depth masking: the sprite of \`depth-tree\`" depth-tree 1
    compare "Depth masking: the sprites of \`depth-gallery\`" depth-gallery 1
    compare "Depth masking: the billboards of \`maze\`" maze 1
    compare "Pre-clipping: a zoomed sprite three quarters off the left edge, against all of it" clipped 0
    compare "Empty extents: \`zoom-pickup\`" zoom-pickup 0
}

write_page() {
    local savings
    savings=$(savings_table)
    cat <<END
# Bandwidth

\`make bandwidth\` writes this page from co-simulated runs of the \`k2\` build with 10 ns SRAM, so the figures are those of
the RTL between the memory models. None comes from a real board. A pair such as 8 / 3 is layers at best and at worst.

## Answers

**Can the bandwidth run 960x540?** At full resolution there is room for $(range 960x540_full_tiles-4bpp_sram) tile layers of 4 bpp from SRAM, or $(range 960x540_full_bitmap-8bpp_ddr3) bitmaps
of 8 bpp from DDR3. Even at worst one layer fits: from SRAM, of $(sure_kinds 960x540 sram); from DDR3, of $(sure_kinds 960x540 ddr3).

**Is RLE cheap enough at full resolution?** At 640x480, $(range 640x480_full_rle-8bpp_sram) RLE layers fit from SRAM and $(range 640x480_full_rle-8bpp_ddr3) from DDR3. At 960x540 it is
$(range 960x540_full_rle-8bpp_sram) and $(range 960x540_full_rle-8bpp_ddr3). The worst case is noise, which has no runs.

**Which depths can run at 480p?** From SRAM, $(sure_kinds 640x480 sram); from DDR3, $(sure_kinds 640x480 ddr3).
That is for one layer at worst, and the tables below give the counts.

**What do the cache and front-to-back drawing save?** The table gives requests in the first frame. The cache saves only where a row
meets the same texels again, so it saves nothing on a bitmap beyond reading each word once. Front to back saves what is covered: in the showcase, mostly the
direct-colour water.

$savings

A depth layer is fetched like any other. That of \`depth-tree\`, a 4 bpp bitmap of the whole canvas, costs $(requests depth-tree 0) requests.

## How many layers fit

Each figure is the most layers of one kind, all in one memory, that draw $ROWS rows with no overrun. The layers span the canvas and are
translucent, so none hides another. There are 8 slots and 4 sprite groups. A row has the same time at 50 Hz as at 60.

| | At best | At worst |
|---|---|---|
| CPU | 6.29 MHz | 12.59 MHz |
| DDR3 latency | 150 ns | 450 ns |
| Bitmap | Aligned | Scrolled off its words |
| Tiles | One 16x16 tile, repeated | 256 8x8 tiles at random, in all eight orientations, scrolled |
| Sprites, 64 of 16 pixels on the row | All one image | All different |
| Columns | Each texture column 8 times | Each different |
| RLE | Runs of 32 | Noise |

END
    for mode in "${MODES[@]}"; do layer_table "$mode"; done
}

mkdir "$work/savings"
ln -s ../art "$work/savings/art"
(cd "$work/savings" && write_comparisons)
cosimulate "$work/savings" "$work/savings.json"
count_layers
text=$(write_page)
printf '%s\n' "$text" >"$page"
