if(NOT hexagon IN_LIST isas)
  return()
endif()

# Worked out from the architecture, where QEMU is wrong or does nothing.
add_test(NAME "hexagon: directed vectors of the architecture"
         COMMAND assay check "${CMAKE_CURRENT_SOURCE_DIR}/architecture.jsonl")
add_test(NAME "hexagon: directed vectors of HVX"
         COMMAND assay check "${CMAKE_CURRENT_SOURCE_DIR}/hvx128.jsonl")
if(hexagon-hvx64 IN_LIST isas)
  add_test(NAME "hexagon-hvx64: directed vectors of the length"
           COMMAND assay check "${CMAKE_CURRENT_SOURCE_DIR}/hvx64.jsonl")
endif()

set(lengths ${isas})
list(FILTER lengths INCLUDE REGEX "^hexagon")
list(JOIN lengths "," lengths)

find_program(ASSAY_CLANG clang${ASSAY_LLVM_SUFFIX} REQUIRED)
set(environment "ASSAY=$<TARGET_FILE:assay>" "ASSAY_CLANG=${ASSAY_CLANG}"
                "ASSAY_LLVM_MC=llvm-mc${ASSAY_LLVM_SUFFIX}" PYTHONDONTWRITEBYTECODE=1
                "ASSAY_EXAMPLES=${PROJECT_BINARY_DIR}/examples" "ASSAY_ISAS=${lengths}"
                "ASSAY_RECORDS=${PROJECT_BINARY_DIR}/generated/hexagon/records.json")
foreach(topic builtins hvx packets programs)
  add_test(NAME "hexagon: ${topic}" COMMAND pytest -q "${CMAKE_CURRENT_SOURCE_DIR}/test_${topic}.py")
  set_tests_properties("hexagon: ${topic}" PROPERTIES ENVIRONMENT "${environment}")
endforeach()

add_test(NAME "hexagon: the pipeline at full speed"
         COMMAND assay run --isa hexagon "${CMAKE_CURRENT_SOURCE_DIR}/pipeline.s")
foreach(seed 1 2)
  add_test(NAME "hexagon: the pipeline with wait states ${seed}"
           COMMAND assay run --isa hexagon --waits ${seed} "${CMAKE_CURRENT_SOURCE_DIR}/pipeline.s")
endforeach()

add_test(NAME "hexagon: the vector decoder's legal words"
         COMMAND pytest -q "${CMAKE_CURRENT_SOURCE_DIR}/test_vector_decoder.py")
get_target_property(opcodes assay_isa_hexagon ASSAY_OPCODE_PACKAGE)
set_tests_properties("hexagon: the vector decoder's legal words"
                     PROPERTIES ENVIRONMENT "ASSAY_OPCODES=${opcodes};PYTHONDONTWRITEBYTECODE=1")
foreach(isa hexagon hexagon-hvx64)
  if(isa IN_LIST isas)
    set(run assay run --isa ${isa} "${CMAKE_CURRENT_SOURCE_DIR}/vector_pipeline.s")
    add_test(NAME "${isa}: the vector unit at full speed" COMMAND ${run})
    add_test(NAME "${isa}: the vector unit with wait states" COMMAND ${run} --waits 1)
  endif()
endforeach()
