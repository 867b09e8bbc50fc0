# assay_add_core(<name> ISA <isa> TOP <module> [SOURCES <file>...] [FILE_LISTS <.f>...]
#                [COMMAND <target>] [RESET_ADDRESS <number>] [NO_ILLEGAL_TRAP] [SUBSET <name>]
#                [INSTRUCTIONS <pattern>...] [EXCEPT <pattern>...] [ABSENT_REGISTERS <pattern>...]
#                [DEPENDS <file>...] [VERILATOR_ARGS <arg>...] [OPTIMIZE <flag>])
#
# Verilates a core with the ports of docs/ports.md, as the object library assay_core_<name>.
# docs/own-core.md describes the options. DATASHEET is for our own cores: see sim/datasheet.hpp.
function(assay_add_core name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "NO_ILLEGAL_TRAP;DATASHEET"
    "ISA;TOP;SUBSET;COMMAND;RESET_ADDRESS;OPTIMIZE"
    "SOURCES;FILE_LISTS;INSTRUCTIONS;EXCEPT;ABSENT_REGISTERS;DEPENDS;VERILATOR_ARGS")
  if(DEFINED arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "assay_add_core(${name}) knows no ${arg_UNPARSED_ARGUMENTS}")
  elseif(NOT arg_ISA OR NOT arg_TOP OR NOT (arg_SOURCES OR arg_FILE_LISTS))
    message(FATAL_ERROR "assay_add_core(${name}) needs ISA, TOP, and SOURCES or FILE_LISTS")
  elseif(DEFINED arg_RESET_ADDRESS AND NOT arg_RESET_ADDRESS MATCHES "^(0|[1-9][0-9]*|0x[0-9a-fA-F]+)$"
         OR RESET_ADDRESS IN_LIST arg_KEYWORDS_MISSING_VALUES)
    message(FATAL_ERROR "assay_add_core(${name}): RESET_ADDRESS is a decimal or 0x number")
  elseif(INSTRUCTIONS IN_LIST arg_KEYWORDS_MISSING_VALUES)
    message(FATAL_ERROR "assay_add_core(${name}): INSTRUCTIONS names none")
  endif()
  assay_require_isa("assay_add_core(${name})" ${arg_ISA})

  string(MAKE_C_IDENTIFIER "Vcore_${name}" class)
  set(coverage "")
  set(has_coverage false)
  if(ASSAY_RTL_COVERAGE)
    # Verilator takes its own counters for side effects in a function that is not inlined.
    set(coverage --coverage-line --coverage-toggle -Wno-IMPURE)
    set(has_coverage true)
  endif()
  if(arg_OPTIMIZE)
    list(PREPEND arg_OPTIMIZE OPTIMIZE)
  endif()
  assay_verilate(assay_core_${name} PREFIX ${class} ISA ${arg_ISA} TOP ${arg_TOP}
    SOURCES ${arg_SOURCES} FILE_LISTS ${arg_FILE_LISTS} DEPENDS ${arg_DEPENDS}
    ${arg_OPTIMIZE} VERILATOR_ARGS ${arg_VERILATOR_ARGS} ${coverage})

  set(has_debug_port true)
  set(reset_address std::nullopt)
  if(DEFINED arg_RESET_ADDRESS)
    set(has_debug_port false)
    set(reset_address ${arg_RESET_ADDRESS}ULL)
  endif()
  set(traps_illegal_words true)
  if(arg_NO_ILLEGAL_TRAP)
    set(traps_illegal_words false)
  endif()
  string(TOLOWER ${arg_DATASHEET} has_datasheet)
  get_target_property(isa_name assay_isa_${arg_ISA} ASSAY_NAME)
  if(DEFINED arg_SUBSET)
    if(NOT TARGET assay_subset_${arg_SUBSET})
      message(FATAL_ERROR "assay_add_core(${name}): there is no subset \"${arg_SUBSET}\"")
    endif()
    get_target_property(subset_isa assay_subset_${arg_SUBSET} ASSAY_NAME)
    if(NOT subset_isa STREQUAL isa_name)
      message(FATAL_ERROR "assay_add_core(${name}): ${arg_SUBSET} is a subset of ${subset_isa}")
    endif()
    get_target_property(declared assay_subset_${arg_SUBSET} ASSAY_LEFT_OUT)
    cmake_parse_arguments(subset "" "" "EXCEPT;ABSENT_REGISTERS" ${declared})
  endif()
  list(JOIN arg_INSTRUCTIONS " " INSTRUCTIONS)
  foreach(list EXCEPT ABSENT_REGISTERS)
    if(DEFINED arg_SUBSET)
      list(APPEND arg_${list} ${subset_${list}})
    endif()
    list(JOIN arg_${list} " " ${list})
  endforeach()
  set(binding "${CMAKE_CURRENT_BINARY_DIR}/verilated/${class}.cpp")
  file(CONFIGURE OUTPUT "${binding}" CONTENT [[
#include "@class@.h"
#include "sim/verilated_core.hpp"
static const bool registered = assay::register_core(
    {"@name@", "@isa_name@", "@arg_TOP@",
     assay::VerilatedCore<@class@, @has_debug_port@>::instantiate, @has_coverage@,
     "@INSTRUCTIONS@", "@EXCEPT@", "@ABSENT_REGISTERS@", @traps_illegal_words@, @reset_address@,
     @has_datasheet@});
]] @ONLY)

  # A wrong port is named here, before the compiler can stumble on it.
  get_target_property(dir assay_core_${name} ASSAY_VERILATED_DIR)
  get_target_property(widths assay_isa_${arg_ISA} ASSAY_WIDTHS)
  set(stamp "${CMAKE_CURRENT_BINARY_DIR}/verilated/${class}.ports")
  add_custom_command(
    OUTPUT "${stamp}"
    COMMAND "${CMAKE_COMMAND}" "-DHEADER=${dir}/${class}.h" "-DTOP=${arg_TOP}" "-DWIDTHS=${widths}"
            "-DDEBUG=${has_debug_port}" "-DSTAMP=${stamp}"
            -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/CheckPorts.cmake"
    DEPENDS "${dir}/${class}.h" "${binding}"
    COMMENT "Checking the ports of ${arg_TOP}"
    VERBATIM)

  target_sources(assay_core_${name} PRIVATE "${binding}" "${stamp}")
  set_source_files_properties("${binding}" PROPERTIES COMPILE_OPTIONS -O1)
  target_link_libraries(assay_core_${name} PUBLIC assay_sim)
  set_target_properties(assay_core_${name} PROPERTIES ASSAY_ISA ${arg_ISA} ASSAY_TOP ${arg_TOP}
    ASSAY_SUBSET "${arg_SUBSET}" ASSAY_DATASHEET ${arg_DATASHEET})
  if(arg_COMMAND)
    assay_add_command(${arg_COMMAND} CORES ${name})
  endif()
