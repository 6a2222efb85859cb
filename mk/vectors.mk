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
