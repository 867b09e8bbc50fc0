// "Cycles" in docs/ia64-core.md.
#include "sim/datasheet.hpp"

#include <elf.h>
#include <fmt/format.h>

#include <algorithm>
#include <string>

namespace assay {
namespace {

constexpr auto kIa64Rows = std::to_array<Datasheet::Row>({
    {"alloc", std::nullopt},  // These three depend on what is dirty.
    {"br.ret", std::nullopt},
    {"flushrs", std::nullopt},
    {"frcpa", 13},
    {"xma.l", 13},
    {"fmerge.*", 1},
    {"fclass.*", 1},
    {"unit:float", 7},
    {"ldfe/*", 3},
    {"ldf.fill/*", 3},
    {"ldfe", 2},
    {"ldf.fill", 2},
    {"stfe*", 2},
    {"stf.spill*", 2},
    {"ld*/*", 2},
});

class Ia64Datasheet : public Datasheet {
 public:
  Ia64Datasheet() : Datasheet(EM_IA_64, kIa64Rows, kCleared) {}

  [[nodiscard]] int idle_cycles(const Isa& isa, const History& history) const override {
    const Commit& before = history[1];
    const Packet packet = isa.decode_at(before.pc, before.bits);
    const Packet::Part& previous = packet.part[0];
    const std::string_view name = previous.instruction->name;
    const std::string_view unit = previous.instruction->unit;

    if (before.next_pc != before.pc + packet.advance || may_jump_to_next_bundle(previous)) return 3;
    if (unit == "frame" || (unit == "loop" && name != "br.cloop")) return 1;
    const bool is_late = name.starts_with("setf") || (unit == "load" && !increments(name));
    const Packet now = isa.decode_at(history[0].pc, history[0].bits);
    return is_late && now.count != 0 && reads(now.part[0], target_of(previous)) ? 1 : 0;
  }

 private:
  static constexpr std::array<std::string_view, 1> kCleared{"cfm"};

  static bool increments(std::string_view name) { return name.find('/') != std::string_view::npos; }

  // The ports do not show whether such a branch was taken.
  static bool may_jump_to_next_bundle(const Packet::Part& part) {
    const std::string_view name = part.instruction->name;
    return name.starts_with("br") && !name.starts_with("break") &&
           (name.ends_with("/ind") || ((part.word >> 13) & low_bits(20)) == 1);
  }

  // Such as r8 or f8.
  static std::string target_of(const Packet::Part& part) {
    for (const Operand& operand : part.instruction->operands) {
      if (operand.name == "r1" || operand.name == "f1") {
        return part.instruction->operand_text(operand, part.word);
      }
    }
    return {};
  }

  // An instruction that reads one floating-point register counts the fields of all three.
  static bool reads(const Packet::Part& part, const std::string& name) {
    const auto is_float_field = [&](int lsb) {
      return name == fmt::format("f{}", static_cast<int>((part.word >> lsb) & low_bits(7)));
    };
    return std::ranges::any_of(part.instruction->operands, [&](const Operand& operand) {
      if (operand.name == "f2") return std::ranges::any_of(std::array{13, 20, 27}, is_float_field);
      return (operand.name == "r2" || operand.name == "r3") &&
             part.instruction->operand_text(operand, part.word) == name;
    });
  }
};

const Ia64Datasheet kIa64Datasheet;

}  // namespace
}  // namespace assay
