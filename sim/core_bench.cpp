#include "sim/core_bench.hpp"

#include <verilated.h>
#include <verilated_cov.h>

#include "sim/verilator_hooks.hpp"

namespace assay {
namespace {

constexpr int kResetCycles = 2;
constexpr int kRandomInitialValues = 2;  // For VerilatedContext::randReset().

}  // namespace

CoreBench::CoreBench(const CoreType& type, SimulationOptions options)
    : type_(type), options_(std::move(options)) {}

CoreBench::~CoreBench() {
  if (context_) Verilated::threadContextp(context_.get());
}

void CoreBench::power_up(std::uint32_t seed) {
  core_.reset();
  context_ = std::make_unique<VerilatedContext>();
  context_->threads(1);
  context_->fatalOnError(false);
  context_->traceEverOn(options_.waves.has_value());
  context_->randReset(kRandomInitialValues);
  context_->randSeed(1 + static_cast<int>(seed % INT32_MAX));  // 0 would ask the system for one.
  core_ = type_.instantiate(*context_);
  pins_ = core_->pins();
  if (options_.waves) waves_ = std::make_unique<Waves>(*options_.waves, *context_, *core_, type_);
}

void CoreBench::reset(const Start& start) {
  if (recording_) dump_cycle();
  if (context_) Verilated::threadContextp(context_.get());
  const Timing& timing = start.timing;
  if (!core_ || (!waves_ && !type_.has_coverage)) power_up(timing.noise);
  if (waves_) waves_->note({});

  memory_ = start.make_memory();
  fetch_ = {pins_.imem, memory_, {timing, Delay::kFetch}, {timing, Delay::kFetchResponse}};
  data_ = {pins_.dmem, memory_, {timing, Delay::kData}, {timing, Delay::kDataResponse}};
  retire_ = Acceptor({timing, Delay::kRetire});
  noise_ = Random(timing.noise);
  retiring_ = Retiring::kTest;
  log_.clear();
  reset_core();
}

void CoreBench::reset_core() {
  if (recording_) dump_cycle();
  fetch_.drop_requests();
  data_.drop_requests();
  committed_ = true;

  *pins_.rst_n = 0;
  *pins_.debug.valid = 0;
  for (int i = 0; i < kResetCycles; ++i) {
    settle();
    // Until reset has acted the state is random, and no assertion means anything.
    context_->gotError(false);
    context_->gotFinish(false);
    take_rtl_error();
    clock();
  }
  *pins_.rst_n = 1;
}

const Retirement* CoreBench::settle() {
  Verilated::threadContextp(context_.get());
  const std::uint64_t noise = noise_.next();
  fetch_.drive(noise);
  data_.drive(noise >> 32);
  const bool is_test = retiring_ == Retiring::kTest;
  const bool takes_beat = is_test ? retire_.ready() : retiring_ == Retiring::kSetUp;
  *pins_.retire.ready = takes_beat ? 1 : 0;

  // Without waves, the falling edge and the new inputs share one evaluation.
  recording_ = waves_ && waves_->in_window();
  if (!recording_ || *pins_.rst_n == 0) *pins_.clk = 0;
  core_->eval();
  if (*pins_.rst_n == 0) return nullptr;

  if (options_.logged_cycles != 0 && is_test && *pins_.debug.halted == 0) log_cycle();
  fetch_.sample();
  data_.sample();
  if (*pins_.retire.valid == 0 || !(is_test ? retire_.offer() : takes_beat)) return nullptr;
  take_beat();
  if (!committed_) return nullptr;
  if (waves_ && is_test) waves_->commit(retirement_);
  return &retirement_;
}

void CoreBench::take_beat() {
  const RetirePins& port = pins_.retire;
  if (committed_) {
    retirement_.writes.clear();
    retirement_.stores.clear();
    retirement_.spills.clear();
  }
  for (auto lanes = port.reg_valid.get<std::uint32_t>(); lanes != 0; lanes &= lanes - 1) {
    const int lane = std::countr_zero(lanes);
    RegisterWrite& write = retirement_.writes.emplace_back();
    write.address = port.reg_addr.get<std::uint16_t>(lane);
    write.value = port.reg_data.get<std::uint32_t>(lane);
  }
  const auto data = port.mem_data.bytes();
  auto& stores =
      port.spill != nullptr && *port.spill != 0 ? retirement_.spills : retirement_.stores;
  for_each_enabled_run(port.mem_mask, data.size(), [&](std::size_t offset, std::size_t count) {
    stores.push_back({port.mem_addr.get() + offset, static_cast<int>(count),
                      static_cast<std::uint64_t>(to_word(data.subspan(offset, count)))});
  });
  committed_ = *port.commit != 0;
  retirement_.pc = port.pc.get();
  retirement_.next_pc = port.next_pc.get();
  retirement_.bits = port.insn.get<Word>();
  retirement_.trap = static_cast<Trap>(*port.trap);
}

void CoreBench::log_cycle() {
  const auto handshake = [](const MemoryPins& port) {
    return PortCycle::Handshake{*port.valid != 0, *port.ready != 0, *port.rvalid != 0,
                                port.addr.get()};
  };
  const RetirePins& retire = pins_.retire;
  if (log_.size() == options_.logged_cycles) log_.pop_front();
  log_.push_back({cycle_,
                  handshake(pins_.imem),
                  handshake(pins_.dmem),
                  {*retire.valid != 0, *retire.ready != 0, *retire.commit != 0, retire.pc.get()},
                  retire.insn.get<Word>()});
}

void CoreBench::dump_cycle() {
  recording_ = false;
  waves_->dump(cycle_, true);
  *pins_.clk = 0;
  core_->eval();
  waves_->dump(cycle_++, false);
}

void CoreBench::clock() {
  if (recording_) {
    dump_cycle();
  } else {
    ++cycle_;
  }
  *pins_.clk = 1;
  core_->eval();
  if (context_->gotError() && *pins_.rst_n != 0) {
    throw CoreError(CoreError::Kind::kAssertion, take_rtl_error());
  }
}

void CoreBench::finish() {
  if (!core_) return;
  Verilated::threadContextp(context_.get());
  if (waves_) {
    // One more cycle gives the last note a width.
    if (recording_) dump_cycle();
    if (waves_->in_window()) dump_cycle();
    waves_->finish();
  }
  if (options_.coverage_file) context_->coveragep()->write(options_.coverage_file->string());
}

}  // namespace assay
