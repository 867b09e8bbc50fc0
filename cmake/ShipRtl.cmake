# Installs the sources of an ISA's core with its opcode package, a file list and a FuseSoC core,
# and puts the same into ASSAY_RTL_DIR. All of it follows from the core's own file list.
function(assay_ship_rtl isa)
  get_target_property(sources assay_core_${isa} ASSAY_SOURCES)
  get_target_property(top assay_core_${isa} ASSAY_TOP)
  get_target_property(packages assay_isa_${isa} ASSAY_OPCODE_PACKAGE)
  set(paths "")
  foreach(source IN LISTS sources)
    cmake_path(RELATIVE_PATH source BASE_DIRECTORY "${PROJECT_SOURCE_DIR}/rtl" OUTPUT_VARIABLE path)
    if(source IN_LIST packages)
      cmake_path(GET source FILENAME name)
      set(path generated/${name})
    endif()
    cmake_path(GET path PARENT_PATH folder)
    file(MAKE_DIRECTORY "${ASSAY_RTL_DIR}/${folder}")
    file(CREATE_LINK "${source}" "${ASSAY_RTL_DIR}/${path}" SYMBOLIC)
    install(FILES "${source}" DESTINATION "share/assay/rtl/${folder}")
    list(APPEND paths "${path}")
  endforeach()

  list(JOIN paths "\n" lines)
  file(CONFIGURE OUTPUT "${ASSAY_RTL_DIR}/${isa}.f" CONTENT "${lines}\n")
  list(JOIN paths "\n      - " files)
  configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/fusesoc.core.in" "${ASSAY_RTL_DIR}/${isa}.core"
                 @ONLY)
  install(FILES "${ASSAY_RTL_DIR}/${isa}.f" "${ASSAY_RTL_DIR}/${isa}.core"
          DESTINATION share/assay/rtl)
endfunction()
