// Cases of one instruction, with its delay slot or the company that it needs, from any state.
#pragma once

#include <optional>

#include "golden_model/model/random.hpp"
#include "verif/coverage/coverage.hpp"
#include "verif/stimulus/case_builder.hpp"

namespace assay {

// Draws words and operands for one instruction after another.
class SingleCases {
 public:
  SingleCases(const Catalog& catalog, Random& random);

  // Draws a word, and corner values for what it reads. Returns what the model makes of that.
  // It tries to put that many `others` of the scope in the same packet.
  const Step& draw(const Instruction& instruction, int others = 0);
  // These two replace the last draw, or some of its registers.
  void set(Packet::Part part, const SlotValues& registers);
  void set(const SlotValues& registers);
  const Step& evaluate();
  [[nodiscard]] Word commit() const { return word_; }
  // The register words that the last draw reads, the blocks of memory that were drawn for it, and a
  // new state that has both.
  SlotValues operands();
  [[nodiscard]] const std::vector<Segment>& data() const { return data_; }
  Start start();
  [[nodiscard]] const Machine& machine() const { return machine_; }
  [[nodiscard]] const Observation& seen() const { return seen_; }

  // The last draw as a case, if it makes one. `coverage` sees each of its instructions.
  std::optional<Case> build(Coverage* coverage = nullptr);

  // Throws InputError if no draw makes a case.
  Case next(const Instruction& instruction, int others = 0);
  Case next_illegal();
  // Goes through the scope again and again in shuffled order, with illegal words if it is the ISA.
  Case next_in_turn();

 private:
  void settle();
  Word draw_commit(const Instruction& instruction, int others);
  void draw_data();
  const Step& draw_floats();

  const Catalog& catalog_;
  Random& random_;
  Start start_;
  Machine machine_;
  std::unique_ptr<Bundler> bundler_;  // Null without bundles.
  Observation seen_;
  const Instruction* subject_ = nullptr;
  Word word_ = 0;
  std::vector<Segment> data_;
  std::vector<const Instruction*> turns_;  // Left in this round. Null is an illegal word.
};

// Tries plain instructions until one fits, and accepts it. `coverage` may be null.
bool append_filler(const Catalog& catalog, Random& random, CaseBuilder& builder,
                   Coverage* coverage);

}  // namespace assay
