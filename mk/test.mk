# Each tests/AREA/test_*.c is a program, linked with the other C files of its folder and of tests/support.

TEST_LIBRARIES := check pixman-1
TEST_CFLAGS = $(SIM_CFLAGS) -Itests $(call library_flags,$(TEST_LIBRARIES))
TEST_SOURCES := $(wildcard tests/*/test_*.c)
TEST_AREAS := $(sort $(notdir $(patsubst %/,%,$(dir $(TEST_SOURCES)))))
test_programs = $(patsubst %.c,$(BUILD_DIR)/%,$(wildcard tests/$1/test_*.c))
test_helpers = $(filter-out $(TEST_SOURCES),$(sort $(wildcard tests/$1/*.c tests/support/*.c)))

$(HOST_DIR)/obj/tests/%.o: SOURCE_CFLAGS = $(TEST_CFLAGS)

# A test that builds other RTL passes HOST_DIR=$WF16_BUILD_DIR to make, and inherits the compilers and SANITIZE.
RUN_TESTS = WF16='$(abspath $(WF16))' WF16_BUILD_DIR='$(abspath $(BUILD_DIR))' \
    SANITIZE=$(SANITIZE) CC='$(CC)' CXX='$(CXX)' \
    scripts/run-tests.sh $(JOBS)

define area_rules
$(call test_programs,$1): $(BUILD_DIR)/%: $(HOST_DIR)/obj/%.o $(call objects,$(call test_helpers,$1)) \
    $(HOST_LIBRARY) $(ENGINE)
	$$(call link_with_engine,$$(shell pkg-config --libs $(TEST_LIBRARIES)))

.PHONY: test-$1
test-$1: all $(call test_programs,$1)
	$(Q)$$(RUN_TESTS) $(call test_programs,$1)
endef
$(foreach area,$(TEST_AREAS),$(eval $(call area_rules,$(area))))

test test-regmap: $(REGMAP)

.PHONY: test
test: all $(call test_programs,*) ## Run every test; test-AREA runs one folder of tests/
	$(Q)$(RUN_TESTS) $(call test_programs,*)

.PHONY: test-browser
test-browser: all $(call test_programs,html) ## Open a report in Debian's chromium, which `scripts/setup.sh signoff` installs
	$(Q)WF16_BROWSER=1 CK_RUN_CASE=browser $(RUN_TESTS) $(call test_programs,html)
