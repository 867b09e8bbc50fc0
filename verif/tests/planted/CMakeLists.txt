find_program(ASSAY_PATCH patch REQUIRED)

# planted_rtl(<name> FILE_LIST <.f> PATCHES <file>... SOURCES <variable>)
#
# Copies the sources of a file list and patches the copies. The real RTL has no hook for a bug.
function(planted_rtl name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "FILE_LIST;SOURCES" "PATCHES")
  set(copy "${CMAKE_CURRENT_BINARY_DIR}/planted/${name}")
  assay_read_file_list("${arg_FILE_LIST}" originals)
  set(copies "")
  foreach(original IN LISTS originals)
    cmake_path(RELATIVE_PATH original BASE_DIRECTORY "${PROJECT_SOURCE_DIR}" OUTPUT_VARIABLE path)
    list(APPEND copies "${copy}/${path}")
  endforeach()
  set(commands "")
  set(patches "")
  foreach(patch IN LISTS arg_PATCHES)
    cmake_path(ABSOLUTE_PATH patch)
    list(APPEND patches "${patch}")
    list(APPEND commands COMMAND "${ASSAY_PATCH}" --silent --force -p1 -d "${copy}" -i "${patch}")
  endforeach()
  add_custom_command(
    OUTPUT ${copies}
    COMMAND "${CMAKE_COMMAND}" -E rm -rf "${copy}"
    COMMAND "${CMAKE_COMMAND}" -E copy_directory "${PROJECT_SOURCE_DIR}/rtl" "${copy}/rtl"
    ${commands}
    DEPENDS ${originals} ${patches}
    COMMENT "Planting ${name}"
    VERBATIM)
  set(${arg_SOURCES} "${copies}" PARENT_SCOPE)
endfunction()

# planted_core(<name> ISA <isa> TOP <module> FILE_LIST <.f> PATCHES <file>... [OPTIMIZE <flag>]
#              [<other argument of assay_add_core>...])
function(planted_core name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "ISA;TOP;FILE_LIST;OPTIMIZE" "PATCHES")
  if(NOT arg_OPTIMIZE)
    set(arg_OPTIMIZE -Og)
  endif()
  planted_rtl(${name} FILE_LIST "${arg_FILE_LIST}" PATCHES ${arg_PATCHES} SOURCES sources)
  assay_add_core(${name} ISA ${arg_ISA} TOP ${arg_TOP} SOURCES ${sources} OPTIMIZE ${arg_OPTIMIZE}
                 ${arg_UNPARSED_ARGUMENTS})
endfunction()

set(cores "")
if(mips32 IN_LIST isas)
  foreach(bug saturation late-load hidden-write)
    planted_core(mips32-${bug} ISA mips32 SUBSET mips32-small TOP mips_core
                 FILE_LIST "${PROJECT_SOURCE_DIR}/rtl/mips/mips_core.f" PATCHES ${bug}.patch)
    list(APPEND cores mips32-${bug})
  endforeach()
  assay_add_command(assay-demo CORES mips32-saturation)
endif()
if(gcn IN_LIST isas)
  planted_core(gcn-four-bugs ISA gcn TOP gcn_core FILE_LIST "${PROJECT_SOURCE_DIR}/rtl/gcn/gcn_core.f"
               PATCHES gcn-overflow.patch gcn-hang.patch gcn-unsteady-beat.patch gcn-silent-mode.patch)
  list(APPEND cores gcn-four-bugs)
endif()
assay_add_command(assay-planted CORES ${cores})
