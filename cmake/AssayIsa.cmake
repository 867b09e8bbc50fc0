# assay_add_isa(<name> DEFINITIONS <top.td>)
#
# Generates the model of an instruction set as the object library assay_isa_<name>. Its property
# ASSAY_OPCODE_PACKAGE names the SystemVerilog package of opcode patterns.
function(assay_add_isa name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "DEFINITIONS" "")
  if(NOT arg_DEFINITIONS OR arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "usage: assay_add_isa(<name> DEFINITIONS <top.td>)")
  endif()
  cmake_path(ABSOLUTE_PATH arg_DEFINITIONS NORMALIZE OUTPUT_VARIABLE top)
  cmake_path(GET top PARENT_PATH top_dir)
  get_target_property(schema_dir assay_model ASSAY_DEFINITIONS_DIR)
  set(out "${PROJECT_BINARY_DIR}/generated/${name}")
  set(sources "${out}/tables.cpp" "${out}/native.cpp" "${out}/probed.cpp" "${out}/symbolic.cpp")
  set(package "${out}/${name}_opcode_pkg.sv")
  file(MAKE_DIRECTORY "${out}")

  # llvm-tblgen's own list of includes does not survive a space in a path, so the build watches
  # every definition that it could include.
  file(GLOB_RECURSE definitions CONFIGURE_DEPENDS "${schema_dir}/*.td" "${top_dir}/*.td")
  add_custom_command(
    OUTPUT "${out}/records.json"
    BYPRODUCTS ${sources} "${package}"
    COMMAND "${ASSAY_TBLGEN}" --dump-json -I "${top_dir}" -I "${schema_dir}" "${top}"
            -o "${out}/records.json" -d "${out}/records.d"
    COMMAND assay-gen "${top}" --name "${name}" --json "${out}/records.json"
            --dependencies "${out}/records.d" --out "${out}" --project "${PROJECT_SOURCE_DIR}"
    DEPENDS assay-gen ${definitions}
    COMMENT "Generating the ${name} model"
    VERBATIM)
  add_custom_target(assay_generate_${name} DEPENDS "${out}/records.json")

  add_library(assay_isa_${name} OBJECT ${sources})
  add_dependencies(assay_isa_${name} assay_generate_${name})
  assay_fit_for_sharing(assay_isa_${name})
  target_link_libraries(assay_isa_${name} PUBLIC assay_model)
  set_target_properties(assay_isa_${name} PROPERTIES
    ASSAY_OPCODE_PACKAGE "${package}" EXPORT_COMPILE_COMMANDS OFF)
  # These run once or not at all, so compile time is all that counts.
  set_source_files_properties("${out}/tables.cpp" "${out}/symbolic.cpp"
    PROPERTIES COMPILE_OPTIONS -O0)
endfunction()

# Lets the code of these targets go into a shared library too, and still be inlined.
function(assay_fit_for_sharing)
  set_target_properties(${ARGN} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  set_property(TARGET ${ARGN} APPEND PROPERTY COMPILE_OPTIONS -fno-semantic-interposition)
endfunction()
