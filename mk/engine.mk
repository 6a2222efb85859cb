# The Verilated cores, one for each board and flavour, and the C++ shim that drives them.

RTL_TOP := wf16_core
HARNESS_TOP := sim/engine/harness_top.sv
PARAMS_k2 := Slots=8 HasDdr3=1 QueueDepth=64
PARAMS_jr2 := Slots=4 HasDdr3=0 QueueDepth=32

# The fast flavour's class is V<board>, any other's V<board>_<flavour>.
FLAVOURS ?= fast
VERILATE_fast := -O3 --x-assign fast --x-initial unique --assert
VERILATE_debug := -O3 --x-assign fast --x-initial unique --assert --trace-fst --trace-structs
RUNTIME_PARTS := verilated verilated_threads messages

# Packages come first, the generated one before the others.
RTL_FILES := $(sort $(wildcard $(RTL_DIR)/*.sv))
RTL_PACKAGES := $(filter %/wf16_regs_pkg.sv,$(RTL_FILES)) \
    $(filter-out %/wf16_regs_pkg.sv,$(filter %_pkg.sv,$(RTL_FILES)))
RTL_SOURCES := $(RTL_PACKAGES) $(filter-out $(RTL_PACKAGES),$(RTL_FILES))

overridden = $(foreach setting,$(PARAMS),$(firstword $(subst =, ,$(setting)))=%)
board_params = $(addprefix -G,$(filter-out $(overridden),$(PARAMS_$1)) $(PARAMS))
core_name = $1$(addprefix _,$(filter-out fast,$2))
core_dir = $(BUILD_DIR)/cores/$1
core_library = $(call core_dir,$1)/V$1__ALL.a
CORES := $(foreach board,$(BOARDS),$(foreach flavour,$(FLAVOURS),$(call core_name,$(board),$(flavour))))

# $(call core_rules,NAME,VERILATOR FLAGS[,OTHER SOURCES]). Warnings are for `make lint`: they must not stop a simulation.
define core_rules
$(call core_dir,$1)/verilated: $(or $3,$(RTL_SOURCES)) $(HARNESS_TOP) $(wildcard $(RTL_DIR)/*.svh) \
    $(call remember,$(BUILD_DIR)/flags/$1,$(VERILATOR) $2 $(RTL_SOURCES) $(CXX) $(RTL_OPT))
	$$(call say,verilate,$1)
	$(Q)rm -rf $$(@D) && mkdir -p $$(@D)
	$(Q)$(VERILATOR) --cc -Wno-fatal $2 --prefix V$1 --top-module harness_top --Mdir $$(@D) -I$(RTL_DIR) \
	    $(or $3,$(RTL_SOURCES)) $(HARNESS_TOP)
	$(Q)touch $$@

$(call core_library,$1): $(call core_dir,$1)/verilated
	$$(call say,c++,V$1)
	$(Q)$$(MAKE) -C $$(@D) -f V$1.mk $$(@F) CXX='$(CXX)' AR='$(AR)' OBJCACHE='$(CCACHE)' \
	    OPT_FAST='$(RTL_OPT) $$(CORE_PROFILE)' OPT_SLOW=-O0 $(if $(Q),-s > /dev/null)
endef
$(foreach board,$(BOARDS),$(foreach flavour,$(FLAVOURS),$(eval $(call core_rules,$(call \
    core_name,$(board),$(flavour)),$(VERILATE_$(flavour)) $(call board_params,$(board))))))

VERILATOR_INCLUDE := $(shell $(VERILATOR) --getenv VERILATOR_ROOT 2>/dev/null)/include
VERILATOR_CXXFLAGS := -std=c++17 -isystem $(VERILATOR_INCLUDE) -isystem $(VERILATOR_INCLUDE)/vltstd -Isim
RUNTIME_CXXFLAGS := $(VERILATOR_CXXFLAGS) -O2 -include engine/messages.h -DVL_PRINTF=rtl_print
RUNTIME_LIBRARY := $(HOST_DIR)/libverilated.a

ifeq ($(HOST_DIR),$(BUILD_DIR))
define compile_runtime
$(call say,c++,$(<F))
$(Q)mkdir -p $(@D) && $(CCACHE) $(CXX) $(RUNTIME_CXXFLAGS) -c $< -o $@
endef
RUNTIME_INPUTS := sim/engine/messages.h $(call remember,$(HOST_DIR)/flags/runtime,$(CXX) $(RUNTIME_CXXFLAGS))
$(HOST_DIR)/runtime/%.o: $(VERILATOR_INCLUDE)/%.cpp $(RUNTIME_INPUTS)
	$(compile_runtime)
$(HOST_DIR)/runtime/%.o: sim/engine/%.cpp $(RUNTIME_INPUTS)
	$(compile_runtime)

$(RUNTIME_LIBRARY): $(RUNTIME_PARTS:%=$(HOST_DIR)/runtime/%.o)
	$(archive)
endif

# $(call shim_flags,CORE). The shim is compiled once for each core, and defines engine_new_CORE.
shim_flags = $(VERILATOR_CXXFLAGS) $(WARNINGS) -isystem $(call core_dir,$1) \
    -DENGINE_MODEL=V$1 -DENGINE_HEADER='"V$1.h"' -DENGINE_ROOT_HEADER='"V$1___024root.h"' -DENGINE_NEW=engine_new_$1
SHIM_OBJECTS := $(CORES:%=$(BUILD_DIR)/shim/%.o)
SHIM_SOURCES := $(if $(CORES),$(wildcard sim/engine/*.cpp))
SHIM_CXXFLAGS := $(call shim_flags,$(firstword $(CORES)))
VERILATED := $(foreach core,$(CORES),$(call core_dir,$(core))/verilated)

$(BUILD_DIR)/shim/%.o: sim/engine/shim.cpp $(wildcard sim/engine/*.h) $(call core_dir,%)/verilated
	$(call say,c++,$< for $*)
	$(Q)mkdir -p $(@D) && $(CCACHE) $(CXX) $(call shim_flags,$*) $(RTL_OPT) -c $< -o $@ \
	    $$(sim/engine/direct-flags.sh $(call core_dir,$*) V$*)

ENGINE := $(SHIM_OBJECTS) $(foreach core,$(CORES),$(call core_library,$(core))) $(if $(CORES),$(RUNTIME_LIBRARY))
