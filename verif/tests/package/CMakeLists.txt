# These tests use an installed copy, as an outside project would.
set(examples_script "${PROJECT_SOURCE_DIR}/scripts/examples.sh" "${PROJECT_BINARY_DIR}")
add_test(NAME "package: install" COMMAND ${examples_script} install)
set_tests_properties("package: install" PROPERTIES FIXTURES_SETUP installed)

function(add_package_test title)
  add_test(NAME "package: ${title}" COMMAND ${ARGN})
  set(environment JOBS=1 PYTHONDONTWRITEBYTECODE=1 "ASSAY_BUILD=${PROJECT_BINARY_DIR}"
      "CXX=${CMAKE_CXX_COMPILER}" "LLVM_MC=llvm-mc${ASSAY_LLVM_SUFFIX}")
  set_tests_properties("package: ${title}" PROPERTIES
    FIXTURES_REQUIRED installed ENVIRONMENT "${environment}" COST 60)
endfunction()

set(here "${CMAKE_CURRENT_SOURCE_DIR}")
add_package_test("a moved copy" pytest -q "${here}/test_installed.py")

# These may use any ISA.
if(isas STREQUAL known_isas)
  add_package_test("own cores" pytest -q "${here}/test_own_core.py")
  add_package_test("own instructions" pytest -q "${here}/test_own_instruction.py")
  foreach(example c cpp systemc cocotb dpi own-core own-instruction)
    add_package_test("example ${example}" ${examples_script} ${example})
  endforeach()
endif()
