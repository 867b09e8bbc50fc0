// The golden model as a loosely timed initiator.
#pragma once

#include <tlm_utils/tlm_quantumkeeper.h>

#include <assay/systemc/processor.hpp>
#include <cstring>

namespace assay::systemc {

// Every fetch, load and store is a transaction. It runs ahead by up to the global quantum.
class ModelProcessor : public Processor {
 public:
  // For waves: the last commit's address, and the number of commits.
  sc_core::sc_signal<sc_dt::uint64, sc_core::SC_MANY_WRITERS> pc{"pc"};
  sc_core::sc_signal<sc_dt::uint64, sc_core::SC_MANY_WRITERS> commits{"commits"};

  // An instruction takes `cycle`, and whatever its transactions add.
  ModelProcessor(const sc_core::sc_module_name& name, const Isa& isa, const sc_core::sc_time& cycle)
      : Processor(name),
        model_(isa),
        cycle_(cycle),
        address_mask_(UINT64_MAX >> (64 - isa.address_bits())) {}

  std::uint32_t read_word(std::uint32_t address) override {
    const std::uint64_t* range = range_register(address);
    if (range == nullptr) return model_.read_word(address);
    return static_cast<std::uint32_t>(*range >> shift_of(address));
  }

  void write_word(std::uint32_t address, std::uint32_t value) override {
    std::uint64_t* range = range_register(address);
    if (range == nullptr) return model_.write_word(address, value);
    *range &= ~(std::uint64_t{UINT32_MAX} << shift_of(address));
    *range |= (std::uint64_t{value} << shift_of(address)) & address_mask_;
  }

  void resume() override {
    keeper_.reset();
    for (running_ = true; running_ && in_range();) {
      const Commit commit = execute();
      if (commit.trap != Trap::kNone) running_ = false;
      pc = commit.pc;
      commits = model_.commits();
      retired.write(commit);
      if (keeper_.need_sync()) keeper_.sync();
    }
    keeper_.sync();
  }

  void halt() override { running_ = false; }

 private:
  static int shift_of(std::uint32_t address) { return address >= ASSAY_NEXT_WORD ? 32 : 0; }

  std::uint64_t* range_register(std::uint32_t address) {
    switch (address & ~std::uint32_t{ASSAY_NEXT_WORD}) {
      case ASSAY_WORD_RANGE_BASE: return &range_base_;
      case ASSAY_WORD_RANGE_SIZE: return &range_size_;
      default: return nullptr;
    }
  }

  [[nodiscard]] bool in_range() const {
    return range_size_ == 0 || ((model_.pc() - range_base_) & address_mask_) < range_size_;
  }

  // The model's own memory holds only what the last transactions brought.
  Commit execute() {
    sc_core::sc_time delay = keeper_.get_local_time();
    fetch_code(delay);
    // One at a time, as a load may decide the address of the next.
    for (std::size_t served = 0;; ++served) {
      const std::vector<Access> loads = model_.peek().loads;
      if (served >= loads.size()) break;
      Bytes bytes(loads[served].bytes);
      access(tlm::TLM_READ_COMMAND, loads[served].address, bytes.data(), bytes.size(), delay);
      model_.write_memory(loads[served].address, bytes);
    }
    Commit commit = model_.step();
    for (const Access& store : commit.stores) {
      Bytes bytes(store.bytes);
      std::memcpy(bytes.data(), &store.value, bytes.size());
      access(tlm::TLM_WRITE_COMMAND, store.address, bytes.data(), bytes.size(), delay);
    }
    keeper_.set(delay + cycle_);
    return commit;
  }

  // By aligned words, and no more of them than the instruction turns out to have.
  void fetch_code(sc_core::sc_time& delay) {
    const std::uint64_t first = model_.pc() & ~std::uint64_t{3};
    std::size_t fetched = 0;
    do {
      const std::uint64_t address = (first + fetched) & address_mask_;
      Bytes word(4);
      fetch(address, word, delay);
      model_.write_memory(address, word);
      fetched += word.size();
    } while (fetched < model_.isa().longest_instruction() && needs_more_than(fetched));
  }

  // What looks illegal may do so only because its rest is stale.
  [[nodiscard]] bool needs_more_than(std::size_t fetched) const {
    const Commit next = model_.peek();
    return next.code.size() > fetched || next.trap == Trap::kIllegal;
  }

  Model model_;
  sc_core::sc_time cycle_;
  std::uint64_t address_mask_;
  std::uint64_t range_base_ = 0;
  std::uint64_t range_size_ = 0;
  bool running_ = false;
  tlm_utils::tlm_quantumkeeper keeper_;
};

}  // namespace assay::systemc
