# WF16 co-simulator. `make help` lists the targets and settings.

# `setup` and `clean` change what the other goals find, so those run afterwards in a make of their own.
FIRST_GOALS := $(filter setup clean,$(MAKECMDGOALS))
LATER_GOALS := $(filter-out setup clean,$(MAKECMDGOALS))

MAKEFLAGS += --no-builtin-rules --no-print-directory
.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
.SECONDARY:

include mk/settings.mk

ifneq ($(FIRST_GOALS),)
.NOTPARALLEL:
.PHONY: $(MAKECMDGOALS) later-goals
setup: ## Install the Debian or Ubuntu packages that the build and the tests need
	@scripts/setup.sh
clean: ## Remove the build folder
	@scripts/clean.sh $(BUILD_DIR)
$(LATER_GOALS): later-goals ; @:
later-goals: $(FIRST_GOALS)
	@$(MAKE) $(if $(filter -j%,$(MAKEFLAGS)),,-j$(JOBS)) $(LATER_GOALS)
else
ifeq ($(MAKELEVEL),0)
MAKEFLAGS += -j$(JOBS)
endif
include mk/host.mk mk/engine.mk mk/board.mk mk/command.mk mk/test.mk mk/lint.mk mk/systemc.mk mk/synth.mk mk/bench.mk mk/profile.mk mk/install.mk mk/fuzz.mk mk/vectors.mk mk/tasks.mk
include mk/signoff.mk mk/route.mk
endif
