# After cells.awk: prints a flat design's totals, and fails on a latch or above any max_ variable that is set.

function report(name, value, limit, note) {
    over = limit != "" && value > limit + 0
    printf "  %-18s %8s %-10s %s%s\n", name, value, limit == "" ? "" : "of " limit, note, over ? "  OVER BUDGET" : ""
    failed += over
}

/^Latest arrival time/ { path = $NF + 0 }

END {
    print board ":"
    report("LUT", lut[module] + 0, max_lut, "(" lutram[module] + 0 " as memory)")
    report("flip-flops", ff[module] + 0, "", "")
    report("BRAM36", bram[module] + 0, max_bram, "")
    report("DSP", dsp[module] + 0, max_dsp, "")
    report("latches", latch[module] + 0, "0", "")
    report("longest path, ps", path, max_path, "(before routing; see " FILENAME ")")
    if (unknown != "") print "  Cells that were not counted:" unknown
    if (!lut[module] || !path) print "  Yosys's report was not understood."
    exit failed || unknown != "" || !lut[module] || !path
}
