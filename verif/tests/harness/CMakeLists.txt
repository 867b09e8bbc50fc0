add_executable(assay-harness-tests
  checker_test.cpp datasheet_test.cpp lockstep_test.cpp shrink_test.cpp stimulus_test.cpp)
target_compile_options(assay-harness-tests PRIVATE ${ASSAY_WARNINGS} -O0)
target_link_libraries(assay-harness-tests PRIVATE Catch2::Catch2WithMain)
assay_link(assay-harness-tests CORES gcn mips32 ISAS mips64 toy)
catch_discover_tests(assay-harness-tests TEST_PREFIX "harness: ")
