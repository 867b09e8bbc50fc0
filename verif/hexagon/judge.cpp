// Hexagon's outside judges, and the results on which QEMU 7.2 is known to be wrong.
#include "verif/hexagon/judge.hpp"

#include "golden_model/isa/hexagon/packet.hpp"

namespace assay::hexagon {
namespace {

constexpr int kHexagonMachine = 164;

constexpr std::uint32_t kSignBit = 1U << 31;
constexpr std::uint32_t kInfinity = 0x7f80'0000;
constexpr std::uint32_t kLeastNormal = 0x0080'0000;
constexpr int kLink = 31;

// The value of a register operand before the packet, or of one word of a pair.
std::uint32_t input(const ResultDispute& dispute, const Packet::Part& part, std::string_view name,
                    int word = 0) {
  const Operand& operand = *std::ranges::find(part.instruction->operands, name, &Operand::name);
  return dispute.before_last[operand.choice(part.word)->slot + word];
}

template <class Test>
bool any_part(const ResultDispute& dispute, std::string_view name, Test test) {
  const Packet packet = packet_of(dispute.test);
  return std::ranges::any_of(packet.parts(), [&](const Packet::Part& part) {
    return part.instruction->name.starts_with(name) && test(part);
  });
}

bool differs_only_in(const ResultDispute& dispute, int slot) {
  return std::ranges::all_of(dispute.differences, [&](const Difference& one) {
    return one.in == Difference::In::kRegister && std::cmp_equal(one.where, slot);
  });
}

bool kept_reserved_bits(const ResultDispute& dispute) {
  return std::ranges::all_of(dispute.differences, [&](const Difference& one) {
    return one.in == Difference::In::kRegister &&
           (one.rtl & dispute.test.isa->exists(static_cast<int>(one.where))) == one.model;
  });
}

bool linked_losing_call(const ResultDispute& dispute) {
  const Packet packet = packet_of(dispute.test);
  const auto is_jump = [](const Packet::Part& part) { return has(part, kJump); };
  return std::ranges::count_if(packet.parts(), is_jump) == 2 && holds(packet, "J2_call") &&
         differs_only_in(dispute, kLink) &&
         dispute.differences.front().model == dispute.before_last[kLink];
}

// llvm-mc would have put the load last. QEMU gives both slot 0, and cancels them together.
bool cancelled_beside_load(const ResultDispute& dispute) {
  const Packet packet = packet_of(dispute.test);
  bool after_load = false;
  for (const Packet::Part& part : packet.parts()) {
    if (!has(part, kConditional)) continue;
    if (after_load && !has(part, kLoad | kStore)) return true;
    after_load = has(part, kLoad);
  }
  return false;
}

bool forwarded_without_load(const ResultDispute& dispute) {
  return any_part(dispute, "V6_vL32b", [&](const Packet::Part& part) {
    const std::string_view name = part.instruction->name;
    const auto [predicate, is_negated] = condition_of(part);
    const bool forwards = name.find("_cur") != name.npos || name.find("_tmp") != name.npos;
    return forwards && predicate >= 0 &&
           ((dispute.before_last[kP0 + predicate] & 1) != 0) == is_negated;
  });
}

// What QEMU stores is left over from an earlier packet, and need not be the register's old value.
bool stored_stale_temporary(const ResultDispute& dispute) {
  const auto is_in_memory = [](const Difference& one) { return one.in == Difference::In::kMemory; };
  return std::ranges::all_of(dispute.differences, is_in_memory) &&
         any_part(dispute, "V6_vS32b", [](const Packet::Part& part) {
           return has(part, kNewVector) && ((part.word >> kTemporaryBit) & 1) != 0;
         });
}

bool refused_negative_zero(const ResultDispute& dispute) {
  const auto is_single = [&](const Packet::Part& part) {
    return input(dispute, part, "Rs") == kSignBit;
  };
  const auto is_double = [&](const Packet::Part& part) {
    return input(dispute, part, "Rs") == 0 && input(dispute, part, "Rs", 1) == kSignBit;
  };
  return differs_only_in(dispute, dispute.test.isa->register_named("usr").slot) &&
         (any_part(dispute, "F2_conv_sf2u", is_single) ||
          any_part(dispute, "F2_conv_df2u", is_double));
}

// The magnitudes in a multiply-add.
struct Fused {
  Fused(const ResultDispute& dispute, const Packet::Part& part)
      : name(part.instruction->name),
        addend(input(dispute, part, "Rd") & ~kSignBit),
        first(input(dispute, part, "Rs") & ~kSignBit),
        second(input(dispute, part, "Rt") & ~kSignBit),
        scale(name.ends_with("_sc") ? static_cast<std::int8_t>(input(dispute, part, "Pu")) : 0) {}

  std::string_view name;
  std::uint32_t addend, first, second;
  int scale;
};

template <bool (*Test)(const Fused&)>
bool in_multiply_add(const ResultDispute& dispute) {
  return any_part(dispute, "F2_sffm",
                  [&](const Packet::Part& part) { return Test({dispute, part}); });
}

bool subtracts_zero_from_zero(const Fused& op) {
  return op.name == "F2_sffms" && op.addend == 0 && op.first == 0;
}

bool has_undefined_zero_product(const Fused& op) {
  return (op.name.ends_with("_sc") || op.name.ends_with("_lib")) && op.addend == 0 &&
         std::min(op.first, op.second) == 0 && std::max(op.first, op.second) >= kInfinity;
}

bool has_two_infinities(const Fused& op) {
  return op.name.ends_with("_lib") && op.addend == kInfinity &&
         (op.first == kInfinity) != (op.second == kInfinity);
}

bool scales_subnormal_up(const Fused& op) {
  return op.scale > 0 && op.addend != 0 && op.addend < kLeastNormal;
}

const bool kRegistered = register_judge({
    .elf_machine = kHexagonMachine,
    .emulator_name = "QEMU",
    .make_emulator = make_qemu,
    .result_faults =
        {{"QEMU keeps the bits of usr and gp that do not exist", kept_reserved_bits},
         {"QEMU links a call that loses to an earlier jump", linked_losing_call},
         {"QEMU confuses the conditions of a load in slot 1 and of what follows it",
          cancelled_beside_load},
         {"QEMU hides the old value behind a .cur or .tmp load whose condition is false",
          forwarded_without_load},
         {"QEMU stores stale data for the .new of a .tmp load", stored_stale_temporary},
         {"QEMU calls -0 invalid as an unsigned integer", refused_negative_zero},
         {"QEMU negates a factor by taking it from 0", in_multiply_add<subtracts_zero_from_zero>},
         {"QEMU takes 0 times an infinity or a NaN for 0",
          in_multiply_add<has_undefined_zero_product>},
         {"QEMU misjudges whether the infinities of :lib cancel",
          in_multiply_add<has_two_infinities>},
         {"QEMU loses a subnormal addend that :scale makes larger",
          in_multiply_add<scales_subnormal_up>}},
    .own_checks = {{"legal words", "LLVM", check_instructions},
                   {"legal packets", "LLVM", check_packets, true},
                   {"assembled packets", "LLVM", check_rules, true},
                   {"illegal words", "LLVM", check_illegal_packets, true}},
});

}  // namespace
}  // namespace assay::hexagon
