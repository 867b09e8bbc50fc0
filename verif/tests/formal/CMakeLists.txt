set(environment PYTHONDONTWRITEBYTECODE=1 "ASSAY=$<TARGET_FILE:assay>"
                "ASSAY_PROVE=$<TARGET_FILE:assay-prove>")
if(gcn IN_LIST isas)
  planted_core(gcn-one-value ISA gcn TOP gcn_core FILE_LIST "${PROJECT_SOURCE_DIR}/rtl/gcn/gcn_core.f"
               PATCHES one-value.patch)
  assay_add_command(assay-one-value CORES gcn-one-value)
  list(APPEND environment "ASSAY_ONE_VALUE=$<TARGET_FILE:assay-one-value>")
endif()

foreach(isa IN LISTS isas)
  if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/test_${isa}.py")
    add_test(NAME "proofs: ${isa}" COMMAND pytest -q "${CMAKE_CURRENT_SOURCE_DIR}/test_${isa}.py")
    set_tests_properties("proofs: ${isa}" PROPERTIES ENVIRONMENT "${environment}")
  endif()
endforeach()
