#include "verif/formal/host.hpp"

#include <bit>

namespace assay::formal {
namespace {

constexpr int kRunCycles = 200;
constexpr int kCyclesOfDoubt = 8;  // To go on for, once the core may be done.

}  // namespace

AnyState::AnyState(const Isa& instruction_set, Words& logic, bool cut_products)
    : isa(instruction_set),
      words(logic),
      slot_bits(std::bit_width(static_cast<unsigned>(isa.slots()))),
      registers(logic, 32),
      memory(logic, 8),
      products(logic, cut_products) {}

Host::Host(const Netlist& core, const Preparation& prepared, AnyState& state, Bits pc)
    : core_(core),
      prepared_(prepared),
      state_(state),
      words_(state.words),
      simulation_(core, state.words, surroundings()),
      pc_(std::move(pc)) {}

Simulation::Surroundings Host::surroundings() {
  return {
      .first_value = [this](Net net) { return from_preparation(prepared_.flop(net)); },
      .contents = [this](int ram, const Bits& address) { return read_ram(ram, address); },
      .multiply = [this](const Bits& a, const Bits& b) { return state_.products.multiply(a, b); },
      .is_control =
          [this](Net net) { return core_.drivers[net].is_flag || prepared_.is_set_by_reset(net); },
  };
}

Bit Host::from_preparation(Bit bit) {
  if (bit == kUnknown || is_constant(bit)) return bit;
  if (bit % 2 != 0) return invert(from_preparation(invert(bit)));
  if (const auto known = copies_.find(bit); known != copies_.end()) return known->second;
  const Logic::Gate& gate = prepared_.logic().gate(bit);
  if (gate.kind == Logic::Kind::kAnd) {
    const Bit a = from_preparation(gate.a);
    const Bit copy = words_.both(a, from_preparation(gate.b));
    return copies_[bit] = copy;
  }
  const Preparation::Origin origin = prepared_.origin(bit);
  if (origin.slot == Preparation::kPc) return zero_extended(pc_, 64)[origin.bit];
  return state_.registers.read(constant(origin.slot, state_.slot_bits))[origin.bit];
}

// A word of a RAM that holds just the value of a register word stands for that word. A read of the
// RAM is then a read of the state, with no multiplexer over all of its entries.
Bits Host::read_ram(int ram, const Bits& address) {
  const int bits = state_.slot_bits;
  Bits data = words_.inputs(core_.rams[ram].width);
  for (int column = 0; 32 * column < width(data); ++column) {
    std::vector<Bits> table;  // An entry is a slot, under a bit that says it is one.
    for (int entry = 0; entry < 1 << width(address); ++entry) {
      const int slot = prepared_.slot_in(ram, entry, column);
      table.push_back(constant(slot == Preparation::kNoSlot ? 0 : slot | (1 << bits), bits + 1));
    }
    const Bits found = words_.look_up(table, address);
    if (found.back() == kLow) continue;
    const Bits word = state_.registers.read(slice(found, 0, bits));
    for (int i = 0; i < std::min(32, width(data) - (32 * column)); ++i) {
      Bit& bit = data[(32 * column) + i];
      bit = words_.choose(found.back(), word[i], bit);
    }
  }
  return data;
}

void Host::begin_cycle(Bit valid, DebugOperation operation, const Bits& address) {
  drive_ports(simulation_, kLow, valid, operation, address, {});
  simulation_.set("imem_rvalid_i", {fetched_.valid});
  simulation_.set("dmem_rvalid_i", {loaded_.valid});
  if (!fetched_.data.empty()) simulation_.set("imem_rdata_i", fetched_.data);
  if (!loaded_.data.empty()) simulation_.set("dmem_rdata_i", loaded_.data);
  fetched_ = loaded_ = {};
}

void Host::start(DebugOperation operation) {
  for (int i = 0; i < kDebugCycles; ++i) {
    begin_cycle(kHigh, operation, {});
    const Bit ready = flag("debug_ready_o");
    simulation_.tick();
    if (ready == kHigh) return;
    if (ready != kLow) break;
  }
  throw InputError("the core does not start in a fixed, short time");
}

Seen Host::step(const Code& code, const Watched& watched) {
  return run(DebugOperation::kStep, code, watched);
}

Seen Host::run_two_commits(const Code& code, const Watched& watched) {
  return run(DebugOperation::kResume, code, watched);
}

Seen Host::run(DebugOperation operation, const Code& code, const Watched& watched) {
  start(operation);
  const auto none = [&](const char* port) { return Bits(core_.port(port).size(), kLow); };
  const Seen::Commit no_commit{kLow, none("retire_pc_o"), none("retire_next_pc_o"),
                               none("retire_insn_o"), none("retire_trap_o")};
  Seen seen{no_commit, no_commit, watched.old_word};
  int end = kRunCycles;
  for (int cycle = 0; cycle < end; ++cycle) {
    begin_cycle(kLow, DebugOperation::kRead, {});
    serve_fetch(code, seen);
    serve_data(watched, seen);
    watch_retire(watched, seen);
    seen.halted = flag("debug_halted_o");
    simulation_.tick();
    const Bit done = operation == DebugOperation::kStep ? seen.halted : seen.second.happened;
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
  const Wide bytes = width(code.elsewhere) / 8;
  const Bits address = words_.add(pc_, constant(bytes * fetches_, width(pc_)));
  const Bits aligned = words_.both(address, constant(-bytes, width(pc_)));
  const Bit right =
      words_.both(fetched_.valid, words_.equal(aligned, simulation_.get("imem_addr_o")));
  seen.fetched_elsewhere = words_.either(seen.fetched_elsewhere, invert(right));
  fetched_.data = code.words[fetches_++];
}

void Host::serve_data(const Watched& watched, Seen& seen) {
  loaded_.valid = words_.as_selector(flag("dmem_valid_o"));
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
    begin_cycle(kHigh, DebugOperation::kRead, address);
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
