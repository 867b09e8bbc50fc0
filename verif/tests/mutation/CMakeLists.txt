if(gcn IN_LIST isas)
  add_test(NAME "mutation: a sample" COMMAND pytest -q "${CMAKE_CURRENT_SOURCE_DIR}/test_sample.py")
  set(environment PYTHONDONTWRITEBYTECODE=1 "ASSAY_BUILD=${PROJECT_BINARY_DIR}"
                  "PYTHONPATH=${PROJECT_SOURCE_DIR}/verif:${PROJECT_SOURCE_DIR}/scripts")
  # It builds in the build folder, which another test may be reading.
  set_tests_properties("mutation: a sample" PROPERTIES ENVIRONMENT "${environment}" RUN_SERIAL ON)
endif()
