add_library(assay_adapter STATIC adapter.cpp)
target_compile_options(assay_adapter PRIVATE ${ASSAY_WARNINGS})
target_include_directories(assay_adapter PUBLIC "${PROJECT_SOURCE_DIR}")

function(read_json path result)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${path}")
  file(READ "${path}" json)
  set(${result} "${json}" PARENT_SCOPE)
endfunction()

# add_virtual_board(<target> BOARD <name> [CORE_SOURCES <file>...])
#
# A program that simulates a board of rtl/fpga/boards, if the ISA of its core is being built.
# CORE_SOURCES stand in for the files of that core.
function(add_virtual_board target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" BOARD CORE_SOURCES)
  set(fpga "${PROJECT_SOURCE_DIR}/rtl/fpga")
  read_json("${fpga}/boards/${arg_BOARD}/board.json" board)
  string(JSON clock_hz GET "${board}" clock_hz)
  string(JSON core_name GET "${board}" core)
  read_json("${fpga}/cores/${core_name}.json" core)
  string(JSON isa GET "${core}" macros ISA)
  if(NOT isa IN_LIST isas)
    return()
  endif()

  set(macros "")
  foreach(name CORE ISA ADDR_WIDTH INSN_WIDTH LANES)
    string(JSON value GET "${core}" macros ${name})
    list(APPEND macros "-DASSAY_${name}=${value}")
  endforeach()
  if(NOT arg_CORE_SOURCES)
    string(JSON file_list GET "${core}" file_list)
    assay_read_file_list("${fpga}/cores/${file_list}" arg_CORE_SOURCES)
  endif()
  assay_read_file_list("${fpga}/system.f" system)
  # As synthesis reads it: a board has no assertions, and the host alone must find a fault.
  assay_verilate(${target}-rtl TOP board_top ISA ${isa} OPTIMIZE -O1
    SOURCES ${arg_CORE_SOURCES} ${system} "${fpga}/boards/${arg_BOARD}/board_top.sv"
    VERILATOR_ARGS ${macros} -DSYNTHESIS -GClockHz=${clock_hz} --no-assert --no-trace)

  add_executable(${target} "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/virtual_board.cpp")
  target_compile_options(${target} PRIVATE ${ASSAY_WARNINGS} -Og)
  target_compile_definitions(${target} PRIVATE ASSAY_CLOCK_HZ=${clock_hz} ASSAY_POWER_UP=2)
  target_link_libraries(${target} PRIVATE ${target}-rtl assay_adapter assay_sim)
endfunction()

file(GLOB boards CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/rtl/fpga/boards/*/board.json")
foreach(board IN LISTS boards)
  cmake_path(GET board PARENT_PATH board)
  cmake_path(GET board FILENAME board)
  add_virtual_board(virtual-${board} BOARD ${board})
endforeach()
