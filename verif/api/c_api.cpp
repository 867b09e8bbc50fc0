// The C API: argument checks, plain structs, and exceptions turned into statuses.
#include <assay/assay.h>
#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <map>
#include <memory>
#include <mutex>
#include <sstream>

#include "golden_model/host/files.hpp"
#include "verif/api/checked_session.hpp"
#include "verif/cases/vector_file.hpp"
#include "verif/coverage/selection.hpp"
#include "verif/stimulus/random_test.hpp"
#include "verif/stimulus/single_case.hpp"

using namespace assay;

// NOLINTBEGIN(readability-identifier-naming): these are C's names.
struct assay_test : api::Test {};

struct assay_generator {
  assay_generator(const Isa& isa, std::uint64_t seed, std::vector<const Instruction*> scope)
      : catalog(isa, std::move(scope)),
        random(derive_seed(seed, isa.name)),
        singles(catalog, random),
        seed(seed) {}

  Catalog catalog;
  Random random;
  SingleCases singles;
  std::uint64_t seed;
  std::uint64_t programs = 0;
};

struct assay_model {
  std::unique_ptr<api::Session> session;
  bool borrowed = false;
  // What the last call's results point to.
  Observation seen;
  std::vector<assay_write> writes;
  std::vector<assay_access> stores;
  std::vector<assay_access> loads;
  Bytes output;
};

struct assay_checker {
  assay_model model;

  [[nodiscard]] api::CheckedSession& session() const {
    return static_cast<api::CheckedSession&>(*model.session);
  }
};
// NOLINTEND(readability-identifier-naming)

