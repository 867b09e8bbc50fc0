// A guest program, from an ELF file, from assembly or from a raw image.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "golden_model/model/isa.hpp"
#include "golden_model/model/text.hpp"

namespace assay {

inline constexpr Address kDefaultCodeAddress = 0x10000;

struct Segment {
  Address address;
  Bytes bytes;

  bool operator==(const Segment&) const = default;
};

struct Extent {
  Address base = 0;
  Address size = 0;
};

struct Program {
  // Where the table of an ELF file's segments lies in memory.
  struct Headers {
    Address address = 0;
    int entry_bytes = 0;
    int count = 0;
  };
  struct Setting {
    int slot;
    std::uint32_t value;
  };

  const Isa* isa = nullptr;
  std::vector<Segment> segments;
  Address entry = 0;
  CodeRange code;
  bool may_fall_off_end = false;  // To run past the last instruction is a normal end.
  Extent image;                   // From its first segment to its last, with the zeros of .bss.
  Headers headers;
  std::vector<Setting> settings;      // Of registers that do not start at their defaults.
  std::vector<std::string> warnings;  // Each names the file.
};

// These throw InputError, naming the file. `isa` may be null for an ELF file.
Program load_program(const std::string& path, const Isa* isa,
                     Address raw_address = kDefaultCodeAddress);
Program parse_elf(const std::string& name, std::string_view content, const Isa* isa);
// For an ELF file that was linked from a bare assembly file, which needs no entry point or exit.
Program parse_assembled_elf(const std::string& name, std::string_view content, const Isa& isa);
Program assemble(const std::string& name, std::string_view source, const Isa& isa);

}  // namespace assay
