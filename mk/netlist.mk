# The core as Yosys understands it: flat, word-level Verilog with its RAMs kept as arrays.

NETLIST_DIR := $(BUILD_DIR)/netlist
NETLIST_CORES := $(BOARDS:%=%_netlist)
NEEDS_YOSYS := $(filter $(PINNED_YOSYS),$(YOSYS))

# $(call read_core,BOARD)
read_core = read_slang --top $(RTL_TOP) --ignore-assertions $(call board_params,$1) -I$(RTL_DIR) $(RTL_SOURCES)
# $(call core_parts,CORES) is what to link for cores that plain `make` leaves out.
core_parts = $(foreach core,$1,$(BUILD_DIR)/shim/$(core).o $(call core_library,$(core)))
# $(call netlist_core_rules,NAME,VERILOG)
netlist_core_rules = $(call core_rules,$1,$(VERILATE_fast) -Wno-lint -Wno-style,$2,-O1)

$(NETLIST_DIR)/%.v: $(RTL_SOURCES) scripts/write-netlist.sh | $(NEEDS_YOSYS)
	$(call say,yosys,$@)
	$(Q)mkdir -p $(@D) && scripts/write-netlist.sh $(YOSYS) $@ \
	    '$(call read_core,$*); synth -flatten -top $(RTL_TOP) -noalumacc -noshare -nordff -run :fine'

$(foreach board,$(BOARDS),$(eval $(call netlist_core_rules,$(board)_netlist,$(NETLIST_DIR)/$(board).v)))
$(foreach board,$(BOARDS),$(eval $(NETLIST_DIR)/$(board).v: \
    $(call remember,$(BUILD_DIR)/flags/netlist-$(board),$(call read_core,$(board)))))

$(BUILD_DIR)/wf16-netlist: $(call objects,$(MAIN_SOURCE) sim/engine/netlist.c) $(HOST_LIBRARY) \
    $(call core_parts,$(NETLIST_CORES)) $(ENGINE)
	$(link_with_engine)

.PHONY: netlist
netlist: $(WF16) $(BUILD_DIR)/wf16-netlist ## Build Yosys's netlist of each core, for --engine netlist