namespace {

constexpr std::uint64_t kLongestProgram = 10'000'000;

thread_local std::string last_error;

assay_status failed(assay_status status, std::string_view text) {
  last_error = text.substr(0, text.find_last_not_of('\n') + 1);
  return status;
}

template <class Action>
assay_status guarded(Action action) noexcept {
  try {
    try {
      action();
      return ASSAY_OK;
    } catch (const CheckFailed& error) {
      return failed(ASSAY_CHECK_FAILED, error.failure.text());
    } catch (const InputError& error) {
      return failed(ASSAY_BAD_INPUT, error.what());
    } catch (const GuestError& error) {
      return failed(ASSAY_PROGRAM_FAILED, error.what());
    } catch (const std::exception& error) {
      return failed(ASSAY_INTERNAL_ERROR, error.what());
    }
  } catch (...) {
    return failed(ASSAY_INTERNAL_ERROR, "out of memory");  // Too short to need any.
  }
}

template <class T>
T* require(T* pointer, std::string_view name) {
  if (pointer == nullptr) throw InputError(fmt::format("the argument `{}` is null", name));
  return pointer;
}
#define NEEDED(pointer) require(pointer, #pointer)

template <class T>
std::span<T> array(T* items, std::size_t count, std::string_view name) {
  return {count == 0 ? items : require(items, name), count};
}

// When a struct grows, its first size must stay acceptable here.
template <class Struct>
Struct& sized(Struct* given) {
  if (require(given, "struct")->size < sizeof(Struct)) {
    throw InputError(fmt::format("a struct has a `size` of {}; set it to its sizeof, at least {}",
                                 given->size, sizeof(Struct)));
  }
  return *given;
}

// A caller that is newer than the library keeps its size, and the zeros of its extra fields.
template <class Struct>
void fill(Struct* given, Struct value) {
  value.size = sized(given).size;
  *given = value;
}

const char* lasting(std::string_view name) {
  static std::mutex mutex;
  static std::map<std::string_view, std::string> names;
  const std::scoped_lock lock(mutex);
  return names.try_emplace(name, name).first->second.c_str();
}

template <class Item>
const Item& item(std::span<const Item> all, std::size_t index, std::string_view what) {
  if (index < all.size()) return all[index];
  throw InputError(fmt::format("{} is past the last of the {} {}", index, all.size(), what));
}

assay_register_info describe(const Register& reg) {
  return {.number = static_cast<std::uint32_t>(reg.number),
          .bits = static_cast<std::uint32_t>(reg.bits),
          .internal = reg.internal ? 1U : 0U,
          .name = lasting(reg.name)};
}

void require_in_memory(const Isa& isa, Address address, std::size_t count) {
  if (address > isa.address_mask() || (count != 0 && count - 1 > isa.address_mask() - address)) {
    throw InputError(fmt::format("{} bytes at {:#x} do not fit in the {}-bit memory of {}", count,
                                 address, isa.address_bits, isa.name));
  }
}

std::vector<std::string> split_patterns(const char* text) {
  std::string spaced = text == nullptr ? "" : text;
  std::ranges::replace(spaced, ',', ' ');
  std::istringstream words(spaced);
  return {std::istream_iterator<std::string>(words), {}};
}

void list_writes(const Machine& machine, const Step& step, std::vector<assay_write>& writes) {
  const Isa& isa = machine.isa();
  writes.clear();
  for (const WordWrite& write : step.effects.writes) {
    const std::uint32_t exists = isa.exists(write.slot);
    if ((write.mask & exists) == 0 || isa.register_at(write.slot)->internal) continue;
    const std::uint32_t address = isa.port_address(write.slot);
    auto word = std::ranges::find(writes, address, &assay_write::address);
    if (word == writes.end()) word = writes.insert(word, {address, machine.state()[write.slot], 0});
    word->value = ((word->value & ~write.mask) | write.value) & exists;
    word->unspecified = ((word->unspecified & ~write.mask) | write.unspecified) & exists;
  }
}

// Evaluates the next step, and describes it.
const Step& peek(assay_model& model, assay_commit* commit) {
  Machine& machine = model.session->machine();
  const Step& step = machine.evaluate(&model.seen);
  list_writes(machine, step, model.writes);
  model.stores.clear();
  for (const auto& [address, bytes, value] : step.effects.stores) {
    model.stores.push_back({address, value & low_bits(8 * bytes), static_cast<uint32_t>(bytes)});
  }
  model.loads.clear();
  if (is_fault(step.effects.trap)) model.seen.loads.clear();
  for (const auto& [address, bytes] : model.seen.loads) {
    const auto value = static_cast<std::uint64_t>(machine.memory().load(address, bytes));
    model.loads.push_back({address, value, static_cast<std::uint32_t>(bytes)});
  }
  fill(commit, {.trap = static_cast<std::uint32_t>(step.effects.trap),
                .pc = step.pc,
                .next_pc = step.next_pc,
                .writes = model.writes.data(),
                .write_count = model.writes.size(),
                .stores = model.stores.data(),
                .store_count = model.stores.size(),
                .loads = model.loads.data(),
                .load_count = model.loads.size(),
                .length = static_cast<std::size_t>(step.packet.bytes)});
  std::memcpy(commit->bits, &step.packet.bits, sizeof commit->bits);
  return step;
}

RegisterWrite to_write(std::uint32_t address, std::uint32_t value) {
  if (address > UINT16_MAX) {
    throw InputError(fmt::format("the word address {:#x} has more than 16 bits", address));
  }
  return {static_cast<std::uint16_t>(address), value};
}

Store to_store(Address address, std::uint64_t value, std::uint32_t bytes) {
  if (bytes < 1 || bytes > 8) {
    throw InputError(fmt::format("a store has 1 to 8 bytes, not {}", bytes));
  }
  return {address, static_cast<int>(bytes), value & low_bits(8 * static_cast<int>(bytes))};
}

// The handle is null unless it was made.
template <class Handle, class Make>
assay_status create(Handle** result, Make make) {
  return guarded([&] {
    *NEEDED(result) = nullptr;
    *result = make();
  });
}

}  // namespace

const char* assay_version() { return ASSAY_VERSION; }
const char* assay_last_error() { return last_error.c_str(); }

const char* assay_isa_name(size_t index) {
  const char* name = nullptr;
  if (index < all_isas().size()) guarded([&] { name = lasting(all_isas()[index]->name); });
  return name;
}

assay_status assay_isa_describe(const char* isa, assay_isa_info* info) {
  return guarded([&] {
    const Isa& found = find_isa(NEEDED(isa));
    fill(info, {.address_bits = static_cast<std::uint32_t>(found.address_bits),
                .longest_instruction = static_cast<std::uint32_t>(found.max_bytes),
                .registers = static_cast<std::uint32_t>(found.registers.size()),
                .instructions = static_cast<std::uint32_t>(found.instructions.size()),
                .name = lasting(found.name)});
  });
}

