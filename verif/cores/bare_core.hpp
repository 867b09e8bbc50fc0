// A core without the debug port, as a device. To change its state, the host resets it and feeds it
// instructions that load the new one. All that the host knows of its state is what it has retired.
#pragma once

#include <deque>
#include <optional>

#include "golden_model/model/machine.hpp"
#include "sim/core_bench.hpp"
#include "verif/cores/subset.hpp"

namespace assay {

class BareCore : public Device {
 public:
  BareCore(const Subset& subset, SimulationOptions options);

  void load(const Start& start) override;
  Halt run(std::uint64_t limit, const RetireSink& sink) override;
  void set_pc(Address pc) override;
  State state() override { return state_; }
  const Memory& memory() override { return memory_; }
  [[nodiscard]] bool takes_notes() const override { return bench_.is_recording(); }
  void note(const WaveNote& note) override { bench_.waves()->note(note); }
  [[nodiscard]] bool may_run_ahead() const override { return !bench_.is_watched(); }

  [[nodiscard]] const Isa& isa() const override { return isa_; }
  std::uint32_t read_word(int slot) override { return state_.registers[slot]; }
  void write_word(int slot, std::uint32_t value) override;
  void write_memory(Address address, std::span<const std::uint8_t> bytes) override;

  [[nodiscard]] CoreBench& bench() { return bench_; }

 private:
  // The start-up code: a jump at the reset address, to a loader near the pc. Only the fetch port
  // sees it, so a test may use any address.
  struct Boot : MemoryTap {
    Boot(const Isa& isa, MemoryPort& fetch_port) : model(isa), port(fetch_port) {}
    CodeRange place(Address address, const std::vector<Word>& code);
    void on_read(Address address, std::span<std::uint8_t> line) override;
    void on_write(Address /*address*/, std::span<const std::uint8_t> /*bytes*/) override {}

    Machine model;  // Its memory holds the code.
    MemoryPort& port;
    CodeRange jump;
    CodeRange loader;
    std::size_t commits = 0;
  };

  // The bytes that one of the data and retire ports has stored and the other has not yet.
  struct Stores : MemoryTap {
    struct Byte {
      Address address;
      std::uint8_t value;
    };

    void on_read(Address /*address*/, std::span<std::uint8_t> /*line*/) override {}
    void on_write(Address address, std::span<const std::uint8_t> bytes) override;
    // Throws CoreError if the two differ.
    void pair_off();

    std::deque<Byte> made;
    std::deque<Byte> reported;
  };

  [[nodiscard]] Address place_for_loader() const;
  void write_boot_code(Boot& boot) const;
  void boot();
  void check_boot_commit(Machine& model, const Retirement& retirement) const;
  // Leaves the bench before the clock edge that ends the commit.
  const Retirement& next_commit(std::string_view doing);
  const Retirement& without_unloaded_bits(const Retirement& retirement);
  void follow(const Retirement& retirement);
  void wait_for_stores();

  const Subset& subset_;
  const Isa& isa_;
  Address reset_address_;
  CoreBench bench_;
  State state_;
  Memory memory_;
  CodeRange range_;
  std::vector<CodeRange> segments_;
  std::optional<Boot> boot_;
  Stores stores_;
  Retirement mended_;
  bool must_boot_ = true;
};

}  // namespace assay
