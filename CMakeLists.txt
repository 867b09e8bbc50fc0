cmake_minimum_required(VERSION 3.27)
project(assay VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "Instruction-set RTL, checked in lockstep against a generated golden model")

set(ASSAY_ISAS all CACHE STRING "The instruction sets to build: all, or a list such as gcn;mips32")
option(ASSAY_RTL_COVERAGE "Verilate the cores with line and toggle coverage" OFF)
option(ASSAY_UNITY "Compile several C++ files at a time, which speeds a clean build" ON)
option(ASSAY_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2")
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
set(ASSAY_WARNINGS -Wall -Wextra -Wno-missing-field-initializers)

# An installed program or library finds those that ship with it, wherever the prefix is moved.
set(CMAKE_INSTALL_RPATH "$ORIGIN/../lib/assay")
set(CMAKE_INSTALL_LIBDIR lib)

include(cmake/Dependencies.cmake)
include(cmake/AssayIsa.cmake)
include(cmake/AssayVerilate.cmake)
include(cmake/AssayCore.cmake)

set(known_isas gcn mips32 mips64 hexagon hexagon-hvx64 ia64)
string(TOLOWER "${ASSAY_ISAS}" isas)
string(REPLACE "all" "${known_isas}" isas "${isas}")
foreach(isa IN LISTS isas)
  if(NOT isa IN_LIST known_isas)
    list(JOIN known_isas ", " known)
    message(FATAL_ERROR "unknown ISA \"${isa}\"; the ISAs are ${known}")
  endif()
endforeach()

add_subdirectory(golden_model)
add_subdirectory(sim)

if(gcn IN_LIST isas)
  assay_add_isa(gcn DEFINITIONS golden_model/isa/gcn/gcn.td)
  assay_add_core(gcn ISA gcn TOP gcn_core FILE_LISTS rtl/gcn/gcn_core.f DATASHEET)
  assay_add_family(gcn SOURCES verif/gcn/family.cpp verif/gcn/datasheet.cpp)
endif()
if(mips32 IN_LIST isas)
  assay_add_isa(mips32 DEFINITIONS golden_model/isa/mips/mips32.td)
  assay_add_core(mips32 ISA mips32 TOP mips32_core FILE_LISTS rtl/mips/mips32_core.f DATASHEET)
  assay_add_family(mips32 SOURCES verif/mips/family.cpp verif/mips/datasheet.cpp)

  # mips_core with its default parameters.
  assay_add_subset(mips32-small ISA mips32 EXCEPT unit:fpu* unit:msa* unit:cop2*
                   ABSENT_REGISTERS fcsr msacsr fr w* cop2r*)
  assay_add_core(mips32-small ISA mips32 SUBSET mips32-small TOP mips_core
                 FILE_LISTS rtl/mips/mips_core.f DATASHEET)
  set(other_cores mips32-small)
endif()
if(mips64 IN_LIST isas)
  assay_add_isa(mips64 DEFINITIONS golden_model/isa/mips/mips64.td)
  # The RTL takes the encodings that both widths have from the opcode package of mips32.
  if(NOT TARGET assay_isa_mips32)
    assay_add_isa(mips32 DEFINITIONS golden_model/isa/mips/mips32.td)
    set_target_properties(assay_isa_mips32 PROPERTIES EXCLUDE_FROM_ALL ON)
  endif()
  get_target_property(package assay_isa_mips32 ASSAY_OPCODE_PACKAGE)
  set_property(TARGET assay_isa_mips64 APPEND PROPERTY ASSAY_OPCODE_PACKAGE "${package}")
  add_dependencies(assay_generate_mips64 assay_generate_mips32)
  assay_add_core(mips64 ISA mips64 TOP mips64_core FILE_LISTS rtl/mips/mips64_core.f)
  assay_add_family(mips64 SOURCES verif/mips/family.cpp)
endif()
if(hexagon IN_LIST isas OR hexagon-hvx64 IN_LIST isas)
  assay_add_isa(hexagon DEFINITIONS golden_model/isa/hexagon/hexagon.td)
  assay_add_family(hexagon SOURCES verif/hexagon/datasheet.cpp verif/hexagon/family.cpp
                   verif/hexagon/family_composer.cpp verif/hexagon/family_idioms.cpp
                   verif/hexagon/family_shapes.cpp verif/hexagon/hvx_stimulus.cpp)
endif()
if(hexagon IN_LIST isas)
  assay_add_core(hexagon ISA hexagon TOP hexagon_hvx128_core
                 FILE_LISTS rtl/hexagon/hexagon_hvx128_core.f DATASHEET)

  # hexagon_core with its default parameters. Only a command of its own, built on request, has it.
  assay_add_subset(hexagon-scalar ISA hexagon EXCEPT unit:hvx* ABSENT_REGISTERS v* q*)
  assay_add_core(hexagon-scalar ISA hexagon SUBSET hexagon-scalar TOP hexagon_core
                 FILE_LISTS rtl/hexagon/hexagon_core.f DATASHEET)
  set(optional_cores hexagon-scalar)
endif()
if(hexagon-hvx64 IN_LIST isas)
  # It has the scalar bodies, the encodings and the family of hexagon.
  assay_add_isa(hexagon-hvx64 DEFINITIONS golden_model/isa/hexagon/hexagon-hvx64.td BORROWS hexagon)
  get_target_property(package assay_isa_hexagon ASSAY_OPCODE_PACKAGE)
  set_target_properties(assay_isa_hexagon-hvx64 PROPERTIES
    ASSAY_OPCODE_PACKAGE "${package}" ASSAY_PARTS assay_family_hexagon)
  add_dependencies(assay_generate_hexagon-hvx64 assay_generate_hexagon)
  assay_add_core(hexagon-hvx64 ISA hexagon-hvx64 TOP hexagon_hvx64_core
                 FILE_LISTS rtl/hexagon/hexagon_hvx64_core.f DATASHEET)
endif()
if(ia64 IN_LIST isas)
  assay_add_isa(ia64 DEFINITIONS golden_model/isa/ia64/ia64.td)
  assay_add_core(ia64 ISA ia64 TOP ia64_core FILE_LISTS rtl/ia64/ia64_core.f DATASHEET)
  assay_add_family(ia64 SOURCES verif/ia64/family.cpp verif/ia64/family_bundler.cpp
                   verif/ia64/family_composer.cpp verif/ia64/family_groups.cpp
                   verif/ia64/datasheet.cpp)
endif()

add_subdirectory(verif)
add_subdirectory(examples/programs)
assay_add_command(assay CORES ${isas} ${other_cores})
configure_file(scripts/slurm.sh bin/assay-slurm COPYONLY)
foreach(core IN LISTS optional_cores)
  assay_add_command(assay-${core} CORES ${core})
  set_target_properties(assay-${core} assay_core_${core} PROPERTIES EXCLUDE_FROM_ALL ON)
endforeach()

add_subdirectory(verif/bench)
add_subdirectory(verif/formal)
add_subdirectory(verif/fuzz)
add_subdirectory(verif/mutation)

include(cmake/Install.cmake)

if(ASSAY_TESTS)
  enable_testing()
  add_subdirectory(verif/tests)
endif()

include(cmake/Unity.cmake)
