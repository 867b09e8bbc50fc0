// Runs a netlist on functions in place of values. A net is worked out only when it is asked for,
// and only through the inputs that its constants leave open, so an idle unit costs nothing.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "verif/formal/netlist.hpp"
#include "verif/formal/unknowns.hpp"

namespace assay::formal {

inline constexpr Bit kUnknown = ~Bit{1};  // It is no valid Bit.

class Simulation {
 public:
  struct Surroundings {
    // Of a flip-flop. With none, each starts as anything.
    std::function<Bit(Net)> first_value;
    // What an entry of a RAM holds at the start. With none, each read gives anything.
    std::function<Bits(int ram, const Bits& address)> contents;
    std::function<Bits(const Bits& a, const Bits& b)> multiply;
    // Flip-flops that diagrams are to keep exact when data steers them. With any, an x is a
    // selector too, so one that a decoder passes around and then drops leaves no trace.
    std::function<bool(Net)> is_control;
    // Whatever depends on an x, a product or an unset input is just kUnknown.
    bool leaves_unknown = false;
  };

  Simulation(const Netlist& netlist, Words& words, Surroundings surroundings)
      : netlist_(netlist), words_(words), around_(std::move(surroundings)) {
    tick();
  }

  [[nodiscard]] int cycle() const { return static_cast<int>(values_.size()) - 1; }
  void tick();

  // For this cycle, before any output is asked for. An input that is not set is anything.
  void set(const std::string& port, const Bits& bits);
  void set_values(const Nets& nets, int when, const Bits& bits);
  Bits get(const std::string& port) { return values(netlist_.port(port), cycle()); }
  Bit value(Net net, int when);
  Bits values(const Nets& nets, int when);

 private:
  Bit compute(Net net, int when);
  Bit compute_flop(Net net, int when);
  Bit compute_mux(const Netlist::Driver& driver, int when);
  Bit compute_gate(const Netlist::Driver& driver, int when);
  Bit compute_whole(Net net, int when);
  Bits read_ram(const Netlist::ReadPort& port, int when);

  const Netlist& netlist_;
  Words& words_;
  Surroundings around_;
  std::vector<Bits> values_;  // By cycle and net.
};

}  // namespace assay::formal
