// Runs tests on a processor, as its host, and checks each of its commits.
#pragma once

#include <assay/systemc/processor.hpp>

namespace assay::systemc {

class Lockstep : public sc_core::sc_module, private tlm::tlm_analysis_if<Commit> {
 public:
  // Debug transport to the processor's memory, which loads a test and reads it back.
  tlm_utils::simple_initiator_socket<Lockstep> memory{"memory"};
  // A program's output, as writes to address 1 or 2.
  tlm_utils::simple_initiator_socket_optional<Lockstep> console{"console"};

  Lockstep(const sc_core::sc_module_name& name, const Isa& isa, Processor& processor)
      : sc_module(name), processor_(processor), checker_(isa) {
    processor.retired.bind(*this);
  }

  // Call this from a thread process. A failure is an SC_REPORT_ERROR of type "assay/lockstep",
  // which holds the checker's report. If that returns, the result is false.
  bool run(const Test& test) {
    try {
      checker_.load(test);
      failed_ = false;
      while (std::optional<Request> request = checker_.next_request()) serve(*request);
      return true;
    } catch (const Error& error) {
      SC_REPORT_ERROR("assay/lockstep", (test.name() + ": " + error.what()).c_str());
      return false;
    }
  }

  [[nodiscard]] Checker& checker() { return checker_; }

 private:
  void write(const Commit& commit) override {
    checking([&] { checker_.check(commit); });
  }

  // The checker gives its first failure again at the next request, in the thread of run().
  template <class Check>
  void checking(Check check) {
    if (failed_) return;
    try {
      check();
    } catch (const Error&) {
      failed_ = true;
      processor_.halt();
    }
  }

  void serve(Request& request) {
    const auto word = static_cast<std::uint32_t>(request.address);
    try {
      switch (request.kind) {
        case Request::Kind::kWriteWord: return processor_.write_word(word, request.value);
        case Request::Kind::kWriteMemory: return transport(tlm::TLM_WRITE_COMMAND, request);
        case Request::Kind::kResume: processor_.resume(); return print_output();
        case Request::Kind::kCheckWord:
          return checker_.check_word(word, processor_.read_word(word));
        case Request::Kind::kCheckMemory:
          transport(tlm::TLM_READ_COMMAND, request);
          return checker_.check_memory(request.address, request.bytes);
      }
    } catch (const Hang& hang) {
      checking([&] { checker_.fail(hang.what()); });
    }
  }

  void transport(tlm::tlm_command command, Request& request) {
    tlm::tlm_generic_payload payload;
    Processor::prepare(payload, command, request.address, request.bytes.data(),
                       request.bytes.size());
    if (memory->transport_dbg(payload) == request.bytes.size()) return;
    std::ostringstream text;
    text << "no target takes debug transport of " << request.bytes.size() << " bytes at 0x"
         << std::hex << request.address;
    throw Error(ASSAY_BAD_INPUT, text.str());
  }

  void print_output() {
    if (console.size() == 0) return;
    for (const int stream : {1, 2}) {
      std::string text = checker_.model().take_output(stream);
      if (text.empty()) continue;
      tlm::tlm_generic_payload payload;
      Processor::prepare(payload, tlm::TLM_WRITE_COMMAND, stream,
                         reinterpret_cast<std::uint8_t*>(text.data()), text.size());
      sc_core::sc_time delay;
      console->b_transport(payload, delay);
      if (payload.is_response_error()) {
        throw Error(ASSAY_BAD_INPUT, "the console answers " + payload.get_response_string());
      }
      wait(delay);
    }
  }

  Processor& processor_;
  Checker checker_;
  bool failed_ = false;
};

}  // namespace assay::systemc
