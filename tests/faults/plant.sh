#!/bin/sh
# plant.sh RTL COPY: copies the RTL with every fault planted in it, each off until a run names it.
# If the RTL has changed so that a fault has nowhere to go, this fails and says which.
set -eu
rtl=$1
copy=$2
here=$(dirname "$0")

# edit FILE SED-SCRIPT: changes a file of the copy.
edit() {
    sed -E "$2" "$copy/$1" > "$copy/edited"
    if cmp -s "$copy/$1" "$copy/edited"; then
        echo "$0: nothing in $rtl/$1 matches $2" >&2
        exit 1
    fi
    mv "$copy/edited" "$copy/$1"
}

# intercept MODULE INPUT...: makes the module use faulty_INPUT, which MODULE.svh works out from INPUT.
intercept() {
    module=$1
    shift
    for input; do
        edit "$module.sv" "/^\\);/,\$ s/\\b$input\\b/faulty_$input/g"
    done
    edit "$module.sv" "0,/^\\);/ s/^\\);/& \`include \"$module.svh\"/"
}

rm -rf "$copy"
mkdir -p "$copy"
cp "$rtl"/*.sv "$copy"
mv "$copy/wf16_core.sv" "$copy/wf16_sound_core.sv"
cp "$here"/*.sv "$here"/*.svh "$copy"

sed -n '/^) (/,/^);/ {/^)/!p}' "$rtl/wf16_core.sv" > "$copy/ports.svh"
edit wf16_sound_core.sv 's/^module wf16_core\b/module wf16_sound_core/'
edit wf16_reader.sv 's/\bmiss = lookup_i\b/miss = forgets || lookup_i/'
intercept wf16_reader push_i lookup_i pointer_i sram_word_i
intercept wf16_arbiter want_i
