# Mutation testing. docs/signoff.md has the method.

## The draw of mutants
MUTATE_SEED ?= 2
## How many mutants, at least
MUTANTS ?= 300

MUTATE_DIR := $(BUILD_DIR)/mutate

$(MUTATE_DIR)/mutants.v: $(RTL_SOURCES) tests/mutate/draw.sh tests/mutate/siblings.awk scripts/write-netlist.sh \
    $(call remember,$(BUILD_DIR)/flags/mutate,$(MUTATE_SEED) $(MUTANTS) $(call read_core,k2)) | $(NEEDS_YOSYS)
	$(call say,yosys,$@)
	$(Q)tests/mutate/draw.sh $(YOSYS) $(@D) $(MUTATE_SEED) $(MUTANTS) '$(call read_core,k2)'

$(eval $(call netlist_core_rules,k2_mutants,$(MUTATE_DIR)/mutants.v))

$(MUTATE_DIR)/hunt: $(call objects,tests/mutate/hunt.c) $(SUITE_OBJECTS) $(HOST_LIBRARY) \
    $(call core_parts,k2_mutants) $(RUNTIME_LIBRARY)
	$(link_with_engine)

$(MUTATE_DIR)/kills.tsv: $(MUTATE_DIR)/hunt $(DIRECTED_SCENES) $(call remember,$(BUILD_DIR)/flags/hunt,$(SUITE_SCENES))
	$(call say,hunt,$(words $(DIRECTED_SCENES)) directed and $(SUITE_SCENES) random scenes)
	$(Q)awk '{ print NR }' $(@D)/mutants.ys | $< 1 0 $(SUITE_SCENES) $(DIRECTED_SCENES) > $@

.PHONY: mutate
mutate: $(MUTATE_DIR)/kills.tsv ## Count the random mutants of the RTL that the scenes kill
	$(Q)awk -f tests/mutate/report.awk input=survivors tests/mutate/survivors.txt input=kills $< \
	    input=mutants $(<D)/mutants.ys
