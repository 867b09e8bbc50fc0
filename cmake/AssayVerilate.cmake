# assay_verilate(<target> TOP <module> [PREFIX <class>] [SOURCES <file>...] [FILE_LISTS <.f>...]
#                [ISA <name>] [DEPENDS <file>...] [VERILATOR_ARGS <arg>...] [OPTIMIZE <flag>])
#
# Makes an object library of a Verilated module. Verilator's own verilate() runs when CMake
# configures, which is too early for RTL that imports the opcode package of an ISA.
function(assay_verilate target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "TOP;PREFIX;ISA;OPTIMIZE"
                        "SOURCES;FILE_LISTS;DEPENDS;VERILATOR_ARGS")
  if(NOT arg_TOP OR arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "assay_verilate(${target}) needs TOP, and knows no ${arg_UNPARSED_ARGUMENTS}")
  endif()
  if(ASSAY_VERILATOR_PROBLEM)
    message(FATAL_ERROR "${ASSAY_VERILATOR_PROBLEM}")
  endif()
  if(NOT arg_PREFIX)
    set(arg_PREFIX "V${arg_TOP}")
  endif()
  if(NOT arg_OPTIMIZE)
    set(arg_OPTIMIZE -O2)
  endif()

  set(sources "")
  foreach(list IN LISTS arg_FILE_LISTS)
    assay_read_file_list("${list}" listed)
    list(APPEND sources ${listed})
  endforeach()
  foreach(source IN LISTS arg_SOURCES)
    cmake_path(ABSOLUTE_PATH source NORMALIZE)
    list(APPEND sources "${source}")
  endforeach()
  # The ISA brings its opcode packages, whether a file list has them or not.
  if(arg_ISA)
    get_target_property(packages assay_isa_${arg_ISA} ASSAY_OPCODE_PACKAGE)
    foreach(package IN LISTS packages)
      cmake_path(GET package STEM stem)
      list(FILTER sources EXCLUDE REGEX "/${stem}\\.sv$")
    endforeach()
    list(PREPEND sources ${packages})
  endif()

  # With -fno-dfg, logic under `if (enable)` stays there, and an idle unit skips it.
  set(dir "${CMAKE_CURRENT_BINARY_DIR}/verilated/${target}")
  add_custom_command(
    OUTPUT "${dir}/fast.cpp" "${dir}/slow.cpp" "${dir}/${arg_PREFIX}.h"
    COMMAND "${CMAKE_COMMAND}" -E rm -rf "${dir}"
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${dir}"
    COMMAND "${ASSAY_VERILATOR}" --cc --quiet --Mdir "${dir}" --prefix "${arg_PREFIX}"
            --top-module "${arg_TOP}" --timescale 1ns/1ns --assert -O3 -fno-dfg --no-MMD
            --x-assign unique --x-initial unique --trace-fst --trace-structs
            ${arg_VERILATOR_ARGS} ${sources}
    COMMAND "${CMAKE_COMMAND}" "-DDIR=${dir}" -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/JoinVerilated.cmake"
    DEPENDS ${sources} ${arg_DEPENDS}
    COMMENT "Verilating ${arg_TOP} for ${target}"
    VERBATIM)

  add_library(${target} OBJECT "${dir}/fast.cpp" "${dir}/slow.cpp")
  if(TARGET assay_generate_${arg_ISA})
    add_dependencies(${target} assay_generate_${arg_ISA})
  endif()
  target_include_directories(${target} SYSTEM PUBLIC "$<BUILD_INTERFACE:${dir}>")
  target_link_libraries(${target} PUBLIC assay_verilated)
  set_target_properties(${target} PROPERTIES EXPORT_COMPILE_COMMANDS OFF ASSAY_VERILATED_DIR "${dir}")
  set_target_properties(${target} PROPERTIES ASSAY_SOURCES "${sources}")
  set_source_files_properties("${dir}/fast.cpp" PROPERTIES COMPILE_OPTIONS "-w;${arg_OPTIMIZE}")
  set_source_files_properties("${dir}/slow.cpp" PROPERTIES COMPILE_OPTIONS "-w;-O0")
endfunction()

# A file list names one source on each line, relative to itself. // begins a comment.
function(assay_read_file_list list result)
  cmake_path(ABSOLUTE_PATH list NORMALIZE)
  cmake_path(GET list PARENT_PATH folder)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${list}")
  file(STRINGS "${list}" lines ENCODING UTF-8)
  set(sources "")
  foreach(line IN LISTS lines)
    string(REGEX REPLACE "(^|[ \t])//.*" "" line "${line}")
    string(STRIP "${line}" line)
    if(line)
      cmake_path(ABSOLUTE_PATH line BASE_DIRECTORY "${folder}" NORMALIZE)
      list(APPEND sources "${line}")
    endif()
  endforeach()
  set(${result} "${sources}" PARENT_SCOPE)
endfunction()
