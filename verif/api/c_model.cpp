// The C API for the model and the checker.
#include <algorithm>
#include <cstring>
#include <memory>

#include "verif/api/c_support.hpp"
#include "verif/api/checked_session.hpp"
#include "verif/cores/named_subsets.hpp"

using namespace assay;
using namespace assay::api;

// NOLINTBEGIN(readability-identifier-naming): these are C's names.
struct assay_model {
  std::unique_ptr<Session> session;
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

  [[nodiscard]] CheckedSession& session() const {
    return static_cast<CheckedSession&>(*model.session);
  }
};
// NOLINTEND(readability-identifier-naming)

namespace {

void require_in_memory(const Isa& isa, Address address, std::size_t count) {
  if (address > isa.address_mask() || (count != 0 && count - 1 > isa.address_mask() - address)) {
    throw InputError(fmt::format("{} bytes at {:#x} do not fit in the {}-bit memory of {}", count,
                                 address, isa.address_bits, isa.name));
  }
}

void list_writes(const Machine& machine, const Step& step, std::vector<assay_write>& writes) {
  const Isa& isa = machine.isa();
  writes.clear();
  for (const WordWrite& write : step.effects.writes) {
    const std::uint32_t exists = isa.exists(write.slot);
    if ((write.mask & exists) == 0 || isa.register_at(write.slot)->internal) continue;
    const std::uint32_t address = isa.port_address(write.slot);
    auto word = std::ranges::find(writes, address, &assay_write::address);
    if (word == writes.end())
      word = writes.insert(word, {address, machine.renamed_state()[write.slot], 0});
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

}  // namespace

assay_status assay_model_new(const char* isa, assay_model** model) {
  return create(model, [&] {
    return new assay_model{std::make_unique<Session>(find_subset(NEEDED(isa)).isa())};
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

assay_status assay_model_successor(assay_model* model, uint64_t* pc) {
  return guarded([&] {
    Machine& machine = NEEDED(model)->session->machine();
    *NEEDED(pc) = (machine.pc() + machine.evaluate().packet.advance) & machine.isa().address_mask();
  });
}

assay_status assay_model_step(assay_model* model, assay_commit* commit) {
  return guarded([&] {
    Session& session = *NEEDED(model)->session;
    session.commit(commit == nullptr ? session.machine().evaluate() : peek(*model, commit));
  });
}

assay_status assay_model_run(assay_model* model, uint64_t limit) {
  return guarded([&] { NEEDED(model)->session->run(limit); });
}

assay_status assay_model_progress(assay_model* model, assay_progress* progress) {
  return guarded([&] {
    const Session& session = *NEEDED(model)->session;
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
        {.session = std::make_unique<CheckedSession>(find_subset(NEEDED(isa))), .borrowed = true}};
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
    const Request& next = NEEDED(checker)->session().next_request();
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

assay_status assay_checker_add_spill(assay_checker* checker, uint64_t address, uint64_t value,
                                     uint32_t bytes) {
  return guarded([&] {
    NEEDED(checker)->session().pending().spills.push_back(to_store(address, value, bytes));
  });
}

assay_status assay_checker_commit(assay_checker* checker, const assay_commit* commit) {
  return guarded([&] {
    CheckedSession& session = NEEDED(checker)->session();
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
    CheckedSession& session = NEEDED(checker)->session();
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
