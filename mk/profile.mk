# Profile-guided optimisation of the cores: each is built with counters, run on a few scenes, and built again.

## 0 builds the cores once, without a profile. That is the default with sanitizers or HOST_DIR, and for any compiler but GCC
PGO ?= $(if $(call enabled,SANITIZE)$(filter-out $(BUILD_DIR),$(HOST_DIR))$(filter-out g++%,$(notdir $(CXX))),0,1)

# $(call with_other_cores,FOLDER,SETTINGS) builds FOLDER/wf16 from this build's C objects.
HOST_PARTS := $(call objects,$(MAIN_SOURCE)) $(HOST_LIBRARY) $(RUNTIME_LIBRARY)
with_other_cores = $(MAKE) BUILD_DIR=$1 HOST_DIR=$(HOST_DIR) TRACE=0 PGO=0 $2 $1/wf16

PROFILED_CORES := $(foreach board,$(BOARDS),$(call core_library,$(board)))
$(VERILATED): $(call remember,$(BUILD_DIR)/flags/pgo,$(PGO))

ifeq ($(PGO),1)
TRAINING_SCENES := $(BENCH_DIR)/tiles-sprites.yaml $(BENCH_DIR)/blended-tiles.yaml \
    $(patsubst %,vectors/%.yaml,depth-tree maze rle-cels)

$(foreach board,$(BOARDS),$(eval $(call core_library,$(board)): $(call core_dir,$(board))/profiled))
$(PROFILED_CORES): private CORE_PROFILE := -fprofile-use -Wno-missing-profile

# The verdict does not matter here: wrong RTL still has to build.
$(call core_dir,%)/profiled: TRAINING = $(BUILD_DIR)/training/$*
$(call core_dir,%)/profiled: $(call core_dir,%)/verilated | $(HOST_PARTS) $(BENCH_SCENES)
	$(Q)rm -rf $(TRAINING)
	+$(Q)$(call with_other_cores,$(TRAINING),BOARDS=$* PASSES='$(PASSES)' RTL_OPT='$(RTL_OPT) -fprofile-generate' \
	    LDFLAGS='$(LDFLAGS) -fprofile-generate')
	$(call say,profile,$*)
	$(Q)$(TRAINING)/wf16 run $(TRAINING_SCENES) --board $* --frames 1 --jobs 1 --allow-overrun \
	    --out $(TRAINING)/out > $(TRAINING)/log 2>&1 || true
	$(Q)find $(TRAINING)/cores/$* -name '*.gcda' -exec cp {} $(@D) \; && touch $@
endif
