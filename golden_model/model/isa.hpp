// An instruction set: its registers, its instructions, and the three builds of their bodies.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "golden_model/model/decode_tree.hpp"
#include "golden_model/model/instruction.hpp"

namespace assay {

struct Abi;  // In host/abi.hpp.
class Isa;

// The instructions that commit together: one, unless the family has packets.
struct Packet {
  struct Part {
    const Instruction* instruction;
    Word word;  // Above the instruction, it may hold what the rest of the packet tells it.
  };
  static constexpr int kMaxParts = 6;

  Word bits = 0;
  int bytes = 0;
  int count = 0;                    // 0 if it is illegal.
  const char* forbidden = nullptr;  // Why these instructions may not stand together.
  int slot = 0;                     // In a bundle, whose whole is `bits` and `bytes`.
  int advance = 0;                  // From its pc to that of its successor.
  std::array<Part, kMaxParts> part{};

  [[nodiscard]] std::span<const Part> parts() const { return {part.data(), part.data() + count}; }
};

// Named bits of the register state.
struct Field {
  std::string_view name;
  int slot;
  int lsb;
  int bits;
};

// Registers are given by their first slot.
struct RegisterStack {
  int first;
  int count;
  Field size;
  int base;
  int stored;
  int tags;
};

using Body = void (*)(Word);

struct IsaTables {
  std::string_view name;
  std::string_view title;
  int address_bits;
  int word_bytes;
  int max_bytes;
  std::span<const Register> registers;
  std::span<const Instruction> instructions;
  const Body* native_bodies;  // Each of the three has a body for each instruction.
  const Body* probed_bodies;
  const Body* symbolic_bodies;
  void (*frame)(const Isa& isa, Word bits, Packet& packet);
  int elf_machine;
  int elf_bits;
  std::span<const std::string_view> assembler;
  int stack_pointer;
  const Abi* abi;
  std::span<const Field> fields;
  std::string (*print)(const Packet& packet) = nullptr;
  bool parallel = false;
  int bundle_slots = 1;
  std::string (*print_bundle)(Word bits, std::span<const std::string> slots) = nullptr;
  const RegisterStack* stack = nullptr;
};

// Constructing one registers it with find_isa() for as long as it lives.
class Isa : public IsaTables {
 public:
  // The address of a register word on the debug and retire ports is {word, number}.
  static constexpr int kNumberBits = 10;

  explicit Isa(const IsaTables& tables);
  ~Isa();
  Isa(const Isa&) = delete;
  Isa& operator=(const Isa&) = delete;

  // `bits` holds max_bytes of code.
  void decode(Word bits, Packet& packet, int slot = 0) const;
  [[nodiscard]] Packet decode(Word bits) const;
  // `bits` are those at code_address(pc). A misaligned pc gives a packet of no bytes.
  [[nodiscard]] Packet decode_at(Address pc, Word bits) const;
  [[nodiscard]] int slot_of_pc(Address pc) const { return static_cast<int>(pc & (word_bytes - 1)); }
  [[nodiscard]] bool is_aligned(Address pc) const { return slot_of_pc(pc) < bundle_slots; }
  // Where the bytes of the instruction at `pc` begin.
  [[nodiscard]] Address code_address(Address pc) const {
    return is_aligned(pc) ? pc - slot_of_pc(pc) : pc;
  }
  // The instruction that `word` starts with, or null.
  [[nodiscard]] const Instruction* match(Word word) const;
  [[nodiscard]] std::string disassemble(const Packet& packet) const;
  // The same, but for the whole bundle of a slot: what assembles to the packet's bytes.
  [[nodiscard]] std::string source_line(const Packet& packet) const;

  // Null if there is none.
  [[nodiscard]] const Instruction* find_instruction(std::string_view instruction_name) const;
  [[nodiscard]] const Register* find_register(std::string_view register_name) const;
  // These throw InputError.
  [[nodiscard]] const Instruction& instruction(std::string_view instruction_name) const;
  [[nodiscard]] const Register& register_named(std::string_view register_name) const;
  [[nodiscard]] const Register& register_numbered(int number) const;

  [[nodiscard]] int slots() const { return static_cast<int>(exists_.size()); }
  // The bits of a slot that exist. A gap in the numbering has none, and no register.
  [[nodiscard]] std::uint32_t exists(int slot) const { return exists_[slot]; }
  [[nodiscard]] const Register* register_at(int slot) const { return owner_[slot]; }
  [[nodiscard]] std::uint16_t port_address(int slot) const { return port_addresses_[slot]; }
  // -1 if no register has that address.
  [[nodiscard]] int slot_at(std::uint16_t address) const {
    const Register* reg = by_number_[address & low_bits(kNumberBits)];
    const int word = address >> kNumberBits;
    return reg != nullptr && word < reg->words() ? reg->slot + word : -1;
  }
  [[nodiscard]] std::vector<std::uint32_t> default_state() const;
  [[nodiscard]] Address address_mask() const { return address_mask_; }

 private:
  Address address_mask_ = low_bits(address_bits);
  DecodeTree tree_;
  // By the name in lower case. Stimulus asks for instructions by name all the time.
  std::unordered_map<std::string, const Instruction*> by_name_;
  std::vector<std::uint32_t> exists_;
  std::vector<const Register*> owner_;
  std::vector<std::uint16_t> port_addresses_;
  std::array<const Register*, 1 << kNumberBits> by_number_{};
};

// The addresses that may run. It wraps around the top of memory, and a size of 0 is everywhere.
struct CodeRange {
  Address base = 0;
  Address size = 0;

  static CodeRange all_but(const Isa& isa, Address breakpoint) {
    return {(breakpoint + 1) & isa.address_mask(), isa.address_mask()};
  }
  [[nodiscard]] bool contains(const Isa& isa, Address pc) const {
    return size == 0 || ((pc - base) & isa.address_mask()) < size;
  }
};

// The instruction sets linked into this program, by name.
const std::vector<const Isa*>& all_isas();
// In either case. Throws InputError, listing the known ones.
const Isa& find_isa(std::string_view name);

}  // namespace assay
