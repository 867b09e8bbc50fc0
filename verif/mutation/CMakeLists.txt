add_library(assay_run_mutants OBJECT run_mutants.cpp)
target_compile_options(assay_run_mutants PRIVATE ${ASSAY_WARNINGS} -O0)
target_link_libraries(assay_run_mutants PUBLIC assay_verif)

add_custom_target(assay-mutate)
add_dependencies(assay-mutate assay_run_mutants)

# assay-mutate draws a sample, writes it to mutants.sv, and then builds assay-mutants-<core>.
set(cores ${isas} ${other_cores} ${optional_cores})
foreach(core IN LISTS cores)
  foreach(property ISA TOP SOURCES SUBSET DATASHEET)
    get_property(${property} TARGET assay_core_${core} PROPERTY ASSAY_${property})
  endforeach()
  set(folder "${PROJECT_BINARY_DIR}/mutation/${core}")
  string(JOIN "\n" description ${TOP} ${SOURCES})
  file(WRITE "${folder}/core.txt" "${description}\n")

  set(options "")
  if(SUBSET)
    list(APPEND options SUBSET ${SUBSET})
  endif()
  if(DATASHEET)
    list(APPEND options DATASHEET)
  endif()
  assay_add_core(mutants-${core} ISA ${ISA} TOP mutants OPTIMIZE -O1 ${options}
    SOURCES "${PROJECT_SOURCE_DIR}/rtl/common/assay_pkg.sv"
            "${PROJECT_SOURCE_DIR}/rtl/common/assay_port_checks.sv" "${folder}/mutants.sv"
    VERILATOR_ARGS -Wno-lint -Wno-UNOPTFLAT --output-split-cfuncs 1000)
  add_executable(assay-mutants-${core})
  target_link_libraries(assay-mutants-${core} PRIVATE assay_run_mutants)
  assay_link(assay-mutants-${core} CORES mutants-${core})
  set_target_properties(assay-mutants-${core} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${folder}")
  set_target_properties(assay-mutants-${core} assay_core_mutants-${core}
    PROPERTIES EXCLUDE_FROM_ALL ON)
  add_dependencies(assay-mutate assay_generate_${ISA})
endforeach()

cmake_path(GET ASSAY_VERILATOR PARENT_PATH tools)
list(JOIN isas " " isa_names)
list(JOIN cores " " core_names)
file(CONFIGURE OUTPUT assay-mutate @ONLY CONTENT [[
#!/bin/sh
export PATH="@tools@:$PATH" PYTHONPATH="@PROJECT_SOURCE_DIR@/verif:@PROJECT_SOURCE_DIR@/scripts"
export ASSAY_BUILD="@PROJECT_BINARY_DIR@" ASSAY_ISAS="@isa_names@" ASSAY_CORES="@core_names@"
exec python3 -B -P -m mutation "$@"
]])
file(COPY "${CMAKE_CURRENT_BINARY_DIR}/assay-mutate" DESTINATION "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}"
     FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ
                      WORLD_EXECUTE)
