// Binds the class that Verilator made of a core to the harness's pins.
#pragma once

#include <verilated.h>
#include <verilated_fst_c.h>

#include "sim/core.hpp"

namespace assay {

template <class Model, bool kHasDebugPort = true>
class VerilatedCore final : public CoreInstance {
 public:
  static std::unique_ptr<CoreInstance> instantiate(VerilatedContext& context) {
    return std::make_unique<VerilatedCore>(context);
  }

  explicit VerilatedCore(VerilatedContext& context) : m_(&context, "") {}

  void eval() override { m_.eval(); }
  void trace(VerilatedFstC& file) override { m_.trace(&file, kAllLevels); }

  Pins pins() override {
    return {
        .clk = &m_.clk_i,
        .rst_n = &m_.rst_ni,
        .imem = {&m_.imem_valid_o, &m_.imem_ready_i, m_.imem_addr_o, &m_.imem_rvalid_i,
                 m_.imem_rdata_i},
        .dmem = {&m_.dmem_valid_o, &m_.dmem_ready_i, m_.dmem_addr_o, &m_.dmem_rvalid_i,
                 m_.dmem_rdata_i, &m_.dmem_write_o, m_.dmem_mask_o, m_.dmem_wdata_o},
        .retire = {&m_.retire_valid_o, &m_.retire_ready_i, m_.retire_reg_valid_o,
                   m_.retire_reg_addr_o, m_.retire_reg_data_o, m_.retire_mem_mask_o,
                   m_.retire_mem_addr_o, m_.retire_mem_data_o, &m_.retire_commit_o, m_.retire_pc_o,
                   m_.retire_next_pc_o, m_.retire_insn_o, &m_.retire_trap_o, spill_pin()},
        .debug = debug_pins(),
    };
  }

 private:
  static constexpr int kAllLevels = 99;

  Wire spill_pin() {
    if constexpr (requires { m_.retire_spill_o; }) {
      return &m_.retire_spill_o;
    } else {
      return nullptr;
    }
  }

  DebugPins debug_pins() {
    if constexpr (kHasDebugPort) {
      return {&m_.debug_valid_i, &m_.debug_ready_o, &m_.debug_op_i,    &m_.debug_addr_i,
              &m_.debug_wdata_i, &m_.debug_rdata_o, &m_.debug_halted_o};
    } else {
      return {.valid = &tied_low_, .halted = &tied_low_};
    }
  }

  Model m_;
  std::uint8_t tied_low_ = 0;
};

}  // namespace assay
