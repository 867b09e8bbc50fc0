add_executable(assay-crosscheck-tests crosscheck_test.cpp)
assay_link(assay-crosscheck-tests ISAS ${isas})
target_link_libraries(assay-crosscheck-tests PRIVATE Catch2::Catch2WithMain)
target_compile_options(assay-crosscheck-tests PRIVATE ${ASSAY_WARNINGS} -O0)
list(TRANSFORM isas PREPEND ASSAY_HAS_ OUTPUT_VARIABLE present)
target_compile_definitions(assay-crosscheck-tests PRIVATE ${present})
catch_discover_tests(assay-crosscheck-tests TEST_PREFIX "crosscheck: ")

add_test(NAME "crosscheck: the command" COMMAND assay crosscheck --seed 1 --count 4000)
