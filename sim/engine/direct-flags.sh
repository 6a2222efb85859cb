#!/bin/sh
# direct-flags.sh FOLDER CLASS: prints -DENGINE_DIRECT if shim.cpp may call a Verilated core's logic without
# Verilator's scheduler. That needs the code that 5.006 writes, and a design that the scheduler has nothing to
# decide for: the two rising edges are its only triggers, and it has no sampled values or active region.
set -eu
root=$1/$2___024root

is_plain() {
    grep -q 'VlTriggerVec<1> __VicoTriggered' "$root.h" &&
        grep -q 'VlTriggerVec<2> __VnbaTriggered' "$root.h" &&
        ! grep -q __Vsampled "$root.h" &&
        grep -q '__VactTriggered.at(0U) = ((IData)(vlSelf->harness_top__DOT__clk)' "$root"*.cpp &&
        ! grep -Eq '___(act_(sequent|comb)|eval_postponed)' "$root"*.cpp
}

if is_plain; then
    echo -DENGINE_DIRECT
fi
