# Speed and memory. docs/performance.md has the method.

## The parts of the benchmark to run: peers, modes, examples, tools, large
BENCH ?= peers modes examples tools

BENCH_DIR := $(BUILD_DIR)/bench
BENCH_SCENES := $(BENCH_DIR)/tiles-sprites.yaml

$(BUILD_DIR)/bench-scenes: $(call objects,bench/scenes.c) $(HOST_LIBRARY)
	$(link_c)

$(BENCH_SCENES): $(call objects,bench/scenes.c) | $(BUILD_DIR)/bench-scenes
	$(Q)$(BUILD_DIR)/bench-scenes $(@D)

LARGE_SCENES := $(BENCH_DIR)/large/eight-translucent.yaml
$(LARGE_SCENES): $(call objects,bench/scenes.c) | $(BUILD_DIR)/bench-scenes
	$(Q)$(BUILD_DIR)/bench-scenes $(@D) large
bench: $(if $(filter large,$(BENCH)),$(LARGE_SCENES))

.PHONY: bench bench-scenes
bench-scenes: $(BENCH_SCENES)
bench: all $(BENCH_SCENES) ## Time run and render; VERA=, XOSERA= and X16EMU= give the peers' frames per CPU-second
	$(Q)bench/run.sh $(WF16) $(BENCH_DIR) $(BENCH)
