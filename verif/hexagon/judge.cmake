set(lengths ${isas})
list(FILTER lengths INCLUDE REGEX "^hexagon")
if(NOT lengths)
  return()
endif()

set(here "${CMAKE_CURRENT_LIST_DIR}")
set(stubs "${PROJECT_BINARY_DIR}/generated/hexagon-judge")
file(MAKE_DIRECTORY "${stubs}")
find_program(ASSAY_CLANG clang${ASSAY_LLVM_SUFFIX} REQUIRED)

# The image base is kStubBase of judge_stub.h.
add_custom_command(
  OUTPUT "${stubs}/judge_stub.inc"
  BYPRODUCTS "${stubs}/judge_stub.elf"
  COMMAND "${ASSAY_CLANG}" --target=hexagon-unknown-linux-musl -mv67 -mhvx -mhvx-length=128b -G0
          -fno-pic -O1 -Wall -ffreestanding -nostdlib -static -fuse-ld=lld -s
          -Wl,--image-base=0x5a3c0000 "${here}/judge_stub.c" "${here}/judge_stub.s"
          -o "${stubs}/judge_stub.elf"
  COMMAND "${CMAKE_COMMAND}" "-DIN=${stubs}/judge_stub.elf" "-DOUT=${stubs}/judge_stub.inc"
          -P "${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake"
  DEPENDS "${here}/judge_stub.c" "${here}/judge_stub.s" "${here}/judge_stub.h"
  COMMENT "Building the program that runs Hexagon cases in QEMU"
  VERBATIM)
add_custom_target(assay_judge_stub_hexagon DEPENDS "${stubs}/judge_stub.inc")

# One judge serves both lengths of vector.
list(POP_FRONT lengths first)
add_judge(${first} "${here}/judge.cpp" "${here}/judge_encodings.cpp" "${here}/judge_qemu.cpp")
add_dependencies(assay_judge_${first} assay_judge_stub_hexagon)
target_include_directories(assay_judge_${first} PRIVATE "${stubs}")
foreach(other IN LISTS lengths)
  set_property(TARGET assay_isa_${other} APPEND PROPERTY ASSAY_PARTS assay_judge_${first})
endforeach()
