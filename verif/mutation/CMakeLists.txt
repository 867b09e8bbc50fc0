add_library(assay_run_mutants OBJECT run_mutants.cpp)
target_compile_options(assay_run_mutants PRIVATE ${ASSAY_WARNINGS} -O0)
target_link_libraries(assay_run_mutants PUBLIC assay_verif)

add_custom_target(assay-mutate)
add_dependencies(assay-mutate assay_run_mutants)

# assay-mutate draws a sample, writes it to mutants.sv, and then builds assay-mutants-<isa>.
foreach(isa IN LISTS isas)
  set(folder "${PROJECT_BINARY_DIR}/mutation/${isa}")
  assay_add_core(mutants-${isa} ISA ${isa} TOP mutants OPTIMIZE -O1 DATASHEET
    SOURCES "${PROJECT_SOURCE_DIR}/rtl/common/assay_pkg.sv"
            "${PROJECT_SOURCE_DIR}/rtl/common/assay_port_checks.sv" "${folder}/mutants.sv"
    VERILATOR_ARGS -Wno-lint -Wno-UNOPTFLAT --output-split-cfuncs 1000)
  add_executable(assay-mutants-${isa})
  target_link_libraries(assay-mutants-${isa} PRIVATE assay_run_mutants)
  assay_link(assay-mutants-${isa} CORES mutants-${isa})
  set_target_properties(assay-mutants-${isa} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${folder}")
  set_target_properties(assay-mutants-${isa} assay_core_mutants-${isa} PROPERTIES EXCLUDE_FROM_ALL ON)
  add_dependencies(assay-mutate assay_generate_${isa})
endforeach()

cmake_path(GET ASSAY_VERILATOR PARENT_PATH tools)
list(JOIN isas " " isa_names)
file(CONFIGURE OUTPUT assay-mutate @ONLY CONTENT [[
#!/bin/sh
export PATH="@tools@:$PATH" PYTHONPATH="@PROJECT_SOURCE_DIR@/verif:@PROJECT_SOURCE_DIR@/scripts"
export ASSAY_BUILD="@PROJECT_BINARY_DIR@" ASSAY_ISAS="@isa_names@"
exec python3 -B -P -m mutation "$@"
]])
file(COPY "${CMAKE_CURRENT_BINARY_DIR}/assay-mutate" DESTINATION "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}"
     FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ
                      WORLD_EXECUTE)
