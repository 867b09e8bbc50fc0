add_executable(assay-gen
  gen/definitions.cpp gen/diagram.cpp gen/emit_bodies.cpp gen/emit_common.cpp gen/emit_macros.cpp
  gen/emit_opcode_package.cpp gen/emit_tables.cpp gen/main.cpp gen/sources.cpp)
target_include_directories(assay-gen PRIVATE "${PROJECT_SOURCE_DIR}")
target_link_libraries(assay-gen PRIVATE assay_runtime CLI11::CLI11 nlohmann_json::nlohmann_json)
# It runs for a moment, and everything else waits for it to be compiled.
target_compile_options(assay-gen PRIVATE ${ASSAY_WARNINGS} -O0)

add_library(assay_model STATIC
  float/encoding.cpp float/events.cpp float/exact.cpp float/float.cpp float/rounding.cpp
  host/address_space.cpp host/call.cpp host/calls_files.cpp host/calls_memory.cpp
  host/calls_task.cpp host/calls_time.cpp host/elf.cpp host/files.cpp host/guest.cpp
  host/initial_stack.cpp host/process.cpp host/program.cpp
  model/decode_cache.cpp model/decode_tree.cpp model/instruction.cpp model/isa.cpp
  model/machine.cpp model/memory.cpp model/parallel_run.cpp model/register_stack.cpp model/text.cpp
  semantics/float_call.cpp semantics/graph.cpp semantics/ranges.cpp semantics/symbolic.cpp)
target_include_directories(assay_model PUBLIC
  "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>" $<INSTALL_INTERFACE:include/assay>)
target_compile_features(assay_model PUBLIC cxx_std_20)
target_compile_options(assay_model PRIVATE ${ASSAY_WARNINGS})
target_link_libraries(assay_model PUBLIC assay_runtime PRIVATE assay_deps::elf)
set_source_files_properties(host/files.cpp PROPERTIES
  COMPILE_DEFINITIONS "ASSAY_LLVM_SUFFIX=\"${ASSAY_LLVM_SUFFIX}\"")
set_target_properties(assay_model PROPERTIES ASSAY_DEFINITIONS_DIR "${CMAKE_CURRENT_SOURCE_DIR}/isa")
assay_fit_for_sharing(assay_model)
