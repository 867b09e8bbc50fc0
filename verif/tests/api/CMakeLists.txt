# It links libassay alone, as a user's program would.
add_executable(assay-api-tests api_test.cpp)
target_compile_options(assay-api-tests PRIVATE ${ASSAY_WARNINGS} -O0)
target_compile_definitions(assay-api-tests PRIVATE ASSAY_BINARY_DIR="${PROJECT_BINARY_DIR}")
target_link_libraries(assay-api-tests PRIVATE assay::api assay_runtime Catch2::Catch2WithMain)
add_dependencies(assay-api-tests assay)  # For its programs.
catch_discover_tests(assay-api-tests TEST_PREFIX "api: ")

add_test(NAME "api: Python" COMMAND pytest -q "${CMAKE_CURRENT_SOURCE_DIR}/test_python.py")
set_property(TEST "api: Python" PROPERTY ENVIRONMENT
  "PYTHONPATH=${PROJECT_SOURCE_DIR}/verif/cocotb/src" PYTHONDONTWRITEBYTECODE=1
  "ASSAY=$<TARGET_FILE:assay>" "ASSAY_LIBRARY=$<TARGET_FILE:assay_api>" "CXX=${CMAKE_CXX_COMPILER}")

if(mips32 IN_LIST isas)
  target_compile_definitions(assay-api-tests PRIVATE ASSAY_HAS_MIPS32)
endif()

if(isas STREQUAL known_isas)
  add_executable(assay-subset-tests subset_test.cpp)
  target_compile_options(assay-subset-tests PRIVATE ${ASSAY_WARNINGS} -O0)
  target_link_libraries(assay-subset-tests PRIVATE Catch2::Catch2WithMain)
  assay_link(assay-subset-tests CORES mips32-small ISAS gcn)
  catch_discover_tests(assay-subset-tests TEST_PREFIX "api: ")
endif()