assay_status assay_isa_register(const char* isa, size_t index, assay_register_info* info) {
  return guarded(
      [&] { fill(info, describe(item(find_isa(NEEDED(isa)).registers, index, "registers"))); });
}

assay_status assay_isa_find_register(const char* isa, const char* name, assay_register_info* info) {
  return guarded([&] { fill(info, describe(find_isa(NEEDED(isa)).register_named(NEEDED(name)))); });
}

assay_status assay_isa_instruction(const char* isa, size_t index, assay_instruction_info* info) {
  return guarded([&] {
    const Instruction& found = item(find_isa(NEEDED(isa)).instructions, index, "instructions");
    fill(info, {.name = lasting(found.name), .unit = lasting(found.unit)});
  });
}

assay_status assay_disassemble(const char* isa, const uint8_t* bytes, size_t count,
                               const char** text, size_t* length) {
  return guarded([&] {
    thread_local std::string line;
    const Isa& found = find_isa(NEEDED(isa));
    const Packet packet = found.decode(to_word(array(bytes, count, "bytes")));
    if (count < static_cast<std::size_t>(packet.bytes)) {
      throw InputError(fmt::format("the instruction needs {} bytes, not {}", packet.bytes, count));
    }
    line = found.disassemble(packet);
    *NEEDED(text) = line.c_str();
    if (length != nullptr) *length = packet.bytes;
  });
}

assay_status assay_test_from_file(const char* path, const char* isa, assay_test** test) {
  return create(test, [&] {
    const Isa* named = isa == nullptr || *isa == '\0' ? nullptr : &find_isa(isa);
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
    const Isa& found = find_isa(NEEDED(isa));
    const std::vector<std::string> patterns = split_patterns(instructions);
    require_matches({&found}, patterns);
    return new assay_generator(found, seed, select_instructions(found, patterns));
  });
}

assay_status assay_generator_single(assay_generator* generator, assay_test** test) {
  return create(test, [&] {
    return new assay_test{api::generated_test(NEEDED(generator)->singles.next_in_turn())};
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
    Case program = std::move(
        random_test(generator->catalog, derive_seed(generator->seed, index), length).front());
    program.name = fmt::format("random program {} of seed {}", index + 1, generator->seed);
    return new assay_test{api::generated_test(std::move(program))};
  });
}

void assay_generator_free(assay_generator* generator) { delete generator; }

assay_status assay_model_new(const char* isa, assay_model** model) {
  return create(model, [&] {
    return new assay_model{std::make_unique<api::Session>(find_isa(NEEDED(isa)))};
  });
}

assay_status assay_model_load(assay_model* model, const assay_test* test) {
  return guarded([&] { NEEDED(model)->session->load(*NEEDED(test)); });
}

assay_status assay_model_read_word(assay_model* model, uint32_t address, uint32_t* value) {
  return guarded([&] { *NEEDED(value) = NEEDED(model)->session->word(address); });
}

assay_status assay_model_write_word(assay_model* model, uint32_t address, uint32_t value) {
  return guarded([&] { NEEDED(model)->session->set_word(address, value); });
}

assay_status assay_model_read_memory(assay_model* model, uint64_t address, uint8_t* bytes,
                                     size_t count) {
  return guarded([&] {
    Machine& machine = NEEDED(model)->session->machine();
    require_in_memory(machine.isa(), address, count);
    if (count != 0) machine.memory().read(address, array(bytes, count, "bytes"));
  });
}

assay_status assay_model_write_memory(assay_model* model, uint64_t address, const uint8_t* bytes,
                                      size_t count) {
  return guarded([&] {
    Machine& machine = NEEDED(model)->session->machine();
    require_in_memory(machine.isa(), address, count);
    machine.memory().write(address, array(bytes, count, "bytes"));
  });
}

assay_status assay_model_peek(assay_model* model, assay_commit* commit) {
  return guarded([&] { peek(*NEEDED(model), NEEDED(commit)); });
}

assay_status assay_model_step(assay_model* model, assay_commit* commit) {
  return guarded([&] {
    api::Session& session = *NEEDED(model)->session;
    session.commit(commit == nullptr ? session.machine().evaluate() : peek(*model, commit));
  });
}

