find_package(Catch2 3 REQUIRED)
include(Catch)
list(TRANSFORM isas PREPEND assay_isa_ OUTPUT_VARIABLE ASSAY_ISA_TARGETS)

foreach(part mips hexagon ia64 model float units planted crosscheck report)
  add_subdirectory(${part})
endforeach()

if(hexagon IN_LIST isas AND ia64 IN_LIST isas)
  add_subdirectory(grouped)
endif()

# These set the families against each other.
if(isas STREQUAL known_isas)
  add_subdirectory(harness)
  add_subdirectory(cli)
  file(GLOB folders CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/verif/fuzz/inputs/*")
  foreach(folder IN LISTS folders)
    cmake_path(GET folder FILENAME target)
    file(GLOB inputs CONFIGURE_DEPENDS "${folder}/*")
    add_test(NAME "fuzz: ${target}" COMMAND assay-fuzz ${inputs})
    set_tests_properties("fuzz: ${target}" PROPERTIES ENVIRONMENT ASSAY_FUZZ=${target})
  endforeach()
else()
  message(STATUS "The harness and command-line tests need every ISA, so they are left out")
endif()

foreach(script setup synth)
  add_test(NAME "scripts: ${script}"
           COMMAND pytest -q "${PROJECT_SOURCE_DIR}/scripts/tests/test_${script}.py")
  set_tests_properties("scripts: ${script}" PROPERTIES ENVIRONMENT PYTHONDONTWRITEBYTECODE=1)
endforeach()

# Its figures mean nothing at this size. This only keeps it working.
list(GET isas 0 first_isa)
add_test(NAME "scripts: bench" COMMAND "${PROJECT_SOURCE_DIR}/scripts/bench.py"
         --build "${PROJECT_BINARY_DIR}" --isa ${first_isa} --repeats 1 --scale 0.01)

add_subdirectory(api)
add_subdirectory(package)
add_subdirectory(board)
add_subdirectory(formal)
add_subdirectory(mutation)
