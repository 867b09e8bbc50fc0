if(TARGET assay_isa_gcn)
  add_judge(gcn "${CMAKE_CURRENT_LIST_DIR}/judge.cpp")
endif()
