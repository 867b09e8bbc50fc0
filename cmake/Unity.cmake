# Most of the time that a file takes to compile or lint goes into library headers, so the files of
# these targets are compiled some at a time. Names must differ even in their anonymous namespaces.
foreach(target assay-gen assay_model assay_verif assay_cli assay_api assay_board
               assay_formal assay-cli-tests assay-harness-tests assay-model-tests)
  if(TARGET ${target})
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${ASSAY_UNITY} UNITY_BUILD_BATCH_SIZE 12)
  endif()
endforeach()

# libassay links only the groups that it needs, and must not bring in Z3 or Verilator.
set_target_properties(assay_verif PROPERTIES UNITY_BUILD_MODE GROUP)
get_target_property(sources assay_verif SOURCES)
foreach(source IN LISTS sources)
  cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY "${PROJECT_SOURCE_DIR}/verif")
  cmake_path(GET source PARENT_PATH folder)
  cmake_path(GET folder FILENAME group)
  if(source MATCHES "/(solver|bin_search|pair_search|core_device|bare_core)\\.cpp$")
    set(group beyond_libassay)
  endif()
  set_source_files_properties("${source}" TARGET_DIRECTORY assay_verif PROPERTIES UNITY_GROUP ${group})
endforeach()
