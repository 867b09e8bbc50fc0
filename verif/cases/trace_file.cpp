#include "verif/cases/trace_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>

#include "verif/cases/json_state.hpp"

namespace assay {
namespace {

constexpr int kFormat = 1;

// A register of several words is written a word at a time, as "v3.1".
std::string word_name(const Isa& isa, std::uint16_t address) {
  const int slot = isa.slot_at(address);
  if (slot < 0) return fmt::format("absent_{:04x}", address);
  const Register& reg = *isa.register_at(slot);
  return reg.words() == 1 ? std::string(reg.name) : fmt::format("{}.{}", reg.name, slot - reg.slot);
}

void parse_write(const Isa& isa, const std::string& name, const Json& value,
                 std::vector<RegisterWrite>& writes) {
  if (const Register* whole = isa.find_register(name)) {
    int slot = whole->slot;
    for (const std::uint32_t word : parse_register(*whole, value)) {
      writes.push_back({isa.port_address(slot++), word});
    }
    return;
  }
  const Register* reg = isa.find_register(name.substr(0, name.rfind('.')));
  for (int word = 0; reg != nullptr && word < reg->words(); ++word) {
    const std::uint16_t address = isa.port_address(reg->slot + word);
    if (!equal_ignoring_case(word_name(isa, address), name)) continue;
    writes.push_back({address, static_cast<std::uint32_t>(parse_hex(as_text(value, name), 32))});
    return;
  }
  throw InputError(fmt::format("unknown register {} in {}", in_quotes(name), isa.name));
}

void check_header(const Isa& isa, const Json& line) {
  if (as_count(member(line, "trace"), "trace", UINT32_MAX) != kFormat) {
    throw InputError(fmt::format("this release reads only trace format {}", kFormat));
  }
  const std::string& name = as_text(member(line, "isa"), "isa");
  if (!equal_ignoring_case(name, isa.name)) {
    throw InputError(
        fmt::format("the trace is of {}, but the program is for {}", in_quotes(name), isa.name));
  }
}

std::vector<Store> parse_stores(const Isa& isa, const Json* memory) {
  std::vector<Store> stores;
  if (memory == nullptr) return stores;
  for (const auto& [address, bytes] : parse_memory(isa, *memory)) {
    for (std::size_t i = 0; i < bytes.size(); ++i) stores.push_back({address + i, 1, bytes[i]});
  }
  return stores;
}

TracedCommit parse_commit(const Isa& isa, const Json& line) {
  TracedCommit commit;
  Retirement& retirement = commit.retirement;
  retirement.pc = parse_address(isa, member(line, "pc"), "pc");
  if (const Json* code = find_member(line, "code")) {
    commit.has_bits = true;
    retirement.bits =
        to_word(within("code", [&] { return parse_hex_bytes(as_text(*code, "code")); }));
  }
  if (const Json* next = find_member(line, "next")) {
    commit.has_next_pc = true;
    retirement.next_pc = parse_address(isa, *next, "next");
  }
  if (const Json* trap = find_member(line, "trap")) retirement.trap = parse_trap(*trap);
  if (const Json* writes = find_member(line, "regs")) {
    for (const auto& item : as_object(*writes, "regs").items()) {
      parse_write(isa, item.key(), item.value(), retirement.writes);
    }
  }
  retirement.stores = parse_stores(isa, find_member(line, "mem"));
  retirement.spills = parse_stores(isa, find_member(line, "spills"));
  // The keys of an object have no order, and spills go upward.
  std::ranges::stable_sort(retirement.spills, {}, &Store::address);
  return commit;
}

}  // namespace

TraceWriter::TraceWriter(std::string path, const Isa& isa)
    : path_(std::move(path)), isa_(isa), file_(path_) {
  file_ << to_line({{"trace", kFormat}, {"isa", isa.name}}) << '\n';
  require_good();
}

void TraceWriter::write(const Retirement& retirement) {
  const Packet packet = isa_.decode_at(retirement.pc, retirement.bits);
  Json line{{"pc", address_json(retirement.pc)},
            {"code", hex_bytes(to_bytes(retirement.bits, packet.bytes))},
            {"asm", isa_.disassemble(packet)}};
  for (const RegisterWrite& write : retirement.writes) {
    line["regs"][word_name(isa_, write.address)] = fmt::format("{:x}", write.value);
  }
  for (const Store& store : retirement.stores) {
    line["mem"][address_json(store.address)] = hex_bytes(to_bytes(store.value, store.bytes));
  }
  for (const Store& spill : retirement.spills) {
    line["spills"][address_json(spill.address)] = hex_bytes(to_bytes(spill.value, spill.bytes));
  }
  if (retirement.trap != Trap::kNone) line["trap"] = trap_name(retirement.trap);
  line["next"] = address_json(retirement.next_pc);
  file_ << to_line(line) << '\n';
  require_good();
}

void TraceWriter::finish() {
  file_.close();
  require_good();
}

void TraceWriter::require_good() const {
  if (!file_) throw InputError(fmt::format("{}: cannot write it: {}", path_, std::strerror(errno)));
}

TraceReader::TraceReader(const std::string& path, const Isa& isa)
    : isa_(isa), lines_(std::make_unique<JsonLines>(path)) {}

TraceReader::~TraceReader() = default;

bool TraceReader::next(TracedCommit& commit) {
  bool found = false;
  const auto parse = [&](const Json& line) {
    if (find_member(line, "trace") != nullptr) return check_header(isa_, line);
    commit = parse_commit(isa_, line);
    found = true;
  };
  while (!found && lines_->next(parse)) {
  }
  return found;
}

std::string TraceReader::place() const { return lines_->place(); }

}  // namespace assay
