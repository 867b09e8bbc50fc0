# What `cmake --install` and CPack ship. docs/packaging.md shows the layout.
include(CMakePackageConfigHelpers)
include("${CMAKE_CURRENT_LIST_DIR}/ShipRtl.cmake")

set(package_dir lib/cmake/assay)

# Exports assay_<name> as assay::<name>, with all that it links. The libraries of other projects
# drop out of its interface: outside, assay::runtime brings the copies that ship.
set(libraries "")
function(assay_export target)
  string(REGEX REPLACE "^assay_" "" name ${target})
  if(name IN_LIST libraries)
    return()
  endif()
  list(APPEND libraries ${name})
  add_library(assay::${name} ALIAS ${target})
  install(TARGETS ${target} EXPORT assay-targets
          ARCHIVE DESTINATION lib/assay OBJECTS DESTINATION lib/assay)

  get_property(links TARGET ${target} PROPERTY INTERFACE_LINK_LIBRARIES)
  get_property(parts TARGET ${target} PROPERTY ASSAY_PARTS)
  get_property(lender TARGET ${target} PROPERTY ASSAY_BORROWS)
  if(lender)
    list(APPEND parts assay_isa_${lender})
  endif()
  set(interface "")
  foreach(link IN LISTS links)
    if(link MATCHES "^(\\$<LINK_ONLY:)?(assay_[A-Za-z0-9_]+)>?$")
      list(APPEND parts ${CMAKE_MATCH_2})
    elseif(NOT link MATCHES "Threads::|INSTALL_INTERFACE|^::@")
      set(link "$<BUILD_INTERFACE:${link}>")
    endif()
    list(APPEND interface "${link}")
  endforeach()
  set_target_properties(${target} PROPERTIES INTERFACE_LINK_LIBRARIES "${interface}"
    EXPORT_NAME ${name} EXPORT_PROPERTIES "ASSAY_BORROWS;ASSAY_ISA;ASSAY_LEFT_OUT;ASSAY_NAME;ASSAY_PARTS")
  foreach(part IN LISTS parts)
    assay_export(${part})
  endforeach()
  return(PROPAGATE libraries)
endfunction()

assay_export(assay_main)
foreach(isa IN LISTS isas)
  assay_export(assay_isa_${isa})
  assay_export(assay_core_${isa})
endforeach()
add_executable(assay::assay ALIAS assay)
install(TARGETS assay assay-gen EXPORT assay-targets RUNTIME_DEPENDENCY_SET assay-needs)
install(PROGRAMS scripts/slurm.sh TYPE BIN RENAME assay-slurm)

# Every shared library but glibc's goes along, so that a copy needs no conda environment.
install(CODE "if(POLICY CMP0207)\n  cmake_policy(SET CMP0207 NEW)\nendif()")
install(RUNTIME_DEPENDENCY_SET assay-needs
        PRE_EXCLUDE_REGEXES "^lib(c|dl|m|pthread|rt)\\.so" "^ld-linux"
        LIBRARY DESTINATION lib/assay)
install(FILES LICENSE DESTINATION share/doc/assay)
install(DIRECTORY docs/ cmake/licenses DESTINATION share/doc/assay)

install(DIRECTORY golden_model sim verif DESTINATION include/assay
        FILES_MATCHING PATTERN "*.hpp" PATTERN "*.inc"
        REGEX "/(golden_model/(gen|isa)|sim/(dpi|systemc)|verif/(api|cli|cocotb|tests))$" EXCLUDE)
install(DIRECTORY golden_model/isa DESTINATION share/assay)

# The build folder has the same share/assay, made of links, for a project that adds this one.
set(ASSAY_DATA_DIR "${PROJECT_BINARY_DIR}/share/assay" CACHE INTERNAL "")
set(ASSAY_RTL_DIR "${ASSAY_DATA_DIR}/rtl" CACHE INTERNAL "")
file(MAKE_DIRECTORY "${ASSAY_DATA_DIR}/programs")
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/golden_model/isa" "${ASSAY_DATA_DIR}/isa" SYMBOLIC)
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/sim/dpi" "${ASSAY_DATA_DIR}/dpi" SYMBOLIC)
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/verif/cocotb" "${ASSAY_DATA_DIR}/python" SYMBOLIC)
foreach(isa IN LISTS isas)
  assay_ship_rtl(${isa})
  get_target_property(widths assay_isa_${isa} ASSAY_WIDTHS)
  install(FILES "${widths}" DESTINATION ${package_dir})
  set(programs "${PROJECT_BINARY_DIR}/examples/${isa}")
  file(CREATE_LINK "${programs}" "${ASSAY_DATA_DIR}/programs/${isa}" SYMBOLIC)
  install(DIRECTORY "${programs}" DESTINATION share/assay/programs FILES_MATCHING PATTERN "*.elf")
endforeach()

configure_package_config_file(cmake/assay-config.cmake.in package/assay-config.cmake
                              INSTALL_DESTINATION ${package_dir} NO_SET_AND_CHECK_MACRO)
write_basic_package_version_file(package/assay-config-version.cmake COMPATIBILITY SameMinorVersion)
install(EXPORT assay-targets NAMESPACE assay:: DESTINATION ${package_dir})
install(FILES "${PROJECT_BINARY_DIR}/package/assay-config.cmake"
              "${PROJECT_BINARY_DIR}/package/assay-config-version.cmake"
              cmake/AssayCore.cmake cmake/AssayIsa.cmake cmake/AssayVerilate.cmake
              cmake/CheckPorts.cmake cmake/EmbedProgram.cmake cmake/JoinVerilated.cmake
        DESTINATION ${package_dir})

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR TGZ DEB)
  set(CPACK_SOURCE_GENERATOR "")
  set(CPACK_PACKAGE_FILE_NAME "assay-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR}")
  set(CPACK_PACKAGE_CONTACT "The assay developers")
  set(CPACK_PACKAGE_DESCRIPTION "\
SystemVerilog cores, a golden model generated from instruction definitions,
and a regression that compares the two. Its CMake package does the same for
your own core or instruction.")
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION electronics)
  # The rest of what it links ships in the package.
  execute_process(COMMAND getconf GNU_LIBC_VERSION OUTPUT_VARIABLE glibc)
  string(REGEX MATCH "[0-9.]+" glibc "${glibc}")
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "libc6 (>= ${glibc})")
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS
      "g++, gtkwave, lld${ASSAY_LLVM_SUFFIX}, llvm${ASSAY_LLVM_SUFFIX}, qemu-user")
  include(CPack)
endif()
