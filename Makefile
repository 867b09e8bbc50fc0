# A front for scripts/ and CMake. `make help` lists the targets; docs/setup.md has the rest.

BUILD ?= build
JOBS ?= $(shell nproc)
ISA =

TOOLS := $(shell realpath -m "$(or $(ASSAY_TOOLS),.tools)")
export PATH := $(TOOLS)/env/bin:$(PATH)

.NOTPARALLEL:
.PHONY: regress build test lint format synth clean help

# $(call cmake_build,TARGET,ISA,PACKAGE GROUPS)
define cmake_build
@scripts/setup.sh $(3)
@scripts/configure.sh "$(BUILD)" "$(TOOLS)" "$(or $(2),all)"
cmake --build "$(BUILD)" --parallel $(JOBS) --target $(1)
endef

regress: build ## set up, build and run the regression (the default)
	"$(BUILD)/bin/assay" regress $(if $(ISA),--isa "$(ISA)")

build: ## build the assay command
	$(call cmake_build,assay,$(ISA))

test: ## build and run the tests
	$(call cmake_build,all,$(ISA),test)
	ctest --test-dir "$(BUILD)" --parallel $(JOBS) --output-on-failure --no-tests=error

lint: ## check the C++, SystemVerilog, Python and shell
	$(call cmake_build,all,,lint)
	JOBS=$(JOBS) BUILD="$(BUILD)" scripts/lint.sh

format: ## format the C, C++ and Python in place
	@scripts/setup.sh lint
	scripts/lint.sh --format

synth: build ## report the ECP5 area of each core and its units
	scripts/synth.py --build "$(BUILD)" --jobs $(JOBS) $(if $(ISA),--isa "$(ISA)")

clean: ## remove the build folder, and keep the tools
	@if [ -e "$(BUILD)/CMakeLists.txt" ] || { [ -e "$(BUILD)" ] && [ ! -d "$(BUILD)/CMakeFiles" ]; }; \
	then echo "$(BUILD) is not a CMake build folder, so it is left alone" >&2; exit 1; fi
	rm -rf "$(BUILD)"

help: ## list the targets
	@awk -F ':.*## ' '/^[a-z]+:.*## / { printf "  make %-8s %s\n", $$1, $$2 }' Makefile
	@echo "Variables: ISA (one instruction set), BUILD ($(BUILD)), JOBS ($(JOBS)), ASSAY_TOOLS (.tools)"
