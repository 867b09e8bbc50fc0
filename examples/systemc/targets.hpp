// The memory and the console of the platform. Nothing here knows of assay.
#pragma once

#include <tlm_utils/multi_passthrough_target_socket.h>
#include <tlm_utils/simple_target_socket.h>

#include <iostream>
#include <systemc>
#include <unordered_map>

// Sparse. Of every eight accesses, one returns a delay and one waits.
class Memory : public sc_core::sc_module {
 public:
  tlm_utils::multi_passthrough_target_socket<Memory> socket{"socket"};

  Memory(const sc_core::sc_module_name& name, const sc_core::sc_time& miss)
      : sc_module(name), miss_(miss) {
    socket.register_b_transport(this, &Memory::b_transport);
    socket.register_transport_dbg(this, &Memory::transport_dbg);
  }

 private:
  void b_transport(int initiator, tlm::tlm_generic_payload& payload, sc_core::sc_time& delay) {
    const unsigned turn = accesses_++ % 8;
    if (turn == 2) delay += miss_;
    if (turn == 5) wait(miss_);
    transport_dbg(initiator, payload);
    payload.set_response_status(tlm::TLM_OK_RESPONSE);
  }

  unsigned transport_dbg(int /*initiator*/, tlm::tlm_generic_payload& payload) {
    for (unsigned i = 0; i < payload.get_data_length(); ++i) {
      unsigned char& stored = bytes_[payload.get_address() + i];
      if (payload.is_write()) stored = payload.get_data_ptr()[i];
      if (payload.is_read()) payload.get_data_ptr()[i] = stored;
    }
    return payload.get_data_length();
  }

  sc_core::sc_time miss_;
  unsigned accesses_ = 0;
  std::unordered_map<sc_dt::uint64, unsigned char> bytes_;
};

class Console : public sc_core::sc_module {
 public:
  tlm_utils::simple_target_socket<Console> socket{"socket"};

  explicit Console(const sc_core::sc_module_name& name) : sc_module(name) {
    socket.register_b_transport(this, &Console::b_transport);
  }

 private:
  void b_transport(tlm::tlm_generic_payload& payload, sc_core::sc_time& /*delay*/) {
    std::ostream& stream = payload.get_address() == 1 ? std::cout : std::cerr;
    stream.write(reinterpret_cast<char*>(payload.get_data_ptr()), payload.get_data_length());
    payload.set_response_status(tlm::TLM_OK_RESPONSE);
  }
};
