# Adds an instruction to MIPS DSP, in the definitions and in the RTL. See docs/own-instruction.md.
cmake_minimum_required(VERSION 3.27)
project(own_instruction LANGUAGES CXX)
find_package(assay REQUIRED)
find_program(CLANG NAMES clang-19 clang REQUIRED)
find_program(PATCH patch REQUIRED)

assay_add_isa(cmul EXTENDS mips32 DEFINITIONS cmul.td)

# A C program that uses it, as one more test of the regression.
cmake_path(GET ASSAY_cmul_MACROS PARENT_PATH macro_folder)
add_custom_command(
  OUTPUT square.elf
  COMMAND "${CLANG}" --target=mipsel-linux-gnu -march=mips32r2 -mno-abicalls -fno-pic -nostdlib
          -static -fuse-ld=lld -O2 -I "${macro_folder}" "${PROJECT_SOURCE_DIR}/square.c" -o square.elf
  DEPENDS square.c assay_generate_cmul "${ASSAY_cmul_MACROS}"
  VERBATIM)
assay_add_program(square ISA cmul ELF "${PROJECT_BINARY_DIR}/square.elf")

# assay's own core, with a patch that wires the new unit in.
set(rtl "${PROJECT_BINARY_DIR}/rtl")
file(REMOVE_RECURSE "${rtl}")
file(COPY "${ASSAY_RTL_DIR}/" DESTINATION "${rtl}")
execute_process(COMMAND "${PATCH}" --silent --force -p1 -d "${rtl}" -i "${PROJECT_SOURCE_DIR}/core.patch"
                COMMAND_ERROR_IS_FATAL ANY)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS core.patch complex_multiply.sv)
set(core ISA cmul SUBSET mips32-small TOP mips_core FILE_LISTS "${rtl}/mips32.f" OPTIMIZE -Og)
assay_add_core(cmul ${core} SOURCES complex_multiply.sv COMMAND assay-cmul VERILATOR_ARGS -Wall)

enable_testing()
add_test(NAME regress COMMAND assay-cmul regress --instructions 20000 --test bins/cmul*
                              --test programs/square --test random/*)
add_test(NAME run COMMAND assay-cmul run "${PROJECT_SOURCE_DIR}/rotate.s" --isa mips32)
add_test(NAME disasm COMMAND assay-cmul disasm --isa mips32 1857097d)
set_tests_properties(disasm PROPERTIES PASS_REGULAR_EXPRESSION "^cmulq_rs.ph \\$10, \\$8, \\$9\n")

# The same unit with a bug: it takes the sign of a sum from bit 31. One pair of operands in 2^64
# shows it.
file(READ complex_multiply.sv text)
string(REPLACE "{2{sum[i][32]}}" "{2{sum[i][31]}}" text "${text}")
file(CONFIGURE OUTPUT buggy/complex_multiply.sv CONTENT "${text}" @ONLY)
assay_add_core(buggy ${core} SOURCES "${PROJECT_BINARY_DIR}/buggy/complex_multiply.sv"
               COMMAND assay-buggy)

set(planted assay-buggy regress --test bins/cmul*)
add_test(NAME planted-fails COMMAND ${planted} --out failed-results)
add_test(NAME planted-report COMMAND ${planted} --out buggy-results)
set_tests_properties(planted-fails PROPERTIES WILL_FAIL ON)
set_tests_properties(planted-report PROPERTIES
  PASS_REGULAR_EXPRESSION "a wrong result in the complex_multiply unit.*Shrunk to 1 instruction")
