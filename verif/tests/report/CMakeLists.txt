function(add_report_test title file)
  list(JOIN isas "," names)
  add_test(NAME "report: ${title}" COMMAND pytest -q "${CMAKE_CURRENT_SOURCE_DIR}/${file}")
  set(environment
    "ASSAY=$<TARGET_FILE:assay>" "ASSAY_PLANTED=$<TARGET_FILE:assay-planted>" "ASSAY_ISAS=${names}"
    PYTHONDONTWRITEBYTECODE=1)
  set_tests_properties("report: ${title}" PROPERTIES ENVIRONMENT "${environment}" SKIP_RETURN_CODE 77)
endfunction()

add_report_test("the files agree with the results" test_files.py)
add_report_test("in a browser" test_browser.py)
add_report_test("RTL coverage figures and exclusions" test_rtl_coverage.py)
