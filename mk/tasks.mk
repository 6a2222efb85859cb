# Everyday tasks.

.PHONY: help
help: ## Show this list
	@scripts/help.sh Makefile $(wildcard mk/*.mk)
