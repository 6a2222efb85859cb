# Coverage of the RTL and of the model. docs/signoff.md has the method.

COVERAGE_DIR := $(BUILD_DIR)/coverage

# Verilator 5.006 can move a counter away from its statement unless it leaves blocks whole. The extra stage puts
# every line of the RTL in the build.
VERILATE_coverage := -O3 -fno-split -fno-reorder --x-assign 0 --x-initial 0 --assert --coverage-line -Wno-lint -Wno-style \
    -CFLAGS -include$(abspath tests/coverage/flags.h) $(filter-out -GExtraStages=%,$(call board_params,k2)) -GExtraStages=1
COVERAGE_SOURCES := tests/coverage/signals.vlt $(RTL_SOURCES) tests/coverage/bins.sv
$(eval $(call core_rules,k2_coverage,$(VERILATE_coverage),$(COVERAGE_SOURCES),-O1))

COUNTED_MODEL := $(MODEL_SOURCES:%.c=$(COVERAGE_DIR)/%.o)
$(COUNTED_MODEL): $(COVERAGE_DIR)/%.o: %.c $(wildcard model/*.h)
	$(call say,cc,$< with counters)
	$(Q)mkdir -p $(@D) && $(CC) $(MODEL_CFLAGS) -Og --coverage -c $< -o $@

$(COVERAGE_DIR)/measure.o: tests/coverage/measure.cpp $(wildcard sim/*/*.h model/*.h tests/signoff/*.h)
	$(call say,c++,$<)
	$(Q)mkdir -p $(@D) && $(CCACHE) $(CXX) $(VERILATOR_CXXFLAGS) $(WARNINGS) -O2 -Imodel -Itests $(LIBRARY_CFLAGS) -c $< -o $@

$(COVERAGE_DIR)/measure: $(COVERAGE_DIR)/measure.o $(SUITE_OBJECTS) $(COUNTED_MODEL) $(HOST_DIR)/runtime/verilated_cov.o \
    $(HOST_LIBRARY) $(call core_parts,k2_coverage) $(RUNTIME_LIBRARY)
	$(call link_with_engine,--coverage)

# The model's own tests reach the parts that only other programs call.
MODEL_TESTS := $(patsubst %.c,$(COVERAGE_DIR)/%,$(wildcard tests/model/test_*.c) tests/random/test_generator.c)
$(MODEL_TESTS): $(COVERAGE_DIR)/%: $(HOST_DIR)/obj/%.o $(call objects,$(call test_helpers,model)) \
    $(COUNTED_MODEL) $(HOST_LIBRARY)
	$(call link_with_engine,--coverage $(shell pkg-config --libs $(TEST_LIBRARIES)))

$(COVERAGE_DIR)/model.gcov: $(COVERAGE_DIR)/measure $(MODEL_TESTS) $(DIRECTED_SCENES) \
    $(call remember,$(BUILD_DIR)/flags/coverage,$(SUITE_SCENES))
	$(call say,measure,$(words $(DIRECTED_SCENES)) directed and $(SUITE_SCENES) random scenes)
	$(Q)rm -f $(COUNTED_MODEL:.o=.gcda)
	$(Q)$< $(@D) 1 0 $(SUITE_SCENES) $(DIRECTED_SCENES)
	$(Q)for test in $(MODEL_TESTS); do CK_FORK=no $$test > $(@D)/tests.log || exit; done
	$(Q)gcov --stdout $(COUNTED_MODEL) > $@

.PHONY: coverage
coverage: $(COVERAGE_DIR)/model.gcov ## Measure lines, toggles and functional bins, and write build/coverage/index.html
	$(Q)awk -f tests/coverage/report.awk -v html=$(<D)/index.html input=exclusions tests/coverage/exclusions.txt \
	    input=bins tests/coverage/bins.txt input=hits $(<D)/bins.hit input=rtl $(<D)/lines.dat input=model $< \
	    input=toggles $(<D)/toggles.tsv
