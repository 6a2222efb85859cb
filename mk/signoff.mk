# Everything that is too long for each push. docs/signoff.md has the methods and the figures.

## Random scenes for make signoff on k2; jr2 gets a quarter as many
SIGNOFF_SCENES ?= 20000

## Random scenes in the suite, which CI runs and which coverage and mutation measure
SUITE_SCENES ?= 600

DIRECTED_SCENES := $(wildcard tests/signoff/scenes/*.yaml tests/scene/features/*.yaml tests/random/scenes/*.yaml)
SUITE_OBJECTS := $(call objects,tests/signoff/suite.c)

include mk/netlist.mk mk/formal.mk mk/coverage.mk mk/mutate.mk

SIGNOFF_OUT := $(BUILD_DIR)/signoff
SHARE_k2 := 1
SHARE_jr2 := 4

.PHONY: suite signoff signoff-netlist
suite: $(WF16) ## Run the directed and random scenes whose strength make coverage and make mutate measure
	$(Q)$< run $(DIRECTED_SCENES) --board k2 --out $(BUILD_DIR)/suite
	$(Q)$< random --seed 1 --count $(SUITE_SCENES) --board k2 --out $(BUILD_DIR)/suite

signoff: mutate coverage formal synth signoff-netlist icarus test-browser $(BOARDS:%=signoff-random-%) ## Run every long check, and 25,000 random scenes

# The last twentieth leaves out no clock at rest.
signoff-random-%: $(WF16)
	$(Q)all=$$(($(SIGNOFF_SCENES) / $(SHARE_$*))) && some=$$((all / 20)) && \
	    $< random --seed 2 --board $* --out $(SIGNOFF_OUT) --count $$((all - some)) && \
	    $< random --seed 2 --board $* --out $(SIGNOFF_OUT) --first $$((all - some)) --count $$some --every-clock

signoff-netlist: netlist
	$(Q)$(WF16) run --engine netlist --out $(SIGNOFF_OUT) vectors/bringup
