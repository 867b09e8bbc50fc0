find_package(Catch2 3 REQUIRED)
include(Catch)
list(TRANSFORM isas PREPEND assay_isa_ OUTPUT_VARIABLE ASSAY_ISA_TARGETS)

foreach(part model units planted harness cli crosscheck report api package board formal mutation)
  if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/${part}/CMakeLists.txt")
    add_subdirectory(${part})
  endif()
endforeach()
