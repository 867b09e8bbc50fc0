// How a family's instructions go together. As it stands, this class serves an ISA in which each
// stands by itself; a family with packets or bundles derives its own.
//
// Three things are held in a Word here. A *part* is one instruction, as Packet::Part has it. A
// *commit* is what retires at once: a packet, or one slot of a bundle. *Code* is what is fetched at
// once, as it lies in memory: a packet or a bundle. Only with bundles does a commit differ from
// code.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "golden_model/model/machine.hpp"
#include "golden_model/model/random.hpp"

namespace assay {

// A random test in the making, for a family to add its idioms to. What cannot stand is left out.
class Script {
 public:
  virtual ~Script() = default;

  [[nodiscard]] virtual const Machine& machine() const = 0;
  // Where this commit would run, if it can.
  virtual std::optional<Address> place_of(Word commit) = 0;
  virtual bool add(Word commit) = 0;
  // Adds instructions that give a register a value.
  virtual bool load(const Register& reg, std::uint64_t value) = 0;
  // A random commit that runs on to the next. Its operands are loaded, but it is not added.
  virtual std::optional<Word> draw() = 0;
  // Ends the open bundle, if there is one, and returns the address of the next code.
  virtual Address label() = 0;
  // Adds code that may jump back, and runs the loop to its end.
  virtual bool close_loop(Word code) = 0;

  void add_random(int commits) {
    for (; commits > 0; --commits) {
      if (const std::optional<Word> commit = draw()) add(*commit);
    }
  }
};

class Composer {
 public:
  using Part = Packet::Part;
  // What may join an instruction that cannot stand alone, such as one that reads a new value.
  enum class Company : std::uint8_t {
    kAny,
    kInert  // It changes nothing, so the instruction sees the state as its Spec does.
  };

  virtual ~Composer() = default;

  // The most instructions that stimulus puts in one piece of code.
  [[nodiscard]] virtual int widest() const { return 1; }
  // In percent: how often a random test keeps this instruction when it has drawn it.
  [[nodiscard]] virtual int chance_of(const Instruction& /*instruction*/) const { return 100; }
  // Draws what a part has beyond its fields, and makes the fields suit the state, if one is given.
  virtual Word vary(Part part, std::span<const std::uint32_t> /*state*/, Random& /*random*/) const {
    return part.word;
  }
  // A commit of this part, and of only what it needs. The model may still forbid it.
  virtual Word alone(Part part, Company /*company*/, Random& /*random*/) const { return part.word; }
  // Code with these parts and what they need, unless the architecture lets none hold them.
  virtual std::optional<Word> pack(std::span<const Part> parts, Random& /*random*/) const {
    return parts.front().word;
  }
  // The slot of the register that an access's address counts up with, or -1 if that is not known.
  [[nodiscard]] virtual int base_slot(Part /*part*/) const { return -1; }

  // Sequences that chance would not find, such as a loop.
  [[nodiscard]] virtual bool has_idioms() const { return false; }
  virtual void add_idiom(Script& /*script*/, Random& /*random*/) const {}

  // Coverage bins for the shapes of packets and bundles.
  [[nodiscard]] virtual std::vector<std::string> shapes() const { return {}; }
  // Adds the indexes of those that a step has. `machine` has yet to commit it.
  virtual void find_shapes(const Machine& /*machine*/, const Step& /*step*/,
                           const Observation& /*seen*/, std::vector<int>& /*found*/) const {}
};

}  // namespace assay
