# Builds assay as a part of this project, from the repository in ASSAY_URL. See docs/packaging.md.
cmake_minimum_required(VERSION 3.27)
project(assay_fetch_content_example LANGUAGES C CXX)

if(NOT ASSAY_URL)
  message(FATAL_ERROR "give -DASSAY_URL=<assay's git repository>")
endif()
set(ASSAY_ISAS gcn CACHE STRING "The instruction sets that this project needs")

include(FetchContent)
FetchContent_Declare(assay GIT_REPOSITORY "${ASSAY_URL}" GIT_TAG main)
FetchContent_MakeAvailable(assay)

# The targets and functions are those of find_package(assay).
add_executable(trace ../../c/trace.c)
target_link_libraries(trace PRIVATE assay::api)
assay_add_core(mine ISA gcn TOP gcn_core FILE_LISTS "${ASSAY_RTL_DIR}/gcn.f" COMMAND assay-mine
               OPTIMIZE -O0)

enable_testing()
add_test(NAME trace COMMAND trace "${ASSAY_DATA_DIR}/programs/gcn/gcd.elf")
add_test(NAME regress COMMAND assay-mine regress --instructions 5000 --test random/*)
