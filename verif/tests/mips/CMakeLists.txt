set(widths ${isas})
list(FILTER widths INCLUDE REGEX "^mips")
if(NOT widths)
  return()
endif()

foreach(isa IN LISTS widths)
  add_test(NAME "${isa}: directed vectors of the register file"
           COMMAND assay check "${CMAKE_CURRENT_SOURCE_DIR}/${isa}-registers.jsonl")
endforeach()

find_program(ASSAY_OBJDUMP llvm-objdump${ASSAY_LLVM_SUFFIX} REQUIRED)
list(JOIN widths "," names)
set(title "mips: every builtin of clang compiles to our instructions")
add_test(NAME "${title}" COMMAND pytest -q "${CMAKE_CURRENT_SOURCE_DIR}/test_builtins.py")
set(environment "ASSAY=$<TARGET_FILE:assay>" "ASSAY_CLANG=${ASSAY_CLANG}"
                "ASSAY_OBJDUMP=${ASSAY_OBJDUMP}" "ASSAY_ISAS=${names}" PYTHONDONTWRITEBYTECODE=1)
set_tests_properties("${title}" PROPERTIES ENVIRONMENT "${environment}")
