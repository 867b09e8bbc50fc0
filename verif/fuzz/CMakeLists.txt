# With libFuzzer in the build of scripts/fuzz.sh. In any other, it only replays the files it is given.
add_executable(assay-fuzz board.cpp readers.cpp targets.cpp)
target_compile_options(assay-fuzz PRIVATE ${ASSAY_WARNINGS} -O0)
target_link_libraries(assay-fuzz PRIVATE assay_board)
set_target_properties(assay-fuzz PROPERTIES UNITY_BUILD ${ASSAY_UNITY})
assay_link(assay-fuzz ISAS ${isas})
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=fuzzer-no-link")
  target_link_options(assay-fuzz PRIVATE -fsanitize=fuzzer)
  # No target runs these, and they would take most of the build's time.
  foreach(isa IN LISTS isas)
    set(generated "${PROJECT_BINARY_DIR}/generated/${isa}")
    set_source_files_properties("${generated}/probed.cpp" "${generated}/symbolic.cpp"
      DIRECTORY "${PROJECT_SOURCE_DIR}" PROPERTIES COMPILE_OPTIONS "-O0;-fno-sanitize=all")
  endforeach()
else()
  target_sources(assay-fuzz PRIVATE replay.cpp)
endif()
