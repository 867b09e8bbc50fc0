include(GNUInstallDirs)

add_library(assay_api SHARED
  c_api.cpp c_model.cpp checked_session.cpp session.cpp
  "${PROJECT_SOURCE_DIR}/sim/dpi/assay_dpi.cpp")
add_library(assay::api ALIAS assay_api)
set_target_properties(assay_api PROPERTIES
  OUTPUT_NAME assay EXPORT_NAME api SOVERSION 1
  LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib"
  LINK_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
target_include_directories(assay_api PUBLIC
  "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>"
  "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
target_compile_options(assay_api PRIVATE ${ASSAY_WARNINGS} -O1 -fno-semantic-interposition)
set_source_files_properties(c_api.cpp PROPERTIES
  COMPILE_DEFINITIONS "ASSAY_VERSION=\"${PROJECT_VERSION}\"")

# The library has every ISA, but neither cores nor the regression's programs.
set(parts "")
foreach(isa IN LISTS isas)
  get_property(own_parts TARGET assay_isa_${isa} PROPERTY ASSAY_PARTS)
  list(FILTER own_parts INCLUDE REGEX "^assay_(family|subset)_")
  list(APPEND parts assay_isa_${isa} ${own_parts})
endforeach()
target_link_libraries(assay_api PRIVATE ${parts} assay_verif)

# A simulator brings a C++ runtime of its own, often an old one. So the library keeps private copies
# of libstdc++ and fmt, and exports only C.
set(fmt_source "${CMAKE_CURRENT_BINARY_DIR}/fmt.cpp")
file(CONFIGURE OUTPUT "${fmt_source}" CONTENT [[
#include <fmt/format-inl.h>
namespace fmt::detail {
template auto dragonbox::to_decimal(float) noexcept -> dragonbox::decimal_fp<float>;
template auto dragonbox::to_decimal(double) noexcept -> dragonbox::decimal_fp<double>;
template auto thousands_sep_impl(locale_ref) -> thousands_sep_result<char>;
template auto decimal_point_impl(locale_ref) -> char;
}
]])
target_sources(assay_api PRIVATE "${fmt_source}")
target_link_options(assay_api PRIVATE
  -static-libstdc++ "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map"
  LINKER:--as-needed,--no-undefined)

add_subdirectory("${PROJECT_SOURCE_DIR}/sim/systemc" systemc)

set(data "${CMAKE_INSTALL_DATADIR}/assay")
install(TARGETS assay_api EXPORT assay-targets)
install(DIRECTORY include/ TYPE INCLUDE)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/sim/dpi/" DESTINATION "${data}/dpi"
        FILES_MATCHING PATTERN *.sv PATTERN *.f)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/verif/cocotb/" DESTINATION "${data}/python"
        REGEX "/(__pycache__|build|[^/]*\\.egg-info)$" EXCLUDE)
