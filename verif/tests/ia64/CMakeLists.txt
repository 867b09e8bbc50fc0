if(NOT ia64 IN_LIST isas)
  return()
endif()

add_test(NAME "ia64: vectors recorded from Ski"
         COMMAND assay check "${CMAKE_CURRENT_SOURCE_DIR}/ski.jsonl")

foreach(topic rules division register_stack tools examples)
  add_test(NAME "ia64: ${topic}" COMMAND pytest -q "${CMAKE_CURRENT_SOURCE_DIR}/test_${topic}.py")
  set_tests_properties("ia64: ${topic}" PROPERTIES
    ENVIRONMENT "ASSAY=$<TARGET_FILE:assay>;PYTHONDONTWRITEBYTECODE=1")
endforeach()
