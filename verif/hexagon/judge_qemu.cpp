// Runs cases in qemu-hexagon, through judge_stub.c.
#include <fmt/format.h>

#include <cstring>
#include <map>

#include "golden_model/host/files.hpp"
#include "golden_model/isa/hexagon/packet.hpp"
#include "verif/hexagon/judge.hpp"
#include "verif/hexagon/judge_stub.h"

namespace assay::hexagon {
namespace {

constexpr char kStub[] =
#include "judge_stub.inc"
    ;

constexpr int kCallNumber = 6;
constexpr std::uint32_t kMostCalls = 1000;
constexpr std::uint32_t kNoSuchCall = -38U;
constexpr int kPredicatesControl = 4;
constexpr int kExitBytes = 8;

using Words = std::map<Address, std::uint32_t>;
using Values = std::vector<std::uint32_t>;

std::uint32_t start_value(const Case& test, std::string_view name) {
  return test.start.registers[test.isa->register_named(name).slot];
}

Words listed_words(const Case& test) {
  const Memory memory = test.start.make_memory();
  Words words;
  for (const Segment& segment : test.start.memory) {
    const Address end = segment.address + segment.bytes.size();
    for (Address address = segment.address & ~Address{3}; address < end; address += 4) {
      words[address] = static_cast<std::uint32_t>(memory.load(address, 4));
    }
  }
  return words;
}

// The model's end, and the next packet if there is room for that exit too.
std::array<Address, 2> exits_of(const Case& test, const Words& words) {
  const Address expected = test.expected->pc.value();
  const Address next = test.start.pc + packet_of(test).bytes;
  const bool is_free = !words.contains(next) && !words.contains(next + 4) && next + 4 != expected &&
                       expected + 4 != next;
  return {expected, is_free ? next : expected};
}

Words with_exits(const Case& test, Words words) {
  for (const Address exit : exits_of(test, words)) {
    for (int at = 0; at < kExitBytes; at += 4) words[exit + at] = 0;
  }
  return words;
}

template <class Plain>
void append(std::string& stream, const Plain& value) {
  stream.append(reinterpret_cast<const char*>(&value), sizeof value);
}

template <class Plain>
bool take(std::string_view& stream, Plain& value) {
  if (stream.size() < sizeof value) return false;
  stream.copy(reinterpret_cast<char*>(&value), sizeof value);
  stream.remove_prefix(sizeof value);
  return true;
}

//--- Requests ------------------------------------------------------------------------------------

StubVectors vectors_of(const Isa& isa, const Values& values) {
  StubVectors vectors{};
  std::memcpy(vectors.v, &values[isa.register_named("v0").slot], sizeof vectors.v);
  const int q0 = isa.register_named("q0").slot;
  for (int bit = 0; bit < 4 * kStubVectorBytes; ++bit) {
    vectors.q[bit / kStubVectorBytes][bit % kStubVectorBytes] =
        (values[q0 + (bit / 32)] >> (bit % 32)) & 1;
  }
  return vectors;
}

void append_request(const Case& test, std::string& stream) {
  const Values& values = test.start.registers;
  const Words listed = listed_words(test);
  const Words words = with_exits(test, listed);
  StubHeader header{.pc = static_cast<std::uint32_t>(test.start.pc),
                    .has_vectors = holds(packet_of(test), "V6_") ? 1U : 0U,
                    .word_count = static_cast<std::uint32_t>(words.size())};
  std::memcpy(header.registers, values.data(), sizeof header.registers);
  std::memcpy(header.control, &values[kC0], sizeof header.control);
  for (int i = 0; i < 4; ++i) header.control[kPredicatesControl] |= values[kP0 + i] << (8 * i);
  std::ranges::copy(exits_of(test, listed), header.exits);
  const std::uint32_t reserved = start_value(test, "lladdr");
  if (start_value(test, "llbit") != 0 && listed.contains(reserved)) header.linked = reserved;

  append(stream, header);
  if (header.has_vectors != 0) append(stream, vectors_of(*test.isa, values));
  for (const auto& [address, value] : words) {
    append(stream, StubWord{static_cast<std::uint32_t>(address), value});
  }
}

//--- Replies -------------------------------------------------------------------------------------

void read_vectors(const Isa& isa, const StubVectors& vectors, Values& values) {
  std::memcpy(&values[isa.register_named("v0").slot], vectors.v, sizeof vectors.v);
  const int q0 = isa.register_named("q0").slot;
  std::fill_n(&values[q0], 4 * kStubVectorBytes / 32, 0);
  for (int bit = 0; bit < 4 * kStubVectorBytes; ++bit) {
    const std::uint32_t is_set = vectors.q[bit / kStubVectorBytes][bit % kStubVectorBytes];
    values[q0 + (bit / 32)] |= is_set << (bit % 32);
  }
}

// Nothing if the stream ends first.
std::optional<Ending> take_reply(const Case& test, std::string_view& stream) {
  StubHeader header{};
  if (!take(stream, header)) return std::nullopt;
  Ending ending{.state = {header.pc, test.start.registers}};
  Values& values = ending.state.registers;
  std::memcpy(values.data(), header.registers, sizeof header.registers);
  std::memcpy(&values[kC0], header.control, sizeof header.control);
  for (int i = 0; i < 4; ++i)
    values[kP0 + i] = (header.control[kPredicatesControl] >> (8 * i)) & 0xff;
  if (header.has_vectors != 0) {
    StubVectors vectors{};
    if (!take(stream, vectors)) return std::nullopt;
    read_vectors(*test.isa, vectors, values);
  }

  const Words before = listed_words(test);
  for (std::uint32_t i = 0; i < header.word_count; ++i) {
    StubWord word{};
    if (!take(stream, word)) return std::nullopt;
    if (before.contains(word.address) && before.at(word.address) != word.value) {
      ending.memory.push_back({word.address, to_bytes(word.value, 4)});
    }
  }
  if (header.strayed != 0) ending.mishap = "wrote to memory that the model did not touch";

  // QEMU serves a call itself, and its refusal of the number is the sign that it was made.
  if (holds(packet_of(test), "J2_trap0") && values[0] == kNoSuchCall) {
    ending.trap = Trap::kSyscall;
    values[0] = test.start.registers[0];
  }
  return ending;
}

//--- What it cannot run --------------------------------------------------------------------------

bool fits_in_memory(const Case& test) {
  const Words listed = listed_words(test);
  const Address end = test.expected->pc.value();
  if (end % 4 != 0 || listed.contains(end) || listed.contains(end + 4)) return false;
  const Words words = with_exits(test, listed);
  return words.size() <= kMostStubWords && std::ranges::all_of(words, [](const auto& word) {
           return word.first >= kLowest && word.first < kHighest &&
                  word.first - kStubBase >= kStubBytes;
         });
}

// QEMU takes no trap but a system call, and the host must never be asked for a real one.
bool ends_as_qemu_can(const Case& test) {
  if (!holds(packet_of(test), "J2_trap0")) return test.expected->trap == Trap::kNone;
  return test.expected->trap == Trap::kSyscall && test.start.registers[kCallNumber] >= kMostCalls &&
         test.start.registers[0] != kNoSuchCall;
}

// QEMU would add gp to it, and reach for memory that is not there.
bool has_absolute_address_beside_gp(const Case& test) {
  const Packet packet = packet_of(test);
  return start_value(test, "gp") != 0 &&
         std::ranges::any_of(packet.parts(), [](const Packet::Part& part) {
           return part.instruction->name.ends_with("gp") && is_extended(part.word);
         });
}

// QEMU runs out of room for the results, and fails an assertion.
bool has_reversed_result_in_company(const Packet& packet) {
  const auto is_vector = [](const Packet::Part& part) { return has(part, kHvx); };
  return std::ranges::count_if(packet.parts(), is_vector) > 1 &&
         std::ranges::any_of(packet.parts(), [](const Packet::Part& part) {
           return has(part, kPairResult) && vector_result(part, 0) % 2 != 0;
         });
}

// QEMU logs the predicate of a compound for both halves, and dies past five entries.
bool overruns_predicate_log(const Packet& packet) {
  int logged = 0;
  for (const Packet::Part& part : packet.parts()) {
    const auto written = static_cast<unsigned>((written_by(part) & kPredicates) >> kP0);
    logged += std::popcount(written) * (has(part, kJump) ? 2 : 1);
  }
  return logged > 5;
}

class Qemu : public Emulator {
 public:
  explicit Qemu(const Isa& isa) : vector_(isa.find_register("v0")) {
    write_file(stub_, {kStub, sizeof kStub - 1});
    std::filesystem::permissions(stub_, std::filesystem::perms::owner_all);
  }

