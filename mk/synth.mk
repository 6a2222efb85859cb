# Area and longest path for a Xilinx 7-series part, from Yosys.

YOSYS_VERSION := 0.69
PINNED_YOSYS := $(BUILD_DIR)/tools/yosys-$(YOSYS_VERSION)/bin/yosys
## A Yosys with read_slang. By default a pinned one is installed under the build folder
YOSYS ?= $(PINNED_YOSYS)

# Half of an XC7A35T for jr2. The path is in picoseconds, before routing: it leaves 4 ns of the 100 MHz clock for that.
BUDGET_jr2 := lut=10400 bram=25 dsp=45 path=6000
BUDGET_k2 := lut=27000 path=6000

$(PINNED_YOSYS):
	$(Q)scripts/install-tool.sh yosys=$(YOSYS_VERSION) $(@:/bin/yosys=)

SYNTH_DIR := $(BUILD_DIR)/synth
$(foreach board,$(BOARDS),$(eval $(SYNTH_DIR)/$(board).cells $(SYNTH_DIR)/$(board).blocks: $(RTL_SOURCES) \
    $(call remember,$(BUILD_DIR)/flags/synth-$(board),$(call board_params,$(board)) $(RTL_SOURCES)) \
    | $(filter $(PINNED_YOSYS),$(YOSYS))))

# $(call synthesise,READ OPTIONS,SYNTH OPTIONS,MORE COMMANDS). ABC's flow3 with a delay to aim at saves about 1% of the LUTs.
define synthesise
$(call say,yosys,$@)
$(Q)mkdir -p $(@D) && $(YOSYS) -q -l $@.log -w 'Resizing cell port' -w 'has no timing arcs' -w 'Critical-path does not' -p \
    'read_slang --top $(RTL_TOP) --ignore-assertions $1 $(call board_params,$*) -I$(RTL_DIR) $(RTL_SOURCES); \
     scratchpad -copy abc9.script.flow3 abc9.script; scratchpad -set abc9.D 5900; \
     synth_xilinx -family xc7 -abc9 -noiopad -noclkbuf -top $(RTL_TOP) $2; tee -q -o $@ stat; $3'
endef

$(SYNTH_DIR)/%.cells:
	$(call synthesise,,-flatten,read_verilog -overwrite -specify -lib +/xilinx/cells_sim.v; tee -q -o $(@:.cells=.path) sta)

$(SYNTH_DIR)/%.blocks:
	$(call synthesise,--keep-hierarchy)

.PHONY: synth
synth: $(BOARDS:%=blocks-%) $(BOARDS:%=synth-%) ## Synthesise and check the budgets; synth-BOARD gives totals only, blocks-BOARD area by module

synth-%: $(SYNTH_DIR)/%.cells
	$(Q)awk -f scripts/cells.awk -f scripts/synth-totals.awk -v board=$* $(BUDGET_$*:%=-v max_%) $< $(<:.cells=.path)

blocks-%: $(SYNTH_DIR)/%.blocks
	$(Q)awk -f scripts/cells.awk -f scripts/synth-blocks.awk -v board=$* $<
