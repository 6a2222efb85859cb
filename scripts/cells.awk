# Reads Yosys's `stat` for xc7 into lut, lutram, ff, bram, dsp and latch, each by module name.

BEGIN {
    # LUTs that each distributed RAM or shift register occupies.
    count = split("SRL16E 1 SRLC32E 1 RAM32X1S 1 RAM64X1S 1 RAM128X1S 2 RAM256X1S 4 " \
                  "RAM32X1D 2 RAM64X1D 2 RAM128X1D 4 RAM32M 4 RAM64M 4", words)
    for (i = 1; i < count; i += 2) ram_luts[words[i]] = words[i + 1]
}

# With the hierarchy kept, each instance is a module of its own, named TYPE$PATH.
/^=== / {
    module = $2 == "design" ? "" : $2
    sub(/\$.*/, "", module)
    if (module != "") instances[module]++
    in_cells = 0
}

$2 == "cells" { in_cells = module != ""; next }
$2 == "submodules" || NF != 2 { in_cells = 0 }

in_cells {
    if ($2 ~ /^(LUT[1-6]|INV)$/) lut[module] += $1
    else if ($2 in ram_luts) { lut[module] += $1 * ram_luts[$2]; lutram[module] += $1 * ram_luts[$2] }
    else if ($2 ~ /^FD/) ff[module] += $1
    else if ($2 ~ /^LD/) latch[module] += $1
    else if ($2 ~ /^RAMB(18|36)/) bram[module] += $2 ~ /18/ ? $1 / 2 : $1
    else if ($2 ~ /^DSP48/) dsp[module] += $1
    else if ($2 !~ /^(CARRY4|MUXF[78]|BUFG|GND|VCC|\$scopeinfo)$/) unknown = unknown " " $2
}
