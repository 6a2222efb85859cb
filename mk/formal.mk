# Unbounded proofs. docs/signoff.md says what each shows.

PROOFS := $(shell awk '!/^\#/ { print $$1 }' tests/formal/proofs.txt)
PROOF_DIR := $(BUILD_DIR)/formal
PROVED_RTL := $(RTL_PACKAGES) $(patsubst %,$(RTL_DIR)/wf16_%.sv,arbiter blend ddr3_port edge_sync reader ring write_queue)

$(PROOF_DIR)/%/result: $(PROVED_RTL) $(wildcard tests/formal/*) | $(NEEDS_YOSYS)
	$(Q)mkdir -p $(@D) && tests/formal/prove.sh $(YOSYS) $(@D) $* $(PROVED_RTL) > $@

.PHONY: formal
formal: $(PROOFS:%=formal-%) ## Prove the arbiters, queues, clock crossing and alpha states; formal-NAME runs one proof
formal-%: $(PROOF_DIR)/%/result
	@cat $<
