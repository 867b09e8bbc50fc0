# The line is slower than any of this code, so compile time is all that counts.
set(link attended_core board_core bridge link paged_memory scripted_core serial_port)
list(TRANSFORM link REPLACE ".+" "${PROJECT_SOURCE_DIR}/sim/board/\\0.cpp")
add_library(assay_board STATIC ${link} board_runner.cpp bring_up.cpp rehearsal.cpp)
target_compile_options(assay_board PRIVATE ${ASSAY_WARNINGS} -Og)
target_link_libraries(assay_board PUBLIC assay_verif)

target_sources(assay_cli PRIVATE ../cli/board.cpp)
target_link_libraries(assay_cli PRIVATE assay_board)

add_subdirectory("${PROJECT_SOURCE_DIR}/sim/board" virtual)
