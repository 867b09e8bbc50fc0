// A model that is stepped from outside, with the host that serves the traps of its test.
#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "golden_model/host/process.hpp"
#include "verif/cases/case.hpp"
#include "verif/lockstep/checker.hpp"

namespace assay::api {

struct Test {
  Case definition;
  Bytes input;
  // Memory that the code loads from, where the case leaves it to the background.
  std::vector<Load> data;
};

// A program's streams, as strings.
class BufferedConsole : public Console {
 public:
  BufferedConsole() = default;
  explicit BufferedConsole(Bytes input) : input_(std::move(input)) {}

  std::int64_t read(std::span<std::uint8_t> bytes) override;
  std::int64_t write(int fd, std::span<const std::uint8_t> bytes) override;
  Bytes take(int fd);

 private:
  Bytes input_;
  std::size_t consumed_ = 0;
  std::array<Bytes, 2> output_;
};

// Unlike run_case(), this never waits for a device: a simulator that we do not own has the loop.
class Session : protected Guest {
 public:
  explicit Session(const Isa& isa) : checker_(isa, OnForbidden::kThrow) {}

  virtual void load(const Test& test);
  // Commits what the machine has just evaluated.
  void commit(const Step& step);
  void run(std::uint64_t limit);

  // By the address of the ports. These throw InputError if there is no such word.
  [[nodiscard]] std::uint32_t word(std::uint32_t address) const;
  void set_word(std::uint32_t address, std::uint32_t value);

  [[nodiscard]] const Isa& isa() const override { return checker_.machine().isa(); }
  [[nodiscard]] Machine& machine() { return checker_.machine(); }
  [[nodiscard]] BufferedConsole& console() { return console_; }
  [[nodiscard]] bool has_ended() const;
  [[nodiscard]] std::uint64_t commits() const { return commits_; }
  [[nodiscard]] std::optional<int> exit_status() const { return exit_status_; }

 protected:
  // Counts a commit, and serves its trap.
  void committed(Address pc, Word bits, Trap trap);
  // Throws GuestError if the test is a program that ended badly.
  void judge_program() const;
  [[nodiscard]] int slot_at(std::uint32_t address) const;
  [[nodiscard]] bool has_test() const { return rules_.has_value(); }
  [[nodiscard]] Checker& checker() { return checker_; }

  // What the host does to the guest.
  virtual void jump(Address pc) { machine().set_pc(pc); }
  std::uint32_t read_word(int slot) override { return machine().state()[slot]; }
  void write_word(int slot, std::uint32_t value) override { machine().set_word(slot, value); }
  Bytes read_memory(Address address, std::size_t count) override {
    return machine().memory().read(address, count);
  }
  void write_memory(Address address, std::span<const std::uint8_t> bytes) override {
    machine().memory().write(address, bytes);
  }

 private:
  struct Rules {
    OnTrap on_trap;
    CodeRange range;
    std::optional<Address> end_of_code;
  };

  // Returns whether to run on.
  bool serve(Trap trap);
  [[nodiscard]] Packet last_packet() const;

  Checker checker_;
  std::optional<Rules> rules_;
  BufferedConsole console_;
  std::unique_ptr<Process> process_;
  std::uint64_t commits_ = 0;
  Address last_pc_ = 0;
  Word last_bits_ = 0;
  Trap final_trap_ = Trap::kNone;
  std::optional<int> exit_status_;
};

// Finds the data of a generated case by running it.
Test generated_test(Case definition);

}  // namespace assay::api
