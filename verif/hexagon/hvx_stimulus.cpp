#include "verif/hexagon/hvx_stimulus.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "verif/coverage/catalog.hpp"
#include "verif/stimulus/words.hpp"

namespace assay::hexagon {
namespace {

constexpr int kVectors = 32;

// The operands through which it reads a vector, or a pair by its low vector.
std::vector<const Operand*> vector_sources(const Part& part) {
  std::vector<const Operand*> sources;
  for (const Operand& operand : part.instruction->operands) {
    if ((operand.type->traits & kVectorSource) != 0) sources.push_back(&operand);
  }
  return sources;
}

void set_field(Part& part, std::string_view name, std::uint64_t value) {
  for (const Operand& operand : part.instruction->operands) {
    if (operand.name == name) part.word = operand.with_field(part.word, value);
  }
}

int add_member(std::vector<Member>& members, Part part) {
  members.push_back({part, static_cast<int>(members.size())});
  return members.back().id;
}

}  // namespace

VectorPackets::VectorPackets(const Catalog& catalog) : catalog_(catalog) {
  for (const Instruction& one : catalog.isa().instructions) {
    const auto is = [&](Traits traits) { return (one.traits & traits) != 0; };
    if (one.name == "V6_vassign") copy_ = &one;
    if (!is(kHvx)) {
      if (one.name == "L2_loadrb_io" || one.name == "S2_storerb_io")
        scalar_accesses_.push_back(&one);
    } else if (is(kLoad | kStore)) {
      (is(kLoad) ? loads_ : is(kNewVector) ? new_stores_ : stores_).push_back(&one);
    } else if (is(kVectorResult)) {
      (is(kConditional) ? moves_ : computes_).push_back(&one);
    }
  }
  are_in_scope_ = std::ranges::any_of(catalog.scope(),
                                      [](const Instruction* one) { return one->traits & kHvx; });
}

Part VectorPackets::draw(const Pool& pool, Random& random) const {
  const Instruction& instruction = *random.one_of(pool);
  return {&instruction, random_word(catalog_.facts(instruction), random)};
}

Part VectorPackets::copy(int to, int from) const {
  return make_part(*copy_, {{"Vd", to}, {"Vu", from}});
}

int VectorPackets::find_producer(std::vector<Member>& members, Part store, bool is_inert,
                                 Random& random) const {
  const auto gather =
      std::ranges::find_if(members, [](const Member& one) { return has(one.part, kGather); });
  if (gather != members.end()) return gather->id;

  const std::size_t first = random.below(members.size());
  for (std::size_t i = 0; i < members.size(); ++i) {
    const Member& member = members[(first + i) % members.size()];
    if (has(member.part, kVectorResult) && check_producer(member.part, store) == nullptr) {
      return member.id;
    }
  }
  const int vector = new_register(store.word);
  return add_member(members, is_inert ? copy(vector, vector) : draw(computes_, random));
}

void VectorPackets::find_reader(std::vector<Member>& members, int vector, Random& random) const {
  bool has_reader = false;
  for (Member& member : members) {
    const std::vector<const Operand*> sources = vector_sources(member.part);
    if (sources.empty() || random.percent(20)) continue;
    member.part.word = random.one_of(sources)->with_field(member.part.word, vector);
    has_reader = true;
  }
  if (!has_reader && members.size() < 3) add_member(members, copy(random.below(kVectors), vector));
}

void VectorPackets::complete(std::vector<Member>& members, Composer::Company company,
                             Random& random) const {
  const auto find = [&](Traits traits) {
    return std::ranges::find_if(members, [&](const Member& one) { return has(one.part, traits); });
  };
  if (find(kHvx) == members.end()) return;
  const bool is_inert = company == Composer::Company::kInert;

  // The first .new store is unconditional, so that an inert one lets the gather be seen.
  if (find(kGather) != members.end() && find(kNewVector) == members.end()) {
    add_member(members, draw(is_inert ? Pool{new_stores_.front()} : new_stores_, random));
  }
  if (find(kNewVector) != members.end()) {
    const int producer = find_producer(members, find(kNewVector)->part, is_inert, random);
    Member& store = *find(kNewVector);
    store.producer = producer;
    if (vector_result(members[producer].part, 1) < 0) set_field(store.part, "Os", 0);
  }
  if (const auto load = find(kCurrent | kTemporary); load != members.end()) {
    find_reader(members, vector_result(load->part, 0), random);
  }
}

std::vector<Part> VectorPackets::draw_crowd(Random& random) const {
  std::vector<Part> parts;
  if (random.percent(60)) parts.push_back(draw(loads_, random));
  if (random.percent(70)) parts.push_back(draw(random.percent(60) ? new_stores_ : stores_, random));
  if (parts.size() == 1 && random.percent(30)) parts.push_back(draw(scalar_accesses_, random));
  const bool uses_moves = random.percent(20);
  for (int size = 3 + random.below(2); std::ssize(parts) < size;) {
    parts.push_back(draw(uses_moves ? moves_ : computes_, random));
  }

  // Few registers and one place in memory, so that the parts meet.
  const std::uint64_t base = random.below(kC0);
  const std::uint64_t predicate = random.below(4);
  const std::uint64_t vectors = random.below(kVectors) & ~3U;
  for (Part& part : parts) {
    if (random.percent(20)) continue;
    for (const char* name : {"base", "Rs"}) set_field(part, name, base);
    for (const char* name : {"offset", "imm"}) set_field(part, name, 0);
    set_field(part, "condition", predicate);
    if (random.percent(40)) set_field(part, "Vd", vectors + random.below(4));
  }
  return parts;
}

//--- Shapes --------------------------------------------------------------------------------------

namespace {

struct VectorSketch {
  VectorSketch(const Step& step, const Observation& seen)
      : step(step), seen(seen), parts(step.packet.parts()) {
    for (int i = 0; i < step.packet.count; ++i) {
      if (has(parts[i], kCurrent | kTemporary)) load = &parts[i];
      if (!has(parts[i], kNewVector) || step.effects.stores.empty()) continue;
      new_field = static_cast<int>(new_vector_field(parts[i]));
      producer = &parts[vector_producer_of(parts, i)];
    }
  }

