# Everyday tasks.

.PHONY: help demo smoke baseline accept-baseline
help: ## Show this list
	@scripts/help.sh Makefile $(wildcard mk/*.mk)

DEMO_DIR := $(BUILD_DIR)/demo
demo: $(WF16) ## Co-simulate the showcase and leave its pictures
	$(Q)mkdir -p $(DEMO_DIR)
	$(Q)$(WF16) run vectors/showcase.yaml --png $(DEMO_DIR)/showcase.png \
	    --animation $(DEMO_DIR)/showcase-animated.png --out $(DEMO_DIR)
	@echo "The last frame at the RTL's pins is $(DEMO_DIR)/showcase.png."
	@echo "A browser plays every frame from $(DEMO_DIR)/showcase-animated.png."

SMOKE_DIR := $(BUILD_DIR)/smoke
SMOKE_BOARD := $(firstword $(BOARDS))
smoke: $(HOST_PARTS) ## After an RTL edit: rebuild one core quickly, then run the examples and some random scenes
	+$(Q)$(call with_other_cores,$(SMOKE_DIR),BOARDS=$(SMOKE_BOARD) RTL_OPT=-O1)
	$(Q)$(SMOKE_DIR)/wf16 random --seed 1 --count 100 --board $(SMOKE_BOARD) --out $(SMOKE_DIR)/out
	$(Q)$(SMOKE_DIR)/wf16 run vectors/*.yaml --frames 1 --board $(SMOKE_BOARD) --out $(SMOKE_DIR)/out

baseline: $(WF16) ## Compare each example's clocks, slack and requests with bench/baseline.txt
	$(Q)scripts/baseline.sh check $(WF16) $(BUILD_DIR)/baseline

accept-baseline: $(WF16) ## Record the present figures in bench/baseline.txt
	$(Q)scripts/baseline.sh accept $(WF16) $(BUILD_DIR)/baseline

DRAW_EXAMPLES := $(BUILD_DIR)/draw-examples
$(DRAW_EXAMPLES): $(call objects,$(wildcard examples/*.c)) $(HOST_LIBRARY)
	$(link_c)
test test-examples: $(if $(wildcard examples/*.c),$(DRAW_EXAMPLES))

.PHONY: examples bandwidth
examples: $(DRAW_EXAMPLES) ## Redraw the art and the generated scenes in vectors/
	$(Q)$(DRAW_EXAMPLES) vectors

bandwidth: $(WF16) ## Measure how many layers fit, and write docs/bandwidth.md
	$(Q)scripts/bandwidth.sh $(WF16) docs/bandwidth.md
