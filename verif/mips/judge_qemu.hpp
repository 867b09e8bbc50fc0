// Runs MIPS cases in qemu-mipsel, many to a process.
#pragma once

#include <memory>

#include "verif/crosscheck/judge.hpp"

namespace assay::mips {

std::unique_ptr<Emulator> make_qemu(const Isa& isa);

}  // namespace assay::mips
