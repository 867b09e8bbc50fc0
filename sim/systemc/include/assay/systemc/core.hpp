// A core that `verilator --sc` has made into a module, behind TLM-2.0 sockets.
#pragma once

#include <assay/systemc/pins.hpp>
#include <assay/systemc/processor.hpp>

namespace assay::systemc {

// A transaction that takes no time is answered in the next cycle. One that waits, or that returns
// a delay, holds its port until then.
template <class Rtl>
class Core : public Processor {
 public:
  sc_core::sc_in<bool> clk{"clk"};
  sc_core::sc_in<bool> rst_n{"rst_n"};

  SC_HAS_PROCESS(Core);
  // The debug port's calls throw Hang after `max_stall` cycles without progress.
  explicit Core(const sc_core::sc_module_name& name, std::uint64_t max_stall = 10'000)
      : Processor(name), max_stall_(max_stall) {
    rtl_.clk_i(clk);
    rtl_.rst_ni(rst_n);
    SC_THREAD(serve_fetches);
    SC_THREAD(serve_data);
    SC_METHOD(take_beat);
    sensitive << clk.pos();
    dont_initialize();
  }

  // For its trace() and final().
  Rtl& rtl() { return rtl_; }

  std::uint32_t read_word(std::uint32_t address) override { return operate(kRead, address); }
  void write_word(std::uint32_t address, std::uint32_t value) override {
    operate(kWrite, address, value);
  }

  void resume() override {
    must_halt_ = false;
    operate(kResume);
    for (stalled_ = 0; !must_halt_; ++stalled_) {
      if (stalled_ == max_stall_) hung("retired nothing");
      next_edge();
      if (debug_halted_.bit()) return;
    }
    operate(kHalt);
    for (std::uint64_t waited = 0; !debug_halted_.bit(); ++waited) {
      if (waited == max_stall_) hung("did not halt");
      next_edge();
    }
  }

  void halt() override { must_halt_ = true; }

 private:
  using Pin = detail::Pin;
  enum DebugOp : std::uint8_t { kRead, kWrite, kHalt, kResume };

  struct MemoryPins {
    Pin &valid, &ready, &addr, &rvalid, &rdata;
  };

  template <class Port>
  Pin& connect(Port& port) {
    return *pins_.emplace_back(std::make_unique<detail::Signal<typename Port::data_type>>(port));
  }

  // Only a core with a register stack has this port.
  template <class Module, class = decltype(Module::retire_spill_o)>
  Pin* connect_spill(Module* rtl) {
    return &connect(rtl->retire_spill_o);
  }
  static Pin* connect_spill(const void* /*rtl*/) { return nullptr; }

  // On waking, the signals still hold what the core had before the edge.
  void next_edge() { wait(clk.posedge_event()); }

  [[noreturn]] void hung(const std::string& what) const {
    throw Hang("the core " + what + " for " + std::to_string(max_stall_) + " cycles");
  }

  std::uint32_t operate(DebugOp op, std::uint32_t address = 0, std::uint32_t value = 0) {
    while (!clk.posedge() || !rst_n.read()) next_edge();
    debug_valid_.set(1);
    debug_op_.set(op);
    debug_addr_.set(address);
    debug_wdata_.set(value);
    for (std::uint64_t waited = 0; waited < max_stall_; ++waited) {
      next_edge();
      if (!debug_ready_.bit()) continue;
      debug_valid_.set(0);
      return debug_rdata_.word(0);
    }
    hung("took no debug operation");
  }

  template <class Transport>
  void serve(const MemoryPins& port, Transport transport) {
    port.ready.set(1);
    for (;;) {
      next_edge();
      port.rvalid.set(0);
      if (!rst_n.read() || !port.valid.bit()) continue;
      // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): a reference would run on.
      const sc_core::sc_time accepted = sc_core::sc_time_stamp();
      port.ready.set(0);  // Overwritten below, unless the transaction takes time.
      sc_core::sc_time delay;
      Bytes data(port.rdata.bytes());
      transport(port.addr.number(), data, delay);
      if (delay != sc_core::SC_ZERO_TIME) wait(delay);
      if (sc_core::sc_time_stamp() != accepted && !clk.posedge()) next_edge();
      port.rdata.set(data);
      port.rvalid.set(rst_n.read() ? 1 : 0);
      port.ready.set(1);
    }
  }

  void serve_fetches() {
    serve(imem_, [&](std::uint64_t address, Bytes& data, sc_core::sc_time& delay) {
      fetch(address, data, delay);
    });
  }

  void serve_data() {
    serve(dmem_, [&](std::uint64_t address, Bytes& data, sc_core::sc_time& delay) {
      // The pins move on as soon as a target waits.
      const auto command = dmem_write_.bit() ? tlm::TLM_WRITE_COMMAND : tlm::TLM_READ_COMMAND;
      if (command == tlm::TLM_WRITE_COMMAND) data = dmem_wdata_.value();
      std::vector<std::pair<std::size_t, std::size_t>> runs;
      detail::for_each_run(dmem_mask_, data.size(), data.size(),
                           [&](auto offset, auto count) { runs.emplace_back(offset, count); });
      for (const auto& [offset, count] : runs) {
        access(command, address + offset, &data[offset], count, delay);
      }
    });
  }

  void take_beat() {
    retire_ready_.set(1);
    if (!rst_n.read()) commit_ = {};
    if (!rst_n.read() || !retire_valid_.bit() || !retire_ready_.bit()) return;
    for (std::size_t lane = 0; lane < reg_data_.bytes() / 4; ++lane) {
      if (!reg_valid_.bit(lane)) continue;
      const std::uint32_t address = (reg_addr_.word(lane / 2) >> (16 * (lane % 2))) & 0xffff;
      commit_.write_word(address, reg_data_.word(lane));
    }
    detail::for_each_run(mem_mask_, mem_data_.bytes(), 8, [&](auto offset, auto count) {
      Access store{mem_addr_.number() + offset, 0, static_cast<std::uint32_t>(count)};
      std::memcpy(&store.value, &mem_data_.value()[offset], count);
      (spill_ != nullptr && spill_->bit() ? commit_.spills : commit_.stores).push_back(store);
    });
    if (!retire_commit_.bit()) return;
    commit_.pc = retire_pc_.number();
    commit_.next_pc = retire_next_pc_.number();
    commit_.code = retire_insn_.value();
    commit_.trap = static_cast<Trap>(retire_trap_.word(0));
    stalled_ = 0;
    retired.write(std::exchange(commit_, {}));
  }

  std::uint64_t max_stall_;
  std::uint64_t stalled_ = 0;
  bool must_halt_ = false;
  Commit commit_;

  std::vector<std::unique_ptr<Pin>> pins_;
  Rtl rtl_{"rtl"};
  MemoryPins imem_{connect(rtl_.imem_valid_o), connect(rtl_.imem_ready_i),
                   connect(rtl_.imem_addr_o), connect(rtl_.imem_rvalid_i),
                   connect(rtl_.imem_rdata_i)};
  MemoryPins dmem_{connect(rtl_.dmem_valid_o), connect(rtl_.dmem_ready_i),
                   connect(rtl_.dmem_addr_o), connect(rtl_.dmem_rvalid_i),
                   connect(rtl_.dmem_rdata_i)};
  Pin& dmem_write_ = connect(rtl_.dmem_write_o);
  Pin& dmem_mask_ = connect(rtl_.dmem_mask_o);
  Pin& dmem_wdata_ = connect(rtl_.dmem_wdata_o);

  Pin& retire_valid_ = connect(rtl_.retire_valid_o);
  Pin& retire_ready_ = connect(rtl_.retire_ready_i);
  Pin& reg_valid_ = connect(rtl_.retire_reg_valid_o);
  Pin& reg_addr_ = connect(rtl_.retire_reg_addr_o);
  Pin& reg_data_ = connect(rtl_.retire_reg_data_o);
  Pin& mem_mask_ = connect(rtl_.retire_mem_mask_o);
  Pin& mem_addr_ = connect(rtl_.retire_mem_addr_o);
  Pin& mem_data_ = connect(rtl_.retire_mem_data_o);
  Pin* spill_ = connect_spill(&rtl_);
  Pin& retire_commit_ = connect(rtl_.retire_commit_o);
  Pin& retire_pc_ = connect(rtl_.retire_pc_o);
  Pin& retire_next_pc_ = connect(rtl_.retire_next_pc_o);
  Pin& retire_insn_ = connect(rtl_.retire_insn_o);
  Pin& retire_trap_ = connect(rtl_.retire_trap_o);

  Pin& debug_valid_ = connect(rtl_.debug_valid_i);
  Pin& debug_ready_ = connect(rtl_.debug_ready_o);
  Pin& debug_op_ = connect(rtl_.debug_op_i);
  Pin& debug_addr_ = connect(rtl_.debug_addr_i);
  Pin& debug_wdata_ = connect(rtl_.debug_wdata_i);
  Pin& debug_rdata_ = connect(rtl_.debug_rdata_o);
  Pin& debug_halted_ = connect(rtl_.debug_halted_o);
};

}  // namespace assay::systemc
