// A Verilated core as the harness sees it: its pins, and a register of the cores in this program.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "golden_model/model/isa.hpp"
#include "golden_model/model/text.hpp"

class VerilatedContext;
class VerilatedFstC;

namespace assay {

// A port of any width, as the little-endian bytes in which Verilator keeps it.
class Bus {
 public:
  Bus() = default;
  template <class Port>
    requires(!std::is_same_v<std::remove_const_t<Port>, Bus>)
  Bus(Port& port) : bytes_(reinterpret_cast<std::uint8_t*>(&port), sizeof port) {}

  [[nodiscard]] std::span<std::uint8_t> bytes() const { return bytes_; }
  // Field `index` of a bus of such numbers; what the bus lacks is 0.
  template <class Number = std::uint64_t>
  [[nodiscard]] Number get(std::size_t index = 0) const {
    const auto field = bytes_.subspan(index * sizeof(Number));
    if (field.size() >= sizeof(Number)) return read<Number>(field);
    // Verilator's ports have 1, 2 or a multiple of 4 bytes. A fixed size needs no call.
    switch (field.size()) {
      case 1: return field[0];
      case 2: return static_cast<Number>(read<std::uint16_t>(field));
      case 4: return static_cast<Number>(read<std::uint32_t>(field));
      case 8: return static_cast<Number>(read<std::uint64_t>(field));
      default: return static_cast<Number>(to_word(field));
    }
  }
  [[nodiscard]] bool bit(std::size_t index) const {
    return ((bytes_[index / 8] >> (index % 8)) & 1) != 0;
  }

 private:
  template <class Number>
  static Number read(std::span<const std::uint8_t> bytes) {
    Number value = 0;
    std::memcpy(&value, bytes.data(), sizeof value);
    return value;
  }

  std::span<std::uint8_t> bytes_;
};

using Wire = std::uint8_t*;

// docs/ports.md describes these.
struct MemoryPins {
  Wire valid, ready;
  Bus addr;
  Wire rvalid;
  Bus rdata;
  Wire write = nullptr;  // This and the rest are on the data port alone.
  Bus mask, wdata;
};

struct RetirePins {
  Wire valid, ready;
  Bus reg_valid, reg_addr, reg_data, mem_mask, mem_addr, mem_data;
  Wire commit;
  Bus pc, next_pc, insn;
  Wire trap;
  Wire spill = nullptr;  // Only a core with a register stack has it.
};

struct DebugPins {
  Wire valid, ready, op;
  std::uint16_t* addr;
  std::uint32_t* wdata;
  std::uint32_t* rdata;
  Wire halted;
};

struct Pins {
  Wire clk, rst_n;
  MemoryPins imem, dmem;
  RetirePins retire;
  DebugPins debug;
};

class CoreInstance {
 public:
  virtual ~CoreInstance() = default;
  virtual Pins pins() = 0;
  virtual void eval() = 0;
  virtual void trace(VerilatedFstC& file) = 0;
};

struct CoreType {
  std::string_view name;
  std::string_view isa_name;
  std::string_view top;  // The module's name.
  std::unique_ptr<CoreInstance> (*instantiate)(VerilatedContext& context);
  bool has_coverage = false;  // It was Verilated with line and toggle coverage.

  // What the core leaves out, as docs/own-core.md describes. Spaces separate the items of a list.
  std::string_view instructions;  // Patterns; with none, all of the ISA.
  std::string_view excepted;
  std::string_view absent_registers;
  bool traps_illegal_words = true;
  std::optional<Address> reset_address;  // Only a core without the debug port has one.

  bool has_datasheet = false;  // It is one of ours, and must keep the promises of its page.

  [[nodiscard]] const Isa& isa() const { return find_isa(isa_name); }
};

// The source that assay_add_core() generates calls this.
bool register_core(const CoreType& core);
// By name.
const std::vector<CoreType>& all_cores();
// The core of that name or, given none, the one core of the ISA. Throws InputError.
const CoreType& find_core(const Isa* isa, std::string_view name = {});

}  // namespace assay
