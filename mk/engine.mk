# The Verilated cores, one for each board and flavour, and the C++ shim that drives them.

RTL_TOP := wf16_core
PARAMS_k2 := Slots=8 HasDdr3=1 QueueDepth=64
PARAMS_jr2 := Slots=4 HasDdr3=0 QueueDepth=32

# The fast flavour's class is V<board>, any other's V<board>_<flavour>.
FLAVOURS ?= fast
VERILATE_fast := -O3 --x-assign fast --x-initial unique
VERILATE_debug := -O3 --x-assign fast --x-initial unique --assert --trace-fst --trace-structs
RUNTIME_PARTS := verilated verilated_threads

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

# $(call core_rules,NAME,VERILATOR FLAGS). Warnings are for `make lint`: they must not stop a simulation.
define core_rules
$(call core_dir,$1)/verilated: $(RTL_SOURCES) $(wildcard $(RTL_DIR)/*.svh) \
    $(call remember,$(BUILD_DIR)/flags/$1,$(VERILATOR) $2 $(RTL_SOURCES) $(CXX) $(RTL_OPT))
	$$(call say,verilate,$1)
	$(Q)rm -rf $$(@D) && mkdir -p $$(@D)
	$(Q)$(VERILATOR) --cc -Wno-fatal $2 --prefix V$1 --top-module $(RTL_TOP) --Mdir $$(@D) -I$(RTL_DIR) $(RTL_SOURCES)
	$(Q)touch $$@

$(call core_library,$1): $(call core_dir,$1)/verilated
	$$(call say,c++,V$1)
	$(Q)$$(MAKE) -C $$(@D) -f V$1.mk $$(@F) CXX='$(CXX)' AR='$(AR)' OBJCACHE='$(CCACHE)' \
	    OPT_FAST='$(RTL_OPT)' OPT_SLOW=-O0 $(if $(Q),-s > /dev/null)
endef
$(foreach board,$(BOARDS),$(foreach flavour,$(FLAVOURS),$(eval $(call core_rules,$(call \
    core_name,$(board),$(flavour)),$(VERILATE_$(flavour)) $(call board_params,$(board))))))

VERILATOR_INCLUDE := $(shell $(VERILATOR) --getenv VERILATOR_ROOT 2>/dev/null)/include
VERILATOR_CXXFLAGS := -std=c++17 -isystem $(VERILATOR_INCLUDE) -isystem $(VERILATOR_INCLUDE)/vltstd
RUNTIME_LIBRARY := $(HOST_DIR)/libverilated.a

ifeq ($(HOST_DIR),$(BUILD_DIR))
$(HOST_DIR)/runtime/%.o: $(VERILATOR_INCLUDE)/%.cpp $(call remember,$(HOST_DIR)/flags/runtime,$(CXX) $(VERILATOR_CXXFLAGS))
	$(call say,c++,$(<F))
	$(Q)mkdir -p $(@D) && $(CCACHE) $(CXX) $(VERILATOR_CXXFLAGS) -O2 -c $< -o $@

$(RUNTIME_LIBRARY): $(RUNTIME_PARTS:%=$(HOST_DIR)/runtime/%.o)
	$(archive)
endif

# The shim learns which cores there are from WF16_HAS_K2, WF16_HAS_JR2, WF16_HAS_K2_DEBUG and so on.
SHIM_SOURCES := $(wildcard sim/engine/*.cpp)
SHIM_CXXFLAGS := $(VERILATOR_CXXFLAGS) $(WARNINGS) -Imodel -Isim $(LIBRARY_CFLAGS) \
    $(foreach core,$(CORES),-isystem $(call core_dir,$(core)) -DWF16_HAS_$(shell echo $(core) | tr a-z A-Z))
SHIM_OBJECTS := $(SHIM_SOURCES:sim/engine/%.cpp=$(BUILD_DIR)/shim/%.o)
VERILATED := $(foreach core,$(CORES),$(call core_dir,$(core))/verilated)

$(BUILD_DIR)/shim/%.o: sim/engine/%.cpp $(VERILATED) \
    $(call remember,$(BUILD_DIR)/flags/shim,$(CXX) $(SHIM_CXXFLAGS) $(RTL_OPT))
	$(call say,c++,$<)
	$(Q)mkdir -p $(@D) && $(CCACHE) $(CXX) $(SHIM_CXXFLAGS) $(RTL_OPT) -MMD -MP -c $< -o $@

-include $(SHIM_OBJECTS:.o=.d)

ENGINE := $(SHIM_OBJECTS) $(foreach core,$(CORES),$(call core_library,$(core))) $(if $(SHIM_SOURCES),$(RUNTIME_LIBRARY))
