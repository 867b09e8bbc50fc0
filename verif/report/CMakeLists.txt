set(style_source "${CMAKE_CURRENT_BINARY_DIR}/style_sheet.cpp")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS report.css)
file(READ report.css css)
file(CONFIGURE OUTPUT "${style_source}" CONTENT [[
#include <string_view>
namespace assay::report {
std::string_view style_sheet() { return R"css(@css@)css"; }
}
]] @ONLY)

set(sources coverage_map.cpp coverage_plot.cpp report.cpp waveform.cpp)
target_sources(assay_verif PRIVATE ${sources} "${style_source}")
# These run twice in a regression, so optimising them costs more time than it saves.
set_source_files_properties(${sources} TARGET_DIRECTORY assay_verif PROPERTIES COMPILE_OPTIONS -O0)
