# The SystemC platform. It wraps the fast cores, and is a program of its own so that wf16 does not load SystemC.

## 0 leaves out wf16-systemc, which `--engine systemc` runs
SYSTEMC ?= $(if $(and $(BOARDS),$(filter $(HOST_DIR),$(BUILD_DIR))),1,0)

# SystemC links only with the C++ standard that it was built with.
SYSTEMC_CXXFLAGS = -std=c++17 $(WARNINGS) -Imodel -Isim $(LIBRARY_CFLAGS) $(call library_flags,systemc)
SYSTEMC_SOURCES := $(wildcard sim/systemc/*.cpp examples/systemc/*.cpp)
systemc_objects = $(patsubst %.cpp,$(HOST_DIR)/obj/%.o,$1)
PLATFORM := $(call systemc_objects,sim/systemc/platform.cpp) $(HOST_LIBRARY) $(ENGINE)

$(call systemc_objects,$(SYSTEMC_SOURCES)): $(HOST_DIR)/obj/%.o: %.cpp
	$(call say,c++,$<)
	$(Q)mkdir -p $(@D) && $(CCACHE) $(CXX) $(SYSTEMC_CXXFLAGS) $(CPPFLAGS) -O1 -MMD -MP -c $< -o $@

$(BUILD_DIR)/wf16-systemc: $(call objects,$(MAIN_SOURCE)) $(call systemc_objects,sim/systemc/bench.cpp) $(PLATFORM)
	$(call link_with_engine,$(shell pkg-config --libs systemc))

$(BUILD_DIR)/systemc-example: $(call systemc_objects,examples/systemc/initiator.cpp) $(PLATFORM)
	$(call link_with_engine,$(shell pkg-config --libs systemc))

# Whatever relinks wf16 removes wf16-systemc, so that it can never give a verdict on older RTL.
$(WF16) $(BUILD_DIR)/wf16-systemc: $(BUILD_DIR)/flags/systemc-removed
$(BUILD_DIR)/flags/systemc-removed: $(call objects,$(MAIN_SOURCE)) $(HOST_LIBRARY) $(ENGINE)
	$(Q)rm -f $(BUILD_DIR)/wf16-systemc && touch $@

all: $(if $(call enabled,SYSTEMC),$(BUILD_DIR)/wf16-systemc)
test test-systemc: $(BUILD_DIR)/wf16-systemc $(BUILD_DIR)/systemc-example
bench: $(BUILD_DIR)/wf16-systemc

.PHONY: systemc-example
systemc-example: $(BUILD_DIR)/systemc-example ## Run a TLM initiator against the core, and leave its picture
	$(Q)$< $<.png
	@echo "The frame is $<.png."

lint-tidy: $(SYSTEMC_SOURCES:%=$(BUILD_DIR)/tidy/%.ok)
$(SYSTEMC_SOURCES:%=$(BUILD_DIR)/tidy/%.ok): SHIM_CXXFLAGS = $(SYSTEMC_CXXFLAGS)
$(SYSTEMC_SOURCES:%=$(BUILD_DIR)/tidy/%.ok): $(wildcard sim/systemc/*.h)
