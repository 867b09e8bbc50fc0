#include "verif/mips/judge_qemu.hpp"

#include <elf.h>
#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <map>
#include <set>

#include "golden_model/host/files.hpp"
#include "verif/mips/judge_stub.h"

namespace assay::mips {
namespace {

constexpr char kStub32[] =
#include "judge_stub_32.inc"
    ;
constexpr char kStub64[] =
#include "judge_stub_64.inc"
    ;

constexpr int kV0 = 2;
constexpr int kA3 = 7;
constexpr int kSp = 29;
constexpr std::uint32_t kFirstCall = 4000;
constexpr std::uint32_t kLastCall = 6999;
constexpr std::uint32_t kNoSuchCall = 89;
constexpr std::uint32_t kBreakpointCode = 1;   // TRAP_BRKPT, which a conditional trap lacks.
constexpr std::uint32_t kLastIntegerCode = 2;  // Of SIGFPE.
constexpr std::uint32_t kInvalidCause = 1 << 16;
constexpr std::uint32_t k2008Bits = 3 << 18;

// No CPU of QEMU has both DSP and MSA, and no 64-bit one before release 6 has the NaNs of 2008.
struct Cpu {
  const char* program;
  const char* name;
  bool has_msa;  // And its FPU is used. The other has DSP.
  bool has_2008_nans;
  bool checks_alignment = true;
};
constexpr std::array<Cpu, 2> kCpus32{
    {{"qemu-mipsel", "74Kf", false, false}, {"qemu-mipsel", "P5600", true, true}}};
constexpr std::array<Cpu, 2> kCpus64{{{"qemu-mips64el", "mips64dspr2", false, false},
                                      {"qemu-mips64el", "Loongson-3A4000", true, false, false}}};

using Words = std::map<Address, std::uint32_t>;
using Registers = std::vector<std::uint32_t>;

Address page_of(Address address) { return address - (address % kPageBytes); }

bool in_stub(Address address) { return address - kStubBase < kStubBytes; }

void set_value(const Isa& isa, Registers& registers, int number, std::uint64_t value) {
  const Register& reg = isa.register_numbered(number);
  registers[reg.slot] = static_cast<std::uint32_t>(value);
  if (reg.words() > 1) registers[reg.slot + 1] = value >> 32;
}

// The instruction, and that in its delay slot.
std::vector<Packet::Part> code_of(const Case& test) {
  std::vector<Packet::Part> code;
  const Bytes& bytes = test.start.memory.front().bytes;
  for (std::size_t at = 0; at < bytes.size(); at += 4) {
    const Packet packet = test.isa->decode(to_word(std::span(bytes).subspan(at, 4)));
    code.push_back(packet.part.front());
  }
  return code;
}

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

std::set<Address> pages_of(const Words& words) {
  std::set<Address> pages;
  for (const auto& [address, value] : words) pages.insert(page_of(address));
  return pages;
}

//--- Which CPU -----------------------------------------------------------------------------------

bool needs_msa_or_fpu(const Packet::Part& part) {
  return part.instruction->unit.starts_with("msa") || part.instruction->unit.starts_with("fpu");
}

bool needs_dsp(const Packet::Part& part) {
  const Instruction& instruction = *part.instruction;
  const Operand* ac = find_operand(instruction, "ac");
  return instruction.unit.starts_with("dsp") || (ac != nullptr && ac->field(part.word) != 0) ||
         is_one_of(instruction.name, {"bposge32", "lwx", "lhx", "lbux"});
}

// It may say so of a case that has none.
bool computes_with_nan(const Case& test, const Packet::Part& part) {
  const Isa& isa = *test.isa;
  const Instruction& instruction = *part.instruction;
  if (!is_one_of(instruction.unit, {"fpu", "fpu_divide"})) return false;
  if (instruction.name.starts_with("abs.") || instruction.name.starts_with("neg.")) return false;
  if ((value_of(isa, test.expected->registers, kFcsr) & kInvalidCause) != 0) return true;
  const bool is_paired = value_of(isa, test.start.registers, kFr) == 0;
  return std::ranges::any_of(instruction.operands, [&](const Operand& operand) {
    if (!operand.type->is_read) return false;
    const int w = kW + static_cast<int>(operand.field(part.word));
    const std::uint64_t low = value_of(isa, test.start.registers, w);
    const std::uint64_t high = is_paired ? value_of(isa, test.start.registers, w | 1) : low >> 32;
    if (instruction.name.ends_with(".s")) return (low & 0x7fff'ffff) > 0x7f80'0000;
    const std::uint64_t magnitude = ((high & 0x7fff'ffff) << 32) | (low & 0xffff'ffff);
    return instruction.name.ends_with(".d") && magnitude > 0x7ff0'0000'0000'0000;
  });
}

//--- Requests ------------------------------------------------------------------------------------

// QEMU keeps the address of a link, and the model only that there is one.
void link(const Case& test, const Words& words, StubRequest& request) {
  const auto [instruction, word] = code_of(test).front();
  if (!is_one_of(instruction->name, {"sc", "scd"})) return;
  const std::uint64_t* registers = request.state.registers;
  const Address address =
      (registers[field(word, 25, 21)] + static_cast<std::int16_t>(word)) & test.isa->address_mask();
  const std::uint32_t bytes = instruction->name == "sc" ? 4 : 8;
  if (registers[kLlBit] == 0 || !words.contains(address) || address % bytes != 0) return;
  request.linked = address;
  request.linked_bytes = bytes;
}

StubRequest request_for(const Case& test, const Cpu& cpu) {
  const Words words = initial_words(test);
  StubRequest request{.has_msa = cpu.has_msa ? 1U : 0U};
  StubState& state = request.state;
  state.pc = test.start.pc;
  for (int number = 0; number <= kFr; ++number) {
    state.registers[number] = value_of(*test.isa, test.start.registers, number);
  }
  std::memcpy(state.vectors, &test.start.registers[test.isa->register_numbered(kW).slot],
              sizeof state.vectors);
  for (const auto& [address, value] : words) state.words[state.word_count++] = {address, value};
  for (const Address page : pages_of(words)) request.pages[request.page_count++] = page;
  link(test, words, request);
  return request;
}

//--- Replies -------------------------------------------------------------------------------------

void read_signal(const StubReply& reply, Ending& ending) {
  switch (reply.signal) {
    case kSigIll: ending.trap = Trap::kIllegal; break;
    case kSigFpe:
      ending.trap = reply.signal_code <= kLastIntegerCode ? Trap::kOverflow : Trap::kFp;
      break;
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
  const Isa& isa = *test.isa;
  Registers& registers = ending.state.registers;
  if (value_of(isa, registers, kV0) != kNoSuchCall || value_of(isa, registers, kA3) != 1) return;
  ending.trap = Trap::kSyscall;
  for (const int reg : {kV0, kA3}) {
    set_value(isa, registers, reg, value_of(isa, test.start.registers, reg));
  }
}

void read_memory(const Case& test, const StubState& state, Ending& ending) {
  if (state.word_count > kMostWords) ending.mishap = "wrote more memory than a case can";
  const Words before = initial_words(test);
  Words after;
  for (const auto& [address, value] : before) after[address] = kFence;
  for (std::uint64_t i = 0; i < std::min<std::uint64_t>(state.word_count, kMostWords); ++i) {
    after[state.words[i].address] = state.words[i].value;
  }
  for (const auto& [address, value] : after) {
    if (!before.contains(address)) ending.mishap = "wrote to memory that the model did not touch";
    if (!before.contains(address) || before.at(address) != value) {
      ending.memory.push_back({address, to_bytes(value, 4)});
    }
  }
}

// What the CPU lacks keeps the value that it had.
void read_registers(const Isa& isa, const Cpu& cpu, const StubState& state, Registers& registers) {
  for (int number = 0; number <= kUserLocal; ++number) {
    if (number == kDspControl && cpu.has_msa) continue;
    set_value(isa, registers, number, state.registers[number]);
  }
  if (!cpu.has_msa) return;
  set_value(isa, registers, kFcsr, state.registers[kFcsr] | (cpu.has_2008_nans ? 0 : k2008Bits));
  set_value(isa, registers, kMsacsr, state.registers[kMsacsr]);
  std::memcpy(&registers[isa.register_numbered(kW).slot], state.vectors, sizeof state.vectors);
}

Ending ending_of(const Case& test, const Cpu& cpu, const StubReply& reply) {
  Ending ending{.state = {reply.state.pc, test.start.registers}};
  read_registers(*test.isa, cpu, reply.state, ending.state.registers);
  // Outside the case's code, a signal only tells where it went.
  const bool in_code = reply.state.pc - test.start.pc < test.start.memory.front().bytes.size();
  if (in_code || reply.signal == kSigTimer) read_signal(reply, ending);
  if (code_of(test).front().instruction->name == "syscall") read_system_call(test, ending);
  read_memory(test, reply.state, ending);
  return ending;
}

// QEMU has no signal for MSA's floating-point exception. It names the exception and aborts.
bool aborted_on_msa_exception(const ToolResult& result) {
  return result.err.find("unhandled CPU exception 0x23") != std::string::npos;
}

class Qemu : public Emulator {
 public:
  explicit Qemu(const Isa& isa)
      : is_64_(isa.address_bits == 64), cpus_(is_64_ ? kCpus64 : kCpus32) {
    for (const Cpu& cpu : cpus_) {
      std::string stub = is_64_ ? std::string(kStub64, sizeof kStub64 - 1)
                                : std::string(kStub32, sizeof kStub32 - 1);
      // QEMU runs only a program that is marked for its CPU's kind of NaN.
      if (cpu.has_2008_nans) stub[offsetof(Elf32_Ehdr, e_flags) + 1] |= EF_MIPS_NAN2008 >> 8;
      write_file(folder_ / cpu.name, stub);
      std::filesystem::permissions(folder_ / cpu.name, std::filesystem::perms::owner_all);
    }
  }

  [[nodiscard]] bool can_run(const Case& test) const override {
    return cpu_for(test) != nullptr && fits_in_memory(test) && makes_no_real_call(test);
  }

  std::vector<Ending> run(std::span<const Case> cases) override {
    std::vector<Ending> endings(cases.size());
    for (const Cpu& cpu : cpus_) {
      std::vector<std::size_t> turns;
      std::vector<StubRequest> requests;
      for (std::size_t i = 0; i < cases.size(); ++i) {
        if (cpu_for(cases[i]) != &cpu) continue;
        turns.push_back(i);
        requests.push_back(request_for(cases[i], cpu));
      }
      for (std::size_t done = 0; done < turns.size();) {
        const std::span<const StubRequest> left = std::span(requests).subspan(done);
        const ToolResult result =
            run_tool({cpu.program, "-cpu", cpu.name, folder_ / cpu.name},
                     {reinterpret_cast<const char*>(left.data()), left.size_bytes()});
        for (std::size_t at = 0; at + sizeof(StubReply) <= result.out.size(); ++done) {
          StubReply reply;
          std::memcpy(&reply, &result.out[at], sizeof reply);
          at += sizeof reply;
          endings[turns.at(done)] = ending_of(cases[turns[done]], cpu, reply);
        }
        if (done == turns.size() && result.status == 0) break;
        if (done == turns.size() || !aborted_on_msa_exception(result)) {
          throw InputError(fmt::format(
              "{} ended with status {} after {} of {} cases{}\n{}", cpu.program, result.status,
              done, turns.size(), done < turns.size() ? ", before " + cases[turns[done]].name : "",
              result.err));
        }
        const Start& start = cases[turns[done]].start;
        endings[turns[done++]] = {.state = {start.pc, start.registers}, .trap = Trap::kFp};
      }
    }
    return endings;
  }

 private:
  // Null if none will do.
  [[nodiscard]] const Cpu* cpu_for(const Case& test) const {
    const std::vector<Packet::Part> code = code_of(test);
    const Cpu& cpu = cpus_.at(std::ranges::any_of(code, needs_msa_or_fpu) ? 1 : 0);
    const bool lacks_something = std::ranges::any_of(code, [&](const Packet::Part& part) {
      return part.instruction->unit.starts_with("cop2") || (cpu.has_msa && needs_dsp(part)) ||
             (!cpu.has_2008_nans && computes_with_nan(test, part));
    });
    if (test.expected->trap == Trap::kAddress && !cpu.checks_alignment) return nullptr;
    return lacks_something ? nullptr : &cpu;
  }

  [[nodiscard]] bool is_for_cases(Address address) const {
    if (is_64_ && address >> 32 != 0) return address >> kWideAddressBits == 0;
    return address >= kLowest && address < kHighest && !in_stub(address);
  }

  [[nodiscard]] bool fits_in_memory(const Case& test) const {
    const Words words = initial_words(test);
    const std::set<Address> pages = pages_of(words);
    if (words.size() > kMostWords || pages.size() > kMostPages) return false;
    if (!std::ranges::all_of(pages, [&](Address page) { return is_for_cases(page); })) return false;

    // QEMU would go on as MIPS16 code, or abort.
    const Address end = test.expected->pc.value();
    if (in_stub(end) || (end % 4 != 0 && (pages.contains(page_of(end)) || end >= kHighest))) {
      return false;
    }
    // QEMU fetches a delay slot even to skip it.
    const Address slot = test.start.pc + 4;
    if (end == slot + 4 && !pages.contains(page_of(slot))) return false;
    // A signal's frame goes under $sp if that points into the signal stack.
    return !in_stub(value_of(*test.isa, test.expected->registers, kSp));
  }

  // The host must never be asked for a real system call. QEMU looks at 32 bits of the number.
  static bool makes_no_real_call(const Case& test) {
    const auto call = static_cast<std::uint32_t>(value_of(*test.isa, test.start.registers, kV0));
    return std::ranges::none_of(initial_words(test), [&](const auto& word) {
      const bool is_syscall = (word.second & 0xfc00003f) == 0x0000000c;
      return is_syscall && (call == kNoSuchCall || (call >= kFirstCall && call <= kLastCall));
    });
  }

  bool is_64_;
  const std::array<Cpu, 2>& cpus_;
  TemporaryFolder folder_;
};

}  // namespace

std::unique_ptr<Emulator> make_qemu(const Isa& isa) { return std::make_unique<Qemu>(isa); }

}  // namespace assay::mips
