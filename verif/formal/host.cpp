#include "verif/formal/host.hpp"

#include <bit>

namespace assay::formal {
namespace {

constexpr int kPcNumber = 0x3f0;
constexpr int kDebugCycles = 4;
constexpr int kRunCycles = 100;
constexpr int kCyclesOfDoubt = 8;  // To go on for, once the core may be done.

Bits pc_address(int word) { return constant(kPcNumber | (word << Isa::kNumberBits), 16); }

}  // namespace

AnyState::AnyState(const Isa& instruction_set, Words& logic, bool cut_products)
    : isa(instruction_set),
      words(logic),
      slot_bits(std::bit_width(static_cast<unsigned>(isa.slots()))),
      registers(logic, 32),
      memory(logic, 8),
      products(logic, cut_products) {}

Host::Host(const Netlist& core, AnyState& state, const Bits& pc)
    : core_(core),
      state_(state),
      words_(state.words),
      simulation_(core, state.words,
                  [&state](const Bits& a, const Bits& b) { return state.products.multiply(a, b); }),
      pc_(pc) {
  for (int i = 0; i < 2; ++i) {
    begin_cycle(kHigh, kLow, Operation::kRead, {}, {});
    simulation_.tick();
  }
  std::map<Bits, int> slots;
  for (int slot = 0; slot < state.isa.slots(); ++slot) {
    if (state.isa.register_at(slot) == nullptr) continue;
    const Bits value = state.registers.read(constant(slot, state.slot_bits));
    slots[value] = slot;
    send(Operation::kWrite, constant(state.isa.port_address(slot), 16), value);
  }
  for (int word = 0; 32 * word < width(pc); ++word) {
    send(Operation::kWrite, pc_address(word), slice(zero_extended(pc, 64), 32 * word, 32));
  }
  find_registers_in_rams(slots);
}

void Host::begin_cycle(Bit reset, Bit valid, Operation operation, const Bits& address,
                       const Bits& data) {
  const auto set = [&](const char* port, const Bits& bits) {
    if (!bits.empty()) simulation_.set(port, bits);
  };
  set("rst_ni", {invert(reset)});
  set("debug_valid_i", {valid});
  if (valid != kLow) set("debug_op_i", constant(static_cast<int>(operation), 3));
  set("debug_addr_i", address);
  set("debug_wdata_i", data);
  for (const char* port : {"imem_ready_i", "dmem_ready_i", "retire_ready_i"}) set(port, {kHigh});
  set("imem_rvalid_i", {fetched_.valid});
  set("imem_rdata_i", fetched_.data);
  set("dmem_rvalid_i", {loaded_.valid});
  set("dmem_rdata_i", loaded_.data);
  fetched_ = loaded_ = {};
}

void Host::send(Operation operation, const Bits& address, const Bits& data) {
  for (int i = 0; i < kDebugCycles; ++i) {
    begin_cycle(kLow, kHigh, operation, address, data);
    const Bit ready = flag("debug_ready_o");
    simulation_.tick();
    if (ready == kHigh) return;
    if (ready != kLow) break;
  }
  throw InputError("after reset, the core does not take a debug operation in a fixed, short time");
}

// A RAM entry that was last written with just the value of a register stands for that register.
// A read of the RAM is then a read of the state, with no multiplexer over all of its entries.
void Host::find_registers_in_rams(const std::map<Bits, int>& slots) {
  std::vector<std::vector<Bits>> tables;  // An entry is a slot, under a bit that says it is one.
  const int bits = state_.slot_bits;
  for (const Netlist::Ram& ram : core_.rams) {
    const std::vector<Bits> unknown(1U << ram.address.size(), Bits(bits + 1, kLow));
    std::vector<Bits>& table = tables.emplace_back(unknown);
    for (int cycle = 0; cycle < simulation_.cycle(); ++cycle) {
      const Bits enable = simulation_.values(ram.enable, cycle);
      if (enable == Bits(enable.size(), kLow)) continue;
      const Bits address = simulation_.values(ram.address, cycle);
      if (!std::ranges::all_of(address, is_constant)) {
        table = unknown;
        continue;
      }
      std::size_t entry = 0;
      for (int i = 0; i < width(address); ++i) entry |= address[i] << i;
      const auto slot = slots.find(simulation_.values(ram.data, cycle));
      const bool holds_slot = slot != slots.end() && enable == Bits(enable.size(), kHigh);
      table[entry] = constant(holds_slot ? slot->second | (1 << bits) : 0, bits + 1);
    }
  }
  simulation_.end_preparation([this, tables, bits](int ram, const Bits& address) {
    const Bits entry = words_.look_up(tables[ram], address);
    Bits anything = words_.inputs(std::ssize(core_.rams[ram].data));
    if (entry.back() == kLow) return anything;
    return words_.choose(entry.back(), state_.registers.read(slice(entry, 0, bits)), anything);
  });
}

Seen Host::step(const Code& code, const Watched& watched) {
  return run(Operation::kStep, code, watched);
}

Seen Host::run_two_commits(const Code& code, const Watched& watched) {
  return run(Operation::kResume, code, watched);
}

Seen Host::run(Operation operation, const Code& code, const Watched& watched) {
  send(operation, {}, {});
  const auto none = [&](const char* port) { return Bits(core_.port(port).size(), kLow); };
  const Seen::Commit no_commit{kLow, none("retire_pc_o"), none("retire_next_pc_o"),
                               none("retire_insn_o"), none("retire_trap_o")};
  Seen seen{no_commit, no_commit, watched.old_word};
  int end = kRunCycles;
  for (int cycle = 0; cycle < end; ++cycle) {
    begin_cycle(kLow, kLow, Operation::kRead, {}, {});
    serve_fetch(code, seen);
    serve_data(watched, seen);
    watch_retire(watched, seen);
    seen.halted = flag("debug_halted_o");
    simulation_.tick();
    const Bit done = operation == Operation::kStep ? seen.halted : seen.second.happened;
    if (done == kHigh) break;
    if (done != kLow) end = std::min(end, cycle + kCyclesOfDoubt);
  }
  return seen;
}

// The code answers the first requests whatever their addresses, which keeps it free of the pc.
void Host::serve_fetch(const Code& code, Seen& seen) {
  fetched_.valid = flag("imem_valid_o");
  fetched_.data = code.elsewhere;
  if (fetched_.valid == kLow || fetches_ >= std::ssize(code.words)) return;
  const Bits address = words_.add(pc_, constant(Wide{4} * fetches_, width(pc_)));
  const Bits aligned = words_.both(address, constant(-4, width(pc_)));
  const Bit right =
      words_.both(fetched_.valid, words_.equal(aligned, simulation_.get("imem_addr_o")));
  seen.fetched_elsewhere = words_.either(seen.fetched_elsewhere, invert(right));
  fetched_.data = code.words[fetches_++];
}

void Host::serve_data(const Watched& watched, Seen& seen) {
  loaded_.valid = flag("dmem_valid_o");
  if (loaded_.valid == kLow) return;
  const Bit write = flag("dmem_write_o");
  const Bits address = simulation_.get("dmem_addr_o");
  const Bits mask = simulation_.get("dmem_mask_o");
  watch_store(words_.both(loaded_.valid, write), address, mask, simulation_.get("dmem_wdata_o"),
              watched, seen.sent_byte);
  for (int lane = 0; lane < width(mask); ++lane) {
    const Bits byte = state_.memory.read(words_.either(address, constant(lane, width(address))));
    const Bit read = words_.both(invert(write), mask[lane]);
    for (const Bit bit : byte) loaded_.data.push_back(words_.choose(read, bit, words_.input()));
  }
}

void Host::watch_store(Bit valid, const Bits& address, const Bits& mask, const Bits& data,
                       const Watched& watched, StoredByte& byte) {
  for (int lane = 0; lane < width(mask); ++lane) {
    const Bits byte_address = words_.either(address, constant(lane, width(address)));
    const Bit here = words_.equal(byte_address, watched.byte_address);
    const Bit hit = words_.both(words_.both(valid, mask[lane]), here);
    byte = {words_.either(byte.stored, hit),
            words_.choose(hit, slice(data, 8 * lane, 8), byte.value)};
  }
}

void Host::watch_retire(const Watched& watched, Seen& seen) {
  const Bit valid = flag("retire_valid_o");
  if (valid == kLow) return;
  const Bits lanes = simulation_.get("retire_reg_valid_o");
  const Bits addresses = simulation_.get("retire_reg_addr_o");
  const Bits data = simulation_.get("retire_reg_data_o");
  for (int lane = 0; lane < width(lanes); ++lane) {
    const Bit here = words_.equal(slice(addresses, 16 * lane, 16), watched.address);
    const Bit hit = words_.both(words_.both(valid, lanes[lane]), here);
    seen.retired_word = words_.choose(hit, slice(data, 32 * lane, 32), seen.retired_word);
  }
  const Bits store_address = simulation_.get("retire_mem_addr_o");
  const Bits store_mask = simulation_.get("retire_mem_mask_o");
  watch_store(valid, store_address, store_mask, simulation_.get("retire_mem_data_o"), watched,
              seen.retired_byte);

  Bit commits = words_.both(valid, flag("retire_commit_o"));
  for (Seen::Commit* commit : {&seen.first, &seen.second}) {
    const Bit is_this = words_.both(commits, invert(commit->happened));
    commits = words_.both(commits, commit->happened);
    const auto take = [&](const char* port, const Bits& old) {
      return words_.choose(is_this, simulation_.get(port), old);
    };
    *commit = {words_.either(commit->happened, is_this), take("retire_pc_o", commit->pc),
               take("retire_next_pc_o", commit->next_pc), take("retire_insn_o", commit->insn),
               take("retire_trap_o", commit->trap)};
  }
}

// A read changes nothing, so it may be offered again until it has surely been answered.
Bits Host::read(const Bits& address) {
  Bits data(32, kLow);
  Bit answered = kLow;
  for (int i = 0; i < kDebugCycles && answered != kHigh; ++i) {
    begin_cycle(kLow, kHigh, Operation::kRead, address, {});
    const Bit ready = flag("debug_ready_o");
    if (ready != kLow) data = words_.choose(answered, data, simulation_.get("debug_rdata_o"));
    answered = words_.either(answered, ready);
    simulation_.tick();
  }
  ignored_ = words_.either(ignored_, invert(answered));
  return data;
}

Bits Host::read_pc() {
  Bits pc;
  for (int word = 0; 32 * word < width(pc_); ++word) {
    const Bits part = read(pc_address(word));
    pc.insert(pc.end(), part.begin(), part.end());
  }
  return slice(pc, 0, width(pc_));
}

}  // namespace assay::formal
