# Each example is built into <build>/examples/<isa>/, and runs in the regression.
find_program(ASSAY_CLANG clang${ASSAY_LLVM_SUFFIX} REQUIRED)

# add_example(<isa> <name> <source> <compiler> <option>...)
function(add_example isa name source compiler)
  set(elf "${PROJECT_BINARY_DIR}/examples/${isa}/${name}.elf")
  file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/examples/${isa}")
  add_custom_command(
    OUTPUT "${elf}"
    COMMAND "${compiler}" "${CMAKE_CURRENT_SOURCE_DIR}/${source}" ${ARGN} -o "${elf}"
    DEPENDS "${source}" library.h mips32/runtime.h hexagon/runtime.h
    VERBATIM)
  assay_add_program(${name} ISA ${isa} ELF "${elf}")
endfunction()

function(add_glibc_example isa compiler)
  find_program(ASSAY_GCC_${isa} NAMES ${compiler} ${compiler}-12)
  if(ASSAY_GCC_${isa})
    add_example(${isa} statistics mips32/statistics.c "${ASSAY_GCC_${isa}}" -O2 -static -s -lm)
  else()
    message(WARNING "There is no ${compiler}, so ${isa} goes without its glibc example")
  endif()
endfunction()

set(bare "${ASSAY_CLANG}" -mno-abicalls -fno-pic -nostdlib -static -fuse-ld=lld)
set(vector -mmsa -mfp64 -mnan=2008 -ffreestanding -G0 -O2)

if(mips32 IN_LIST isas)
  set(small ${bare} --target=mipsel-linux-gnu -march=mips32r2 -mdspr2 -msoft-float)
  foreach(name calculator fir_q15 records word_count)
    foreach(level O0 O2)
      add_example(mips32 ${name}-${level} mips32/${name}.c ${small} -ffreestanding -${level})
    endforeach()
  endforeach()
  add_example(mips32 hello mips32/hello.s ${small})

  foreach(name msa_loops msa_image)
    add_example(mips32 ${name} mips32/${name}.c ${bare} --target=mipsel-linux-gnu -march=mips32r5 ${vector})
  endforeach()
  add_glibc_example(mips32 mipsel-linux-gnu-gcc)
endif()

if(TARGET assay_isa_mips64)
  set(wide ${bare} --target=mips64el-linux-gnuabi64)
  add_example(mips64 primes mips64/primes.c ${wide} -march=mips64r2 -msoft-float -ffreestanding -G0 -O2)
  foreach(name msa_loops msa_image)
    add_example(mips64 ${name} mips32/${name}.c ${wide} -march=mips64r5 ${vector})
  endforeach()
  add_glibc_example(mips64 mips64el-linux-gnuabi64-gcc)
endif()

set(dsp "${ASSAY_CLANG}" --target=hexagon-unknown-linux-musl -mv67 -ffreestanding -nostdlib -static
        -fuse-ld=lld)
set(hvx_isas hexagon hexagon-hvx64)
set(hvx_lengths 128b 64b)

if(TARGET assay_isa_hexagon)
  foreach(name huffman fft)
    foreach(level O0 Os O2)
      add_example(hexagon ${name}-${level} hexagon/${name}.c ${dsp} -${level})
    endforeach()
  endforeach()
endif()

foreach(isa length IN ZIP_LISTS hvx_isas hvx_lengths)
  if(TARGET assay_isa_${isa})
    foreach(name hvx_loops hvx_filter)
      add_example(${isa} ${name} hexagon/${name}.c ${dsp} -O2 -mhvx -mhvx-length=${length} -fvectorize)
    endforeach()
  endif()
endforeach()

if(TARGET assay_isa_ia64)
  find_program(ASSAY_IA64_AS ia64-linux-gnu-as REQUIRED)
  find_program(ASSAY_IA64_LD ia64-linux-gnu-ld REQUIRED)
  foreach(name dot_product division recursion)
    set(stem "${PROJECT_BINARY_DIR}/examples/ia64/${name}")
    file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/examples/ia64")
    add_custom_command(
      OUTPUT "${stem}.elf"
      BYPRODUCTS "${stem}.o"
      COMMAND "${ASSAY_IA64_AS}" -xexplicit -I "${CMAKE_CURRENT_SOURCE_DIR}/ia64"
              "${CMAKE_CURRENT_SOURCE_DIR}/ia64/${name}.s" -o "${stem}.o"
      COMMAND "${ASSAY_IA64_LD}" -static "${stem}.o" -o "${stem}.elf"
      DEPENDS ia64/${name}.s ia64/runtime.inc
      VERBATIM)
    assay_add_program(${name} ISA ia64 ELF "${stem}.elf")
  endforeach()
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
