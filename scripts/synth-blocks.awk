# After cells.awk: prints each module's own area, summed over its instances.

END {
    format = "  %-28s %6s %7s %7s %7s %7s %5s\n"
    print board " by module, each synthesised apart, so the sum exceeds the total:"
    printf format, "module", "copies", "LUT", "memory", "FF", "BRAM36", "DSP"
    fflush()
    for (name in instances)
        printf format, name, instances[name], lut[name] + 0, lutram[name] + 0, ff[name] + 0, bram[name] + 0,
            dsp[name] + 0 | "sort -k3,3nr"
}