  [[nodiscard]] int count(Traits traits) const {
    return static_cast<int>(
        std::ranges::count_if(parts, [&](auto& one) { return has(one, traits); }));
  }
  // Whether a load of this kind passes its value to an instruction that is a store, or is not.
  [[nodiscard]] bool feeds(Traits kind, bool a_store) const {
    if (load == nullptr || !has(*load, kind)) return false;
    return std::ranges::any_of(parts, [&](const Part& part) {
      return has(part, kStore) == a_store &&
             std::ranges::any_of(vector_sources(part), [&](const Operand* source) {
               return std::cmp_equal(source->field(part.word), vector_result(*load, 0));
             });
    });
  }
  [[nodiscard]] bool has_two_results_in_one(Traits first) const {
    return std::ranges::any_of(parts, [&](const Part& one) {
      return has(one, first) && std::ranges::any_of(parts, [&](const Part& other) {
               return &one != &other && (vector_results(one) & vector_results(other)) != 0;
             });
    });
  }
  [[nodiscard]] bool stores_over(Address address, std::size_t from) const {
    const auto stores = std::span(step.effects.stores).subspan(from);
    return std::ranges::any_of(
        stores, [&](const Store& store) { return address - store.address < Address(store.bytes); });
  }

  const Step& step;
  const Observation& seen;
  Parts parts;
  const Part* load = nullptr;  // .cur or .tmp.
  const Part* producer = nullptr;
  int new_field = 0;
};

// One bin, or with a count, one for each value from 1 that `find` gives.
struct VectorShape {
  const char* name;
  int (*find)(const VectorSketch& s);
  int count = 1;
};

// clang-format off
constexpr auto kVectorShapes = std::to_array<VectorShape>({
  {"{} vector instructions", [](const VectorSketch& s) { return s.count(kHvx); }, 4},
  {"a .cur load feeds an operation", [](const VectorSketch& s) -> int {
     return !s.seen.loads.empty() && s.feeds(kCurrent, false); }},
  {"a .tmp load feeds an operation", [](const VectorSketch& s) -> int {
     return !s.seen.loads.empty() && s.feeds(kTemporary, false); }},
  {"a .cur or .tmp load feeds a store", [](const VectorSketch& s) -> int {
     return !s.seen.loads.empty() && s.feeds(kCurrent | kTemporary, true); }},
  {"a false .cur or .tmp load has a reader", [](const VectorSketch& s) -> int {
     return s.seen.loads.empty() && s.feeds(kCurrent | kTemporary, false); }},
  {"a write to the register of a .tmp load", [](const VectorSketch& s) -> int {
     return s.has_two_results_in_one(kTemporary); }},
  {"two conditional writers of a vector", [](const VectorSketch& s) -> int {
     return s.count(kTemporary) == 0 && s.has_two_results_in_one(kConditional); }},
  {"a new vector from {} instructions back", [](const VectorSketch& s) { return s.new_field >> 1; }, 3},
  {"a new vector is a second result", [](const VectorSketch& s) { return s.new_field & 1; }},
  {"a new vector from a load", [](const VectorSketch& s) -> int {
     return s.producer != nullptr && has(*s.producer, kLoad) && !has(*s.producer, kGather); }},
  {"a new vector from a conditional instruction", [](const VectorSketch& s) -> int {
     return s.producer != nullptr && has(*s.producer, kConditional); }},
  {"a vector store over what its packet loads", [](const VectorSketch& s) -> int {
     return s.count(kLoad) != 0 && !s.seen.loads.empty() && s.step.effects.stores.size() > 2 &&
            s.stores_over(s.seen.loads.front().address, 0); }},
  {"a vector store over a scalar one", [](const VectorSketch& s) -> int {
     return s.count(kStore) == 2 && s.step.effects.stores.size() > 2 &&
            s.stores_over(s.step.effects.stores.front().address, 1); }},
});
// clang-format on

}  // namespace

std::vector<std::string> vector_shape_names() {
  std::vector<std::string> names;
  for (const VectorShape& shape : kVectorShapes) {
    for (int value = 1; value <= shape.count; ++value) {
      names.push_back(fmt::format(fmt::runtime(shape.name), value));
    }
  }
  return names;
}

void find_vector_shapes(const Step& step, const Observation& seen, int first,
                        std::vector<int>& found) {
  if (is_fault(step.effects.trap) || step.effects.forbidden != nullptr) return;
  const VectorSketch sketch(step, seen);
  if (sketch.count(kHvx) == 0) return;
  for (const VectorShape& shape : kVectorShapes) {
    if (const int value = shape.find(sketch); value > 0) found.push_back(first + value - 1);
    first += shape.count;
  }
}

}  // namespace assay::hexagon
