// A design as Yosys elaborates it: gates and flip-flops, with RAMs and multipliers left whole.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "golden_model/host/files.hpp"

namespace assay::formal {

using Net = int;  // Nets 0 and 1 are those constants.
using Nets = std::vector<Net>;

struct Netlist {
  // An x, or a net with no driver, is anything, anew in each cycle.
  enum class Kind : std::uint8_t { kX, kInput, kAnd, kOr, kXor, kMux, kFlop, kRam, kProduct };

  struct Driver {
    Kind kind = Kind::kX;
    Net a = 0;  // For a RAM or a product, the index of its read port or multiplier.
    Net b = 0;
    Net select = 0;        // High for b.
    bool is_flag = false;  // A register of one bit.
  };
  struct ReadPort {
    int ram;
    Nets address, data;
  };
  struct WritePort {
    Nets address, data, enable;
  };
  struct Ram {
    std::string name;
    int address_bits, width;
    std::vector<WritePort> write_ports;  // No two write the same column.
  };
  struct Multiplier {
    Nets a, b, product;  // All of one width.
  };
  struct Check {
    enum class Flavour : std::uint8_t { kAssert, kAssume, kCover };

    Flavour flavour;
    Net enable, condition;
    Path file;
    int line;
  };

  std::vector<Driver> drivers;  // By net.
  std::map<std::string, Nets> ports;
  std::vector<Ram> rams;
  std::vector<ReadPort> read_ports;
  std::vector<Multiplier> multipliers;
  std::vector<Check> checks;  // By file and line.

  // Throws InputError.
  [[nodiscard]] const Nets& port(const std::string& name) const;
  // The nets that decide this one within a cycle.
  [[nodiscard]] Nets fan_in(Net net) const;
};

struct Design {
  std::string top;
  std::vector<Path> sources;
  std::string options;  // For read_slang.
};

// Runs Yosys, unless `cache` has its result for the same text. Throws InputError.
Netlist elaborate(const Design& design, const Path& cache);

}  // namespace assay::formal
