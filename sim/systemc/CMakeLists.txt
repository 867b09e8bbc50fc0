# Headers alone: SystemC must be compiled with its user's own standard and flags.
add_library(assay_systemc INTERFACE)
add_library(assay::systemc ALIAS assay_systemc)
set_target_properties(assay_systemc PROPERTIES EXPORT_NAME systemc)
target_include_directories(assay_systemc INTERFACE
  "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>")
target_link_libraries(assay_systemc INTERFACE assay_api)
target_compile_features(assay_systemc INTERFACE cxx_std_17)

install(TARGETS assay_systemc EXPORT assay-targets)
install(DIRECTORY include/ TYPE INCLUDE)
