#include "verif/api/checked_session.hpp"

#include <fmt/format.h>

#include <bit>
#include <utility>

#include "verif/lockstep/explain.hpp"

namespace assay::api {

void Footprint::add(Address address, std::size_t count) {
  while (count != 0) {
    const Address offset = address % kBlockBytes;
    const std::size_t part = std::min<std::size_t>(count, kBlockBytes - offset);
    blocks_[address - offset] |= low_bits(static_cast<int>(part)) << offset;
    address += part;
    count -= part;
  }
}

std::vector<Load> Footprint::runs() const {
  std::vector<Load> result;
  for (auto [base, bytes] : blocks_) {
    while (bytes != 0) {
      const int first = std::countr_zero(bytes);
      const int count = std::countr_one(bytes >> first);
      result.push_back({base + first, count});
      bytes &= ~(low_bits(count) << first);
    }
  }
  return result;
}

void CheckedSession::load(const Test& test) {
  Session::load(test);
  pending_ = {};
  requests_.clear();
  stage_ = Stage::kHalted;
  failure_ = nullptr;

  // A program counts on zeros wherever it has put nothing, so the last test's bytes must go.
  request_memory(ASSAY_REQUEST_WRITE_MEMORY, std::exchange(footprint_, {}), Memory());
  const Start& start = test.definition.start;
  for (const Segment& segment : start.memory) footprint_.add(segment.address, segment.bytes.size());
  for (const Load& data : test.data) footprint_.add(data.address, data.bytes);
  request_memory(ASSAY_REQUEST_WRITE_MEMORY, footprint_, machine().memory());
  request_registers(ASSAY_REQUEST_WRITE_WORD);
  request_address(ASSAY_REQUEST_WRITE_WORD, ASSAY_WORD_RANGE_BASE, start.range.base);
  request_address(ASSAY_REQUEST_WRITE_WORD, ASSAY_WORD_RANGE_SIZE, start.range.size);
}

const Request& CheckedSession::next_request() {
  if (!has_test()) throw InputError("the checker has no test to make requests for");
  if (failure_) std::rethrow_exception(failure_);
  if (requests_.empty()) plan();
  current_ = std::move(requests_.front());
  requests_.pop_front();
  // What a check expects is not for the bench to see.
  if (current_.kind == ASSAY_REQUEST_CHECK_WORD) current_.value = 0;
  return current_;
}

void CheckedSession::plan() {
  if (stage_ == Stage::kReadBack) {
    finish();
    requests_.emplace_back();
  } else if (has_ended()) {
    stage_ = Stage::kReadBack;
    request_registers(ASSAY_REQUEST_CHECK_WORD);
    request_memory(ASSAY_REQUEST_CHECK_MEMORY, footprint_, Memory());
  } else if (stage_ == Stage::kResumed) {
    fail("the core halts for no reason");
  } else {
    stage_ = Stage::kResumed;
    requests_.push_back({ASSAY_REQUEST_RESUME});
  }
}

void CheckedSession::request_registers(std::uint32_t kind) {
  for (const int slot : visible_slots(isa(), machine().state())) {
    if (!subset_.has_slot(slot)) continue;
    requests_.push_back({kind, isa().port_address(slot), machine().state()[slot]});
  }
  request_address(kind, ASSAY_WORD_PC, machine().pc());
}

void CheckedSession::request_address(std::uint32_t kind, std::uint32_t word, Address value) {
  requests_.push_back({kind, word, static_cast<std::uint32_t>(value)});
  requests_.push_back({kind, word + ASSAY_NEXT_WORD, static_cast<std::uint32_t>(value >> 32)});
}

void CheckedSession::request_memory(std::uint32_t kind, const Footprint& footprint,
                                    const Memory& memory) {
  for (const auto& [address, bytes] : footprint.runs()) {
    requests_.push_back({kind, address, 0, memory.read(address, bytes)});
  }
}

void CheckedSession::jump(Address pc) {
  Session::jump(pc);
  request_address(ASSAY_REQUEST_WRITE_WORD, ASSAY_WORD_PC, pc);
}

void CheckedSession::write_word(int slot, std::uint32_t value) {
  Session::write_word(slot, value);
  requests_.push_back({ASSAY_REQUEST_WRITE_WORD, isa().port_address(slot), value});
}

void CheckedSession::write_memory(Address address, std::span<const std::uint8_t> bytes) {
  Session::write_memory(address, bytes);
  Footprint written;
  written.add(address, bytes.size());
  footprint_.add(address, bytes.size());
  request_memory(ASSAY_REQUEST_WRITE_MEMORY, written, machine().memory());
}

template <class Check>
void CheckedSession::remembering_failure(Check check) {
  try {
    check();
  } catch (...) {
    if (!failure_) failure_ = std::current_exception();
    throw;
  }
}

void CheckedSession::blame_core(const std::string& headline, const std::string& detail) {
  Failure failure = checker().explain({CoreError::Kind::kProtocol, headline});
  failure.detail.insert(0, detail);
  throw CheckFailed(std::move(failure));
}

void CheckedSession::fail(const std::string& reason) {
  remembering_failure([&] { blame_core(reason); });
}

void CheckedSession::commit_pending() {
  const Retirement commit = std::exchange(pending_, {});
  // Even a wrong store is in the bench's memory, for the next test to clear.
  for (const Store& store : commit.stores) footprint_.add(store.address, store.bytes);
  for (const Store& spill : commit.spills) footprint_.add(spill.address, spill.bytes);
  remembering_failure([&] {
    if (has_ended()) {
      blame_core("the core runs on after the end of the test: " +
                 describe_retirement(isa(), commit));
    }
    if (!subset_.is_whole()) {
      const Address pc = machine().pc();
      subset_.require(pc, machine().memory().load(isa().code_address(pc), isa().max_bytes));
    }
    checker().check(commit);
    if (commit.trap != Trap::kNone) stage_ = Stage::kHalted;
    committed(commit.pc, commit.bits, commit.trap);
  });
}

void CheckedSession::check_word(std::uint32_t address, std::uint32_t value) {
  if (word(address) == value) return;
  State state{machine().pc(), machine().state()};
  if (address % ASSAY_NEXT_WORD == ASSAY_WORD_PC) {
    state.pc ^= Address{word(address) ^ value} << (32 * (address / ASSAY_NEXT_WORD));
  } else {
    state.registers[slot_at(address)] = value;
  }
  remembering_failure([&] { checker().check_state(state); });
}

void CheckedSession::check_memory(Address address, std::span<const std::uint8_t> bytes) {
  const Bytes expected = machine().memory().read(address, bytes.size());
  std::vector<Difference> differences;
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    if (bytes[i] == expected[i]) continue;
    differences.push_back({Difference::In::kMemory, address + i, expected[i], bytes[i]});
  }
  if (differences.empty()) return;
  remembering_failure([&] {
    blame_core(fmt::format("after instruction {}, memory is not what the retire port reported",
                           checker().agreed()),
               describe_differences(isa(), differences));
  });
}

void CheckedSession::finish() {
  if (failure_) std::rethrow_exception(failure_);
  if (checker().agreed() == 0) blame_core("the core committed nothing");
  if (!pending_.writes.empty() || !pending_.stores.empty() || !pending_.spills.empty()) {
    blame_core("the core's last beats have no commit");
  }
  if (has_test() && !has_ended()) blame_core("the core stopped before the end of the test");
  judge_program();
}

}  // namespace assay::api
