# assay_add_proofs(<core> [CONFIG <name>] [ASSERTIONS_CONFIG <name>] [SOURCES <file>...]
#                  [BINDS <file>...] [UNITS <file>...])
#
# For a family's formal/proofs.cmake. cores.hpp says what each argument is.
function(assay_add_proofs core)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "CONFIG;ASSERTIONS_CONFIG" "SOURCES;BINDS;UNITS")
  if(NOT TARGET assay_core_${core})
    return()
  endif()
  get_target_property(isa assay_core_${core} ASSAY_ISA)
  get_target_property(top assay_core_${core} ASSAY_TOP)
  get_target_property(rtl assay_core_${core} ASSAY_SOURCES)
  if(arg_CONFIG)
    set(top ${arg_CONFIG}:config)
  endif()
  set(assertions_top ${top})
  if(arg_ASSERTIONS_CONFIG)
    set(assertions_top ${arg_ASSERTIONS_CONFIG}:config)
  endif()
  foreach(list SOURCES BINDS UNITS)
    list(TRANSFORM arg_${list} PREPEND "${CMAKE_CURRENT_LIST_DIR}/")
  endforeach()
  list(PREPEND arg_SOURCES ${rtl})
  list(PREPEND arg_BINDS "${CMAKE_CURRENT_SOURCE_DIR}/port_assumptions.sv")
  string(APPEND cores "{\"${core}\", \"${isa}\", \"${top}\", \"${assertions_top}\"")
  foreach(list SOURCES BINDS UNITS)
    list(TRANSFORM arg_${list} REPLACE "(.+)" "Path(R\"path(\\1)path\")")
    list(JOIN arg_${list} ",\n" paths)
    string(APPEND cores ",\n{${paths}}")
  endforeach()
  set(cores "${cores}},\n" PARENT_SCOPE)
endfunction()

set(cores "")
file(GLOB families CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/verif/*/formal/proofs.cmake")
foreach(family IN LISTS families)
  include("${family}")
endforeach()
cmake_path(GET ASSAY_VERILATOR PARENT_PATH tools)
file(CONFIGURE OUTPUT cores.cpp @ONLY CONTENT [[
#include "verif/formal/cores.hpp"
assay::formal::Build assay::formal::this_build() {
  return {R"path(@PROJECT_SOURCE_DIR@)path", R"path(@PROJECT_BINARY_DIR@)path",
          R"path(@tools@)path", {@cores@}};
}
]])

add_library(assay_formal STATIC
  assertions.cpp claim.cpp gates.cpp host.cpp instructions.cpp logic.cpp meaning.cpp
  netlist.cpp preparation.cpp report.cpp simulation.cpp solver.cpp unknowns.cpp words.cpp)
target_compile_options(assay_formal PRIVATE ${ASSAY_WARNINGS} -O1)
target_link_libraries(assay_formal PUBLIC assay_verif)

add_executable(assay-prove main.cpp "${CMAKE_CURRENT_BINARY_DIR}/cores.cpp")
target_compile_options(assay-prove PRIVATE ${ASSAY_WARNINGS} -O0)
target_link_libraries(assay-prove PRIVATE assay_formal assay_cli CLI11::CLI11 Threads::Threads)
assay_link(assay-prove ISAS ${isas})
