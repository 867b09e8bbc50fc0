#include "sim/verilator_hooks.hpp"

#include <fmt/format.h>
#include <verilated.h>

#include <array>
#include <cstdarg>
#include <cstdio>
#include <utility>

#include "sim/device.hpp"

namespace assay {
namespace {

thread_local std::string first_error;

}  // namespace

void print_from_rtl(const char* format, ...) {
  std::array<char, 4096> buffer{};
  std::va_list arguments;
  va_start(arguments, format);
  std::vsnprintf(buffer.data(), buffer.size(), format, arguments);
  va_end(arguments);

  const std::string_view text = buffer.data();
  for (const std::string_view severity : {"%Error: ", "%Fatal: "}) {
    if (const auto at = text.find(severity); at != std::string_view::npos) {
      const std::string_view message = text.substr(at + severity.size());
      if (first_error.empty()) first_error = message.substr(0, message.find('\n'));
      return;
    }
  }
  std::fputs(buffer.data(), stderr);
}

std::string take_rtl_error() { return std::exchange(first_error, {}); }

}  // namespace assay

void vl_fatal(const char* filename, int linenum, const char* /*hier*/, const char* msg) {
  throw assay::CoreError(assay::CoreError::Kind::kAssertion,
                         fmt::format("{}:{}: {}", filename, linenum, msg));
}
