#include "verif/formal/netlist.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "verif/formal/cache.hpp"
#include "verif/formal/gates.hpp"

namespace assay::formal {
namespace {

using Json = nlohmann::json;
using Kind = Netlist::Kind;

// No pass here may choose a value for an x. Arrays of under 16 entries become flip-flops, and
// ROMs become gates.
constexpr const char* kPasses = R"(
delete t:$print
opt_clean
memory_collect
memory_map t:$mem_v2 r:SIZE<16 %i
memory_map -rom-only
opt_expr -keepdc
opt_clean
dffunmap
opt_merge -keepdc
techmap t:$mul t:$dff {} %n
opt_clean -purge
check -assert
)";

class Reader {
 public:
  explicit Reader(const Json& module) {
    for (const auto& [name, port] : module.at("ports").items()) {
      netlist_.ports[name] = nets(port.at("bits"));
      if (port.at("direction") == "input") drive(netlist_.ports[name], {Kind::kInput});
    }
    for (const auto& [name, cell] : module.at("cells").items()) add_cell(name, cell);
  }

  Netlist take() {
    for (const Netlist::Ram& ram : netlist_.rams) require_one_writer(ram);
    std::ranges::stable_sort(netlist_.checks, [](const auto& a, const auto& b) {
      return std::tie(a.file, a.line) < std::tie(b.file, b.line);
    });
    return std::move(netlist_);
  }

 private:
  Net net(const Json& bit) {
    if (bit == "0" || bit == "1") return bit == "1" ? 1 : 0;
    const auto next = static_cast<Net>(netlist_.drivers.size());
    const Net result = bit.is_number() ? numbers_.try_emplace(bit, next).first->second : next;
    if (result == next) netlist_.drivers.emplace_back();
    return result;
  }

  Nets nets(const Json& bits) {
    Nets result;
    for (const Json& bit : bits) result.push_back(net(bit));
    return result;
  }

  Nets pins(const Json& cell, const char* name) { return nets(cell.at("connections").at(name)); }

  static int parameter(const Json& cell, const char* name) {
    return std::stoi(cell.at("parameters").at(name).get<std::string>(), nullptr, 2);
  }

  void drive(const Nets& outputs, const Netlist::Driver& driver) {
    for (const Net output : outputs) netlist_.drivers[output] = driver;
  }

  void add_cell(const std::string& name, const Json& cell) {
    static const std::map<std::string, Kind> binary{
        {"$_AND_", Kind::kAnd}, {"$_OR_", Kind::kOr}, {"$_XOR_", Kind::kXor}};
    const std::string type = cell.at("type");
    const auto pin = [&](const char* pin_name) { return pins(cell, pin_name).at(0); };
    if (binary.contains(type)) {
      drive({pin("Y")}, {binary.at(type), pin("A"), pin("B")});
    } else if (type == "$_NOT_") {
      drive({pin("Y")}, {Kind::kXor, pin("A"), 1});
    } else if (type == "$_MUX_") {
      drive({pin("Y")}, {Kind::kMux, pin("A"), pin("B"), pin("S")});
    } else if (type == "$dff" && parameter(cell, "CLK_POLARITY") == 1) {
      require_clock(name, pin("CLK"));
      const Nets outputs = pins(cell, "Q");
      const Nets inputs = pins(cell, "D");
      for (std::size_t i = 0; i < outputs.size(); ++i) {
        drive({outputs[i]}, {.kind = Kind::kFlop, .a = inputs[i], .is_flag = outputs.size() == 1});
      }
    } else if (type == "$mem_v2") {
      add_ram(name, cell);
    } else if (type == "$mul") {
      add_multiplier(cell);
    } else if (type == "$check") {
      add_check(cell);
    } else if (!add_word_cell(type, cell)) {
      throw InputError(fmt::format("{} is a {}, which proofs do not take", name, type));
    }
  }

  bool add_word_cell(const std::string& type, const Json& cell) {
    const auto input = [&](const char* name) {
      return cell.at("connections").contains(name) ? pins(cell, name) : Nets{};
    };
    const auto is_signed = [&](const char* name) {
      return !cell.at("parameters").contains(name) || parameter(cell, name) != 0;
    };
    const Nets outputs = input("Y");
    const std::optional<Nets> results =
        build_gates({type, input("A"), input("B"), input("S"),
                     is_signed("A_SIGNED") && is_signed("B_SIGNED"), outputs.size()},
                    netlist_.drivers);
    if (!results) return false;
    for (std::size_t i = 0; i < outputs.size(); ++i) {
      drive({outputs[i]}, {Kind::kAnd, (*results)[i], 1});
    }
    return true;
  }

  void require_clock(const std::string& name, Net clock) const {
    if (clock != netlist_.port("clk_i").at(0)) {
      throw InputError(fmt::format("{} is not clocked by clk_i", name));
    }
  }

