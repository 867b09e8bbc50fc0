#include "verif/formal/simulation.hpp"

namespace assay::formal {
namespace {

using Kind = Netlist::Kind;

constexpr Bit kNotYet = ~Bit{0};

}  // namespace

void Simulation::tick() {
  Bits& bits = values_.emplace_back(netlist_.drivers.size(), kNotYet);
  bits[0] = kLow;
  bits[1] = kHigh;
}

void Simulation::set_values(const Nets& nets, int when, const Bits& bits) {
  for (std::size_t i = 0; i < nets.size(); ++i) values_[when][nets[i]] = bits[i];
}

void Simulation::set(const std::string& port, const Bits& bits) {
  const Nets& nets = netlist_.port(port);
  if (nets.size() != bits.size()) {
    throw InputError(port + " must have " + std::to_string(bits.size()) + " bits for a proof");
  }
  set_values(nets, cycle(), bits);
}

Bit Simulation::value(Net net, int when) {
  if (values_[when][net] == kNotYet) values_[when][net] = compute(net, when);
  return values_[when][net];
}

Bits Simulation::values(const Nets& nets, int when) {
  Bits bits;
  bits.reserve(nets.size());
  for (const Net net : nets) bits.push_back(value(net, when));
  return bits;
}

Bit Simulation::compute(Net net, int when) {
  const Netlist::Driver& driver = netlist_.drivers[net];
  switch (driver.kind) {
    case Kind::kX:
      if (around_.is_control) return words_.selector();
      [[fallthrough]];
    case Kind::kInput: return around_.leaves_unknown ? kUnknown : words_.input();
    case Kind::kFlop: return compute_flop(net, when);
    case Kind::kRam:
    case Kind::kProduct: return compute_whole(net, when);
    case Kind::kMux: return compute_mux(driver, when);
    default: return compute_gate(driver, when);
  }
}

Bit Simulation::compute_flop(Net net, int when) {
  if (when == 0 && !around_.first_value) return words_.input();
  const Bit bit = when == 0 ? around_.first_value(net) : value(netlist_.drivers[net].a, when - 1);
  if (bit == kUnknown) return around_.leaves_unknown ? kUnknown : words_.input();
  return around_.is_control && around_.is_control(net) ? words_.as_selector(bit) : bit;
}

// A read port or a multiplier gives all of its outputs at once.
Bit Simulation::compute_whole(Net net, int when) {
  const Netlist::Driver& driver = netlist_.drivers[net];
  if (driver.kind == Kind::kRam) {
    const Netlist::ReadPort& port = netlist_.read_ports[driver.a];
    set_values(port.data, when, read_ram(port, when));
  } else {
    if (around_.leaves_unknown) return kUnknown;
    const Netlist::Multiplier& unit = netlist_.multipliers[driver.a];
    const Bits a = values(unit.a, when);
    const Bits b = values(unit.b, when);
    // A constant factor, as in the index of a part-select, is only wiring and additions.
    set_values(unit.product, when,
               std::ranges::all_of(a, is_constant)   ? words_.multiply(b, a)
               : std::ranges::all_of(b, is_constant) ? words_.multiply(a, b)
                                                     : around_.multiply(a, b));
  }
  return values_[when][net];
}

Bit Simulation::compute_mux(const Netlist::Driver& driver, int when) {
  const Bit select = value(driver.select, when);
  if (is_constant(select)) return value(select == kHigh ? driver.b : driver.a, when);
  const Bit low = value(driver.a, when);
  const Bit high = value(driver.b, when);
  if (low == high) return low;
  if (select == kUnknown || low == kUnknown || high == kUnknown) return kUnknown;
  return words_.choose(select, high, low);
}

Bit Simulation::compute_gate(const Netlist::Driver& driver, int when) {
  const auto decides = [&](Bit bit) {
    return driver.kind == Kind::kAnd ? bit == kLow : driver.kind == Kind::kOr && bit == kHigh;
  };
  if (decides(values_[when][driver.b])) return values_[when][driver.b];
  const Bit a = value(driver.a, when);
  if (decides(a)) return a;
  const Bit b = value(driver.b, when);
  if (decides(b)) return b;
  if (a == kUnknown || b == kUnknown) return kUnknown;
  if (driver.kind == Kind::kXor) return words_.differ(a, b);
  return driver.kind == Kind::kAnd ? words_.both(a, b) : words_.either(a, b);
}

Bits Simulation::read_ram(const Netlist::ReadPort& port, int when) {
  if (!around_.contents) return words_.inputs(std::ssize(port.data));
  const Bits address = values(port.address, when);
  Bits data = around_.contents(port.ram, address);
  for (int earlier = 0; earlier < when; ++earlier) {
    for (const Netlist::WritePort& write : netlist_.rams[port.ram].write_ports) {
      const Bits enable = values(write.enable, earlier);
      if (enable == Bits(enable.size(), kLow)) continue;
      const Bit hit = words_.equal(address, values(write.address, earlier));
      for (int i = 0; i < width(data); ++i) {
        const Bit replaced = words_.both(hit, enable[i]);
        if (replaced == kLow) continue;
        data[i] = words_.choose(replaced, value(write.data[i], earlier), data[i]);
      }
    }
  }
  return data;
}

}  // namespace assay::formal
