# The C: the model, the harness and the register map generator.

LIBRARIES := glib-2.0 yaml-0.1 libpng expat zlib libzstd jansson
library_flags = $(patsubst -I%,-isystem %,$(shell pkg-config --cflags $1))
ifneq ($(filter-out help,$(or $(MAKECMDGOALS),all)),)
ifneq ($(shell pkg-config --exists $(LIBRARIES) && echo found),found)
$(error pkg-config does not find all of: $(LIBRARIES). `make setup` installs them)
endif
LIBRARY_CFLAGS := $(call library_flags,$(LIBRARIES))
LIBRARY_LIBS := $(shell pkg-config --libs $(LIBRARIES)) -lm -pthread
endif

WARNINGS := -Wall -Wextra -Wconversion -Wshadow $(if $(call enabled,WERROR),-Werror)
SANITIZERS := $(if $(call enabled,SANITIZE),-fsanitize=address -fsanitize=undefined -fno-sanitize-recover=all)
MODEL_CFLAGS := -std=c11 $(WARNINGS) -Wstrict-prototypes -Imodel
SIM_CFLAGS := $(MODEL_CFLAGS) -D_GNU_SOURCE -Isim $(LIBRARY_CFLAGS)
BUILD_CFLAGS := $(CPPFLAGS) $(CFLAGS) $(SANITIZERS)
BUILD_LDFLAGS := $(LDFLAGS) $(SANITIZERS)

MODEL_SOURCES := $(wildcard model/*.c)
MAIN_SOURCE := $(wildcard sim/cli/main.c)
SIM_SOURCES := $(filter-out $(MAIN_SOURCE),$(wildcard sim/*/*.c sim/*/*/*.c))
REGMAP_SOURCES := $(wildcard regmap/*.c)

objects = $(patsubst %.c,$(HOST_DIR)/obj/%.o,$1)
HOST_LIBRARY := $(HOST_DIR)/libhost.a
REGMAP := $(HOST_DIR)/regmap

define archive
$(Q)rm -f $@ && $(AR) qcs $@ $(filter %.o,$^)
endef

define link_c
$(call say,link,$@)
$(Q)$(CC) $(BUILD_LDFLAGS) -o $@ $^ $(LIBRARY_LIBS)
endef

ifeq ($(HOST_DIR),$(BUILD_DIR))
SOURCE_CFLAGS = $(SIM_CFLAGS)
$(HOST_DIR)/obj/model/%.o: SOURCE_CFLAGS = $(MODEL_CFLAGS)
$(HOST_DIR)/obj/%.o: %.c $(call remember,$(HOST_DIR)/flags/c,$(CC) $(SIM_CFLAGS) $(BUILD_CFLAGS))
	$(call say,cc,$<)
	$(Q)mkdir -p $(@D) && $(CCACHE) $(CC) $(SOURCE_CFLAGS) $(BUILD_CFLAGS) -MMD -MP -c $< -o $@

$(HOST_LIBRARY): $(call objects,$(MODEL_SOURCES) $(SIM_SOURCES)) \
    $(call remember,$(HOST_DIR)/flags/sources,$(MODEL_SOURCES) $(SIM_SOURCES))
	$(archive)

$(REGMAP): $(call objects,$(REGMAP_SOURCES))
	$(link_c)

-include $(shell find $(HOST_DIR)/obj -name '*.d' 2>/dev/null)
endif

.PHONY: regmap
regmap: $(REGMAP) ## Regenerate the headers, package and reference from regmap/registers.yaml
	$(Q)$(REGMAP) regmap/registers.yaml .
