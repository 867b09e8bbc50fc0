#include "verif/formal/simulation.hpp"

namespace assay::formal {
namespace {

using Kind = Netlist::Kind;

constexpr Bit kNotYet = ~Bit{0};
constexpr Bit kUnknown = kNotYet - 1;

}  // namespace

Bits Simulation::fresh_cycle() const {
  Bits bits(netlist_.drivers.size(), kNotYet);
  bits[0] = kLow;
  bits[1] = kHigh;
  return bits;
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

void Simulation::end_preparation(Contents contents) {
  contents_ = std::move(contents);
  preparation_ = cycle();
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
  const bool preparing = when < preparation_;
  switch (driver.kind) {
    // As a selector, an x that a decoder passes around and then drops leaves no trace.
    case Kind::kX:
      if (!preparing && preparation_ > 0) return words_.selector();
      [[fallthrough]];
    case Kind::kInput: return preparing ? kUnknown : words_.input();
    case Kind::kFlop: {
      const Bit bit = when == 0 ? kUnknown : value(driver.a, when - 1);
      if (preparing) return bit;
      if (bit == kUnknown) return words_.input();
      // Flags, and what reset sets, are control. Diagrams keep it exact when data steers it.
      const bool is_control = preparation_ > 0 && (driver.is_flag || is_constant(value(net, 1)));
      return is_control ? words_.as_selector(bit) : bit;
    }
    case Kind::kRam: {
      if (preparing) return kUnknown;
      const Netlist::ReadPort& port = netlist_.read_ports[driver.a];
      set_values(port.data, when, read_ram(port, when));
      return values_[when][net];
    }
    case Kind::kProduct: {
      if (preparing) return kUnknown;
      const Netlist::Multiplier& unit = netlist_.multipliers[driver.a];
      const Bits a = values(unit.a, when);
      set_values(unit.product, when, multiply_(a, values(unit.b, when)));
      return values_[when][net];
    }
    case Kind::kMux: return compute_mux(driver, when);
    default: return compute_gate(driver, when);
  }
}

Bit Simulation::compute_mux(const Netlist::Driver& driver, int when) {
  const Bit select = value(driver.select, when);
  if (select == kUnknown) return kUnknown;
  if (is_constant(select)) return value(select == kHigh ? driver.b : driver.a, when);
  const Bit low = value(driver.a, when);
  const Bit high = value(driver.b, when);
  return low == kUnknown || high == kUnknown ? kUnknown : words_.choose(select, high, low);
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
  if (!contents_) return words_.inputs(std::ssize(port.data));
  const Netlist::Ram& ram = netlist_.rams[port.ram];
  const Bits address = values(port.address, when);
  Bits data = contents_(port.ram, address);
  for (int earlier = preparation_; earlier < when; ++earlier) {
    const Bits enable = values(ram.enable, earlier);
    if (enable == Bits(enable.size(), kLow)) continue;
    const Bit hit = words_.equal(address, values(ram.address, earlier));
    for (int i = 0; i < width(data); ++i) {
      data[i] = words_.choose(words_.both(hit, enable[i]), value(ram.data[i], earlier), data[i]);
    }
  }
  return data;
}

}  // namespace assay::formal
