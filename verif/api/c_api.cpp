// The C API for instruction sets, tests and the generator.
#include <algorithm>
#include <map>
#include <mutex>
#include <sstream>

#include "golden_model/host/files.hpp"
#include "verif/api/c_support.hpp"
#include "verif/cases/vector_file.hpp"
#include "verif/cores/named_subsets.hpp"
#include "verif/cores/subset.hpp"
#include "verif/coverage/selection.hpp"
#include "verif/stimulus/random_test.hpp"
#include "verif/stimulus/single_case.hpp"

using namespace assay;
using namespace assay::api;

// NOLINTNEXTLINE(readability-identifier-naming): it is C's name.
struct assay_generator {
  assay_generator(const Subset& subset, std::uint64_t seed, std::span<const std::string> patterns)
      : subset(subset),
        catalog(subset.make_catalog(patterns)),
        random(derive_seed(seed, subset.isa().name)),
        singles(*catalog, random),
        seed(seed) {}

  const Subset& subset;
  std::unique_ptr<Catalog> catalog;
  Random random;
  SingleCases singles;
  std::uint64_t seed;
  std::uint64_t programs = 0;
};

namespace {

constexpr std::uint64_t kLongestProgram = 10'000'000;

thread_local std::string last_error;

const char* lasting(std::string_view name) {
  static std::mutex mutex;
  static std::map<std::string_view, std::string> names;
  const std::scoped_lock lock(mutex);
  return names.try_emplace(name, name).first->second.c_str();
}

template <class Item>
const Item& item(const std::vector<const Item*>& all, std::size_t index, std::string_view what) {
  if (index < all.size()) return *all[index];
  throw InputError(fmt::format("{} is past the last of the {} {}", index, all.size(), what));
}

std::vector<const Register*> registers_of(const Subset& subset) {
  std::vector<const Register*> registers;
  for (const Register& reg : subset.isa().registers) {
    if (subset.has_slot(reg.slot)) registers.push_back(&reg);
  }
  return registers;
}

std::vector<const Instruction*> instructions_of(const Subset& subset) {
  std::vector<const Instruction*> instructions = select_instructions(subset.isa(), {});
  std::erase_if(instructions, [&](const Instruction* one) { return !subset.has(*one); });
  return instructions;
}

assay_register_info describe(const Register& reg) {
  return {.number = static_cast<std::uint32_t>(reg.number),
          .bits = static_cast<std::uint32_t>(reg.bits),
          .internal = reg.internal ? 1U : 0U,
          .name = lasting(reg.name)};
}

std::vector<std::string> split_patterns(const char* text) {
  std::string spaced = text == nullptr ? "" : text;
  std::ranges::replace(spaced, ',', ' ');
  std::istringstream words(spaced);
  return {std::istream_iterator<std::string>(words), {}};
}

}  // namespace

assay_status api::failed(assay_status status, std::string_view text) {
  last_error = text.substr(0, text.find_last_not_of('\n') + 1);
  return status;
}

const char* assay_version() { return ASSAY_VERSION; }
const char* assay_last_error() { return last_error.c_str(); }

const char* assay_isa_name(size_t index) {
  const char* name = nullptr;
  if (index < all_isas().size()) guarded([&] { name = lasting(all_isas()[index]->name); });
  return name;
}

assay_status assay_isa_describe(const char* isa, assay_isa_info* info) {
  return guarded([&] {
    const Subset& subset = find_subset(NEEDED(isa));
    const Isa& found = subset.isa();
    fill(info, {.address_bits = static_cast<std::uint32_t>(found.address_bits),
                .longest_instruction = static_cast<std::uint32_t>(found.max_bytes),
                .registers = static_cast<std::uint32_t>(registers_of(subset).size()),
                .instructions = static_cast<std::uint32_t>(instructions_of(subset).size()),
                .name = lasting(subset.core().name)});
  });
}

