# Synthesises, places and routes the board top. NOT RUN: it was written without Vivado at hand.
#
#     vivado -mode batch -source rtl/board/vivado.tcl -tclargs k2|jr2 PART OUT [TOP FILE...]
#
# Alone, wf16_board is built out of context, for area and timing. For a bitstream, name a top of your own that
# adds the clock generator and the MIG, and its files: .sv, .v, .xci, and .xdc with the pins.

if {$argc < 3 || [lindex $argv 0] ni {k2 jr2}} {
    error "usage: -tclargs k2|jr2 PART OUT \[TOP FILE...\]"
}
set files [lassign $argv board part out top]
set here [file dirname [file normalize [info script]]]
set settings [dict get {k2 {Slots=8 HasDdr3=1 QueueDepth=64} jr2 {Slots=4 HasDdr3=0 QueueDepth=32}} $board]
file mkdir $out
create_project -in_memory -part $part

# Packages come first, the generated one before the others.
set sources [lsort [glob -directory [file dirname $here] *.sv board/*.sv]]
set packages [lsearch -all -inline $sources *_pkg.sv]
read_verilog -sv [lsearch -all -inline $packages */wf16_regs_pkg.sv]
read_verilog -sv [lsearch -all -inline -not $packages */wf16_regs_pkg.sv]
read_verilog -sv [lsearch -all -inline -not $sources *_pkg.sv]

if {$top eq ""} {
    read_xdc -mode out_of_context [list [file join $here wf16_board.xdc]]
    set options {-top wf16_board -mode out_of_context}
} else {
    add_files $files
    set options [list -top $top]
}
foreach setting $settings {
    lappend options -generic $setting
}

synth_design -part $part {*}$options
opt_design
place_design
phys_opt_design
route_design

report_utilization -hierarchical -file [file join $out utilization.txt]
report_timing_summary -file [file join $out timing.txt]
report_cdc -details -file [file join $out crossings.txt]

set slack [get_property SLACK [get_timing_paths -setup]]
if {$slack < 0} {
    error "timing fails by [expr {-$slack}] ns; see [file join $out timing.txt]"
}
if {$top ne ""} {
    write_bitstream -force [file join $out wf16-$board.bit]
}
