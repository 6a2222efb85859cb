#!/bin/bash
# draw.sh YOSYS FOLDER SEED COUNT READ: lets Yosys draw mutants of the core that the command READ loads. Writes their
# list, mutants.ys, and a core, mutants.v, in which wf16_mutant_is_on() switches each of them by its line in the list.
set -euo pipefail
yosys=$1 folder=$2 seed=$3 count=$4 read=$5
mkdir -p "$folder"

"$yosys" -q -p "$read --keep-hierarchy; opt -noff; wreduce; memory_collect; opt_clean; write_rtlil $folder/core.il"
awk -f tests/mutate/siblings.awk "$folder/core.il" > "$folder/select.ys"

# Every cell but the RAMs and ROMs themselves. A clock cannot be switched at run time, so a few more are drawn.
"$yosys" -q -p "read_rtlil $folder/core.il; script $folder/select.ys;
    mutate -list $((count + count / 20)) -seed $seed -o $folder/drawn.ys % t:\$* %i t:\$mem* %d"
grep -v -e '-port CLK ' "$folder/drawn.ys" > "$folder/mutants.ys"
awk -f tests/mutate/siblings.awk "$folder/core.il" "$folder/mutants.ys" > "$folder/everywhere.ys"

scripts/write-netlist.sh "$yosys" "$folder/switched.v" "read_rtlil $folder/core.il; script $folder/everywhere.ys;
    flatten; hierarchy -top wf16_core; opt"

# The switches become registers, because logic that hangs on an input is simulated at every edge of both clocks.
awk '
    !in_body { gsub(/, mutant_[0-9]+/, ""); in_body = /\);$/ }
    /^  wire mutant_[0-9]+;/ { next }
    /^  input mutant_[0-9]+;/ { print "  reg", $2, "initial mutant_" (n = substr($2, 8) + 0), "= wf16_mutant_is_on(" n ");"; next }
    /^endmodule/ { print "  import \"DPI-C\" function bit wf16_mutant_is_on(int number);" }
    { print }
' "$folder/switched.v" > "$folder/mutants.v"
