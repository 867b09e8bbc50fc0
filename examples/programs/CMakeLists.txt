# Each example is built into <build>/examples/<isa>/, and runs in the regression.
find_program(ASSAY_CLANG clang${ASSAY_LLVM_SUFFIX} REQUIRED)

function(add_example isa name source)
  set(elf "${PROJECT_BINARY_DIR}/examples/${isa}/${name}.elf")
  file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/examples/${isa}")
  add_custom_command(
    OUTPUT "${elf}"
    COMMAND "${ASSAY_CLANG}" ${ARGN} "${CMAKE_CURRENT_SOURCE_DIR}/${isa}/${source}" -o "${elf}"
    DEPENDS "${isa}/${source}" mips32/runtime.h
    VERBATIM)
  assay_add_program(${name} ISA ${isa} ELF "${elf}")
endfunction()

if(TARGET assay_isa_mips32)
  set(flags --target=mipsel-linux-gnu -march=mips32r2 -mdspr2 -msoft-float -mno-abicalls -fno-pic
            -nostdlib -static -fuse-ld=lld)
  foreach(name calculator fir_q15 records word_count)
    foreach(level O0 O2)
      add_example(mips32 ${name}-${level} ${name}.c ${flags} -ffreestanding -${level})
    endforeach()
  endforeach()
  add_example(mips32 hello hello.s ${flags})
endif()

# clang links GCN code only as a shared object.
if(TARGET assay_isa_gcn)
  foreach(name fizz_buzz gcd)
    set(stem "${PROJECT_BINARY_DIR}/examples/gcn/${name}")
    file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/examples/gcn")
    add_custom_command(
      OUTPUT "${stem}.elf"
      BYPRODUCTS "${stem}.o"
      COMMAND llvm-mc${ASSAY_LLVM_SUFFIX} -triple=amdgcn -mcpu=bonaire -filetype=obj
              "${CMAKE_CURRENT_SOURCE_DIR}/gcn/${name}.s" -o "${stem}.o"
      COMMAND ld.lld${ASSAY_LLVM_SUFFIX} -static -Ttext=0x10000 --entry=0x10000 "${stem}.o" -o "${stem}.elf"
      DEPENDS gcn/${name}.s
      VERBATIM)
    assay_add_program(${name} ISA gcn ELF "${stem}.elf")
  endforeach()
endif()
