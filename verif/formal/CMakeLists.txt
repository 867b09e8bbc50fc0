# assay_add_proofs(<core> [MAIN] [FRAMING <name>] [CONFIG <name>] [ASSERTIONS_CONFIG <name>]
#                  [SOURCES <file>...] [BINDS <file>...] [UNITS <file>...])
#
# For a family's formal/proofs.cmake. cores.hpp says what each argument is. A core with the name of
# its ISA is always MAIN. <name>.cpp defines the function <name>, which gives the Framing.
function(assay_add_proofs core)
  cmake_parse_arguments(PARSE_ARGV 1 arg MAIN "FRAMING;CONFIG;ASSERTIONS_CONFIG"
    "SOURCES;BINDS;UNITS")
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
  set(is_main false)
  if(arg_MAIN OR core STREQUAL isa)
    set(is_main true)
  endif()
  set(framing plain_framing)
  if(arg_FRAMING)
    set(framing ${arg_FRAMING})
    set(framings ${framings} "${CMAKE_CURRENT_LIST_DIR}/${framing}.cpp" PARENT_SCOPE)
  endif()
  set(declarations "${declarations}const Framing& ${framing}();\n" PARENT_SCOPE)
  foreach(list SOURCES BINDS UNITS)
    set(paths "")
    foreach(path IN LISTS arg_${list})
      cmake_path(ABSOLUTE_PATH path BASE_DIRECTORY "${CMAKE_CURRENT_LIST_DIR}" NORMALIZE)
      list(APPEND paths "${path}")
    endforeach()
    set(arg_${list} "${paths}")
  endforeach()
  list(PREPEND arg_SOURCES ${rtl})
  list(PREPEND arg_BINDS "${CMAKE_CURRENT_SOURCE_DIR}/port_assumptions.sv")
  string(APPEND cores "{\"${core}\", \"${isa}\", ${is_main}, ${framing}, "
                      "\"${top}\", \"${assertions_top}\"")
  foreach(list SOURCES BINDS UNITS)
    list(TRANSFORM arg_${list} REPLACE "(.+)" "Path(R\"path(\\1)path\")")
    list(JOIN arg_${list} ",\n" paths)
    string(APPEND cores ",\n{${paths}}")
  endforeach()
  set(cores "${cores}},\n" PARENT_SCOPE)
endfunction()

set(cores "")
set(declarations "")
set(framings "")
file(GLOB families CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/verif/*/formal/proofs.cmake")
foreach(family IN LISTS families)
  include("${family}")
endforeach()
cmake_path(GET ASSAY_VERILATOR PARENT_PATH tools)
file(CONFIGURE OUTPUT cores.cpp @ONLY CONTENT [[
#include "verif/formal/cores.hpp"
namespace assay::formal {
@declarations@}
assay::formal::Build assay::formal::this_build() {
  return {R"path(@PROJECT_SOURCE_DIR@)path", R"path(@PROJECT_BINARY_DIR@)path",
          R"path(@tools@)path", {@cores@}};
}
]])

add_library(assay_formal STATIC
  assertions.cpp claim.cpp framing.cpp gates.cpp host.cpp instructions.cpp logic.cpp meaning.cpp
  netlist.cpp preparation.cpp report.cpp simulation.cpp solver.cpp unknowns.cpp words.cpp
  ${framings})
target_compile_options(assay_formal PRIVATE ${ASSAY_WARNINGS} -O1)
target_link_libraries(assay_formal PUBLIC assay_verif)

add_executable(assay-prove main.cpp "${CMAKE_CURRENT_BINARY_DIR}/cores.cpp")
target_compile_options(assay-prove PRIVATE ${ASSAY_WARNINGS} -O0)
target_link_libraries(assay-prove PRIVATE assay_formal assay_cli CLI11::CLI11 Threads::Threads)
assay_link(assay-prove ISAS ${isas})
