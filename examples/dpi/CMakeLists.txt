cmake_minimum_required(VERSION 3.27)
project(assay_dpi_example LANGUAGES CXX)

find_package(assay REQUIRED)
find_package(verilator REQUIRED)
option(WIDE_CORE "Also run on mips64_core and ia64_core, which are slow to compile" OFF)

# The benches share one build of Verilator's runtime.
set(runtime "${VERILATOR_ROOT}/include")
add_library(runtime STATIC "${runtime}/verilated.cpp" "${runtime}/verilated_dpi.cpp"
            "${runtime}/verilated_threads.cpp" "${runtime}/verilated_timing.cpp")
set_target_properties(runtime PROPERTIES CXX_STANDARD 20 CXX_SCAN_FOR_MODULES OFF UNITY_BUILD ON)
target_include_directories(runtime PRIVATE "${runtime}" "${runtime}/vltstd")
target_compile_definitions(runtime PRIVATE VL_TIME_CONTEXT)
set(quick_build "CXX=${CMAKE_CXX_COMPILER} LINK=${CMAKE_CXX_COMPILER} AR=${CMAKE_AR} -s"
                "OPT_FAST=-O0 VM_PARALLEL_BUILDS=0 VK_GLOBAL_OBJS=")
list(JOIN quick_build " " quick_build)

function(add_simulation name top)
  file(GLOB_RECURSE sources "${ASSAY_RTL_DIR}/*.sv" "${ASSAY_DATA_DIR}/dpi/*.sv")
  add_custom_command(
    OUTPUT ${name}/bench
    COMMAND "${ASSAY_VERILATOR}" --binary --quiet --timescale 1ns/1ns --top-module ${top}
            --Mdir ${name} -o bench -MAKEFLAGS "${quick_build}" ${ARGN}
            -F "${ASSAY_DATA_DIR}/dpi/assay_dpi.f" "${PROJECT_SOURCE_DIR}/${top}.sv"
            $<TARGET_FILE:runtime>
            -LDFLAGS "$<TARGET_FILE:assay::api> -Wl,-rpath,$<TARGET_FILE_DIR:assay::api>"
    DEPENDS ${top}.sv overflow.patch ${sources} runtime
    VERBATIM)
  add_custom_target(${name}-bench ALL DEPENDS ${name}/bench)
endfunction()

# `isa` may name a subset.
function(add_bench name isa core address_bits file_list)
  add_simulation(${name} bench -DCORE=${core} "-DISA=\"${isa}\"" -GAddrWidth=${address_bits}
                 -F "${file_list}" ${ARGN})
endfunction()

enable_testing()
function(add_run name bench expected)
  add_test(NAME ${name} COMMAND "${PROJECT_BINARY_DIR}/${bench}/bench" ${ARGN})
  set_tests_properties(${name} PROPERTIES PASS_REGULAR_EXPRESSION "${expected}")
  if(expected MATCHES "passed")
    set_tests_properties(${name} PROPERTIES FAIL_REGULAR_EXPRESSION "%(Error|Fatal)")
  endif()
endfunction()

set(programs "+assay_program=${ASSAY_DATA_DIR}/programs")
if(mips32 IN_LIST ASSAY_ISAS)
  add_bench(mips32 mips32-small mips_core 32 "${ASSAY_RTL_DIR}/mips32.f")
  add_run(mips32-program mips32 "0 0 0\npassed" "${programs}/mips32/word_count-O2.elf")
  add_run(mips32-random mips32 "passed")
endif()

if(mips64 IN_LIST ASSAY_ISAS AND WIDE_CORE)
  add_bench(mips64 mips64 mips64_core 64 "${ASSAY_RTL_DIR}/mips64.f" -GDataBytes=8)
  add_run(mips64-program mips64 "energy.*passed" "${programs}/mips64/msa_image.elf")
  add_run(mips64-random mips64 "passed")
elseif(mips64 IN_LIST ASSAY_ISAS)
  add_simulation(wide wide_port)
  add_run(wide-port wide "passed")
  add_run(wide-port-report wide "%Error.*assay: mismatch at .*w1" +wrong)
endif()

if(ia64 IN_LIST ASSAY_ISAS AND WIDE_CORE)
  add_bench(ia64 ia64 ia64_core 64 "${ASSAY_RTL_DIR}/ia64.f" -GFetchBytes=16 -GDataBytes=8 -DSPILLS)
  add_run(ia64-program ia64 "passed" "${programs}/ia64/recursion.elf")
  add_run(ia64-random ia64 "passed")
endif()

if(gcn IN_LIST ASSAY_ISAS)
  add_bench(gcn gcn gcn_core 40 "${ASSAY_RTL_DIR}/gcn.f")
  add_run(gcn-program gcn "passed" "${programs}/gcn/fizz_buzz.elf")
  add_run(gcn-random gcn "passed")
  add_run(missing-file gcn "assay: .*missing.elf: .*No such file" "${programs}/missing.elf")
  add_run(cut-short gcn "%Error.*assay: the core stopped before the end" +cycles=1000)

  file(COPY "${ASSAY_RTL_DIR}/" DESTINATION planted-rtl)
  execute_process(COMMAND patch -s -p1 -i "${PROJECT_SOURCE_DIR}/overflow.patch"
                  WORKING_DIRECTORY "${PROJECT_BINARY_DIR}/planted-rtl" COMMAND_ERROR_IS_FATAL ANY)
  add_bench(planted gcn gcn_core 40 "${PROJECT_BINARY_DIR}/planted-rtl/gcn.f")
  add_run(planted-report planted "%Error.*assay: mismatch at .*scc: rtl 0x0.*, model 0x1")
  add_test(NAME planted-fails COMMAND "${PROJECT_BINARY_DIR}/planted/bench")
  set_tests_properties(planted-fails PROPERTIES WILL_FAIL ON)
endif()
