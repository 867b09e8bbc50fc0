# The tools and libraries. With an environment's bin/ on PATH, its libraries are found too.

find_program(ASSAY_VERILATOR verilator REQUIRED)
cmake_path(GET ASSAY_VERILATOR PARENT_PATH verilator_bin)
cmake_path(GET verilator_bin PARENT_PATH verilator_prefix)
list(APPEND CMAKE_PREFIX_PATH "${verilator_prefix}")

find_package(verilator 5.052 REQUIRED)
find_package(CLI11 REQUIRED)
find_package(fmt 10 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
find_program(ASSAY_TBLGEN NAMES llvm-tblgen-19 llvm-tblgen-20 llvm-tblgen-21 llvm-tblgen REQUIRED)
# The other LLVM tools are those of the same release.
string(REGEX MATCH "-[0-9]+$" ASSAY_LLVM_SUFFIX "${ASSAY_TBLGEN}")

function(assay_find_library name header)
  find_path(ASSAY_${name}_INCLUDE_DIR ${header} REQUIRED)
  find_library(ASSAY_${name}_LIBRARY ${name} REQUIRED)
  add_library(assay_deps::${name} UNKNOWN IMPORTED GLOBAL)
  set_target_properties(assay_deps::${name} PROPERTIES
    IMPORTED_LOCATION "${ASSAY_${name}_LIBRARY}"
    INTERFACE_INCLUDE_DIRECTORIES "${ASSAY_${name}_INCLUDE_DIR}")
endfunction()

assay_find_library(elf gelf.h)
assay_find_library(lz4 lz4.h)
assay_find_library(z3 z3++.h)

# conda-forge's libraries need its newer libstdc++, which the linker must see before the compiler's.
cmake_path(GET ASSAY_z3_LIBRARY PARENT_PATH library_dir)
add_library(assay_runtime INTERFACE)
target_link_directories(assay_runtime INTERFACE "$<BUILD_INTERFACE:${library_dir}>")
target_link_libraries(assay_runtime INTERFACE fmt::fmt)
