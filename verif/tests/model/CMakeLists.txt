assay_add_isa(toy DEFINITIONS toy.td)

add_executable(assay-model-tests
  builds_test.cpp generator_test.cpp library_test.cpp memory_and_text_test.cpp toy_test.cpp)
target_link_libraries(assay-model-tests PRIVATE
  ${ASSAY_ISA_TARGETS} assay_isa_toy Catch2::Catch2WithMain)
# Optimising these costs more time than it saves.
target_compile_options(assay-model-tests PRIVATE ${ASSAY_WARNINGS} -O0)

set(tools
  ASSAY_CXX="${CMAKE_CXX_COMPILER}" ASSAY_GEN="$<TARGET_FILE:assay-gen>"
  ASSAY_SOURCE_DIR="${PROJECT_SOURCE_DIR}" ASSAY_TBLGEN="${ASSAY_TBLGEN}")
set_property(SOURCE generator_test.cpp PROPERTY COMPILE_DEFINITIONS ${tools})

catch_discover_tests(assay-model-tests TEST_PREFIX "model: ")