  // QEMU has one length of vector. It ignores the region of a scatter or a gather, and would reach
  // for memory that is not there. It skips :scatter_release, with its increment.
  [[nodiscard]] bool knows(const Instruction& instruction) const override {
    const std::string_view name = instruction.name;
    for (const char* unknown : {"V6_vscatter", "V6_vgather", "V6_vS32b_srls"}) {
      if (name.starts_with(unknown)) return false;
    }
    return name.starts_with("V6_") ? vector_->bits == 8 * kStubVectorBytes : name != "Y2_break";
  }

  [[nodiscard]] bool can_run(const Case& test) const override {
    const Packet packet = packet_of(test);
    const auto is_known = [&](const Packet::Part& part) { return knows(*part.instruction); };
    return std::ranges::all_of(packet.parts(), is_known) && ends_as_qemu_can(test) &&
           fits_in_memory(test) && !has_absolute_address_beside_gp(test) &&
           !has_reversed_result_in_company(packet) && !overruns_predicate_log(packet);
  }

  // A case that goes astray kills QEMU, which then starts again with the next.
  std::vector<Ending> run(std::span<const Case> cases) override {
    std::string requests;
    std::vector<std::size_t> starts;
    for (const Case& test : cases) {
      starts.push_back(requests.size());
      append_request(test, requests);
    }
    std::vector<Ending> endings;
    while (endings.size() < cases.size()) {
      const ToolResult result = run_tool({"qemu-hexagon", stub_},
                                         std::string_view(requests).substr(starts[endings.size()]));
      std::string_view replies = result.out;
      while (endings.size() < cases.size()) {
        std::optional<Ending> ending = take_reply(cases[endings.size()], replies);
        if (!ending) break;
        endings.push_back(std::move(*ending));
      }
      if (endings.size() == cases.size()) break;
      const Case& last = cases[endings.size()];
      if (result.status == 0) {
        throw InputError(fmt::format("qemu-hexagon ended after {} of {} cases, before {}\n{}",
                                     endings.size(), cases.size(), last.name, result.err));
      }
      endings.push_back({.state = {last.start.pc, last.start.registers},
                         .mishap = fmt::format("died with status {}: {}", result.status,
                                               result.err.substr(0, result.err.find('\n')))});
    }
    return endings;
  }

 private:
  const Register* vector_;
  TemporaryFolder folder_;
  std::string stub_ = folder_ / "stub";
};

}  // namespace

std::unique_ptr<Emulator> make_qemu(const Isa& isa) { return std::make_unique<Qemu>(isa); }

}  // namespace assay::hexagon
