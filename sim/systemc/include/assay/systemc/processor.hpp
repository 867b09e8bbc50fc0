// What a Verilated core and the model have in common in a SystemC platform.
#pragma once

#include <tlm_utils/simple_initiator_socket.h>

#include <assay/assay.hpp>
#include <sstream>
#include <systemc>
#include <tlm>

namespace assay::systemc {

// A processor that does not answer.
struct Hang : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// It starts halted. Its transactions are blocking ones, and have no byte enables.
class Processor : public sc_core::sc_module {
 public:
  tlm_utils::simple_initiator_socket<Processor> imem{"imem"};
  tlm_utils::simple_initiator_socket<Processor> dmem{"dmem"};
  tlm::tlm_analysis_port<Commit> retired{"retired"};

  // The debug port. These three take time, so call them from one thread process.
  virtual std::uint32_t read_word(std::uint32_t address) = 0;
  virtual void write_word(std::uint32_t address, std::uint32_t value) = 0;
  // Returns after a trap, at the end of the range, or soon after halt().
  virtual void resume() = 0;
  virtual void halt() = 0;

 protected:
  using sc_module::sc_module;

  // A core may fetch down a wrong path, so what no target answers reads as zeros.
  void fetch(std::uint64_t address, Bytes& bytes, sc_core::sc_time& delay) {
    tlm::tlm_generic_payload payload;
    prepare(payload, tlm::TLM_READ_COMMAND, address, bytes.data(), bytes.size());
    imem->b_transport(payload, delay);
    if (payload.is_response_error()) bytes.assign(bytes.size(), 0);
  }

  void access(tlm::tlm_command command, std::uint64_t address, std::uint8_t* bytes,
              std::size_t count, sc_core::sc_time& delay) {
    tlm::tlm_generic_payload payload;
    prepare(payload, command, address, bytes, count);
    dmem->b_transport(payload, delay);
    if (payload.is_response_ok()) return;
    std::ostringstream text;
    text << name() << ": " << payload.get_response_string() << " at 0x" << std::hex << address;
    SC_REPORT_ERROR("assay/dmem", text.str().c_str());
  }

 private:
  friend class Lockstep;

  static void prepare(tlm::tlm_generic_payload& payload, tlm::tlm_command command,
                      std::uint64_t address, std::uint8_t* bytes, std::size_t count) {
    payload.set_command(command);
    payload.set_address(address);
    payload.set_data_ptr(bytes);
    payload.set_data_length(static_cast<unsigned>(count));
    payload.set_streaming_width(static_cast<unsigned>(count));
  }
};

}  // namespace assay::systemc