  void add_ram(const std::string& name, const Json& cell) {
    const int writers = parameter(cell, "WR_PORTS");
    const int readers = parameter(cell, "RD_PORTS");
    Netlist::Ram ram{name, parameter(cell, "ABITS"), parameter(cell, "WIDTH")};
    if (parameter(cell, "WR_CLK_POLARITY") != (1 << writers) - 1 ||
        parameter(cell, "RD_CLK_ENABLE") != 0 || parameter(cell, "OFFSET") != 0 ||
        parameter(cell, "SIZE") != 1 << ram.address_bits) {
      throw InputError(fmt::format("{} is not a RAM of 2^n entries with direct reads", name));
    }
    const auto share = [&](const char* pin, int port, int ports) {
      const Nets all = pins(cell, pin);
      const auto bits = std::ssize(all) / ports;
      return Nets(all.begin() + (port * bits), all.begin() + ((port + 1) * bits));
    };
    for (int port = 0; port < writers; ++port) {
      require_clock(name, share("WR_CLK", port, writers).at(0));
      ram.write_ports.push_back({share("WR_ADDR", port, writers), share("WR_DATA", port, writers),
                                 share("WR_EN", port, writers)});
    }
    for (int port = 0; port < readers; ++port) {
      const Nets data = share("RD_DATA", port, readers);
      drive(data, {Kind::kRam, static_cast<int>(netlist_.read_ports.size())});
      netlist_.read_ports.push_back(
          {static_cast<int>(netlist_.rams.size()), share("RD_ADDR", port, readers), data});
    }
    netlist_.rams.push_back(std::move(ram));
  }

  [[nodiscard]] bool is_tied_low(Net net) const {
    const Netlist::Driver& driver = netlist_.drivers[net];
    if (driver.kind == Kind::kAnd) return is_tied_low(driver.a) || driver.b == 0;
    if (driver.kind == Kind::kMux) return is_tied_low(driver.a) && is_tied_low(driver.b);
    return net == 0;
  }

  void require_one_writer(const Netlist::Ram& ram) const {
    for (int bit = 0; bit < ram.width; ++bit) {
      const auto writes = [&](const auto& port) { return !is_tied_low(port.enable[bit]); };
      if (std::ranges::count_if(ram.write_ports, writes) > 1) {
        throw InputError(fmt::format("{} has two write ports for one bit", ram.name));
      }
    }
  }

  // Clocked or not, a check looks at the values that stand before the edge.
  void add_check(const Json& cell) {
    using Flavour = Netlist::Check::Flavour;
    static const std::map<std::string, Flavour> flavours{
        {"assert", Flavour::kAssert}, {"assume", Flavour::kAssume}, {"cover", Flavour::kCover}};
    const std::string place = cell.at("attributes").at("src");
    const std::size_t colon = place.rfind(':');
    netlist_.checks.push_back({flavours.at(cell.at("parameters").at("FLAVOR")),
                               pins(cell, "EN").at(0), pins(cell, "A").at(0),
                               std::filesystem::weakly_canonical(place.substr(0, colon)),
                               std::stoi(place.substr(colon + 1))});
  }

  void add_multiplier(const Json& cell) {
    const Nets product = pins(cell, "Y");
    const auto factor = [&](const char* name) {
      Nets bits = pins(cell, name);
      const Net fill = parameter(cell, "A_SIGNED") != 0 ? bits.back() : 0;
      bits.resize(product.size(), fill);
      return bits;
    };
    drive(product, {Kind::kProduct, static_cast<int>(netlist_.multipliers.size())});
    netlist_.multipliers.push_back({factor("A"), factor("B"), product});
  }

  Netlist netlist_{.drivers = std::vector<Netlist::Driver>(2)};
  std::map<int, Net> numbers_;
};

}  // namespace

const Nets& Netlist::port(const std::string& name) const {
  const auto found = ports.find(name);
  if (found == ports.end()) throw InputError(fmt::format("the design has no port {}", name));
  return found->second;
}

Nets Netlist::fan_in(Net net) const {
  const Driver& driver = drivers[net];
  switch (driver.kind) {
    case Kind::kX:
    case Kind::kInput:
    case Kind::kFlop: return {};
    case Kind::kRam: return read_ports[driver.a].address;
    case Kind::kProduct: {
      const Multiplier& unit = multipliers[driver.a];
      Nets factors = unit.a;
      factors.insert(factors.end(), unit.b.begin(), unit.b.end());
      return factors;
    }
    default: return {driver.a, driver.b, driver.select};
  }
}

Netlist elaborate(const Design& design, const Path& cache) {
  const TemporaryFolder folder;
  const std::string arguments =
      fmt::format("--unroll-limit 100000 --top {} {}", design.top, design.options);
  const std::string passes = fmt::format(kPasses, word_cell_selection());
  std::string question = fmt::format("{}{}{}", run_tool({"yosys", "-V"}).out, arguments, passes);
  std::string list;
  for (const Path& source : design.sources) {
    list += fmt::format("\"{}\"\n", source.string());
    question += fmt::format("{}\n{}", source.string(), read_file(source));
  }

  // Yosys names sources relative to the working folder.
  question += std::filesystem::current_path();
  const Cache::Answer answer = Cache(cache / "netlists").ask(question, [&] {
    write_file(folder / "sources.f", list);
    write_file(folder / "script.ys",
               fmt::format("read_slang -f {} {}{}write_json {}\n", (folder / "sources.f").string(),
                           arguments, passes, (folder / "netlist.json").string()));
    const ToolResult yosys = run_tool({"yosys", "-Q", "-T", "-s", folder / "script.ys"});
    if (yosys.status != 0) {
      const std::size_t error = std::min(yosys.out.find("error:"), yosys.out.size());
      throw InputError(fmt::format("Yosys cannot elaborate {}:{}{}", design.top,
                                   yosys.out.substr(yosys.out.rfind('\n', error), 2000),
                                   yosys.err));
    }
    return read_file(folder / "netlist.json");
  });
  return Reader(Json::parse(answer.text).at("modules").front()).take();
}

}  // namespace assay::formal
