# assay_add_isa(<name> DEFINITIONS <top.td> [EXTENDS <isa> | BORROWS <isa>])
#
# Generates the model of an instruction set as the object library assay_isa_<name>. Its property
# ASSAY_OPCODE_PACKAGE names the SystemVerilog package of opcode patterns, after that of its base.
# docs/own-instruction.md describes extensions, and docs/definitions.md borrowing.
function(assay_add_isa name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "DEFINITIONS;EXTENDS;BORROWS" "")
  if(NOT arg_DEFINITIONS OR arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "usage: assay_add_isa(<name> DEFINITIONS <top.td> [EXTENDS <isa>])")
  endif()
  if(TARGET assay_isa_${name} OR NOT name MATCHES "^[a-z][a-z0-9_-]*$")
    message(FATAL_ERROR "assay_add_isa(${name}) needs a new name of a-z, 0-9, _ and -")
  endif()
  if(NOT ASSAY_TBLGEN)
    message(FATAL_ERROR "assay_add_isa(${name}) needs llvm-tblgen, which is not on PATH")
  endif()
  cmake_path(ABSOLUTE_PATH arg_DEFINITIONS NORMALIZE OUTPUT_VARIABLE top)
  cmake_path(GET top PARENT_PATH top_dir)
  get_target_property(schema_dir assay_model ASSAY_DEFINITIONS_DIR)
  set(out "${PROJECT_BINARY_DIR}/generated/${name}")
  set(sources "${out}/tables.cpp" "${out}/native.cpp" "${out}/probed.cpp" "${out}/symbolic.cpp")
  set(package "${out}/${name}_opcode_pkg.sv")
  set(widths "${out}/${name}-widths.cmake")
  file(MAKE_DIRECTORY "${out}")

  set(base "")
  set(base_name "")
  set(macros "")
  set(extension "")
  if(arg_EXTENDS)
    assay_require_isa("assay_add_isa(${name})" ${arg_EXTENDS})
    get_target_property(base assay_isa_${arg_EXTENDS} NAME)
    get_target_property(base_name ${base} ASSAY_NAME)
    set(macros "${out}/${name}.inc")
    set(extension --extends ${base_name} --schema "${schema_dir}")
    get_property(arg_BORROWS TARGET ${base} PROPERTY ASSAY_BORROWS)
  endif()
  if(arg_BORROWS)
    assay_require_isa("assay_add_isa(${name})" ${arg_BORROWS})
    list(APPEND extension --borrows ${arg_BORROWS})
  endif()

  # llvm-tblgen's own list of includes does not survive a space in a path, so the build watches
  # every definition that it could include.
  file(GLOB_RECURSE definitions CONFIGURE_DEPENDS "${schema_dir}/*.td" "${top_dir}/*.td")
  add_custom_command(
    OUTPUT "${out}/records.json"
    BYPRODUCTS ${sources} "${package}" "${widths}" ${macros}
    COMMAND "${ASSAY_TBLGEN}" --dump-json -I "${top_dir}" -I "${schema_dir}" "${top}"
            -o "${out}/records.json" -d "${out}/records.d"
    COMMAND assay-gen "${top}" --name "${name}" --json "${out}/records.json"
            --dependencies "${out}/records.d" --out "${out}" --project "${PROJECT_SOURCE_DIR}"
            ${extension}
    DEPENDS assay-gen ${definitions}
    COMMENT "Generating the ${name} model"
    VERBATIM)
  add_custom_target(assay_generate_${name} DEPENDS "${out}/records.json")

  add_library(assay_isa_${name} OBJECT ${sources})
  add_dependencies(assay_isa_${name} assay_generate_${name})
  assay_fit_for_sharing(assay_isa_${name})
  target_link_libraries(assay_isa_${name} PUBLIC assay_model)
  target_include_directories(assay_isa_${name} PRIVATE "${top_dir}" "${schema_dir}")
  set_target_properties(assay_isa_${name} PROPERTIES
    ASSAY_NAME ${name} ASSAY_OPCODE_PACKAGE "${package}" ASSAY_WIDTHS "${widths}"
    ASSAY_BORROWS "${arg_BORROWS}" EXPORT_COMPILE_COMMANDS OFF)
  # Their bodies, but not their tables, which would register them too.
  foreach(other IN LISTS base_name arg_BORROWS)
    target_sources(assay_isa_${name} INTERFACE
      "$<FILTER:$<TARGET_OBJECTS:assay_isa_${other}>,EXCLUDE,/tables[.]cpp[.]o$>")
  endforeach()
  if(base)
    get_property(base_package TARGET ${base} PROPERTY ASSAY_OPCODE_PACKAGE)
    get_property(parts TARGET ${base} PROPERTY ASSAY_PARTS)
    set_target_properties(assay_isa_${name} PROPERTIES
      ASSAY_NAME ${base_name} ASSAY_OPCODE_PACKAGE "${base_package};${package}" ASSAY_PARTS "${parts}")
    if(TARGET assay_generate_${arg_EXTENDS})
      add_dependencies(assay_generate_${name} assay_generate_${arg_EXTENDS})
    endif()
    set(ASSAY_${name}_MACROS "${macros}" PARENT_SCOPE)
  endif()
  # These run once or not at all, so compile time is all that counts.
  set_source_files_properties("${out}/tables.cpp" "${out}/symbolic.cpp"
    PROPERTIES COMPILE_OPTIONS -O0)
  # clang counts every character of the tables' texts against its limit.
  set_property(SOURCE "${out}/tables.cpp" APPEND PROPERTY COMPILE_OPTIONS
    $<$<CXX_COMPILER_ID:Clang>:-fconstexpr-steps=100000000>)
endfunction()

function(assay_require_isa caller isa)
  if(NOT TARGET assay_isa_${isa})
    message(FATAL_ERROR "${caller}: there is no ISA \"${isa}\". `assay list` shows assay's own, and "
                        "assay_add_isa makes another.")
  endif()
endfunction()

# Lets the code of these targets go into a shared library too, and still be inlined.
function(assay_fit_for_sharing)
  set_target_properties(${ARGN} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  set_property(TARGET ${ARGN} APPEND PROPERTY COMPILE_OPTIONS -fno-semantic-interposition)
endfunction()