endfunction()

# assay_add_subset(<name> ISA <isa> [EXCEPT <pattern>...] [ABSENT_REGISTERS <pattern>...])
#
# Names what some cores leave out: for the SUBSET of assay_add_core, for libassay, which takes the
# name in place of the ISA's, and for `assay board`, which knows it by its absent registers.
function(assay_add_subset name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" ISA "EXCEPT;ABSENT_REGISTERS")
  assay_require_isa("assay_add_subset(${name})" "${arg_ISA}")
  get_target_property(isa_name assay_isa_${arg_ISA} ASSAY_NAME)
  list(JOIN arg_EXCEPT " " EXCEPT)
  list(JOIN arg_ABSENT_REGISTERS " " ABSENT_REGISTERS)
  set(target assay_subset_${name})
  file(CONFIGURE OUTPUT "${target}.cpp" CONTENT [[
#include "verif/cores/named_subsets.hpp"
static const bool registered = assay::register_subset(
    {.name = "@name@", .isa_name = "@isa_name@",
     .excepted = "@EXCEPT@", .absent_registers = "@ABSENT_REGISTERS@"});
]] @ONLY)
  add_library(${target} OBJECT "${CMAKE_CURRENT_BINARY_DIR}/${target}.cpp")
  target_compile_options(${target} PRIVATE -O0)
  target_link_libraries(${target} PRIVATE assay_model)
  assay_fit_for_sharing(${target})
  set_target_properties(${target} PROPERTIES EXPORT_COMPILE_COMMANDS OFF ASSAY_NAME ${isa_name}
    ASSAY_LEFT_OUT "EXCEPT;${arg_EXCEPT};ABSENT_REGISTERS;${arg_ABSENT_REGISTERS}")
  get_target_property(isa assay_isa_${arg_ISA} NAME)
  set_property(TARGET ${isa} APPEND PROPERTY ASSAY_PARTS ${target})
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
  # The files family*.cpp are compiled as one: see Unity.cmake.
  list(FILTER arg_SOURCES INCLUDE REGEX "/family[^/]*$")
  set_source_files_properties(${arg_SOURCES} PROPERTIES UNITY_GROUP family)
  set_target_properties(assay_family_${isa} PROPERTIES
    UNITY_BUILD "${ASSAY_UNITY}" UNITY_BUILD_MODE GROUP)
  set_property(TARGET assay_isa_${isa} APPEND PROPERTY ASSAY_PARTS assay_family_${isa})
endfunction()

# assay_add_program(<name> ISA <isa> ELF <file>)
#
# Builds an ELF file into every command that has the ISA, as the test programs/<name> of `regress`.
# It passes if it exits with 0. Add it before the command.
function(assay_add_program name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "ISA;ELF" "")
  if(NOT arg_ELF OR DEFINED arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "usage: assay_add_program(<name> ISA <isa> ELF <file>)")
  endif()
  assay_require_isa("assay_add_program(${name})" "${arg_ISA}")
  get_target_property(isa_name assay_isa_${arg_ISA} ASSAY_NAME)
  cmake_path(ABSOLUTE_PATH arg_ELF NORMALIZE)
  string(MAKE_C_IDENTIFIER "assay_program_${arg_ISA}_${name}" target)
  set(source "${CMAKE_CURRENT_BINARY_DIR}/${target}.cpp")
  add_custom_command(
    OUTPUT "${source}"
    COMMAND "${CMAKE_COMMAND}" "-DNAME=${name}" "-DISA=${isa_name}" "-DELF=${arg_ELF}"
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
    if(NOT TARGET assay_core_${core})
      message(FATAL_ERROR "${target}: there is no core \"${core}\"; assay_add_core makes one")
    endif()
    get_target_property(isa assay_core_${core} ASSAY_ISA)
    list(APPEND arg_ISAS ${isa})
    target_link_libraries(${target} PRIVATE assay_core_${core})
  endforeach()
  list(REMOVE_DUPLICATES arg_ISAS)
  set(names "")
  foreach(isa IN LISTS arg_ISAS)
    assay_require_isa(${target} ${isa})
    get_target_property(name assay_isa_${isa} ASSAY_NAME)
    if(name IN_LIST names)
      message(FATAL_ERROR "${target}: an extension replaces ${name}, so one program cannot have both")
    endif()
    list(APPEND names ${name})
    get_property(parts TARGET assay_isa_${isa} PROPERTY ASSAY_PARTS)
    target_link_libraries(${target} PRIVATE assay_isa_${isa} ${parts})
  endforeach()
  target_link_libraries(${target} PRIVATE assay_verif)
endfunction()
