#include "verif/mips/judge_qemu.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <map>
#include <set>

#include "golden_model/host/files.hpp"
#include "verif/mips/judge_stub.h"

namespace assay::mips {
namespace {

constexpr char kStubElf[] =
#include "judge_stub.inc"
    ;

constexpr int kV0 = 2;
constexpr int kA3 = 7;
constexpr int kSp = 29;
constexpr int kLlBit = 42;
constexpr std::uint32_t kFirstCall = 4000;
constexpr std::uint32_t kLastCall = 4999;
constexpr std::uint32_t kNoSuchCall = 89;
constexpr std::uint32_t kBreakpointCode = 1;  // TRAP_BRKPT, which a conditional trap lacks.

using Words = std::map<std::uint32_t, std::uint32_t>;  // By address.

std::uint32_t page_of(Address address) {
  return static_cast<std::uint32_t>(address - (address % kPageBytes));
}

bool in_stub(Address address) { return address - kStubBase < kStubBytes; }

std::uint32_t first_word(const Case& test) {
  return static_cast<std::uint32_t>(to_word(test.start.memory.front().bytes));
}

bool is_syscall(std::uint32_t word) { return (word & 0xfc00003f) == 0x0000000c; }
bool is_sc(std::uint32_t word) { return word >> 26 == 0b111000; }

Words initial_words(const Case& test) {
  Words words;
  for (const Segment& segment : test.start.memory) {
    for (std::size_t at = 0; at < segment.bytes.size(); at += 4) {
      words[segment.address + at] =
          static_cast<std::uint32_t>(to_word(std::span(segment.bytes).subspan(at, 4)));
    }
  }
  return words;
}

std::set<std::uint32_t> pages_of(const Words& words) {
  std::set<std::uint32_t> pages;
  for (const auto& [address, value] : words) pages.insert(page_of(address));
  return pages;
}

// QEMU keeps the address of a link, and the model only that there is one.
std::uint32_t linked_address(const Case& test, const Words& words) {
  const std::uint32_t word = first_word(test);
  if (!is_sc(word) || test.start.registers[kLlBit] == 0) return 0;
  const std::uint32_t address =
      test.start.registers[(word >> 21) & 31] + static_cast<std::int16_t>(word);
  return words.contains(address) ? address : 0;
}

StubRequest request_for(const Case& test) {
  const Words words = initial_words(test);
  StubRequest request{.linked = linked_address(test, words)};
  StubState& state = request.state;
  state.pc = static_cast<std::uint32_t>(test.start.pc);
  std::copy_n(test.start.registers.begin(), std::size(state.registers), state.registers);
  for (const auto& [address, value] : words) state.words[state.word_count++] = {address, value};
  for (const std::uint32_t page : pages_of(words)) request.pages[request.page_count++] = page;
  return request;
}

void read_signal(const StubReply& reply, Ending& ending) {
  switch (reply.signal) {
    case kSigIll: ending.trap = Trap::kIllegal; break;
    case kSigFpe: ending.trap = Trap::kOverflow; break;
    case kSigBus: ending.trap = Trap::kAddress; break;
    case kSigTrap:
      ending.trap = reply.signal_code == kBreakpointCode ? Trap::kBreak : Trap::kTrap;
      break;
    case kSigSegv: ending.mishap = "reached for memory that the model did not"; break;
    default: ending.mishap = "ran in a loop";
  }
}

// QEMU serves the call itself, and its refusal of the number is the sign that it was made.
void read_system_call(const Case& test, Ending& ending) {
  std::vector<std::uint32_t>& registers = ending.state.registers;
  if (registers[kV0] != kNoSuchCall || registers[kA3] != 1) return;
  ending.trap = Trap::kSyscall;
  for (const int reg : {kV0, kA3}) registers[reg] = test.start.registers[reg];
}

void read_memory(const Case& test, const StubState& state, Ending& ending) {
  if (state.word_count > kMostWords) ending.mishap = "wrote more memory than a case can";
  const Words before = initial_words(test);
  Words after;
  for (const auto& [address, value] : before) after[address] = kFence;
  for (std::uint32_t i = 0; i < std::min<std::uint32_t>(state.word_count, kMostWords); ++i) {
    after[state.words[i].address] = state.words[i].value;
  }
  for (const auto& [address, value] : after) {
    if (!before.contains(address)) ending.mishap = "wrote to memory that the model did not touch";
    if (!before.contains(address) || before.at(address) != value) {
      ending.memory.push_back({address, to_bytes(value, 4)});
    }
  }
}

Ending ending_of(const Case& test, const StubReply& reply) {
  Ending ending{.state = {reply.state.pc, test.start.registers}};
  std::ranges::copy(reply.state.registers, ending.state.registers.begin());
  // Outside the case's code, a signal only tells where it went.
  const bool in_code = reply.state.pc - test.start.pc < test.start.memory.front().bytes.size();
  if (in_code || reply.signal == kSigTimer) read_signal(reply, ending);
  if (is_syscall(first_word(test))) read_system_call(test, ending);
  read_memory(test, reply.state, ending);
  return ending;
}

class Qemu : public Emulator {
 public:
  Qemu() {
    write_file(stub_, {kStubElf, sizeof kStubElf - 1});
    std::filesystem::permissions(stub_, std::filesystem::perms::owner_all);
  }

