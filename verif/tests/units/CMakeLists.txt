if(NOT gcn IN_LIST isas AND NOT mips32 IN_LIST isas)
  return()
endif()

add_executable(assay-unit-tests)
target_compile_options(assay-unit-tests PRIVATE ${ASSAY_WARNINGS} -O0)
target_link_libraries(assay-unit-tests PRIVATE assay_sim Catch2::Catch2WithMain)

function(add_unit_test family isa)
  set(bench ${family}_execute_bench)
  assay_verilate(${bench} ISA ${isa} TOP ${bench} SOURCES ${bench}.sv OPTIMIZE -O0
                 FILE_LISTS "${PROJECT_SOURCE_DIR}/rtl/${family}/${family}_core.f"
                 VERILATOR_ARGS -Wall -Wno-UNUSEDPARAM)
  target_sources(assay-unit-tests PRIVATE ${family}_execute_test.cpp)
  target_link_libraries(assay-unit-tests PRIVATE ${bench})
endfunction()

if(gcn IN_LIST isas)
  add_unit_test(gcn gcn)
endif()
if(mips32 IN_LIST isas)
  add_unit_test(mips mips32)
  assay_verilate(mips_msa_bench ISA mips32 TOP mips_msa_bench SOURCES mips_msa_bench.sv OPTIMIZE -O0
                 FILE_LISTS "${PROJECT_SOURCE_DIR}/rtl/mips/mips32_core.f"
                 VERILATOR_ARGS -Wall -Wno-UNUSEDPARAM --no-trace-top)
  target_sources(assay-unit-tests PRIVATE mips_msa_test.cpp)
  target_link_libraries(assay-unit-tests PRIVATE mips_msa_bench)
endif()

catch_discover_tests(assay-unit-tests TEST_PREFIX "units: ")
