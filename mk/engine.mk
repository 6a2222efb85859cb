# The Verilated cores and the C++ that drives them. Each board has a fast core, whose class is V<board>, and
# one that writes waveforms, V<board>_traced. That one only runs a few lines, so it is not optimised.

RTL_TOP := wf16_core
HARNESS_TOP := sim/engine/harness_top.sv
PARAMS_k2 := Slots=8 HasDdr3=1 QueueDepth=64
PARAMS_jr2 := Slots=4 HasDdr3=0 QueueDepth=32

## 0 leaves out the cores that write waveforms, which builds sooner
TRACE ?= $(if $(filter $(HOST_DIR),$(BUILD_DIR)),1,0)

REWRITE := sim/engine/rewrite
## The scripts of sim/engine/rewrite that speed up the fast cores' C++. Empty compiles it as Verilator wrote it
PASSES ?= fold $(if $(filter $(HOST_DIR),$(BUILD_DIR)),tighten specialise)

VERILATE := -O3 --x-assign fast --x-initial unique -fno-split --output-split-cfuncs 0 $(REWRITE)/instances.vlt
VERILATE_fast := $(VERILATE) --assert
VERILATE_traced := $(VERILATE) --trace-fst --trace-structs -DTRACED
RUNTIME_PARTS := verilated verilated_threads verilated_fst_c messages

