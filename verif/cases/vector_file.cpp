#include "verif/cases/vector_file.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "golden_model/model/register_stack.hpp"
#include "verif/cases/interrupt.hpp"
#include "verif/cases/json_state.hpp"

namespace assay {
namespace {

// The key that holds what format 1 cannot say. Other readers skip it.
constexpr const char* kExtension = "assay";

struct StateText {
  std::optional<Address> pc;
  std::vector<Segment> memory;
  std::vector<const Register*> listed;
};

void require_existing_bits(const Isa& isa, const Register& reg,
                           std::span<const std::uint32_t> words) {
  for (int word = 0; word < reg.words(); ++word) {
    if (const std::uint32_t absent = words[word] & ~isa.exists(reg.slot + word); absent != 0) {
      throw InputError(fmt::format("{}: {} sets bit {}, which this register lacks", reg.name,
                                   hex_words(words, reg.bits),
                                   (32 * word) + std::countr_zero(absent)));
    }
  }
}

// Two pieces may overlap only where they agree.
void require_consistent(const std::vector<Segment>& segments) {
  if (segments.size() < 2) return;
  Memory memory;
  for (const Segment& segment : segments) memory.write(segment.address, segment.bytes);
  for (const Segment& segment : segments) {
    if (memory.read(segment.address, segment.bytes.size()) != segment.bytes) {
      throw InputError(
          fmt::format("the bytes at {:x} overlap others that differ", segment.address));
    }
  }
}

// A register as a vector names it: without its tag, which is the only bit of its last word.
Register untagged(Register reg) {
  if (!reg.tag.empty()) --reg.bits;
  return reg;
}

// The tags of this name have a bit for each register number, up to the last that has one.
int tag_bits(const Isa& isa, std::string_view name) {
  int bits = 0;
  for (const Register& reg : isa.registers) {
    if (!reg.tag.empty() && equal_ignoring_case(reg.tag, name)) bits = reg.number + 1;
  }
  return bits;
}

void parse_tags(const Isa& isa, const std::string& name, const Json& value, bool is_mask,
                std::vector<std::uint32_t>& registers) {
  const std::string& text = as_text(value, name);
  auto tags = within(name, [&] { return parse_hex_words(text, tag_bits(isa, name)); });
  for (const Register& reg : isa.registers) {
    if (!equal_ignoring_case(reg.tag, name)) continue;
    registers[reg.slot + reg.words() - 1] = (tags[reg.number / 32] >> (reg.number % 32)) & 1;
    tags[reg.number / 32] &= ~(1U << (reg.number % 32));
  }
  if (!is_mask && std::ranges::count(tags, 0U) != std::ssize(tags)) {
    throw InputError(fmt::format("{}: {} sets a bit that no register has", name, text));
  }
}

StateText parse_state(const Isa& isa, const Json& object, std::string_view key,
                      std::vector<std::uint32_t>& registers) {
  StateText state;
  for (const auto& item : as_object(object, key).items()) {
    within(key, [&] {
      if (equal_ignoring_case(item.key(), "pc")) {
        state.pc = parse_address(isa, item.value(), "pc");
      } else if (equal_ignoring_case(item.key(), "mem")) {
        state.memory = parse_memory(isa, item.value());
        require_consistent(state.memory);
      } else if (isa.find_register(item.key()) == nullptr && tag_bits(isa, item.key()) != 0) {
        parse_tags(isa, item.key(), item.value(), key == "ignore", registers);
      } else {
        const Register& reg = isa.register_named(item.key());
        const auto words = parse_register(untagged(reg), item.value());
        if (key != "ignore") require_existing_bits(isa, untagged(reg), words);
        std::ranges::copy(words, registers.begin() + reg.slot);
        state.listed.push_back(&reg);
      }
    });
  }
  return state;
}

// Settles the state, and refuses one that asks for dirty registers.
void settle_initial(const Isa& isa, const StateText& state, std::vector<std::uint32_t>& registers) {
  const std::vector<std::uint32_t> given = registers;
  settle_state(isa, registers);
  for (const Register* reg : state.listed) {
    const auto words = std::span(given).subspan(reg->slot, reg->words());
    const bool is_stored = isa.stack != nullptr && reg->slot == isa.stack->stored;
    if (!is_stored || std::equal(words.begin(), words.end(), &registers[reg->slot])) continue;
    throw InputError(fmt::format("initial: {} must equal {}, since no register starts dirty",
                                 reg->name, isa.register_at(isa.stack->base)->name));
  }
}

Start parse_start(const Isa& isa, const Json& line) {
  Start start{.registers = isa.default_state()};
  if (const Json* initial = find_member(line, "initial")) {
    StateText state = parse_state(isa, *initial, "initial", start.registers);
    settle_initial(isa, state, start.registers);
    start.pc = state.pc.value_or(start.pc);
    start.memory = std::move(state.memory);
  }
  const std::string& text = as_text(member(line, "code"), "code");
  Bytes code = within("code", [&] { return parse_hex_bytes(text); });
  if (code.empty() || code.size() % isa.word_bytes != 0) {
    throw InputError(fmt::format("code: {} bytes are not one or more {}-byte words", code.size(),
                                 isa.word_bytes));
  }
  const Address base = isa.code_address(start.pc);
  if (code.size() - 1 > isa.address_mask() - base) {
    throw InputError("code: it runs past the top of memory");
  }
  start.range = {base, code.size()};
  start.memory.insert(start.memory.begin(), {base, std::move(code)});
  within("code", [&] { require_consistent(start.memory); });
  return start;
}

// Compared only if a vector lists it. A recording from elsewhere need not know where its backing
// store lay.
bool is_optional(const Isa& isa, const Register& reg) {
  return reg.internal || (isa.stack != nullptr && reg.slot == isa.stack->base);
}

Expected parse_expected(const Isa& isa, const Json& line, const Start& start) {
  Expected expected{start.registers, std::vector<std::uint32_t>(isa.slots())};
  StateText state = parse_state(isa, member(line, "final"), "final", expected.registers);
  expected.pc = state.pc;
  expected.memory = std::move(state.memory);
  if (const Json* ignore = find_member(line, "ignore")) {
    const StateText masks = parse_state(isa, *ignore, "ignore", expected.ignored);
    if (masks.pc || !masks.memory.empty()) throw InputError("ignore: it takes only registers");
  }
  for (const Register& reg : isa.registers) {
    if (is_optional(isa, reg) && std::ranges::count(state.listed, &reg) == 0) {
      std::fill_n(expected.ignored.begin() + reg.slot, reg.words(), ~0U);
    }
  }
  if (const Json* trap = find_member(line, "trap")) expected.trap = parse_trap(*trap);
  return expected;
}

void parse_waits(const Json& waits, Timing& timing) {
  for (const auto& item : as_object(waits, "waits").items()) {
    const auto* const kind = std::ranges::find(kDelayNames, lower_case(item.key()));
    if (kind == kDelayNames.end() || !item.value().is_array()) {
      throw InputError(
          fmt::format("waits: {} is not a known list of delays", in_quotes(item.key())));
    }
    for (const Json& delay : item.value()) {
      timing.listed[kind - kDelayNames.begin()].push_back(as_count(delay, *kind, UINT8_MAX));
    }
  }
}

void parse_extension(const Json& extension, Case& test) {
  Start& start = test.start;
  for (const auto& item : extension.items()) {
    const std::string key = lower_case(item.key());
    const Json& value = item.value();
    if (key == "until") {
      start.range = CodeRange::all_but(*test.isa, parse_address(*test.isa, value, key));
    } else if (key == "resume" && value.is_boolean()) {
      test.on_trap = value.get<bool>() ? OnTrap::kResume : OnTrap::kEnd;
    } else if (key == "commits") {
      test.commits = as_count(value, key, UINT32_MAX);
    } else if (key == "background") {
      start.background = parse_hex(as_text(value, key), 64);
    } else if (key == "power_up") {
      start.timing.noise = as_count(value, key, UINT32_MAX);
    } else if (key == "waits") {
      parse_waits(value, start.timing);
    } else {
      throw InputError(fmt::format("this release cannot read the key {}", in_quotes(key)));
    }
  }
}

Case parse_case(const Json& line) {
  Case test;
  if (const Json* name = find_member(line, "name")) test.name = as_text(*name, "name");
  if (const Json* op = find_member(line, "op"); op != nullptr && op->is_string()) test.op = *op;
  test.isa = &find_isa(as_text(member(line, "isa"), "isa"));
  test.start = parse_start(*test.isa, line);
  test.expected = parse_expected(*test.isa, line, test.start);
  if (const Json* extension = find_member(line, kExtension)) {
    as_object(*extension, kExtension);
    within(kExtension, [&] { parse_extension(*extension, test); });
  }
  return test;
}

std::string tags_text(const Isa& isa, std::string_view name, std::span<const std::uint32_t> state) {
  const int bits = tag_bits(isa, name);
  std::vector<std::uint32_t> tags((bits + 31) / 32);
  for (const Register& reg : isa.registers) {
    if (reg.tag != name) continue;
    tags[reg.number / 32] |= (state[reg.slot + reg.words() - 1] & 1) << (reg.number % 32);
  }
  return hex_words(tags, bits);
}

Json changed_registers(const Isa& isa, std::span<const std::uint32_t> from,
                       std::span<const std::uint32_t> to) {
  Json object = Json::object();
  for (const Register& whole : isa.registers) {
    const Register reg = untagged(whole);
    const auto words = to.subspan(reg.slot, reg.words());
    if (!std::ranges::equal(words, from.subspan(reg.slot, reg.words()))) {
      object[reg.name] = hex_words(words, reg.bits);
    }
    const int tag = reg.slot + reg.words();
    if (!reg.tag.empty() && to[tag] != from[tag]) object[reg.tag] = tags_text(isa, reg.tag, to);
  }
  return object;
}

Json extension_json(const Case& test) {
  const Start& start = test.start;
  Json extension = Json::object();
  if (start.range.size != start.memory.front().bytes.size()) {
    extension["until"] = address_json((start.range.base - 1) & test.isa->address_mask());
  }
  if (test.on_trap == OnTrap::kResume) extension["resume"] = true;
  if (test.commits) extension["commits"] = *test.commits;
  if (start.background != 0) extension["background"] = fmt::format("{:x}", start.background);
  if (start.timing.noise != Timing{}.noise) extension["power_up"] = start.timing.noise;
  for (std::size_t kind = 0; kind < kDelayNames.size(); ++kind) {
    const auto& delays = start.timing.listed[kind];
    if (!delays.empty()) extension["waits"][kDelayNames[kind]] = delays;
  }
  return extension;
}

}  // namespace

void read_vectors(const std::string& path,
                  const std::function<bool(Case&, const std::string& place)>& visit) {
  JsonLines lines(path);
  Case test;
  while (lines.next([&](const Json& line) { test = parse_case(line); })) {
    if (!visit(test, lines.place())) return;
  }
  if (test.isa == nullptr && !interrupted()) throw InputError(lines.name() + ": it holds no case");
}

Case parse_vector(std::string_view line) { return parse_case(Json::parse(line)); }

std::string vector_line(const Case& test) {
  const Isa& isa = *test.isa;
  const Start& start = test.start;
  const Expected& expected = test.expected.value();
  Json line{{"name", test.name}};
  if (!test.op.empty()) line["op"] = test.op;
  line["isa"] = isa.name;
  line["code"] = hex_bytes(start.memory.front().bytes);

  std::vector<std::uint32_t> loaded = start.registers;
  settle_state(isa, loaded);
  Json initial = changed_registers(isa, isa.default_state(), loaded);
  if (start.pc != kDefaultCodeAddress) initial["pc"] = address_json(start.pc);
  if (start.memory.size() > 1) initial["mem"] = memory_json(std::span(start.memory).subspan(1));
  line["initial"] = std::move(initial);

  Json after = changed_registers(isa, loaded, expected.registers);
  if (expected.pc) after["pc"] = address_json(*expected.pc);
  if (!expected.memory.empty()) after["mem"] = memory_json(expected.memory);
  line["final"] = std::move(after);

  Json ignore = changed_registers(isa, std::vector<std::uint32_t>(isa.slots()), expected.ignored);
  for (const Register& reg : isa.registers) {
    const std::string name(reg.name);
    if (is_optional(isa, reg) && !line["final"].contains(name)) ignore.erase(name);
  }
  if (!ignore.empty()) line["ignore"] = std::move(ignore);
  if (expected.trap != Trap::kNone) line["trap"] = trap_name(expected.trap);
  if (Json extension = extension_json(test); !extension.empty())
    line[kExtension] = std::move(extension);
  return to_line(line);
}

}  // namespace assay
