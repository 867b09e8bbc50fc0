// Runs a netlist on functions in place of values. A net is worked out only when it is asked for,
// and only through the inputs that its constants leave open, so an idle unit costs nothing.
#pragma once

#include <functional>
#include <limits>
#include <string>
#include <vector>

#include "verif/formal/netlist.hpp"
#include "verif/formal/unknowns.hpp"

namespace assay::formal {

// Flip-flops start with any values.
class Simulation {
 public:
  // What an entry of a RAM holds at the start of some cycle.
  using Contents = std::function<Bits(int ram, const Bits& address)>;
  using Multiply = std::function<Bits(const Bits& a, const Bits& b)>;

  Simulation(const Netlist& netlist, Words& words, Multiply multiply)
      : netlist_(netlist),
        words_(words),
        multiply_(std::move(multiply)),
        values_(1, fresh_cycle()) {}

  [[nodiscard]] int cycle() const { return static_cast<int>(values_.size()) - 1; }
  void tick() { values_.push_back(fresh_cycle()); }

  // For this cycle, before any output is asked for. An input that is not set is anything.
  void set(const std::string& port, const Bits& bits);
  void set_values(const Nets& nets, int when, const Bits& bits);
  Bits get(const std::string& port) { return values(netlist_.port(port), cycle()); }
  Bit value(Net net, int when);
  Bits values(const Nets& nets, int when);

  // Before this, whatever depends on an x, a RAM, a product, an unset input or the first value of
  // a flip-flop is just unknown, and no valid Bit. An unknown flip-flop now takes any value.
  // With no contents, each read of a RAM gives anything.
  void end_preparation(Contents contents);

 private:
  [[nodiscard]] Bits fresh_cycle() const;
  Bit compute(Net net, int when);
  Bit compute_mux(const Netlist::Driver& driver, int when);
  Bit compute_gate(const Netlist::Driver& driver, int when);
  Bits read_ram(const Netlist::ReadPort& port, int when);

  const Netlist& netlist_;
  Words& words_;
  Multiply multiply_;
  std::vector<Bits> values_;  // By cycle and net.
  Contents contents_;
  int preparation_ = std::numeric_limits<int>::max();  // In cycles.
};

}  // namespace assay::formal
