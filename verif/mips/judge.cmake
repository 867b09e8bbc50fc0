set(widths ${isas})
list(FILTER widths INCLUDE REGEX "^mips")
if(NOT widths)
  return()
endif()

set(here "${CMAKE_CURRENT_LIST_DIR}")
set(stubs "${PROJECT_BINARY_DIR}/generated/mips-judge")
file(MAKE_DIRECTORY "${stubs}")
find_program(ASSAY_CLANG clang${ASSAY_LLVM_SUFFIX} REQUIRED)

function(add_judge_stub bits triple)
  set(stub "${stubs}/judge_stub_${bits}")
  # The image base is kStubBase of judge_stub.h.
  add_custom_command(
    OUTPUT "${stub}.inc"
    BYPRODUCTS "${stub}.elf"
    COMMAND "${ASSAY_CLANG}" --target=${triple} -march=mips${bits}r2 -msoft-float -mno-abicalls
            -fno-pic -G0 -O2 -Wall -ffreestanding -nostdlib -static -fuse-ld=lld -s
            -Wl,--image-base=0x5a3c0000 "${here}/judge_stub.c" -o "${stub}.elf"
    COMMAND "${CMAKE_COMMAND}" "-DIN=${stub}.elf" "-DOUT=${stub}.inc"
            -P "${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake"
    DEPENDS "${here}/judge_stub.c" "${here}/judge_stub.h"
    COMMENT "Building the program that runs ${bits}-bit cases in QEMU"
    VERBATIM)
endfunction()
add_judge_stub(32 mipsel-linux-gnu)
add_judge_stub(64 mips64el-linux-gnuabi64)
add_custom_target(assay_judge_stubs_mips
  DEPENDS "${stubs}/judge_stub_32.inc" "${stubs}/judge_stub_64.inc")

# One judge serves both widths.
list(POP_FRONT widths first)
add_judge(${first} "${here}/judge.cpp" "${here}/judge_results.cpp" "${here}/judge_qemu.cpp")
add_dependencies(assay_judge_${first} assay_judge_stubs_mips)
target_include_directories(assay_judge_${first} PRIVATE "${stubs}")
foreach(other IN LISTS widths)
  set_property(TARGET assay_isa_${other} APPEND PROPERTY ASSAY_PARTS assay_judge_${first})
endforeach()
