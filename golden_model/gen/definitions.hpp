// The definitions of one instruction set, read from the JSON that llvm-tblgen dumps, and checked.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include <nlohmann/json.hpp>

#include "golden_model/gen/sources.hpp"
#include "golden_model/model/instruction.hpp"

namespace assay::gen {

using Record = nlohmann::json;

struct RegisterDef {
  const Record* record;
  int number;
  int bits;
  int slot;

  [[nodiscard]] int end_slot() const { return slot + ((bits + 31) / 32); }
};

struct OperandDef {
  std::string name;
  const Record* type;
  std::vector<Slice> slices;
  std::vector<Slice> repeats;
};

struct InstructionDef {
  const Record* record;
  std::string name;
  Location location;
  std::string syntax;
  int bytes = 0;
  Word mask = 0;
  Word match = 0;
  Word always_zero = 0;  // In a diagram: the bits of operands that no legal value sets.
  std::vector<OperandDef> operands;
};

// Every mistake is a DefinitionError.
class Definitions {
 public:
  Definitions(Record records, Sources sources);
  Definitions(const Definitions&) = delete;
  Definitions& operator=(const Definitions&) = delete;

  [[nodiscard]] const Record& isa() const { return *isa_; }
  [[nodiscard]] const std::vector<RegisterDef>& registers() const { return registers_; }
  [[nodiscard]] const std::vector<InstructionDef>& instructions() const { return instructions_; }
  [[nodiscard]] const Sources& sources() const { return sources_; }

  // The records of a class, in the order of their definition as far as the dump tells it.
  [[nodiscard]] std::vector<const Record*> all(const std::string& class_name) const;
  [[nodiscard]] const Record& follow(const Record& reference) const;
  // Null if no record of that class has the name.
  [[nodiscard]] const Record* find(const std::string& name, std::string_view class_name) const;
  [[nodiscard]] Location location(const Record& record) const;
  // Null if no register has that number.
  [[nodiscard]] const RegisterDef* find_register(int number) const;
  [[nodiscard]] int slot(const Record& register_reference) const;

 private:
  void require(bool holds, const Record& record, std::string_view problem) const;
  void check_all_set() const;
  void check_sizes() const;
  void read_registers();
  void check_named_state() const;
  void check_stack() const;
  void check_forms(const Record& type) const;
  void check_distinct() const;
  [[nodiscard]] InstructionDef read_instruction(const Record& record) const;

  Record records_;
  Sources sources_;
  const Record* isa_ = nullptr;
  std::vector<RegisterDef> registers_;
  std::vector<InstructionDef> instructions_;
};

// A name made fit for C++ and SystemVerilog: addq_s.ph becomes ADDQ_S_PH.
std::string identifier(std::string_view name);

}  // namespace assay::gen