assay_status assay_model_run(assay_model* model, uint64_t limit) {
  return guarded([&] { NEEDED(model)->session->run(limit); });
}

assay_status assay_model_progress(assay_model* model, assay_progress* progress) {
  return guarded([&] {
    const api::Session& session = *NEEDED(model)->session;
    fill(NEEDED(progress), {.ended = session.has_ended() ? 1U : 0U,
                            .commits = session.commits(),
                            .exit_status = session.exit_status().value_or(-1)});
  });
}

assay_status assay_model_take_output(assay_model* model, int stream, const uint8_t** bytes,
                                     size_t* count) {
  return guarded([&] {
    NEEDED(bytes);
    NEEDED(count);
    Bytes& output = NEEDED(model)->output;
    output = model->session->console().take(stream);
    *bytes = output.data();
    *count = output.size();
  });
}

void assay_model_free(assay_model* model) {
  if (model != nullptr && !model->borrowed) delete model;
}

assay_status assay_checker_new(const char* isa, assay_checker** checker) {
  return create(checker, [&] {
    return new assay_checker{
        {.session = std::make_unique<api::CheckedSession>(find_isa(NEEDED(isa))),
         .borrowed = true}};
  });
}

assay_model* assay_checker_model(assay_checker* checker) {
  return checker == nullptr ? nullptr : &checker->model;
}

assay_status assay_checker_load(assay_checker* checker, const assay_test* test) {
  return guarded([&] { NEEDED(checker)->session().load(*NEEDED(test)); });
}

assay_status assay_checker_next_request(assay_checker* checker, assay_request* request) {
  return guarded([&] {
    sized(NEEDED(request));
    const api::Request& next = NEEDED(checker)->session().next_request();
    fill(request, {.kind = next.kind,
                   .address = next.address,
                   .value = next.value,
                   .bytes = next.bytes.data(),
                   .count = next.bytes.size()});
  });
}

assay_status assay_checker_add_write(assay_checker* checker, uint32_t address, uint32_t value) {
  return guarded(
      [&] { NEEDED(checker)->session().pending().writes.push_back(to_write(address, value)); });
}

assay_status assay_checker_add_store(assay_checker* checker, uint64_t address, uint64_t value,
                                     uint32_t bytes) {
  return guarded([&] {
    NEEDED(checker)->session().pending().stores.push_back(to_store(address, value, bytes));
  });
}

assay_status assay_checker_commit(assay_checker* checker, const assay_commit* commit) {
  return guarded([&] {
    api::CheckedSession& session = NEEDED(checker)->session();
    if (sized(NEEDED(commit)).trap > 15) {
      throw InputError(fmt::format("the trap code {} has more than 4 bits", commit->trap));
    }
    // On a copy, so that a bad argument adds nothing.
    Retirement whole = session.pending();
    whole.pc = commit->pc;
    whole.next_pc = commit->next_pc;
    whole.bits = to_word(commit->bits);
    whole.trap = static_cast<Trap>(commit->trap);
    for (const assay_write& write : array(commit->writes, commit->write_count, "writes")) {
      whole.writes.push_back(to_write(write.address, write.value));
    }
    for (const assay_access& store : array(commit->stores, commit->store_count, "stores")) {
      whole.stores.push_back(to_store(store.address, store.value, store.bytes));
    }
    session.pending() = std::move(whole);
    session.commit_pending();
  });
}

assay_status assay_checker_check_word(assay_checker* checker, uint32_t address, uint32_t value) {
  return guarded([&] { NEEDED(checker)->session().check_word(address, value); });
}

assay_status assay_checker_check_memory(assay_checker* checker, uint64_t address,
                                        const uint8_t* bytes, size_t count) {
  return guarded([&] {
    api::CheckedSession& session = NEEDED(checker)->session();
    require_in_memory(session.isa(), address, count);
    session.check_memory(address, array(bytes, count, "bytes"));
  });
}

assay_status assay_checker_fail(assay_checker* checker, const char* reason) {
  return guarded([&] { NEEDED(checker)->session().fail(NEEDED(reason)); });
}

assay_status assay_checker_finish(assay_checker* checker) {
  return guarded([&] { NEEDED(checker)->session().finish(); });
}

void assay_checker_free(assay_checker* checker) { delete checker; }
