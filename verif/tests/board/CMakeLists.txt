if(gcn IN_LIST isas)
  planted_rtl(board FILE_LIST "${PROJECT_SOURCE_DIR}/rtl/gcn/gcn_core.f" SOURCES sources
              PATCHES ../planted/gcn-overflow.patch ../planted/gcn-hang.patch)
  add_virtual_board(virtual-planted BOARD icebreaker CORE_SOURCES ${sources})
endif()

function(add_board_test title file)
  list(JOIN isas "," names)
  add_test(NAME "board: ${title}" COMMAND pytest -q "${CMAKE_CURRENT_SOURCE_DIR}/${file}")
  set(environment "ASSAY_BIN=$<TARGET_FILE_DIR:assay>" "ASSAY_ISAS=${names}" PYTHONDONTWRITEBYTECODE=1)
  set_tests_properties("board: ${title}" PROPERTIES ENVIRONMENT "${environment}" COST 30)
endfunction()

add_board_test("bring-up, tests and sick boards" test_board.py)
add_board_test("faults of the line" test_line.py)
add_board_test("the bitstream flow" test_flow.py)
