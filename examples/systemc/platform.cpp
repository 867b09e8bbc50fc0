// A processor, a memory and a console, which run a program or random tests in lockstep.
#include <verilated_vcd_sc.h>

#include <assay/systemc/core.hpp>
#include <assay/systemc/lockstep.hpp>
#include <assay/systemc/model.hpp>

#include "targets.hpp"

#if __has_include("Vgcn.h")
#include "Vgcn.h"
#include "Vplanted.h"
#endif
#if __has_include("Vmips32.h")
#include "Vmips32.h"
#endif
#if __has_include("Via64.h")
#include "Via64.h"
#endif
#if __has_include("Vmips64.h")
#include "Vmips64.h"
#endif

namespace {

using Tests = std::vector<assay::Test>;

class Platform : public sc_core::sc_module {
 public:
  sc_core::sc_clock clk{"clk", 10, sc_core::SC_NS};
  sc_core::sc_signal<bool> rst_n{"rst_n"};

  SC_HAS_PROCESS(Platform);
  Platform(const sc_core::sc_module_name& name, assay::systemc::Processor& cpu,
           const assay::Isa& isa, const Tests& tests)
      : sc_module(name), tests_(tests), lockstep_("lockstep", isa, cpu) {
    cpu.imem.bind(memory_.socket);
    cpu.dmem.bind(memory_.socket);
    lockstep_.memory.bind(memory_.socket);
    lockstep_.console.bind(console_.socket);
    SC_THREAD(run_tests);
  }

 private:
  void run_tests() {
    wait(2.5 * clk.period());
    rst_n = true;
    std::uint64_t commits = 0;
    for (const assay::Test& test : tests_) {
      lockstep_.run(test);  // A failure is an SC_REPORT_ERROR, which ends the simulation.
      commits += lockstep_.checker().model().commits();
    }
    std::cout << "passed: " << commits << " commits by " << sc_core::sc_time_stamp() << '\n';
    sc_core::sc_stop();
  }

  const Tests& tests_;
  Memory memory_{"memory", sc_core::sc_time(25, sc_core::SC_NS)};
  Console console_{"console"};
  assay::systemc::Lockstep lockstep_;
};

bool is_file(const std::string& what) { return what.find('.') != std::string::npos; }

// `isa` may name a subset, to which random tests then keep.
Tests make_tests(const assay::Isa& isa, const std::string& what) {
  Tests tests;
  if (is_file(what)) {
    tests.push_back(assay::Test::from_file(what));
    return tests;
  }
  assay::Generator generator(isa, 1);
  for (int i = 0; i < 10; ++i) tests.push_back(generator.program(1000));
  return tests;
}

template <class Rtl>
void run_on_core(const assay::Isa& isa, const std::string& what, const std::string& wave) {
  const Tests tests = make_tests(isa, what);
  assay::systemc::Core<Rtl> core("core");
  Platform platform("platform", core, isa, tests);
  core.clk(platform.clk);
  core.rst_n(platform.rst_n);

  sc_core::sc_start(sc_core::SC_ZERO_TIME);  // Verilator traces only after elaboration.
  VerilatedVcdSc file;
  if (!wave.empty()) {
    core.rtl().trace(&file, 99);
    file.open(wave.c_str());
  }
  sc_core::sc_start();
  core.rtl().final();
}

void run_on_model(const assay::Isa& isa, const std::string& what, const std::string& wave) {
  const Tests tests = make_tests(isa, what);
  assay::systemc::ModelProcessor model("model", isa, {10, sc_core::SC_NS});
  Platform platform("platform", model, isa, tests);

  std::unique_ptr<sc_core::sc_trace_file, void (*)(sc_core::sc_trace_file*)> file(
      nullptr, sc_core::sc_close_vcd_trace_file);
  if (wave.empty()) {
    tlm::tlm_global_quantum::instance().set({1, sc_core::SC_US});
  } else {
    file.reset(sc_core::sc_create_vcd_trace_file(wave.substr(0, wave.rfind(".vcd")).c_str()));
    sc_trace(file.get(), model.pc, "pc");
    sc_trace(file.get(), model.commits, "commits");
  }
  sc_core::sc_start();
}

void run(const std::string& side, const std::string& what, const std::string& wave) {
  const std::string isa = (is_file(what) ? assay::Test::from_file(what).isa() : what).name();
  if (side == "model") return run_on_model(isa, what, wave);
  Verilated::traceEverOn(!wave.empty());
#if __has_include("Vgcn.h")
  if (side == "rtl" && isa == "gcn") return run_on_core<Vgcn>(isa, what, wave);
  if (side == "planted" && isa == "gcn") return run_on_core<Vplanted>(isa, what, wave);
#endif
#if __has_include("Vmips32.h")
  if (side == "rtl" && isa == "mips32") return run_on_core<Vmips32>("mips32-small", what, wave);
#endif
#if __has_include("Vmips64.h")
  if (side == "rtl" && isa == "mips64") return run_on_core<Vmips64>(isa, what, wave);
#endif
#if __has_include("Via64.h")
  if (side == "rtl" && isa == "ia64") return run_on_core<Via64>(isa, what, wave);
#endif
  throw assay::Error(ASSAY_BAD_INPUT, "there is no `" + side + "` for " + isa);
}

}  // namespace

int sc_main(int argc, char** argv) {
  if (argc != 3 && argc != 4) {
    std::cerr << "usage: platform rtl|model|planted PROGRAM.elf|ISA [WAVES.vcd]\n";
    return 2;
  }
  try {
    run(argv[1], argv[2], argc == 4 ? argv[3] : "");
  } catch (const assay::Error& error) {
    std::cerr << "platform: " << error.what() << '\n';
    return 2;
  }
  return 0;
}
