cmake_minimum_required(VERSION 3.27)
project(assay_systemc_example LANGUAGES CXX)

find_package(assay REQUIRED)
find_package(verilator REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(SYSTEMC REQUIRED IMPORTED_TARGET systemc)
option(WIDE_CORE "Also run on mips64_core and ia64_core, which are slow to compile" OFF)

# The standard must be the one that SystemC was built with.
add_executable(platform platform.cpp)
set_target_properties(platform PROPERTIES CXX_STANDARD 17)
target_link_libraries(platform PRIVATE assay::systemc PkgConfig::SYSTEMC)
set_target_properties(platform PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)

function(add_module class top rtl isa)
  file(STRINGS "${rtl}/${isa}.f" sources)
  list(TRANSFORM sources PREPEND "${rtl}/")
  verilate(platform SYSTEMC TRACE_VCD PREFIX ${class} TOP_MODULE ${top} SOURCES ${sources}
           VERILATOR_ARGS --quiet --trace-depth 1)
  # A module compiles quickest as one translation unit.
  get_target_property(files platform SOURCES)
  list(FILTER files INCLUDE REGEX "/${class}\\.dir/")
  set_source_files_properties(${files} PROPERTIES UNITY_GROUP ${class})
endfunction()

enable_testing()
function(add_run name expected)
  add_test(NAME ${name} COMMAND platform ${ARGN})
  set_tests_properties(${name} PROPERTIES PASS_REGULAR_EXPRESSION "${expected}")
endfunction()

# Runs a program and random tests on the core and on the model, and looks for a signal in the waves.
function(add_core isa top program output)
  add_module(V${isa} ${top} "${ASSAY_RTL_DIR}" ${isa})
  set(sides rtl model)
  set(signals retire_pc_o commits)
  foreach(side signal IN ZIP_LISTS sides signals)
    set(name ${isa}-${side})
    add_run(${name}-program "${output}passed: " ${side} "${ASSAY_DATA_DIR}/programs/${isa}/${program}"
            ${name}.vcd)
    add_run(${name}-random "passed: " ${side} ${isa})
    add_test(NAME ${name}-waves COMMAND grep -q ${signal} ${name}.vcd)
    set_tests_properties(${name}-program PROPERTIES FIXTURES_SETUP ${name})
    set_tests_properties(${name}-waves PROPERTIES FIXTURES_REQUIRED ${name})
  endforeach()
endfunction()

if(mips32 IN_LIST ASSAY_ISAS)
  add_core(mips32 mips_core word_count-O2.elf "0 0 0\n.*")
endif()

if(mips64 IN_LIST ASSAY_ISAS AND WIDE_CORE)
  add_core(mips64 mips64_core msa_image.elf "energy.*")
elseif(mips64 IN_LIST ASSAY_ISAS)
  add_run(mips64-model-random "passed: " model mips64)
endif()

if(ia64 IN_LIST ASSAY_ISAS AND WIDE_CORE)
  add_core(ia64 ia64_core recursion.elf "")
elseif(ia64 IN_LIST ASSAY_ISAS)
  add_run(ia64-model-random "passed: " model ia64)
endif()

if(gcn IN_LIST ASSAY_ISAS)
  add_core(gcn gcn_core fizz_buzz.elf "")

  file(COPY "${ASSAY_RTL_DIR}/" DESTINATION planted)
  execute_process(COMMAND patch -s -p1 -i "${PROJECT_SOURCE_DIR}/overflow.patch"
                  WORKING_DIRECTORY "${PROJECT_BINARY_DIR}/planted" COMMAND_ERROR_IS_FATAL ANY)
  add_module(Vplanted gcn_core "${PROJECT_BINARY_DIR}/planted" gcn)
  add_test(NAME planted-fails COMMAND platform planted gcn)
  set_tests_properties(planted-fails PROPERTIES WILL_FAIL ON)
  add_run(planted-report "Error: assay/lockstep: .*mismatch at .*scc: rtl 0x0.*, model 0x1"
          planted gcn)
endif()
