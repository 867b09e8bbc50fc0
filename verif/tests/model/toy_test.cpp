// The machine on toy.td, and the misuses of the library that the symbolic build refuses.

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include <algorithm>

#include "golden_model/model/machine.hpp"
#include "golden_model/semantics/spec.hpp"
#include "golden_model/semantics/symbolic.hpp"

namespace assay {
namespace {

using Catch::Matchers::ContainsSubstring;

struct Toy {
  static constexpr Word kSecondFollows = Word{1} << 31;

  [[nodiscard]] Word word(std::string_view name, std::uint64_t d, std::uint64_t a) const {
    return isa.instruction(name).encode({d, a});
  }
  static Word packet(Word first, Word second) { return first | kSecondFollows | (second << 32); }

  void set(std::string_view name, std::string_view hex) {
    const Register& reg = isa.register_named(name);
    int slot = reg.slot;
    for (const std::uint32_t word : parse_hex_words(hex, reg.bits)) machine.set_word(slot++, word);
  }
  [[nodiscard]] std::string get(std::string_view name) const {
    const Register& reg = isa.register_named(name);
    return hex_words(std::span(machine.state()).subspan(reg.slot, reg.words()), reg.bits);
  }
  const Step& run(Word bits) {
    machine.memory().store(machine.pc(), 8, bits);
    return machine.step();
  }
  // The meaning that the first instruction would have with another body.
  Spec specify_body(Body body) const {
    IsaTables tables = static_cast<const IsaTables&>(isa);
    tables.name = "changed toy";
    tables.symbolic_bodies = &body;
    return specify(Isa(tables), isa.instructions.front());
  }