  [[nodiscard]] bool can_run(const Case& test) const override {
    const Words words = initial_words(test);
    const std::set<std::uint32_t> pages = pages_of(words);
    const auto is_free = [](Address page) {
      return page >= kLowest && page < kHighest && !in_stub(page);
    };
    if (words.size() > kMostWords || pages.size() > kMostPages) return false;
    if (!std::ranges::all_of(pages, is_free)) return false;

    // QEMU would go on as MIPS16 code, or abort.
    const Address end = test.expected->pc.value();
    if (in_stub(end) || (end % 4 != 0 && (pages.contains(page_of(end)) || end >= kHighest))) {
      return false;
    }
    // QEMU fetches a delay slot even to skip it.
    const Address slot = test.start.pc + 4;
    if (end == slot + 4 && !pages.contains(page_of(slot))) return false;
    // A signal's frame goes under $sp if that points into the signal stack.
    if (in_stub(test.expected->registers[kSp])) return false;
    // The host must never be asked for a real system call.
    const std::uint32_t call = test.start.registers[kV0];
    return std::ranges::none_of(words, [&](const auto& word) {
      return is_syscall(word.second) &&
             (call == kNoSuchCall || (call >= kFirstCall && call <= kLastCall));
    });
  }

  std::vector<Ending> run(std::span<const Case> cases) override {
    std::vector<StubRequest> requests(cases.size());
    std::ranges::transform(cases, requests.begin(), request_for);
    const ToolResult result = run_tool(
        {"qemu-mipsel", "-cpu", "74Kf", stub_},
        {reinterpret_cast<const char*>(requests.data()), std::span(requests).size_bytes()});

    const std::size_t answered = result.out.size() / sizeof(StubReply);
    if (result.status != 0 || answered != cases.size()) {
      throw InputError(fmt::format(
          "qemu-mipsel ended with status {} after {} of {} cases{}\n{}", result.status, answered,
          cases.size(), answered < cases.size() ? ", before " + cases[answered].name : "",
          result.err));
    }
    std::vector<Ending> endings;
    for (std::size_t i = 0; i < cases.size(); ++i) {
      StubReply reply;
      std::memcpy(&reply, &result.out[i * sizeof reply], sizeof reply);
      endings.push_back(ending_of(cases[i], reply));
    }
    return endings;
  }

 private:
  TemporaryFolder folder_;
  Path stub_ = folder_ / "stub.elf";
};

}  // namespace

std::unique_ptr<Emulator> make_qemu(const Isa& /*isa*/) { return std::make_unique<Qemu>(); }

}  // namespace assay::mips
