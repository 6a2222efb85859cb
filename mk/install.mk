# Installation and the source archive.

VERSION := 0.1.0
## Where `make install` puts bin, lib, include and share
PREFIX ?= /usr/local

MODEL_LIBRARY := $(BUILD_DIR)/libwf16.a
$(MODEL_LIBRARY): $(call objects,$(MODEL_SOURCES))
	$(archive)
all: $(MODEL_LIBRARY)

.PHONY: install dist
install: all ## Install the command, the model as a library, the examples and the manual
	$(Q)scripts/install.sh $(BUILD_DIR) $(VERSION) $(call quoted,$(PREFIX)) $(call quoted,$(DESTDIR))

dist: ## Write the last commit as build/wf16-VERSION.tar.gz
	$(Q)git archive --prefix=wf16-$(VERSION)/ -o $(BUILD_DIR)/wf16-$(VERSION).tar.gz HEAD
	@echo "Wrote $(BUILD_DIR)/wf16-$(VERSION).tar.gz."

quoted = '$(subst ','\'',$(patsubst ~/%,$(HOME)/%,$1))'
