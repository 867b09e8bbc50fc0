if(TARGET assay_isa_ia64)
  add_judge(ia64 "${CMAKE_CURRENT_LIST_DIR}/judge.cpp"
            "${CMAKE_CURRENT_LIST_DIR}/judge_binutils.cpp")
endif()
