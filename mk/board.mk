# The board top, and the vectors that test it.

BOARD_RTL := rtl/board/wf16_board_pkg.sv $(filter-out %_pkg.sv,$(sort $(wildcard rtl/board/*.sv)))
SHELL_HARNESS := sim/board/core_socket.sv sim/board/board_harness.sv
SHELL_DIR := $(HOST_DIR)/shell
SHELL_CXXFLAGS = $(VERILATOR_CXXFLAGS) -isystem $(@D)

# The board top is Verilated with a socket in the core's place, so it is small and serves every build.
define verilate_shell
$(call say,verilate,$(@D))
$(Q)mkdir -p $(@D) && rm -f $(@D)/Vshell* && $(VERILATOR) --cc -Wno-fatal -O3 --x-assign fast --x-initial unique \
    --prefix Vshell --top-module board_harness --Mdir $(@D) $(filter %.sv,$^)
$(Q)cd $(@D) && printf '#include <%s>\n' Vshell*.cpp > $(@F)
endef

%/shell.o: sim/board/shell.cpp sim/board/shell.h sim/engine/verilated_core.h %/shell-all.h
	$(call say,c++,$@)
	$(Q)$(CCACHE) $(CXX) $(SHELL_CXXFLAGS) -O2 -include $(@D)/shell-all.h -c $< -o $@

ifeq ($(HOST_DIR),$(BUILD_DIR))
$(SHELL_DIR)/shell-all.h: $(BOARD_RTL) $(SHELL_HARNESS) $(call remember,$(HOST_DIR)/flags/shell,$(VERILATOR) $(CXX))
	$(verilate_shell)

SHELL_OBJECT := $(if $(CORES),$(SHELL_DIR)/shell.o)
else
SHELL_OBJECT := $(if $(CORES),$(wildcard $(SHELL_DIR)/shell.o))
endif
ENGINE := $(SHELL_OBJECT) $(ENGINE)
