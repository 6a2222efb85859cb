#!/bin/sh
# write-netlist.sh YOSYS FILE COMMANDS: runs Yosys's commands, and writes the flat core as Verilog that can stand
# in for the RTL. It takes the core's parameters and ignores them.
set -eu
"$1" -q -l "$2.log" -p "$3; setundef -zero; bmuxmap; demuxmap; opt_clean -purge; splitnets -driver; opt_clean -purge; splitnets -driver; write_verilog -noattr $2"
sed -i '0,/);$/s//);\n  parameter Slots = 0, HasDdr3 = 0, QueueDepth = 0, ExtraStages = 0;/' "$2"
