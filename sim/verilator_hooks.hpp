// Verilator's runtime is compiled with this header, so that a failed assertion fails one test
// instead of ending the process, and so that RTL never prints into a guest's output.
#pragma once

#include <string>

namespace assay {

// Keeps an error for take_rtl_error(), and sends other text to stderr.
[[gnu::format(printf, 1, 2)]] void print_from_rtl(const char* format, ...);

// The first error on this thread since the last call.
std::string take_rtl_error();

}  // namespace assay
