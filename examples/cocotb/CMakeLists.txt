cmake_minimum_required(VERSION 3.27)
project(assay_cocotb_example LANGUAGES CXX)

find_package(assay REQUIRED)
find_package(verilator REQUIRED)
find_package(Python 3.11 REQUIRED)
option(WIDE_CORE "Also run on mips64_core and ia64_core, which are slow to compile" OFF)

# pip writes in the folder that it builds, so it gets a copy.
file(GLOB_RECURSE package "${ASSAY_DATA_DIR}/python/*")
add_custom_command(
  OUTPUT site/assay/py.typed
  COMMAND "${CMAKE_COMMAND}" -E rm -rf package site
  COMMAND "${CMAKE_COMMAND}" -E copy_directory "${ASSAY_DATA_DIR}/python" package
  COMMAND Python::Interpreter -m pip install --quiet --no-index --no-build-isolation --no-deps
          --root-user-action ignore --target site ./package
  DEPENDS ${package}
  VERBATIM)
add_custom_target(site ALL DEPENDS site/assay/py.typed)

# To save time, the simulators are not optimised, and share one build of Verilator's runtime.
set(runtime "${VERILATOR_ROOT}/include")
add_library(runtime STATIC "${runtime}/verilated.cpp" "${runtime}/verilated_dpi.cpp"
            "${runtime}/verilated_threads.cpp" "${runtime}/verilated_vpi.cpp")
set_target_properties(runtime PROPERTIES UNITY_BUILD ON)
target_include_directories(runtime PRIVATE "${runtime}" "${runtime}/vltstd")
set(quick_build "CXX=${CMAKE_CXX_COMPILER} LINK=${CMAKE_CXX_COMPILER} AR=${CMAKE_AR}"
                "OPT_FAST=-O0 VM_PARALLEL_BUILDS=0 VK_GLOBAL_OBJS= LOADLIBES=$<TARGET_FILE:runtime>")
list(JOIN quick_build " " quick_build)

enable_testing()
function(add_pytest name)
  add_test(NAME ${name} COMMAND Python::Interpreter -m pytest -q -p no:cacheprovider
           --basetemp=${name} "${PROJECT_SOURCE_DIR}/tests/test_rtl.py::${ARGN}")
  set_property(TEST ${name} PROPERTY ENVIRONMENT
    "PYTHONPATH=${PROJECT_BINARY_DIR}/site" PYTHONDONTWRITEBYTECODE=1 "MAKEFLAGS=${quick_build}"
    "ASSAY_LIBRARY=$<TARGET_FILE:assay::api>" "ASSAY_DATA_DIR=${ASSAY_DATA_DIR}")
endfunction()

if(mips32 IN_LIST ASSAY_ISAS)
  add_pytest(mips32-core test_core[mips32])
  add_pytest(mips32-unit test_unit)
endif()
if(mips64 IN_LIST ASSAY_ISAS AND WIDE_CORE)
  add_pytest(mips64-core test_core[mips64])
endif()
if(ia64 IN_LIST ASSAY_ISAS AND WIDE_CORE)
  add_pytest(ia64-core test_core[ia64])
endif()
if(gcn IN_LIST ASSAY_ISAS)
  add_pytest(gcn-core test_core[gcn])
  add_pytest(planted test_a_planted_bug_is_reported)
endif()
