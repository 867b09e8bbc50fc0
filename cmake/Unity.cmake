# Most of the time that a file takes to compile or lint goes into library headers, so the files of
# these targets are compiled some at a time. Names must differ even in their anonymous namespaces.
foreach(target assay-gen assay_model assay_sim assay_verif assay_cli assay_api assay_board
               assay_formal assay-cli-tests assay-harness-tests assay-model-tests)
  if(TARGET ${target})
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${ASSAY_UNITY} UNITY_BUILD_BATCH_SIZE 12)
  endif()
endforeach()
