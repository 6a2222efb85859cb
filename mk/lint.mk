# Format and static checks. A file that has passed clang-tidy is checked again only when it or a header changes.

C_FILES := $(shell find $(wildcard model sim regmap bench examples tests) -name '*.[ch]' -o -name '*.cpp')
SHELL_FILES := .ci/run $(shell find $(wildcard scripts bench examples tests) -name '*.sh' -o -name '*.bash')
LINT_WAIVERS := $(wildcard $(RTL_DIR)/*.vlt)
TIDIED := $(patsubst %,$(BUILD_DIR)/tidy/%.ok,$(filter %.c,$(C_FILES)) $(SHIM_SOURCES))

.PHONY: lint lint-format lint-tidy lint-shell lint-rtl format
lint: lint-format lint-shell lint-rtl lint-tidy ## Run clang-format, shellcheck, Verilator's lint and clang-tidy

lint-format:
	$(call say,format,$(words $(C_FILES)) files)
	$(Q)clang-format --dry-run --Werror $(C_FILES)

format: ## Rewrite the C and C++ in the project's format
	$(Q)clang-format -i $(C_FILES)

lint-shell:
	$(call say,shell,$(words $(SHELL_FILES)) files)
	$(Q)shellcheck $(SHELL_FILES)

lint-rtl: $(BOARDS:%=lint-rtl-%)
lint-rtl-%:
	$(call say,lint,$*)
	$(Q)$(VERILATOR) --lint-only -Wall --top-module $(RTL_TOP) $(call board_params,$*) -I$(RTL_DIR) $(LINT_WAIVERS) \
	    $(RTL_SOURCES)

lint-tidy: $(TIDIED)
$(TIDIED): .clang-tidy $(filter %.h,$(C_FILES))

# $(call tidy,COMPILER FLAGS)
define tidy
$(call say,tidy,$<)
$(Q)mkdir -p $(@D) && { clang-tidy --quiet $< -- $1 > $@ 2>&1 || { cat $@; false; }; }
endef

$(BUILD_DIR)/tidy/%.c.ok: %.c
	$(call tidy,$(TEST_CFLAGS))

$(BUILD_DIR)/tidy/%.cpp.ok: %.cpp $(VERILATED)
	$(call tidy,$(SHIM_CXXFLAGS))
