# Each tests/fuzz/fuzz_NAME.c is a libFuzzer target, whose first inputs are in tests/fuzz/NAME.
# `scripts/setup.sh signoff` installs clang and its runtime.

## How long `make fuzz` runs each target
FUZZ_SECONDS ?= 600
FUZZ_DIR := $(abspath $(BUILD_DIR))/fuzz
FUZZ_NAMES := $(patsubst tests/fuzz/fuzz_%.c,%,$(wildcard tests/fuzz/fuzz_*.c))

.PHONY: fuzz $(FUZZ_NAMES:%=fuzz-%) fuzzers
fuzz: $(FUZZ_NAMES:%=fuzz-%) ## Fuzz the readers under ASan and UBSan; fuzz-NAME runs one target of tests/fuzz

fuzzers:
	+$(Q)$(MAKE) BUILD_DIR=$(FUZZ_DIR) HOST_DIR=$(FUZZ_DIR) BOARDS= CC=clang SANITIZE=1 \
	    CFLAGS='-O1 -g -fsanitize=fuzzer-no-link' $(FUZZ_NAMES:%=$(FUZZ_DIR)/fuzz_%)

$(BUILD_DIR)/fuzz_%: BUILD_LDFLAGS += -fsanitize=fuzzer
$(BUILD_DIR)/fuzz_%: $(HOST_DIR)/obj/tests/fuzz/fuzz_%.o $(HOST_LIBRARY)
	$(link_c)

# A target runs in a folder of its own, which keeps its corpus and any input that fails.
$(FUZZ_NAMES:%=fuzz-%): fuzz-%: fuzzers
	$(Q)mkdir -p $(FUZZ_DIR)/$*/corpus && cd $(FUZZ_DIR)/$* && G_SLICE=always-malloc ../fuzz_$* \
	    -max_total_time=$(FUZZ_SECONDS) -timeout=60 -verbosity=0 -print_final_stats=1 corpus $(abspath $(wildcard tests/fuzz/$*))