  const Isa& isa = find_isa("toy");
  Machine machine{isa, Memory(1)};
};

std::string repeated(std::string_view text, int count) {
  std::string result;
  for (int i = 0; i < count; ++i) result += text;
  return result;
}

TEST_CASE_METHOD(Toy, "Both instructions of a packet read before either writes", "[toy]") {
  set("r1", "11111111");
  set("r2", "22222222");
  const Step& step = run(packet(word("mov", 1, 2), word("mov", 2, 1)));
  CHECK(isa.disassemble(step.packet) == "{ mov r1, r2; mov r2, r1 }");
  CHECK(get("r1") == "22222222");
  CHECK(get("r2") == "11111111");
  CHECK(machine.pc() == 8);

  CHECK(isa.disassemble(run(word("mov", 1, 2) | (word("mov", 2, 0) << 32)).packet) == "mov r1, r2");
  CHECK(get("r2") == "11111111");
  CHECK(machine.pc() == 12);
}

TEST_CASE_METHOD(Toy, "A store changes code that has run many times", "[toy]") {
  // The packet lies within a page, at its end, and across two.
  const Address start = GENERATE(0x100, 0x1f8, 0x1fc);
  machine.memory().store(start, 8, packet(word("mov", 1, 1), word("mov", 0, 1)));
  machine.memory().store(start + 8, 4, isa.instruction("jump").encode({-3U}));
  machine.set_pc(start);
  set("r1", "11111111");
  set("r2", "22222222");
  CHECK(machine.run_plain_steps(20'000, {}) == 20'000);
  CHECK(get("r0") == "11111111");

  machine.memory().store(start + 4, 4, word("mov", 0, 2));
  machine.step();
  CHECK(get("r0") == "22222222");
  CHECK(machine.run_plain_steps(99, {}) == 99);
  machine.memory().store(start + 4, 4, word("mov", 0, 1));
  CHECK(machine.run_plain_steps(2, {}) == 2);
  CHECK(get("r0") == "11111111");
}

TEST_CASE_METHOD(Toy, "Plain steps stop before a trap and before the end of the range", "[toy]") {
  set("r1", "1");
  for (const Address pc : {0, 4}) machine.memory().store(pc, 4, word("mov", 2, 1));
  machine.memory().store(8, 8, packet(word("mov", 3, 1), word("check", 0, 1)));
  CHECK(machine.run_plain_steps(9, {0, 8}) == 1);
  CHECK(machine.run_plain_steps(9, {}) == 1);
  CHECK(machine.pc() == 8);
  CHECK(get("r3") == "00000000");
}

TEST_CASE_METHOD(Toy, "A fault in either instruction cancels the packet", "[toy]") {
  set("r1", "1");
  const auto before = machine.state();
  const Word move = word("mov", 2, 1);
  const Word fault = word("check", 0, 1);
  CHECK(run(packet(move, fault)).effects.trap == Trap::kTrap);
  CHECK(run(packet(fault, move)).effects.trap == Trap::kTrap);
  const Step& illegal = run(packet(move, word("fneg", 0, 2)));
  CHECK(illegal.effects.trap == Trap::kIllegal);
  CHECK(isa.disassemble(illegal.packet) == ".long 0x81000009, 0x03000002");
  CHECK(machine.state() == before);
  CHECK(machine.pc() == 0);

  machine.set_pc(2);
  CHECK(run(move).effects.trap == Trap::kAddress);
  CHECK(machine.state() == before);
}

TEST_CASE_METHOD(Toy, "An 82-bit float rounds to the precision that a register gives", "[toy]") {
  set("f0", "0ffff8000000000000000");  // 1
  set("f1", "0ffff8000000000000001");  // 1 + 2^-63
  set("r0", "ff001802");               // Halved, and upward to 24 bits.
  run(word("fma", 0, 1));
  CHECK(get("f0") == "0ffff8000010000000000");
}

TEST_CASE_METHOD(Toy, "Only the trap that wins writes its status, and nothing else", "[toy]") {
  set("f1", "1003f8000000000000000");  // 2^64
  set("r0", "00080000");               // Its square overflows 8 exponent bits.
  const auto before = machine.state();
  const Word overflows = word("fma", 0, 1);
  CHECK(run(packet(word("check", 0, 1), overflows)).effects.trap == Trap::kTrap);
  CHECK(machine.state() == before);

  CHECK(run(packet(word("mov", 2, 0), overflows)).effects.trap == Trap::kFp);
  CHECK(get("status") == "00000002");
  set("status", "4");
  CHECK(machine.state() == before);
  CHECK(machine.pc() == 0);
}

TEST_CASE_METHOD(Toy, "A jump with a split, scaled offset counts from its packet", "[toy]") {
  const Word jump = isa.instruction("jump").encode({0xed});
  CHECK(static_cast<std::uint32_t>(jump) == 0x0ae0000d);
  machine.set_pc(0x100);
  CHECK(isa.disassemble(run(packet(jump, word("mov", 0, 0))).packet) == "{ jump -76; mov r0, r0 }");
  CHECK(machine.pc() == 0x108 - 76);
}

TEST_CASE_METHOD(Toy, "A delayed jump waits for its slot, even through a fault", "[toy]") {
  set("r1", "200");
  const Word delayed = word("delayed", 1, 1);
  CHECK(run(delayed).next_pc == 4);
  CHECK(machine.evaluate(delayed).effects.forbidden != nullptr);
  CHECK(run(word("check", 0, 1)).next_pc == 4);
  CHECK(run(word("mov", 0, 0)).next_pc == 0x200);
  CHECK(!run(delayed).in_delay_slot);

  machine.set_pc(machine.pc());
  CHECK(run(word("mov", 0, 0)).next_pc == 0x208);
}

TEST_CASE_METHOD(Toy, "Names are found in either case, and an unknown one is quoted", "[toy]") {
  CHECK(&find_isa("TOY") == &isa);
  CHECK(isa.register_named("V1").number == 17);
  CHECK_THROWS_WITH(find_isa("z80"), ContainsSubstring("\"z80\"") && ContainsSubstring("toy"));
  CHECK_THROWS_WITH(isa.register_named("r4"), "unknown register \"r4\" in toy");
  CHECK_THROWS_AS(isa.register_numbered(4), InputError);
}

TEST_CASE_METHOD(Toy, "A packet wraps around the end of the address space", "[toy]") {
  set("r1", "5");
  machine.memory().store(0xfffc, 4, word("mov", 2, 1) | kSecondFollows);
  machine.memory().store(0, 4, word("mov", 3, 1));
  machine.set_pc(0xfffc);
  machine.step();
  CHECK(get("r3") == "00000005");
  CHECK(machine.pc() == 4);
}

TEST_CASE_METHOD(Toy, "Bits that do not exist stay zero", "[toy]") {
  CHECK(get("status") == "00000004");
  machine.set_state(std::vector(isa.slots(), ~0U));
  CHECK(get("status") == "0000000f");
  CHECK(machine.state()[isa.register_named("f1").slot + 2] == 0x3ffff);
}

TEST_CASE_METHOD(Toy, "An 82-bit register is a number with fields", "[toy]") {
  set("f0", "1fffe8000000000000001");
  run(packet(word("fneg", 1, 0), word("getexp", 3, 0)));
  CHECK(get("f1") == "3fffe8000000000000001");
  CHECK(get("r3") == "0001fffe");
}

TEST_CASE_METHOD(Toy, "A 1024-bit register is loaded, copied and used by lanes", "[toy]") {
  set("r1", "1000");
  run(word("vload", 0, 1));
  Bytes loaded = machine.memory().read(0x1000, 128);
  std::ranges::reverse(loaded);
  CHECK(get("v0") == hex_bytes(loaded));

  set("r2", "7f");
  run(packet(word("vmov", 1, 0), word("vlookup", 2, 0)));
  CHECK(get("v1") == hex_bytes(loaded));
  CHECK(parse_hex(get("r2"), 32) == loaded.front());

  set("v0", "7000" + repeated("0001", 63));
  set("v1", "1000" + repeated("fffd", 63));
  run(word("vadd", 0, 1));
  CHECK(get("v0") == "7fff" + repeated("fffe", 63));
  CHECK(get("status") == "00000005");

  const auto& writes = run(word("vundefine", 1, 1)).effects.writes;
  CHECK(std::ranges::count(writes, ~0U, &WordWrite::unspecified) == 32);
}

TEST_CASE_METHOD(Toy, "Every register word has a port address of its own", "[toy]") {
  CHECK(isa.port_address(isa.register_named("v1").slot + 31) == (31 << 10 | 17));
  CHECK(isa.slot_at(3 << 10 | 8) == -1);
  for (int slot = 0; slot < isa.slots(); ++slot) {
    if (isa.register_at(slot) != nullptr) CHECK(isa.slot_at(isa.port_address(slot)) == slot);
  }
}

TEST_CASE_METHOD(Toy, "A bin is named for its kind, lane, outcome and line", "[toy]") {
  set("v0", "7000" + repeated("0000", 63));
  Observation observation;
  machine.evaluate(word("vadd", 0, 0), &observation);
  const Instruction& vadd = isa.instruction("vadd");
  const Spec::Bin last = specify(isa, vadd).bins.at(observation.hits.back().bin);
  CHECK(last.name() == "saturation, lane 63: above");
  CHECK(last.file == "toy.td");
  CHECK(last.line == vadd.line + 1);

  const Spec nested = specify_body([](Word) {
    for (const int outer : symbolic::lanes(3)) {
      for (const int inner : symbolic::lanes(2)) symbolic::store(outer, 1, inner);
      symbolic::compare(symbolic::pc(), 0);
    }
  });
  CHECK(nested.bins.back().name() == "compare, lane 2: greater");

  const Spec ends = specify_body([](Word) {
    for (const int i : symbolic::lanes(128, 1)) symbolic::compare(symbolic::pc(), i);
  });
  REQUIRE(ends.bins.size() == 6);
  CHECK(ends.bins.front().name() == "compare, lane 0: less");
  CHECK(ends.bins.back().name() == "compare, lane 127: greater");
}

TEST_CASE_METHOD(Toy, "A misuse of the library is refused at its definition", "[toy]") {
  using symbolic::Reg;
  static constexpr Reg kScalar{0, 0, 32, false};
  static constexpr Reg kPair{0, 0, 64, false};
  static constexpr Reg kWide{0, 0, 256, false};
  const std::pair<const char*, Body> misuses[] = {
      {"more than 128 bits is used for more than its low",
       [](Word) { kScalar = kPair * kPair >> 1; }},
      {"is used as a number", [](Word) { kScalar = kWide + 1; }},
      {"is copied to a wider one", [](Word) { kWide.resized(512) = kWide; }},
      {"straddles two 32-bit words", [](Word) { kPair.bits(39, 24) = 0; }},
      {"runs past the last register", [](Word) { kScalar.resized(4096) = 0; }},
      {"1 to 8 bytes", [](Word) { kPair = symbolic::load(0, 16); }},
      {"1 to 8 bytes", [](Word) { symbolic::store(0, 16, 0); }},
      {"more than 64 bits", [](Word) { kScalar = symbolic::popcount(kPair, 65); }},
      {"more than 127 bits", [](Word) { kScalar = symbolic::zext(kPair, 128); }},
  };
  const std::string place = "toy.td:" + std::to_string(isa.instructions.front().line) + ": in mov";
  for (const auto& [message, body] : misuses) {
    CHECK_THROWS_WITH(specify_body(body), ContainsSubstring(place) && ContainsSubstring(message));
  }
  CHECK(specify_body([](Word) { kPair = kPair * kPair * kPair; }).writes.size() == 2);
}

}  // namespace
}  // namespace assay
