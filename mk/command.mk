# The wf16 command.

WF16 := $(BUILD_DIR)/wf16

# Newer Verilators compress waveforms with the system's LZ4.
ENGINE_LIBS = -latomic $(if $(wildcard $(VERILATOR_INCLUDE)/fstcpp),-llz4)

# $(call link_with_engine,MORE LIBRARIES)
define link_with_engine
$(call say,link,$@)
$(Q)mkdir -p $(@D) && $(CXX) $(BUILD_LDFLAGS) -o $@ $(filter %.o,$^) $(filter %.a,$^) $1 $(LIBRARY_LIBS) $(ENGINE_LIBS)
endef

.PHONY: all
all: $(if $(MAIN_SOURCE),$(WF16),$(HOST_LIBRARY)) ## Build build/wf16

$(WF16): $(call objects,$(MAIN_SOURCE)) $(HOST_LIBRARY) $(ENGINE)
	$(link_with_engine)