# Packages come first, the generated one before the others.
RTL_FILES := $(sort $(wildcard $(RTL_DIR)/*.sv))
RTL_PACKAGES := $(filter %/wf16_regs_pkg.sv,$(RTL_FILES)) \
    $(filter-out %/wf16_regs_pkg.sv,$(filter %_pkg.sv,$(RTL_FILES)))
RTL_SOURCES := $(RTL_PACKAGES) $(filter-out $(RTL_PACKAGES),$(RTL_FILES))

overridden = $(foreach setting,$(PARAMS),$(firstword $(subst =, ,$(setting)))=%)
board_params = $(addprefix -G,$(filter-out $(overridden),$(PARAMS_$1)) $(PARAMS))
passes_for = $(filter $(if $(filter $1,$(BOARDS)),%,fold),$(PASSES))
core_dir = $(BUILD_DIR)/cores/$1
core_library = $(call core_dir,$1)/V$1__ALL.a
TRACED_BOARDS := $(if $(call enabled,TRACE),$(BOARDS))
CORES := $(BOARDS) $(TRACED_BOARDS:%=%_traced)
VERILATED := $(foreach core,$(CORES),$(call core_dir,$(core))/verilated)

# $(call core_rules,NAME,VERILATOR FLAGS[,OTHER SOURCES[,OTHER OPTIMISATION]]).
# Warnings are for `make lint`: they must not stop a simulation.
define core_rules
$(call core_dir,$1)/verilated: $(or $3,$(RTL_SOURCES)) $(HARNESS_TOP) $(wildcard $(RTL_DIR)/*.svh) \
    $(wildcard $(REWRITE)/*) \
    $(call remember,$(BUILD_DIR)/flags/$1,$(VERILATOR) $2 $(RTL_SOURCES) $(call passes_for,$1) $(CXX) $(or $4,$(RTL_OPT)))
	$$(call say,verilate,$1)
	$(Q)rm -rf $$(@D) && mkdir -p $$(@D)
	$(Q)$(VERILATOR) --cc -Wno-fatal $2 --prefix V$1 --top-module harness_top --Mdir $$(@D) -I$(RTL_DIR) \
	    $(or $3,$(RTL_SOURCES)) $(HARNESS_TOP)
	$(Q)for pass in $(call passes_for,$1); do awk -v values=$(REWRITE)/usual-values.txt \
	    -f $(REWRITE)/functions.awk -f $(REWRITE)/$$$$pass.awk $$(@D)/*__*[0-9].cpp || exit; done
	$(Q)touch $$@

$(call core_library,$1): $(call core_dir,$1)/verilated
	$$(call say,c++,V$1)
	$(Q)$$(MAKE) -C $$(@D) -f V$1.mk $$(@F) CXX='$(CXX)' AR='$(AR)' OBJCACHE='$(CCACHE)' \
	    OPT_FAST='-w $(or $4,$(RTL_OPT)) $$(CORE_PROFILE)' OPT_SLOW=-O0 $(if $(Q),-s > /dev/null)
endef
$(foreach board,$(BOARDS),$(eval $(call \
    core_rules,$(board),$(VERILATE_fast) $(call board_params,$(board)))))
$(foreach board,$(TRACED_BOARDS),$(eval $(call \
    core_rules,$(board)_traced,$(VERILATE_traced) $(call board_params,$(board)),,-O0)))

VERILATOR_INCLUDE := $(shell $(VERILATOR) --getenv VERILATOR_ROOT 2>/dev/null)/include
VERILATOR_CXXFLAGS := -std=c++17 -isystem $(VERILATOR_INCLUDE) -isystem $(VERILATOR_INCLUDE)/vltstd -Isim
RUNTIME_CXXFLAGS := $(VERILATOR_CXXFLAGS) -O2 -include engine/messages.h -DVL_PRINTF=rtl_print
RUNTIME_LIBRARY := $(HOST_DIR)/libverilated.a

ifeq ($(HOST_DIR),$(BUILD_DIR))
define compile_runtime
$(call say,c++,$(<F))
$(Q)mkdir -p $(@D) && $(CCACHE) $(CXX) $(RUNTIME_CXXFLAGS) -c $< -o $@
endef
RUNTIME_INPUTS := sim/engine/messages.h $(call remember,$(HOST_DIR)/flags/runtime,$(CXX) $(RUNTIME_CXXFLAGS) $(RUNTIME_PARTS))
$(HOST_DIR)/runtime/%.o: $(VERILATOR_INCLUDE)/%.cpp $(RUNTIME_INPUTS)
	$(compile_runtime)
$(HOST_DIR)/runtime/%.o: sim/engine/%.cpp $(RUNTIME_INPUTS)
	$(compile_runtime)

$(RUNTIME_LIBRARY): $(RUNTIME_PARTS:%=$(HOST_DIR)/runtime/%.o)
	$(archive)
endif

# $(call shim_flags,BOARD). The C++ is compiled once for each board.
shim_flags = $(VERILATOR_CXXFLAGS) $(WARNINGS) -DENGINE_BOARD=$1 \
    -isystem $(call core_dir,$1) -isystem $(call core_dir,$1_traced)
SHIM_HEADERS := $(wildcard sim/engine/*.h)
SHIM_OBJECTS := $(BOARDS:%=$(BUILD_DIR)/shim/%.o)
TRACER_OBJECTS := $(TRACED_BOARDS:%=$(BUILD_DIR)/shim/%_traced.o)

$(BUILD_DIR)/shim/%.o: sim/engine/shim.cpp $(SHIM_HEADERS) $(call core_dir,%)/verilated
	$(call say,c++,$< for $*)
	$(Q)mkdir -p $(@D) && $(CCACHE) $(CXX) $(call shim_flags,$*) $(RTL_OPT) -c $< -o $@ \
	    $$(sim/engine/direct-flags.sh $(call core_dir,$*) V$*)

$(call core_dir,%_traced)/copy_state.inc: sim/engine/copy-state.awk $(call core_dir,%)/verilated \
    $(call core_dir,%_traced)/verilated
	$(Q)awk -f $< $(call core_dir,$*)/*.h $(@D)/*.h > $@

$(TRACER_OBJECTS): $(BUILD_DIR)/shim/%_traced.o: sim/engine/tracer.cpp $(SHIM_HEADERS) \
    $(call core_dir,%_traced)/copy_state.inc
	$(call say,c++,$< for $*)
	$(Q)mkdir -p $(@D) && $(CCACHE) $(CXX) $(call shim_flags,$*) -c $< -o $@

ENGINE := $(SHIM_OBJECTS) $(TRACER_OBJECTS) $(foreach core,$(CORES),$(call core_library,$(core))) \
    $(if $(BOARDS),$(RUNTIME_LIBRARY)) $(call remember,$(BUILD_DIR)/flags/cores,$(CORES))

# For `make lint`.
SHIM_SOURCES := $(if $(TRACED_BOARDS),$(wildcard sim/engine/*.cpp))
SHIM_CXXFLAGS := $(call shim_flags,$(lastword $(BOARDS)))
VERILATED += $(foreach board,$(TRACED_BOARDS),$(call core_dir,$(board)_traced)/copy_state.inc)
