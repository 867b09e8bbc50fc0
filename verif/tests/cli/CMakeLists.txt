add_executable(assay-cli-tests check_test.cpp program_test.cpp regress_test.cpp run_test.cpp)
target_compile_options(assay-cli-tests PRIVATE ${ASSAY_WARNINGS} -O0)
target_compile_definitions(assay-cli-tests PRIVATE
  ASSAY_BINARY_DIR="${PROJECT_BINARY_DIR}" ASSAY_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  ASSAY_GCC_MIPS32="${ASSAY_GCC_mips32}" ASSAY_GCC_MIPS64="${ASSAY_GCC_mips64}")
target_link_libraries(assay-cli-tests PRIVATE
  assay_model nlohmann_json::nlohmann_json Catch2::Catch2WithMain)
add_dependencies(assay-cli-tests assay assay-planted)
catch_discover_tests(assay-cli-tests TEST_PREFIX "cli: ")

if(gcn IN_LIST isas)
  add_test(NAME "cli: farms" COMMAND pytest -q "${CMAKE_CURRENT_SOURCE_DIR}/test_farm.py")
  set_tests_properties("cli: farms" PROPERTIES
    ENVIRONMENT "PYTHONDONTWRITEBYTECODE=1;ASSAY_BUILD=${PROJECT_BINARY_DIR}")
endif()

add_test(NAME "cli: the demo" COMMAND "${PROJECT_SOURCE_DIR}/scripts/demo.sh" "${PROJECT_BINARY_DIR}")
