set(runtime "${VERILATOR_ROOT}/include")
add_library(assay_verilated STATIC
  "${runtime}/verilated.cpp" "${runtime}/verilated_cov.cpp" "${runtime}/verilated_fst_c.cpp"
  "${runtime}/verilated_threads.cpp" $<TARGET_OBJECTS:assay_verilator_hooks>)
target_include_directories(assay_verilated SYSTEM PUBLIC
  "$<BUILD_INTERFACE:${runtime}>" "$<BUILD_INTERFACE:${runtime}/vltstd>")
target_compile_definitions(assay_verilated
  PUBLIC VL_TIME_CONTEXT
  PRIVATE VL_USER_FATAL VL_PRINTF=assay::print_from_rtl)
target_compile_options(assay_verilated PRIVATE
  -w -O1 -include "${CMAKE_CURRENT_SOURCE_DIR}/verilator_hooks.hpp")
target_link_libraries(assay_verilated PUBLIC assay_runtime
  PRIVATE Threads::Threads ZLIB::ZLIB assay_deps::lz4)
# Every evaluation and every assertion calls into this one.
set_source_files_properties("${runtime}/verilated.cpp" PROPERTIES COMPILE_OPTIONS "-O2;-fpeel-loops")
set_target_properties(assay_verilated PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

add_library(assay_verilator_hooks OBJECT verilator_hooks.cpp)
target_include_directories(assay_verilator_hooks SYSTEM PRIVATE "${runtime}")
target_compile_options(assay_verilator_hooks PRIVATE ${ASSAY_WARNINGS})
target_link_libraries(assay_verilator_hooks PRIVATE assay_model)

assay_verilate(assay_wave_notes TOP lockstep SOURCES lockstep.sv OPTIMIZE -O0 VERILATOR_ARGS -Wall)

add_library(assay_sim STATIC
  core.cpp core_bench.cpp datasheet.cpp device.cpp memory_port.cpp model_device.cpp
  simulated_core.cpp timing.cpp waves.cpp)
target_compile_options(assay_sim PRIVATE ${ASSAY_WARNINGS})
target_link_libraries(assay_sim PUBLIC assay_model
  PRIVATE $<BUILD_INTERFACE:assay_wave_notes> $<INSTALL_INTERFACE:assay::verilated>)

assay_fit_for_sharing(assay_verilated assay_verilator_hooks assay_wave_notes assay_sim)
