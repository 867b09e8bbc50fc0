find_package(Catch2 3 REQUIRED)
include(Catch)
list(TRANSFORM isas PREPEND assay_isa_ OUTPUT_VARIABLE ASSAY_ISA_TARGETS)

if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/model/CMakeLists.txt")
  add_subdirectory(model)
endif()
