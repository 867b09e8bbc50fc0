target_sources(assay_verif PRIVATE crosscheck.cpp encodings.cpp llvm_mc.cpp results.cpp)

# Builds the ISA's Judge (judge.hpp) into every command that has the ISA.
function(add_judge isa)
  add_library(assay_judge_${isa} OBJECT ${ARGN})
  target_compile_options(assay_judge_${isa} PRIVATE ${ASSAY_WARNINGS} -O1)
  target_link_libraries(assay_judge_${isa} PRIVATE assay_verif)
  set_property(TARGET assay_isa_${isa} APPEND PROPERTY ASSAY_PARTS assay_judge_${isa})
endfunction()

file(GLOB judges CONFIGURE_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/../*/judge.cmake")
foreach(judge IN LISTS judges)
  include("${judge}")
endforeach()
