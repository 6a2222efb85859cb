# The bring-up set, and the checks of the board top that need more than the command.

.PHONY: bringup lint-board
bringup: $(WF16) ## Write vectors/bringup again from its scenes
	$(Q)$(WF16) vectors tests/vectors/bringup --out vectors/bringup

# A wf16 whose board has an SRAM address line stuck low, and the two beats of a DDR3 read exchanged.
FAULTY_DIR := $(BUILD_DIR)/faulty-board
$(FAULTY_DIR)/board.sv: $(BOARD_RTL) mk/vectors.mk
	$(Q)mkdir -p $(@D) && sed -e "s|\.address_i(sram_address),|.address_i(sram_address \& ~20'h4_0000),  // planted|" \
	    -e 's|({app_rd_data_i, first_beat_q}),|({first_beat_q, app_rd_data_i}),  // planted|' $(BOARD_RTL) > $@
	$(Q)[ "$$(grep -c planted $@)" -eq 2 ] || { echo '$@: a planted fault no longer applies'; false; }

$(FAULTY_DIR)/shell-all.h: $(FAULTY_DIR)/board.sv $(SHELL_HARNESS)
	$(verilate_shell)

$(FAULTY_DIR)/wf16: $(call objects,$(MAIN_SOURCE)) $(HOST_LIBRARY) $(FAULTY_DIR)/shell.o \
    $(filter-out $(SHELL_OBJECT),$(ENGINE))
	$(link_with_engine)

test test-board: $(FAULTY_DIR)/wf16

lint-rtl: lint-board
lint-board: $(BOARDS:%=lint-board-%)
lint-board-%:
	$(call say,lint,$* board)
	$(Q)$(VERILATOR) --lint-only -Wall --top-module wf16_board $(filter-out -GExtraStages=%,$(call board_params,$*)) \
	    -I$(RTL_DIR) $(LINT_WAIVERS) $(RTL_SOURCES) $(BOARD_RTL)

# Icarus cannot read the RTL's packages, so it gets word-level Verilog, in which everything starts at 0.
ICARUS_DIR := $(BUILD_DIR)/icarus
## Lines of each vector that `make icarus` checks
ICARUS_LINES ?= 4
ICARUS_VECTORS_jr2 ?= 03 11 15 20
ICARUS_VECTORS_k2 ?= 28

$(ICARUS_DIR)/%.v: $(RTL_SOURCES) | $(filter $(PINNED_YOSYS),$(YOSYS))
	$(call say,yosys,$@)
	$(Q)mkdir -p $(@D) && $(YOSYS) -q \
	    -p 'read_slang --top $(RTL_TOP) --ignore-assertions $(call board_params,$*) -I$(RTL_DIR) $(RTL_SOURCES)' \
	    -p 'prep -flatten -top $(RTL_TOP); setundef -zero -undriven -init -params; opt -fast; bwmuxmap' \
	    -p 'opt_clean -purge; write_verilog -noattr $@'

$(ICARUS_DIR)/%.vvp: sim/vectors/replay_tb.sv $(ICARUS_DIR)/%.v
	$(call say,iverilog,$@)
	$(Q)iverilog -g2012 -DWF16_NETLIST -o $@ \
	    $(patsubst -G%,-Preplay_tb.%,$(filter -GSlots=% -GHasDdr3=%,$(call board_params,$*))) $^

.PHONY: icarus
icarus: $(BOARDS:%=icarus-%) ## Replay the first lines of some bring-up vectors under Icarus; icarus-BOARD does one build
icarus-%: $(ICARUS_DIR)/%.vvp
	$(Q)scripts/icarus.sh $< $(ICARUS_LINES) $(wildcard $(ICARUS_VECTORS_$*:%=vectors/bringup/%-*))
