; Shows a wrapped 4 bpp tile layer in slot 2, over blue.
        .p816
        .include "wf16_ca65.inc"

slot    = WF16_REGISTERS + WF16_LAYER_BASE + 2 * WF16_LAYER_SPAN
kind    = WF16_TYPE_TILES << WF16_LAYER_CTRL_TYPE_SHIFT
depth   = WF16_FORMAT_4BPP << WF16_LAYER_CTRL_FORMAT_SHIFT
wrapped = 1 << WF16_LAYER_CTRL_WRAP_SHIFT

        .a16
        lda #WF16_COLOR_B_MASK << WF16_COLOR_B_SHIFT
        sta WF16_REGISTERS + WF16_GLOBAL_BASE + WF16_GLOBAL_BACKDROP
        lda #kind | depth | wrapped
        sta slot + WF16_LAYER_CTRL
        rtl
