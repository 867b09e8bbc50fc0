#include "verif/cores/bare_core.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>
#include <utility>

#include "verif/stimulus/family.hpp"

namespace assay {
namespace {

constexpr Address kWidestLine = 256;
constexpr Address kLoaderRoom = 0x2000;

bool overlaps(const CodeRange& range, Address address, Address bytes) {
  return range.size != 0 && (address - range.base < range.size || range.base - address < bytes);
}

}  // namespace

CodeRange BareCore::Boot::place(Address address, const std::vector<Word>& code) {
  CodeRange range{address, 0};
  for (const Word word : code) {
    const int bytes = model.isa().decode(word).bytes;
    model.memory().store(range.base + range.size, bytes, word);
    range.size += bytes;
  }
  commits += code.size();
  return range;
}

void BareCore::Boot::on_read(Address address, std::span<std::uint8_t> line) {
  // Once the core is in the loader, the reset address holds the test's own code again.
  const bool in_loader = overlaps(loader, address, line.size());
  if (in_loader) jump = {};
  if (in_loader || overlaps(jump, address, line.size())) model.memory().read(address, line);
  if (in_loader && address + line.size() >= loader.base + loader.size) port.set_prompt(false);
}

void BareCore::Stores::on_write(Address address, std::span<const std::uint8_t> bytes) {
  for (const std::uint8_t value : bytes) made.push_back({address++, value});
}

void BareCore::Stores::pair_off() {
  for (; !made.empty() && !reported.empty(); made.pop_front(), reported.pop_front()) {
    const Byte& real = made.front();
    const Byte& claimed = reported.front();
    if (real.address == claimed.address && real.value == claimed.value) continue;
    throw CoreError(
        CoreError::Kind::kProtocol,
        fmt::format("the data port stores {:#04x} at {:#x}, but the retire port reports {:#04x} at "
                    "{:#x}",
                    real.value, real.address, claimed.value, claimed.address));
  }
}

BareCore::BareCore(const Subset& subset, SimulationOptions options)
    : subset_(subset),
      isa_(subset.core().isa()),
      reset_address_(subset.core().reset_address.value_or(0)),
      bench_(subset.core(), std::move(options)) {}

void BareCore::load(const Start& start) {
  bench_.reset(start);
  stores_ = {};
  bench_.data_port().set_tap(&stores_);
  state_ = {start.pc, start.registers};
  for (int slot = 0; slot < isa_.slots(); ++slot) write_word(slot, start.registers[slot]);
  memory_ = start.make_memory();
  range_ = start.range;
  segments_.clear();
  for (const Segment& one : start.memory) segments_.push_back({one.address, one.bytes.size()});
  must_boot_ = true;
}

void BareCore::set_pc(Address pc) {
  state_.pc = pc & isa_.address_mask();
  must_boot_ = true;
}

void BareCore::write_word(int slot, std::uint32_t value) {
  state_.registers[slot] = value & isa_.exists(slot);
  must_boot_ = true;
}

void BareCore::write_memory(Address address, std::span<const std::uint8_t> bytes) {
  memory_.write(address, bytes);
  bench_.memory().write(address, bytes);
  must_boot_ = true;
}

// Away from the test's own code if possible, so that an instruction cache holds nothing stale.
Address BareCore::place_for_loader() const {
  const Address line = state_.pc - (state_.pc % kWidestLine);
  std::vector<Address> places;
  for (Address distance = Family::kNearBytes - kLoaderRoom; distance > kLoaderRoom;
       distance -= kLoaderRoom) {
    for (const Address place : {line + distance, line - distance}) {
      const bool fits = place <= isa_.address_mask() - kLoaderRoom;
      const CodeRange jump{reset_address_ - kLoaderRoom, 2 * kLoaderRoom};
      if (fits && !overlaps(jump, place, kLoaderRoom)) places.push_back(place);
    }
  }
  const auto free = std::ranges::find_if(places, [&](Address place) {
    return std::ranges::none_of(
        segments_, [&](const CodeRange& segment) { return overlaps(segment, place, kLoaderRoom); });
  });
  return free != places.end() ? *free : places.at(0);
}

void BareCore::write_boot_code(Boot& boot) const {
  const Family& family = *Family::of(isa_);
  // No register matters at a misaligned pc, which only the far jump can reach.
  const bool loads = state_.pc % isa_.word_bytes == 0;
  const Address loader = loads ? place_for_loader() : state_.pc;
  std::vector<Word> code;
  family.jump_far(isa_, loader, code);
  boot.jump = boot.place(reset_address_, code);
  boot.model.set_pc(reset_address_);
  if (!loads) return;

  code.clear();
  for (const Register* reg : subset_.loaded_registers()) {
    family.load_register(isa_, *reg, low_bits(reg->words()), state_.registers, code);
  }
  boot.loader = boot.place(loader, code);
  code.clear();
  family.jump_near(isa_, loader + boot.loader.size, state_.pc, code);
  boot.loader.size += boot.place(loader + boot.loader.size, code).size;
}

void BareCore::boot() {
  // The core may have stored on past the commit at which the host stopped it.
  for (const Stores::Byte& byte : std::exchange(stores_.made, {})) {
    bench_.memory().store(byte.address, 1, memory_.load(byte.address, 1));
  }
  MemoryPort& fetch = bench_.fetch_port();
  Boot& boot = boot_.emplace(isa_, fetch);
  write_boot_code(boot);
  fetch.set_tap(&boot);
  fetch.set_prompt(true);
  bench_.set_retiring(CoreBench::Retiring::kSetUp);
  bench_.reset_core();
  for (std::size_t commit = 0; commit < boot.commits; ++commit) {
    check_boot_commit(boot.model, next_commit(" of its start-up code"));
    bench_.clock();
  }
  fetch.set_tap(nullptr);
  fetch.set_prompt(false);
  bench_.set_retiring(CoreBench::Retiring::kTest);
  must_boot_ = false;
}

// Other registers hold what reset left there, so this looks only at those that the step writes.
void BareCore::check_boot_commit(Machine& model, const Retirement& retirement) const {
  const Step& step = model.step();
  const auto require = [&](std::string_view what, std::uint64_t rtl, std::uint64_t wanted) {
    if (rtl == wanted) return;
    throw CoreError(CoreError::Kind::kProtocol,
                    fmt::format("in the start-up code, {} ({:#x}) retires with {} {:#x}, not {:#x}",
                                step.packet.part.front().instruction->name,
                                static_cast<std::uint64_t>(step.packet.bits), what, rtl, wanted));
  };
  require(step.pc == reset_address_ ? "the reset address" : "the pc", retirement.pc, step.pc);
  require("the trap", static_cast<std::uint64_t>(retirement.trap), 0);
  require("the next pc", retirement.next_pc, step.next_pc);
  const auto latest_first = std::views::reverse(retirement.writes);
  for (const WordWrite& write : step.effects.writes) {
    const auto reported =
        std::ranges::find(latest_first, isa_.port_address(write.slot), &RegisterWrite::address);
    if (reported == latest_first.end()) continue;
    const std::uint32_t mask = write.mask & ~write.unspecified & isa_.exists(write.slot);
    require("the result", reported->value & mask, model.state()[write.slot] & mask);
  }
}

const Retirement& BareCore::next_commit(std::string_view doing) {
  const std::uint64_t limit = bench_.options().hang_limit;
  for (std::uint64_t stalled = 0; stalled < limit; ++stalled) {
    if (const Retirement* retirement = bench_.settle()) return *retirement;
    bench_.clock();
  }
  throw CoreError(
      CoreError::Kind::kHang,
      fmt::format("the core retired nothing{} for {} cycles (--max-stall)", doing, limit));
}

// Bits that the start-up code cannot load hold what reset left, so they count as the test's.
const Retirement& BareCore::without_unloaded_bits(const Retirement& retirement) {
  if (subset_.unloaded_bits().empty()) return retirement;
  mended_ = retirement;
  for (const auto& [slot, bits] : subset_.unloaded_bits()) {
    for (RegisterWrite& write : mended_.writes) {
      if (write.address != isa_.port_address(slot)) continue;
      write.value = (write.value & ~bits) | (state_.registers[slot] & bits);
    }
  }
  return mended_;
}

void BareCore::follow(const Retirement& retirement) {
  state_.pc = retirement.next_pc;
  for (const RegisterWrite& write : retirement.writes) {
    if (const int slot = isa_.slot_at(write.address); slot >= 0) {
      state_.registers[slot] = write.value;
    }
  }
  for (const Store& store : retirement.stores) {
    memory_.store(store.address, store.bytes, store.value);
    for (int byte = 0; byte < store.bytes; ++byte) {
      stores_.reported.push_back(
          {store.address + byte, static_cast<std::uint8_t>(store.value >> (8 * byte))});
    }
  }
  stores_.pair_off();
}

// A core may retire a store before it sends it.
void BareCore::wait_for_stores() {
  bench_.set_retiring(CoreBench::Retiring::kRefused);
  for (std::uint64_t waited = 0; !stores_.reported.empty(); ++waited) {
    if (waited == bench_.options().hang_limit) {
      throw CoreError(CoreError::Kind::kProtocol,
                      fmt::format("the retire port reports a store at {:#x} that is never made",
                                  stores_.reported.front().address));
    }
    bench_.settle();
    bench_.clock();
    stores_.pair_off();
  }
  bench_.set_retiring(CoreBench::Retiring::kTest);
}

Halt BareCore::run(std::uint64_t limit, const RetireSink& sink) {
  Halt halt;
  const auto goes_on = [&] {
    return halt.retired < limit && halt.trap == Trap::kNone && range_.contains(isa_, state_.pc);
  };
  if (must_boot_ && goes_on()) boot();
  if (Waves* waves = bench_.waves()) waves->mark_started();
  while (goes_on()) {
    const Retirement& retirement = without_unloaded_bits(next_commit(""));
    if (sink) sink(retirement);
    follow(retirement);
    halt = {Halt::Cause::kLimit, halt.retired + 1, retirement.trap, retirement.pc, retirement.bits};
    bench_.clock();
  }
  wait_for_stores();

  if (halt.trap != Trap::kNone) {
    if (!stores_.made.empty()) {
      throw CoreError(CoreError::Kind::kProtocol,
                      fmt::format("the core traps after a store at {:#x} that it has not reported",
                                  stores_.made.front().address));
    }
    halt.cause = Halt::Cause::kTrap;
    must_boot_ = true;
  } else if (!range_.contains(isa_, state_.pc)) {
    halt.cause = Halt::Cause::kLeftRange;
  }
  return halt;
}

}  // namespace assay
