# What can be set on make's command line.

## Where everything is built
BUILD_DIR ?= build
## The RTL: any folder of .sv files whose wf16_core keeps docs/ports.md
RTL_DIR ?= rtl
## The builds of the core to include
BOARDS ?= $(if $(wildcard $(RTL_DIR)/wf16_core.sv),k2 jr2)
## Parameters of wf16_core to override, such as PARAMS="QueueDepth=16 Slots=6"
PARAMS ?=
## Optimisation of the Verilated core
RTL_OPT ?= -O2
## A finished build folder whose C objects are used as they are, so that only the core is built
HOST_DIR ?= $(BUILD_DIR)
## 1 runs the C under ASan and UBSan
SANITIZE ?= 0
## 1 makes warnings errors
WERROR ?= 0
## Parallel jobs
JOBS ?= $(shell nproc)
## 1 shows each command
V ?= 0

CFLAGS ?= -O3 -g
VERILATOR ?= verilator
CCACHE ?= $(shell command -v ccache)

enabled = $(filter 1,$($1))
Q := $(if $(call enabled,V),,@)
say = $(if $(Q),@printf '%-9s %s\n' '$1' '$2')

# $(call remember,FILE,TEXT) is FILE, rewritten only when TEXT changes, so that what depends on it follows the flags.
remember = $1$(shell mkdir -p $(dir $1) && { echo '$2' | cmp -s - $1 || echo '$2' > $1; })

# `make clean` removes only a folder with this mark.
ifeq ($(FIRST_GOALS),)
$(shell [ -n "$$(ls -A $(BUILD_DIR) 2>/dev/null)" ] || { mkdir -p $(BUILD_DIR) && touch $(BUILD_DIR)/.wf16-build; })
endif
