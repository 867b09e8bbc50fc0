// The C++17 API of assay: <assay/assay.h> with ownership and exceptions. That header says what each
// call does.
#pragma once

#include <assay/assay.h>

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace assay {
inline namespace v1 {

using Bytes = std::vector<std::uint8_t>;
using Write = assay_write;
using Access = assay_access;

class Error : public std::runtime_error {
 public:
  Error(assay_status status, const std::string& text) : runtime_error(text), status_(status) {}
  [[nodiscard]] assay_status status() const { return status_; }

 private:
  assay_status status_;
};

// The core is at fault, and what() is the checker's report.
class CheckFailed : public Error {
 public:
  explicit CheckFailed(const std::string& report) : Error(ASSAY_CHECK_FAILED, report) {}
};

namespace detail {

inline void check(assay_status status) {
  if (status == ASSAY_CHECK_FAILED) throw CheckFailed(assay_last_error());
  if (status != ASSAY_OK) throw Error(status, assay_last_error());
}

template <class Handle>
using Owner = std::unique_ptr<Handle, void (*)(Handle*)>;

// These two call a function whose last argument is its result.
template <class Handle, class Function, class... Arguments>
Owner<Handle> create(void (*release)(Handle*), Function function, Arguments... arguments) {
  Handle* handle = nullptr;
  check(function(arguments..., &handle));
  return {handle, release};
}

template <class Struct, class Function, class... Arguments>
Struct query(Function function, Arguments... arguments) {
  Struct result{};
  result.size = sizeof result;
  check(function(arguments..., &result));
  return result;
}

}  // namespace detail

enum class Trap : std::uint8_t {
  kNone = ASSAY_TRAP_NONE,
  kIllegal = ASSAY_TRAP_ILLEGAL,
  kOverflow = ASSAY_TRAP_OVERFLOW,
  kAddress = ASSAY_TRAP_ADDRESS,
  kBreak = ASSAY_TRAP_BREAK,
  kTrap = ASSAY_TRAP_TRAP,
  kFp = ASSAY_TRAP_FP,
  kSyscall = ASSAY_TRAP_SYSCALL,
  kExit = ASSAY_TRAP_EXIT
};

struct Register {
  std::string name;
  std::uint32_t number = 0;
  std::uint32_t bits = 0;
  bool internal = false;

  [[nodiscard]] std::uint32_t words() const { return (bits + 31) / 32; }
  [[nodiscard]] std::uint32_t address(std::uint32_t word = 0) const {
    return number + (word * ASSAY_NEXT_WORD);
  }
};

struct Instruction {
  std::string name;
  std::string unit;
};

class Isa {
 public:
  Isa(const char* name) : info_(detail::query<assay_isa_info>(assay_isa_describe, name)) {}
  Isa(const std::string& name) : Isa(name.c_str()) {}

  static std::vector<Isa> all() {
    std::vector<Isa> isas;
    while (const char* name = assay_isa_name(isas.size())) isas.emplace_back(name);
    return isas;
  }

  [[nodiscard]] const char* name() const { return info_.name; }
  [[nodiscard]] std::uint32_t address_bits() const { return info_.address_bits; }
  [[nodiscard]] std::uint32_t longest_instruction() const { return info_.longest_instruction; }

  [[nodiscard]] Register find_register(const std::string& register_name) const {
    return convert(
        detail::query<assay_register_info>(assay_isa_find_register, name(), register_name.c_str()));
  }
  [[nodiscard]] std::vector<Register> registers() const {
    std::vector<Register> result(info_.registers);
    for (std::size_t i = 0; i < result.size(); ++i) {
      result[i] = convert(detail::query<assay_register_info>(assay_isa_register, name(), i));
    }
    return result;
  }
  [[nodiscard]] std::vector<Instruction> instructions() const {
    std::vector<Instruction> result(info_.instructions);
    for (std::size_t i = 0; i < result.size(); ++i) {
      const auto info = detail::query<assay_instruction_info>(assay_isa_instruction, name(), i);
      result[i] = {info.name, info.unit};
    }
    return result;
  }
  // The first instruction or packet.
  [[nodiscard]] std::string disassemble(const Bytes& code) const {
    const char* text = nullptr;
    detail::check(assay_disassemble(name(), code.data(), code.size(), &text, nullptr));
    return text;
  }

 private:
  static Register convert(const assay_register_info& info) {
    return {info.name, info.number, info.bits, info.internal != 0};
  }

  assay_isa_info info_;
};

struct Commit {
  std::uint64_t pc = 0;
  std::uint64_t next_pc = 0;
  Bytes code;  // The instruction. What follows it is not compared.
  Trap trap = Trap::kNone;
  std::vector<Write> writes;
  std::vector<Access> stores;
  std::vector<Access> loads;     // From the model; the checker does not read them.
  std::vector<Access> spills{};  // From a core with a register stack, in order.

  // Bits 31:0 of the code, then bits 63:32, and so on.
  [[nodiscard]] std::uint32_t code_word(std::size_t index = 0) const {
    std::uint32_t word = 0;
    for (std::size_t i = 4 * index; i < std::min(code.size(), 4 * (index + 1)); ++i) {
      word |= std::uint32_t{code[i]} << (8 * (i % 4));
    }
    return word;
  }
  void write_word(std::uint32_t address, std::uint32_t value) {
    writes.push_back({address, value, 0});
  }
  // The low 64 bits of a register.
  void write(const Register& reg, std::uint64_t value) {
    write_word(reg.address(0), static_cast<std::uint32_t>(value));
    if (reg.words() > 1) write_word(reg.address(1), static_cast<std::uint32_t>(value >> 32));
  }
};

class Test {
 public:
  static Test from_file(const std::string& path, const std::string& isa = {}) {
    return Test(detail::create(assay_test_free, assay_test_from_file, path.c_str(), isa.c_str()));
  }

  [[nodiscard]] std::string name() const { return assay_test_name(handle()); }
  [[nodiscard]] Isa isa() const { return assay_test_isa(handle()); }
  void set_input(const std::string& input) {
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(input.data());
    detail::check(assay_test_set_input(handle(), bytes, input.size()));
  }
  void save(const std::string& path) const {
    detail::check(assay_test_save(handle(), path.c_str()));
  }
  [[nodiscard]] assay_test* handle() const { return handle_.get(); }

 private:
  friend class Generator;
  explicit Test(detail::Owner<assay_test> handle) : handle_(std::move(handle)) {}

  detail::Owner<assay_test> handle_;
};

class Generator {
 public:
  Generator(const Isa& isa, std::uint64_t seed, const std::string& instructions = {})
      : handle_(detail::create(assay_generator_free, assay_generator_new, isa.name(), seed,
                               instructions.c_str())) {}

  Test single() { return Test(detail::create(assay_test_free, assay_generator_single, handle())); }
  Test program(std::uint64_t length) {
    return Test(detail::create(assay_test_free, assay_generator_program, handle(), length));
  }
  [[nodiscard]] assay_generator* handle() const { return handle_.get(); }

 private:
  detail::Owner<assay_generator> handle_;
};

class Model {
 public:
  explicit Model(const Isa& isa)
      : isa_(isa), handle_(detail::create(assay_model_free, assay_model_new, isa.name())) {}
  explicit Model(const Test& test) : Model(test.isa()) { load(test); }

  void load(const Test& test) { detail::check(assay_model_load(handle(), test.handle())); }

  [[nodiscard]] std::uint32_t read_word(std::uint32_t address) const {
    std::uint32_t value = 0;
    detail::check(assay_model_read_word(handle(), address, &value));
    return value;
  }
  void write_word(std::uint32_t address, std::uint32_t value) {
    detail::check(assay_model_write_word(handle(), address, value));
  }
  // Registers of up to 64 bits. Wider ones go by words.
  [[nodiscard]] std::uint64_t read(const std::string& name) const { return get(narrow(name)); }
  void write(const std::string& name, std::uint64_t value) { set(narrow(name), value); }
  [[nodiscard]] std::uint64_t pc() const { return get({"pc", ASSAY_WORD_PC, 64}); }
  void set_pc(std::uint64_t pc) { set({"pc", ASSAY_WORD_PC, 64}, pc); }

  [[nodiscard]] Bytes read_memory(std::uint64_t address, std::size_t count) const {
    Bytes bytes(count);
    detail::check(assay_model_read_memory(handle(), address, bytes.data(), count));
    return bytes;
  }
  void write_memory(std::uint64_t address, const Bytes& bytes) {
    detail::check(assay_model_write_memory(handle(), address, bytes.data(), bytes.size()));
  }

  [[nodiscard]] Commit peek() const { return describe(assay_model_peek); }
  Commit step() { return describe(assay_model_step); }
  // The next instruction as if it did nothing, for the bench of a unit to add its results to.
  [[nodiscard]] Commit fetch() const {
    Commit commit;
    commit.code = peek().code;
    commit.pc = pc();
    detail::check(assay_model_successor(handle(), &commit.next_pc));
    return commit;
  }
  void run(std::uint64_t limit = 100'000'000) { detail::check(assay_model_run(handle(), limit)); }

  [[nodiscard]] bool has_ended() const { return progress().ended != 0; }
  [[nodiscard]] std::uint64_t commits() const { return progress().commits; }
  [[nodiscard]] std::optional<int> exit_status() const {
    const int status = progress().exit_status;
    return status < 0 ? std::nullopt : std::optional(status);
  }
  std::string take_output(int stream = 1) {
    const std::uint8_t* bytes = nullptr;
    std::size_t count = 0;
    detail::check(assay_model_take_output(handle(), stream, &bytes, &count));
    return {bytes, bytes + count};
  }

  [[nodiscard]] const Isa& isa() const { return isa_; }
  [[nodiscard]] assay_model* handle() const { return handle_.get(); }

 private:
  friend class Checker;
  Model(const Isa& isa, assay_model* borrowed)
      : isa_(isa), handle_(borrowed, [](assay_model*) {}) {}

  [[nodiscard]] Register narrow(const std::string& name) const {
    Register reg = isa_.find_register(name);
    if (reg.bits > 64) throw Error(ASSAY_BAD_INPUT, name + " has more than 64 bits; use its words");
    return reg;
  }
  [[nodiscard]] std::uint64_t get(const Register& reg) const {
    const std::uint64_t high = reg.words() > 1 ? read_word(reg.address(1)) : 0;
    return (high << 32) | read_word(reg.address(0));
  }
  void set(const Register& reg, std::uint64_t value) {
    write_word(reg.address(0), static_cast<std::uint32_t>(value));
    if (reg.words() > 1) write_word(reg.address(1), static_cast<std::uint32_t>(value >> 32));
  }
  [[nodiscard]] assay_progress progress() const {
    return detail::query<assay_progress>(assay_model_progress, handle());
  }
  [[nodiscard]] Commit describe(assay_status (*function)(assay_model*, assay_commit*)) const {
    const auto raw = detail::query<assay_commit>(function, handle());
    return {raw.pc,
            raw.next_pc,
            {raw.bits, raw.bits + raw.length},
            static_cast<Trap>(raw.trap),
            {raw.writes, raw.writes + raw.write_count},
            {raw.stores, raw.stores + raw.store_count},
            {raw.loads, raw.loads + raw.load_count}};
  }

  Isa isa_;
  detail::Owner<assay_model> handle_;
};

struct Request {
  enum class Kind : std::uint8_t {
    kWriteWord = ASSAY_REQUEST_WRITE_WORD,
    kWriteMemory = ASSAY_REQUEST_WRITE_MEMORY,
    kResume = ASSAY_REQUEST_RESUME,
    kCheckWord = ASSAY_REQUEST_CHECK_WORD,
    kCheckMemory = ASSAY_REQUEST_CHECK_MEMORY
  };

  Kind kind;
  std::uint64_t address;
  std::uint32_t value;
  Bytes bytes;  // For kCheckMemory, room for what is read.
};

class Checker {
 public:
  explicit Checker(const Isa& isa)
      : handle_(detail::create(assay_checker_free, assay_checker_new, isa.name())),
        model_(isa, assay_checker_model(handle())) {}
  explicit Checker(const Test& test) : Checker(test.isa()) { load(test); }

  void load(const Test& test) { detail::check(assay_checker_load(handle(), test.handle())); }
  // Nothing once the test has passed.
  std::optional<Request> next_request() {
    const auto raw = detail::query<assay_request>(assay_checker_next_request, handle());
    if (raw.kind == ASSAY_REQUEST_DONE) return std::nullopt;
    return Request{static_cast<Request::Kind>(raw.kind),
                   raw.address,
                   raw.value,
                   {raw.bytes, raw.bytes + raw.count}};
  }

  void add_write(std::uint32_t address, std::uint32_t value) {
    detail::check(assay_checker_add_write(handle(), address, value));
  }
  void add_store(const Access& store) {
    detail::check(assay_checker_add_store(handle(), store.address, store.value, store.bytes));
  }
  void add_spill(const Access& spill) {
    detail::check(assay_checker_add_spill(handle(), spill.address, spill.value, spill.bytes));
  }
  void check(const Commit& commit) {
    for (const Access& spill : commit.spills) add_spill(spill);
    assay_commit raw{};
    raw.size = sizeof raw;
    raw.trap = static_cast<std::uint32_t>(commit.trap);
    raw.pc = commit.pc;
    raw.next_pc = commit.next_pc;
    std::copy_n(commit.code.begin(), std::min(commit.code.size(), sizeof raw.bits), raw.bits);
    raw.writes = commit.writes.data();
    raw.write_count = commit.writes.size();
    raw.stores = commit.stores.data();
    raw.store_count = commit.stores.size();
    detail::check(assay_checker_commit(handle(), &raw));
  }
  void check_word(std::uint32_t address, std::uint32_t value) {
    detail::check(assay_checker_check_word(handle(), address, value));
  }
  void check_memory(std::uint64_t address, const Bytes& bytes) {
    detail::check(assay_checker_check_memory(handle(), address, bytes.data(), bytes.size()));
  }
  void fail(const std::string& reason) {
    detail::check(assay_checker_fail(handle(), reason.c_str()));
  }
  void finish() { detail::check(assay_checker_finish(handle())); }

  [[nodiscard]] Model& model() { return model_; }
  [[nodiscard]] const Model& model() const { return model_; }
  [[nodiscard]] assay_checker* handle() const { return handle_.get(); }

 private:
  detail::Owner<assay_checker> handle_;
  Model model_;
};

}  // namespace v1
}  // namespace assay
