# Stimulus, coverage and shrinking where instructions come in packets or bundles. No RTL runs here.
add_executable(assay-grouped-tests grouped_test.cpp)
target_compile_options(assay-grouped-tests PRIVATE ${ASSAY_WARNINGS} -O0)
target_link_libraries(assay-grouped-tests PRIVATE Catch2::Catch2WithMain)
assay_link(assay-grouped-tests ISAS hexagon ia64)
catch_discover_tests(assay-grouped-tests TEST_PREFIX "grouped: ")
