SUITE_OBJECTS := $(call objects,tests/signoff/suite.c)
include mk/netlist.mk mk/mutate.mk mk/coverage.mk
