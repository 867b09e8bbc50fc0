cmake_minimum_required(VERSION 3.27)
project(assay VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "Instruction-set RTL, checked in lockstep against a generated golden model")

set(ASSAY_ISAS all CACHE STRING "The instruction sets to build: all, or a list such as gcn;mips32")
option(ASSAY_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2")
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
set(ASSAY_WARNINGS -Wall -Wextra -Wno-missing-field-initializers)

include(cmake/Dependencies.cmake)
include(cmake/AssayIsa.cmake)

add_subdirectory(golden_model)
assay_add_isa(gcn DEFINITIONS golden_model/isa/gcn/gcn.td)
assay_add_isa(mips32 DEFINITIONS golden_model/isa/mips/mips32.td)
