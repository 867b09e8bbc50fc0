// Lays out code by running it: each commit goes wherever the model's pc has got to. So a case needs
// no labels and any branch may be taken. Only in a loop that is asked for does code run twice.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <vector>

#include "golden_model/model/machine.hpp"
#include "verif/cases/case.hpp"
#include "verif/coverage/solver.hpp"
#include "verif/stimulus/bundler.hpp"

namespace assay {

// composer.hpp says how a commit differs from code.
class CaseBuilder {
 public:
  // Data is kept apart from code in aligned blocks of this size.
  static constexpr Address kBlockBytes = 16;

  // `margin` is the free space that a jump must land in, and that data must leave ahead of the pc.
  CaseBuilder(const Isa& isa, Start start, OnTrap on_trap, Address margin);

  // Works out the next commit. False if it cannot stand here: it is forbidden, it reads bits that a
  // core may have left with any value, or code and data would collide.
  bool attempt(Word commit);
  // The same, supposing other register values. The result cannot be accepted.
  bool attempt(Word commit, const SlotValues& supposed);
  // From now on an instruction may read unspecified bits. What it does then depends on the core, so
  // the case will expect no result and only lockstep can judge it. Its code must be in one piece.
  void allow_unspecified_reads() { may_read_unspecified_ = code_.size() == 1 && run_ != nullptr; }
  [[nodiscard]] const Step& step() const { return *step_; }
  [[nodiscard]] const Observation& seen() const { return seen_; }
  // Adds the commit of the last attempt, which succeeded.
  void accept();
  bool append(Word commit) {
    const bool fits = attempt(commit);
    if (fits) accept();
    return fits;
  }

  // Adds code just as it is, and runs all of its commits, or else does neither.
  bool append_code(Word code);
  // The same, but it may jump back. The loop must lead to free space within that many commits.
  bool append_loop(Word code, int most_commits);
  // Such code comes from a run, which may have its register stack anywhere.
  void trust_code() { trusts_code_ = true; }
  // Pads the open bundle, if there is one.
  void close_bundle();

  // These bytes hold neither code nor data, and are not just ahead of the pc.
  [[nodiscard]] bool is_free(Address address, Address bytes) const;
  // Such a place, aligned to `bytes`.
  [[nodiscard]] Address free_place(Address bytes) const;
  // Makes `data` what memory has held there from the start.
  void plant(Address address, const Bytes& data);

  [[nodiscard]] const Machine& machine() const { return machine_; }
  [[nodiscard]] std::uint64_t commits() const { return commits_; }
  [[nodiscard]] bool has_ended() const { return final_trap_ != Trap::kNone || spins_; }
  [[nodiscard]] bool in_delay_slot() const { return in_delay_slot_; }
  // Free bytes where the code ends.
  [[nodiscard]] Address room() const { return room_; }
  [[nodiscard]] bool is_unspecified(int slot) const { return unspecified_[slot] != 0; }

  enum class Keep : std::uint8_t {
    kEverything,
    kWhatIsUsed  // Other registers start at their defaults, and other memory at zero.
  };
  // The case, with the model's result as the expected one. It has at least one instruction.
  [[nodiscard]] Case finish(Keep keep);

 private:
  [[nodiscard]] Address step_end() const {
    return isa_.code_address(step_->pc) + step_->packet.bytes;
  }
  [[nodiscard]] Address end_of_code() const {
    return run_ != nullptr ? run_start_ + run_->size() : machine_.pc();
  }
  [[nodiscard]] Address room_at(Address address) const;
  [[nodiscard]] Address room_for_code(Address address) const;  // It does not wrap around.
  [[nodiscard]] bool can_land(Address target, Address reserved_bytes) const;
  [[nodiscard]] bool reads_unspecified() const;
  [[nodiscard]] bool is_defined() const;
  [[nodiscard]] bool data_fits();
  [[nodiscard]] bool fits();
  [[nodiscard]] bool is_spin() const;
  [[nodiscard]] Address successor() const;
  [[nodiscard]] bool runs_on() const;
  bool attempt_in_bundle(Word commit);
  void list_blocks();
  void place_code(Address address, Word code, int bytes);
  void commit_step();
  void start_run();
  bool run_laid_code(int most_commits, bool may_loop, std::vector<Segment>& overwritten);
  bool lay_and_run(Word code, int most_commits, bool may_loop);
  void finish_registers(Case& result, Keep keep) const;
  void finish_memory(Case& result, Keep keep) const;

  const Isa& isa_;
  Start start_;
  OnTrap on_trap_;
  Address margin_;
  Machine machine_;
  std::unique_ptr<Bundler> bundler_;  // Null without bundles.
  Bundler::Place place_{};
  const Step* step_ = nullptr;
  Observation seen_;
  std::vector<Address> step_blocks_;

  std::map<Address, Bytes> code_;
  Bytes* run_ = nullptr;  // The piece of code_ that ends at the pc, or in its bundle, if any.
  Address run_start_ = 0;
  std::set<Address> blocks_;
  Address room_;
  std::vector<std::uint32_t> unspecified_;  // By slot, as is the next.
  std::vector<char> is_used_;
  std::uint64_t commits_ = 0;
  bool may_read_unspecified_ = false;
  bool has_read_unspecified_ = false;
  bool in_delay_slot_ = false;
  bool ran_misaligned_ = false;
  bool trusts_code_ = false;
  bool has_renamed_ = false;
  bool trapped_ = false;
  bool spins_ = false;
  Trap final_trap_ = Trap::kNone;
};

}  // namespace assay
