# A front for scripts/ and CMake. `make help` lists the targets; docs/setup.md has the rest.

BUILD ?= build
JOBS ?= $(shell nproc)
ISA =
BOARD =
CORE =
BAUD =
VECTORS =
CASES =
FILES =
MUTANTS =
SEED =
SECONDS =
ROUNDS =

TOOLS := $(shell realpath -m "$(or $(ASSAY_TOOLS),.tools)")
export PATH := $(TOOLS)/env/bin:$(PATH):$(TOOLS)/tidy/bin

.NOTPARALLEL:
.PHONY: regress build test demo reference coverage examples package lint format synth fpga program gates float slurm-test prove mutate tuned bench soak fuzz clean help

# $(call cmake_build,TARGET,ISA,PACKAGE GROUPS)
define cmake_build
@scripts/setup.sh $(3)
@scripts/configure.sh "$(BUILD)" "$(TOOLS)" "$(or $(2),all)"
cmake --build "$(BUILD)" --parallel $(JOBS) --target $(1)
endef

board_options = --build "$(BUILD)" --board "$(BOARD)" $(if $(CORE),--core "$(CORE)") \
  $(if $(BAUD),--baud "$(BAUD)") $(if $(SEED),--seed "$(SEED)")

regress: build ## set up, build and run the regression (the default)
	"$(BUILD)/bin/assay" regress $(if $(ISA),--isa "$(ISA)")

build: ## build the assay command
	$(call cmake_build,assay,$(ISA))

test: ## build and run the tests
	$(call cmake_build,all,$(ISA),test)
	ctest --test-dir "$(BUILD)" --parallel $(JOBS) --output-on-failure --no-tests=error

demo: ## plant a bug in a copy of the RTL, and see what the regression makes of it
	$(call cmake_build,assay assay-demo,,test)
	scripts/demo.sh "$(BUILD)"

reference: build ## write the instruction reference
	"$(BUILD)/bin/assay" list --markdown >"$(BUILD)/instructions.md"

coverage: ## measure the line and toggle coverage of the RTL
	@scripts/setup.sh
	JOBS=$(JOBS) scripts/coverage.sh "$(BUILD)" "$(TOOLS)" "$(or $(ISA),gcn;mips32;mips64)"

examples: ## install a copy, then build and run every example against it
	$(call cmake_build,all,,test)
	JOBS=$(JOBS) scripts/examples.sh "$(BUILD)"

package: ## pack an archive and a .deb into the build folder
	$(call cmake_build,assay assay_api,$(ISA))
	cpack --config "$(BUILD)/CPackConfig.cmake" -B "$(BUILD)"

lint: ## check the C++, SystemVerilog, Python and shell
	$(call cmake_build,all,,lint test)
	JOBS=$(JOBS) scripts/examples.sh "$(BUILD)" install cpp systemc
	JOBS=$(JOBS) BUILD="$(BUILD)" scripts/lint.sh

format: ## format the C, C++ and Python in place
	@scripts/setup.sh lint
	scripts/lint.sh --format

synth: build ## report the ECP5 area of each core and its units
	scripts/synth.py --build "$(BUILD)" --jobs $(JOBS) $(if $(ISA),--isa "$(ISA)")

fpga: ## build the bitstream for BOARD
	$(call cmake_build,assay,$(ISA),fpga)
	scripts/fpga.py build $(board_options)

program: ## build that bitstream if need be, and load it into BOARD
	$(call cmake_build,assay,$(ISA),fpga program)
	scripts/fpga.py program $(board_options)

gates: ## run VECTORS random vectors, and any FILES, on the netlist for BOARD
	$(call cmake_build,assay,$(ISA))
	scripts/fpga.py gates $(board_options) --jobs $(JOBS) $(if $(VECTORS),--count "$(VECTORS)") $(FILES)

prove: ## prove the datapaths against the definitions
	$(call cmake_build,assay-prove,$(ISA))
	"$(BUILD)/bin/assay-prove" --jobs $(JOBS) $(if $(ISA),--isa "$(ISA)")

mutate: ## measure the regression against MUTANTS mutants of the RTL, drawn from SEED
	$(call cmake_build,assay-mutate,$(ISA))
	"$(BUILD)/bin/assay-mutate" --jobs $(JOBS) \
	  $(if $(CORE),--core "$(CORE)",$(if $(ISA),--isa "$(ISA)")) \
	  $(if $(MUTANTS),--mutants "$(MUTANTS)") $(if $(SEED),--seed "$(SEED)")

float: ## test floating point against MPFR, on CASES cases
	$(call cmake_build,assay-float,$(ISA),test)
	ASSAY_FLOAT_CASES=$(or $(CASES),50000000) ctest --test-dir "$(BUILD)" --parallel $(JOBS) \
	  --tests-regex '^float: ' --verbose --no-tests=error

tuned: ## build a faster assay command, guided by a profile of itself
	@scripts/setup.sh
	JOBS=$(JOBS) scripts/tuned.sh "$(BUILD)" "$(TOOLS)" "$(or $(ISA),all)"

bench: ## measure the speed of the model, the cores, lockstep and the regression
	$(call cmake_build,assay assay-bare,$(ISA))
	scripts/bench.py --build "$(BUILD)" $(if $(ISA),--isa "$(ISA)")

soak: ## run ROUNDS regressions of 400 million instructions, on fresh seeds
	$(call cmake_build,assay)
	JOBS=$(JOBS) scripts/soak.sh "$(BUILD)" "$(or $(ROUNDS),3)"

fuzz: ## fuzz the readers of files and the board protocol, for SECONDS each
	$(call cmake_build,assay,$(ISA),fuzz)
	JOBS=$(JOBS) scripts/fuzz.sh "$(BUILD)" "$(TOOLS)" "$(or $(ISA),all)" "$(or $(SECONDS),300)"

slurm-test: ## as root, test assay-slurm on a private Slurm of one node
	$(call cmake_build,assay,$(ISA),slurm)
	scripts/tests/slurm_on_loopback.sh "$(BUILD)"

clean: ## remove the build folder, and keep the tools
	@if [ -e "$(BUILD)/CMakeLists.txt" ] || { [ -e "$(BUILD)" ] && [ ! -d "$(BUILD)/CMakeFiles" ]; }; \
	then echo "$(BUILD) is not a CMake build folder, so it is left alone" >&2; exit 1; fi
	rm -rf "$(BUILD)"

help: ## list the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  make %-10s %s\n", $$1, $$2 }' Makefile
	@echo "Variables: ISA (one instruction set), BUILD ($(BUILD)), JOBS ($(JOBS)), ASSAY_TOOLS (.tools)"
