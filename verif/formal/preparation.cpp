#include "verif/formal/preparation.hpp"

#include <optional>

#include "golden_model/model/register_stack.hpp"

namespace assay::formal {
namespace {

constexpr int kPcNumber = 0x3f0;
constexpr int kPcBits = 64;

std::optional<std::size_t> number(const Bits& bits) {
  if (!std::ranges::all_of(bits, is_constant)) return std::nullopt;
  std::size_t value = 0;
  for (int i = 0; i < width(bits); ++i) value |= std::size_t{bits[i]} << i;
  return value;
}

}  // namespace

Bits pc_address(int word) { return constant(kPcNumber | (word << Isa::kNumberBits), 16); }

void drive_ports(Simulation& simulation, Bit reset, Bit valid, DebugOperation operation,
                 const Bits& address, const Bits& data) {
  simulation.set("rst_ni", {invert(reset)});
  simulation.set("debug_valid_i", {valid});
  if (valid != kLow) simulation.set("debug_op_i", constant(static_cast<int>(operation), 3));
  if (!address.empty()) simulation.set("debug_addr_i", address);
  if (!data.empty()) simulation.set("debug_wdata_i", data);
  for (const char* port : {"imem_ready_i", "dmem_ready_i", "retire_ready_i"}) {
    simulation.set(port, {kHigh});
  }
}

Preparation::Preparation(const Netlist& core, const Isa& isa, FixedWords fixed)
    : core_(core),
      fixed_(std::move(fixed)),
      pc_(words_.inputs(kPcBits)),
      flops_(core.drivers.size(), kUnknown) {
  for (int slot = 0; slot < isa.slots(); ++slot) values_.push_back(words_.inputs(32));
  for (Net net = 0; net < std::ssize(core.drivers); ++net) {
    if (core.drivers[net].kind == Netlist::Kind::kFlop) flop_nets_.push_back(net);
  }
  for (const Netlist::Ram& ram : core.rams) {
    rams_.emplace_back(1U << ram.address_bits, Bits(ram.width, kUnknown));
  }

  run_cycle(kHigh, kLow, {}, {});
  after_reset_ = flops_;
  run_cycle(kHigh, kLow, {}, {});
  std::vector<std::uint32_t> state(isa.slots());
  for (const auto& [slot, value] : fixed_) state[slot] = value;
  for (const int slot : visible_slots(isa, state)) {
    write(constant(isa.port_address(slot), 16),
          fixed_.contains(slot) ? constant(state[slot], 32) : values_[slot]);
    loaded_.insert(slot);
  }
  for (int word = 0; 32 * word < isa.address_bits; ++word) {
    write(pc_address(word), slice(pc_, 32 * word, 32));
  }
}

Preparation::Origin Preparation::origin(Bit input) const {
  const auto place = static_cast<int>((input - pc_[0]) / 2);
  if (place < kPcBits) return {kPc, place};
  return {(place - kPcBits) / 32, (place - kPcBits) % 32};
}

int Preparation::slot_in(int ram, int entry, int column) const {
  const Bits& whole = rams_[ram][entry];
  const Bits value = slice(whole, 32 * column, std::min(32, width(whole) - (32 * column)));
  const auto found = std::ranges::find_if(values_, [&](const Bits& word) {
    return std::equal(value.begin(), value.end(), word.begin());
  });
  return found == values_.end() ? kNoSlot : static_cast<int>(found - values_.begin());
}

void Preparation::write(const Bits& address, const Bits& data) {
  for (int i = 0; i < kDebugCycles; ++i) {
    const Bit ready = run_cycle(kLow, kHigh, address, data);
    if (ready == kHigh) return;
    if (ready != kLow) break;
  }
  throw InputError("after reset, the core does not take a debug operation in a fixed, short time");
}

// Returns debug_ready_o.
Bit Preparation::run_cycle(Bit reset, Bit valid, const Bits& address, const Bits& data) {
  const auto contents = [this](int ram, const Bits& at) {
    const std::optional<std::size_t> entry = number(at);
    return entry ? rams_[ram][*entry] : Bits(core_.rams[ram].width, kUnknown);
  };
  Simulation cycle(core_, words_,
                   {.first_value = [this](Net net) { return flops_[net]; },
                    .contents = contents,
                    .leaves_unknown = true});
  drive_ports(cycle, reset, valid, DebugOperation::kWrite, address, data);
  cycle.set("imem_rvalid_i", {kLow});
  cycle.set("dmem_rvalid_i", {kLow});

  const Bit ready = cycle.get("debug_ready_o").at(0);
  Bits next = flops_;
  for (const Net net : flop_nets_) next[net] = cycle.value(core_.drivers[net].a, 0);
  std::vector<std::vector<Bits>> rams = rams_;
  for (std::size_t ram = 0; ram < rams.size(); ++ram) {
    for (const auto& port : core_.rams[ram].write_ports) write_ram(rams[ram], port, cycle);
  }
  flops_ = std::move(next);
  rams_ = std::move(rams);
  return ready;
}

void Preparation::write_ram(std::vector<Bits>& entries, const Netlist::WritePort& port,
                            Simulation& cycle) {
  for (std::size_t i = 0; i < port.data.size(); ++i) {
    const Bit enable = cycle.value(port.enable[i], 0);
    if (enable == kLow) continue;
    if (const auto entry = number(cycle.values(port.address, 0))) {
      entries[*entry][i] = enable == kHigh ? cycle.value(port.data[i], 0) : kUnknown;
    } else {
      for (Bits& any : entries) any[i] = kUnknown;
    }
  }
}

}  // namespace assay::formal
