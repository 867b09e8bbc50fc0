# These tests use an installed copy, as an outside project would.
set(examples_script "${PROJECT_SOURCE_DIR}/scripts/examples.sh" "${PROJECT_BINARY_DIR}")
add_test(NAME "package: install" COMMAND ${examples_script} install)
set_tests_properties("package: install" PROPERTIES FIXTURES_SETUP installed)

# An example may use any ISA.
if(isas STREQUAL known_isas)
  file(GLOB lists CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/examples"
       "${PROJECT_SOURCE_DIR}/examples/*/CMakeLists.txt")
  list(TRANSFORM lists REPLACE "/.*" "" OUTPUT_VARIABLE examples)
  list(REMOVE_ITEM examples programs)
  foreach(example IN LISTS examples)
    add_test(NAME "package: example ${example}" COMMAND ${examples_script} ${example})
    set_tests_properties("package: example ${example}" PROPERTIES
      FIXTURES_REQUIRED installed ENVIRONMENT JOBS=1 COST 60)
  endforeach()
endif()
