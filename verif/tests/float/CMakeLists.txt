# The oracle and the operands, for the tests of the model's library and of the RTL's units.
# MPFR is not looked for here, since a build of the command alone does not install it.
add_library(assay_float_oracle STATIC oracle.cpp real.cpp)
target_link_libraries(assay_float_oracle PUBLIC assay_verif PRIVATE mpfr)
target_compile_options(assay_float_oracle PRIVATE ${ASSAY_WARNINGS} -O1)

assay_verilate(float_unit_bench TOP float_unit_bench SOURCES float_unit_bench.sv OPTIMIZE -O1
               FILE_LISTS "${PROJECT_SOURCE_DIR}/rtl/common/float/assay_float.f"
               VERILATOR_ARGS -Wall -Wno-UNUSEDPARAM)

add_executable(assay-float-tests library_test.cpp unit_test.cpp)
target_link_libraries(assay-float-tests PRIVATE assay_float_oracle float_unit_bench
                                                Catch2::Catch2WithMain)
target_compile_options(assay-float-tests PRIVATE ${ASSAY_WARNINGS} -O0)

if(mips32 IN_LIST isas)
  set(mips "${PROJECT_SOURCE_DIR}/rtl/mips/mips_float")
  assay_verilate(mips_float_bench ISA mips32 TOP mips_float_bench OPTIMIZE -O0
                 FILE_LISTS "${PROJECT_SOURCE_DIR}/rtl/common/float/assay_float.f"
                 SOURCES "${mips}_pkg.sv" "${mips}_decode.sv" "${mips}_lane.sv" "${mips}_execute.sv"
                         mips_float_bench.sv
                 VERILATOR_ARGS -Wall -Wno-UNUSEDPARAM)
  target_sources(assay-float-tests PRIVATE mips_float_test.cpp)
  target_link_libraries(assay-float-tests PRIVATE mips_float_bench)
endif()

catch_discover_tests(assay-float-tests TEST_PREFIX "float: ")

# `make float` builds this, and runs every test whose name starts with "float: ".
add_custom_target(assay-float DEPENDS assay-float-tests)

# Directed cases, with results that were worked out from the architecture.
foreach(isa IN LISTS isas)
  set(vectors "${CMAKE_CURRENT_SOURCE_DIR}/${isa}.jsonl")
  if(EXISTS "${vectors}")
    foreach(side model rtl)
      add_test(NAME "vectors: ${isa} floating point on ${side}"
               COMMAND assay check "${vectors}" --on ${side})
    endforeach()
  endif()
endforeach()
