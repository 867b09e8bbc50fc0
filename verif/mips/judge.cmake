if(NOT TARGET assay_isa_mips32)
  return()
endif()

set(here "${CMAKE_CURRENT_LIST_DIR}")
set(stub "${PROJECT_BINARY_DIR}/generated/mips32/judge_stub")
find_program(ASSAY_CLANG clang${ASSAY_LLVM_SUFFIX} REQUIRED)
# The image base is kStubBase of judge_stub.h.
add_custom_command(
  OUTPUT "${stub}.inc"
  BYPRODUCTS "${stub}.elf"
  COMMAND "${ASSAY_CLANG}" --target=mipsel-linux-gnu -march=mips32r2 -msoft-float -mno-abicalls
          -fno-pic -G0 -O2 -Wall -ffreestanding -nostdlib -static -fuse-ld=lld -s
          -Wl,--image-base=0x5a3c0000 "${here}/judge_stub.c" -o "${stub}.elf"
  COMMAND "${CMAKE_COMMAND}" "-DIN=${stub}.elf" "-DOUT=${stub}.inc"
          -P "${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake"
  DEPENDS "${here}/judge_stub.c" "${here}/judge_stub.h"
  COMMENT "Building the program that runs cases in QEMU"
  VERBATIM)
add_custom_target(assay_judge_stub_mips32 DEPENDS "${stub}.inc")

add_judge(mips32 "${here}/judge.cpp" "${here}/judge_qemu.cpp")
add_dependencies(assay_judge_mips32 assay_judge_stub_mips32)
target_include_directories(assay_judge_mips32 PRIVATE "${PROJECT_BINARY_DIR}/generated/mips32")