assay_status assay_isa_register(const char* isa, size_t index, assay_register_info* info) {
  return guarded([&] {
    fill(info, describe(item(registers_of(find_subset(NEEDED(isa))), index, "registers")));
  });
}

assay_status assay_isa_find_register(const char* isa, const char* name, assay_register_info* info) {
  return guarded(
      [&] { fill(info, describe(find_subset(NEEDED(isa)).isa().register_named(NEEDED(name)))); });
}

assay_status assay_isa_instruction(const char* isa, size_t index, assay_instruction_info* info) {
  return guarded([&] {
    const Instruction& found =
        item(instructions_of(find_subset(NEEDED(isa))), index, "instructions");
    fill(info, {.name = lasting(found.name), .unit = lasting(found.unit)});
  });
}

assay_status assay_disassemble(const char* isa, const uint8_t* bytes, size_t count,
                               const char** text, size_t* length) {
  return guarded([&] {
    thread_local std::string line;
    const Isa& found = find_subset(NEEDED(isa)).isa();
    const Packet packet = found.decode(to_word(array(bytes, count, "bytes")));
    if (count < static_cast<std::size_t>(packet.bytes)) {
      throw InputError(fmt::format("the instruction needs {} bytes, not {}", packet.bytes, count));
    }
    line = found.source_line(packet);
    *NEEDED(text) = line.c_str();
    if (length != nullptr) *length = packet.bytes;
  });
}

assay_status assay_test_from_file(const char* path, const char* isa, assay_test** test) {
  return create(test, [&] {
    const Isa* named = isa == nullptr || *isa == '\0' ? nullptr : &find_subset(isa).isa();
    Program program = load_program(NEEDED(path), named);
    return new assay_test{{.definition = program_case(path, std::move(program))}};
  });
}

assay_status assay_test_set_input(assay_test* test, const uint8_t* bytes, size_t count) {
  return guarded([&] {
    const auto input = array(bytes, count, "bytes");
    NEEDED(test)->input.assign(input.begin(), input.end());
  });
}

const char* assay_test_name(const assay_test* test) {
  return test == nullptr ? "" : test->definition.name.c_str();
}

const char* assay_test_isa(const assay_test* test) {
  const char* name = "";
  if (test != nullptr) guarded([&] { name = lasting(test->definition.isa->name); });
  return name;
}

assay_status assay_test_save(const assay_test* test, const char* path) {
  return guarded([&] {
    const Case& definition = NEEDED(test)->definition;
    if (!definition.expected) {
      throw InputError(definition.name + ": only a generated test can be saved");
    }
    write_file(NEEDED(path), vector_line(definition) + "\n");
  });
}

void assay_test_free(assay_test* test) { delete test; }

assay_status assay_generator_new(const char* isa, uint64_t seed, const char* instructions,
                                 assay_generator** generator) {
  return create(generator, [&] {
    const Subset& subset = find_subset(NEEDED(isa));
    return new assay_generator(subset, seed, split_patterns(instructions));
  });
}

assay_status assay_generator_single(assay_generator* generator, assay_test** test) {
  return create(test, [&] {
    const Subset& subset = NEEDED(generator)->subset;
    return new assay_test{generated_test(next_within(subset, generator->singles))};
  });
}

assay_status assay_generator_program(assay_generator* generator, uint64_t length,
                                     assay_test** test) {
  return create(test, [&] {
    if (length == 0 || length > kLongestProgram) {
      throw InputError(
          fmt::format("a program has 1 to {} instructions, not {}", kLongestProgram, length));
    }
    const std::uint64_t index = NEEDED(generator)->programs++;
    Case program = random_program(*generator->catalog, derive_seed(generator->seed, index), length);
    program.isa = &generator->subset.isa();
    program.name = fmt::format("random program {} of seed {}", index + 1, generator->seed);
    return new assay_test{generated_test(std::move(program))};
  });
}

void assay_generator_free(assay_generator* generator) { delete generator; }
