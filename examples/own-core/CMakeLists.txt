# Tests a core of our own against assay's model. See docs/own-core.md.
cmake_minimum_required(VERSION 3.27)
project(own_core LANGUAGES CXX)
find_package(assay REQUIRED)

set(subset
  addu subu slt sltu and or xor nor addiu slti sltiu andi ori xori lui sll srl sra sllv srlv srav
  lb lbu lh lhu lw sb sh sw beq bne blez bgtz bltz bgez j jal jr jalr syscall)

assay_add_core(tiny ISA mips32 TOP tiny_core SOURCES tiny_core.sv COMMAND assay-tiny
               RESET_ADDRESS 0xbfc00000 INSTRUCTIONS ${subset} VERILATOR_ARGS -Wall)

enable_testing()
add_test(NAME regress COMMAND assay-tiny regress --instructions 100000)
add_test(NAME run COMMAND assay-tiny run "${PROJECT_SOURCE_DIR}/shout.s" --isa mips32 --wave shout.fst)

# The same core with a bug: lh takes its sign from the wrong bit.
file(READ tiny_core.sv text)
string(REPLACE "aligned[15]}}" "aligned[7]}}" text "${text}")
file(CONFIGURE OUTPUT buggy/tiny_core.sv CONTENT "${text}" @ONLY)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS tiny_core.sv)
assay_add_core(buggy ISA mips32 TOP tiny_core SOURCES "${PROJECT_BINARY_DIR}/buggy/tiny_core.sv"
               COMMAND assay-buggy RESET_ADDRESS 0xbfc00000 INSTRUCTIONS ${subset})

set(planted assay-buggy regress --instructions 20000)
add_test(NAME planted-fails COMMAND ${planted} --out failed-results)
add_test(NAME planted-report COMMAND ${planted} --out buggy-results)
set_tests_properties(planted-fails PROPERTIES WILL_FAIL ON)
set_tests_properties(planted-report PROPERTIES
  PASS_REGULAR_EXPRESSION "a wrong result in the load unit.*, at lh\\..*Shrunk to 1 instruction")
