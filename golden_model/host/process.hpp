// Linux, as far as a static program with one thread needs it. Its answers depend on nothing but the
// program and its input, and it reaches nothing on the host but the three standard streams.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "golden_model/host/guest.hpp"
#include "golden_model/host/program.hpp"

namespace assay {

struct ProcessState;

class Process {
 public:
  // `image` is where the program was loaded.
  Process(const Isa& isa, const Extent& image);
  ~Process();
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  // Serves a guest that has trapped with `syscall` after so many commits, which are its clock.
  // Returns its status if it exits, and throws GuestError if it cannot go on.
  std::optional<int> serve(Guest& guest, Console& console, std::uint64_t commits);

 private:
  std::unique_ptr<ProcessState> state_;
};

}  // namespace assay
