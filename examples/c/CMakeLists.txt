cmake_minimum_required(VERSION 3.27)
project(assay_c_example LANGUAGES C)

find_package(assay REQUIRED)

add_executable(trace trace.c)
set_target_properties(trace PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
target_compile_options(trace PRIVATE -Wall -Wextra -Wpedantic -Werror)
target_link_libraries(trace PRIVATE assay::api)

enable_testing()
function(add_trace_test name program expected)
  add_test(NAME ${name} COMMAND trace "${ASSAY_DATA_DIR}/programs/${program}")
  set_tests_properties(${name} PROPERTIES PASS_REGULAR_EXPRESSION "${expected}")
endfunction()

if(gcn IN_LIST ASSAY_ISAS)
  add_trace_test(gcn gcn/gcd.elf "s_endpgm.*[0-9]+ commits agree")
endif()
if(mips32 IN_LIST ASSAY_ISAS)
  add_trace_test(mips32 mips32/hello.elf "syscall 0\nHello from MIPS\n.*[0-9]+ commits agree")
endif()
add_trace_test(missing-file missing.elf "trace: .*missing.elf: .*No such file")
