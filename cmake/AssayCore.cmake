# assay_add_core(<name> ISA <isa> TOP <module> [SOURCES <file>...] [FILE_LISTS <.f>...]
#                [DEPENDS <file>...] [VERILATOR_ARGS <arg>...] [OPTIMIZE <flag>])
#
# Verilates a core with the ports of docs/ports.md, as the object library assay_core_<name>.
function(assay_add_core name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "ISA;TOP" "")
  if(NOT arg_TOP OR NOT TARGET assay_isa_${arg_ISA})
    message(FATAL_ERROR "assay_add_core(${name}) needs TOP, and an ISA that this build has")
  endif()
  string(MAKE_C_IDENTIFIER "Vcore_${name}" class)
  set(coverage "")
  set(has_coverage false)
  if(ASSAY_RTL_COVERAGE)
    set(coverage --coverage-line --coverage-toggle)
    set(has_coverage true)
  endif()
  assay_verilate(assay_core_${name} PREFIX ${class} ${ARGN} VERILATOR_ARGS ${coverage})

  set(binding "${CMAKE_CURRENT_BINARY_DIR}/verilated/${class}.cpp")
  file(CONFIGURE OUTPUT "${binding}" CONTENT [[
#include "@class@.h"
#include "sim/verilated_core.hpp"
static const bool registered = assay::register_core(
    {"@name@", "@arg_ISA@", "@arg_TOP@", assay::VerilatedCore<@class@>::instantiate, @has_coverage@});
]] @ONLY)
  target_sources(assay_core_${name} PRIVATE "${binding}")
  set_source_files_properties("${binding}" PROPERTIES COMPILE_OPTIONS -O0)
  target_link_libraries(assay_core_${name} PUBLIC assay_sim)
  set_target_properties(assay_core_${name} PROPERTIES
    ASSAY_ISA ${arg_ISA} ASSAY_TOP ${arg_TOP})
endfunction()

# assay_add_family(<isa> SOURCES <file>...)
#
# Builds the ISA's Family (verif/stimulus/family.hpp) into every command that has the ISA.
function(assay_add_family isa)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES")
  add_library(assay_family_${isa} OBJECT ${arg_SOURCES})
  target_compile_options(assay_family_${isa} PRIVATE ${ASSAY_WARNINGS})
  target_link_libraries(assay_family_${isa} PRIVATE assay_verif)
  assay_fit_for_sharing(assay_family_${isa})
  set_property(TARGET assay_isa_${isa} APPEND PROPERTY ASSAY_PARTS assay_family_${isa})
endfunction()

# assay_add_program(<name> ISA <isa> ELF <file>)
#
# Builds an ELF file into every command that has the ISA, as the test programs/<name> of `regress`.
# It passes if it exits with 0.
function(assay_add_program name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "ISA;ELF" "")
  cmake_path(ABSOLUTE_PATH arg_ELF NORMALIZE)
  string(MAKE_C_IDENTIFIER "assay_program_${arg_ISA}_${name}" target)
  set(source "${CMAKE_CURRENT_BINARY_DIR}/${target}.cpp")
  add_custom_command(
    OUTPUT "${source}"
    COMMAND "${CMAKE_COMMAND}" "-DNAME=${name}" "-DISA=${arg_ISA}" "-DELF=${arg_ELF}"
            "-DOUT=${source}" -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/EmbedProgram.cmake"
    DEPENDS "${arg_ELF}"
    VERBATIM)
  add_library(${target} OBJECT "${source}")
  set_target_properties(${target} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
  target_link_libraries(${target} PRIVATE assay_model)
  assay_fit_for_sharing(${target})
  # An installed ISA goes by an alias, which takes no property.
  get_target_property(isa assay_isa_${arg_ISA} NAME)
  set_property(TARGET ${isa} APPEND PROPERTY ASSAY_PARTS ${target})
endfunction()

# assay_add_command(<target> CORES <name>... [ISAS <name>...])
#
# An `assay` command for these cores and their instruction sets, and for other ISAs on the model.
function(assay_add_command target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "CORES;ISAS")
  add_executable(${target} $<TARGET_OBJECTS:assay_main>)
  target_link_libraries(${target} PRIVATE assay_cli)
  assay_link(${target} CORES ${arg_CORES} ISAS ${arg_ISAS})
endfunction()

# assay_link(<target> [CORES <name>...] [ISAS <name>...])
#
# Links cores and instruction sets into a program. They register themselves as it starts.
function(assay_link target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "CORES;ISAS")
  foreach(core IN LISTS arg_CORES)
    get_target_property(isa assay_core_${core} ASSAY_ISA)
    list(APPEND arg_ISAS ${isa})
    target_link_libraries(${target} PRIVATE assay_core_${core})
  endforeach()
  list(REMOVE_DUPLICATES arg_ISAS)
  foreach(isa IN LISTS arg_ISAS)
    get_property(parts TARGET assay_isa_${isa} PROPERTY ASSAY_PARTS)
    target_link_libraries(${target} PRIVATE assay_isa_${isa} ${parts})
  endforeach()
  target_link_libraries(${target} PRIVATE assay_verif)
endfunction()
