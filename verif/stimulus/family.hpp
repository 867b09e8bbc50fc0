// What assay needs to know of a family beyond its definitions. Each has one, in verif/<family>/.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "golden_model/model/isa.hpp"
#include "golden_model/model/random.hpp"
#include "golden_model/model/text.hpp"

namespace assay {

class Bundler;
class Catalog;
class Composer;

class Family {
 public:
  // It serves every ISA whose definitions give this ELF machine, extended ones too.
  explicit Family(int elf_machine);
  virtual ~Family();
  Family(const Family&) = delete;
  Family& operator=(const Family&) = delete;

  // Adds instructions that leave `value` in a register word, and returns false if none can. They
  // may change registers in lower slots, so load from the highest slot down, and any that cannot be
  // loaded.
  virtual bool load_word(const Isa& isa, int slot, std::uint32_t value,
                         std::vector<Word>& code) const;
  // The same for those words of a register whose bit is set in `words`, with their values in
  // `state`. Its other words may get theirs too. A family overrides either this or load_word.
  virtual bool load_register(const Isa& isa, const Register& reg, std::uint64_t words,
                             std::span<const std::uint32_t> state, std::vector<Word>& code) const;
  // A shorter way for a wide register, if there is one: the code expects `data` at `address`, which
  // is aligned to kDataAlignment.
  static constexpr Address kDataAlignment = 256;
  virtual bool load_from_memory(const Isa& isa, const Register& reg,
                                std::span<const std::uint32_t> state, Address address, Bytes& data,
                                std::vector<Word>& code) const;

  // What stimulus puts in a slot for which it has drawn `value`. In a register of modes, most
  // values would make most instructions trap.
  virtual std::uint32_t steer(const Isa& isa, int slot, std::uint32_t value, Random& random) const;

  // The rest of this group is for a family with packets or bundles. composer.hpp has the terms.
  [[nodiscard]] virtual std::unique_ptr<Composer> composer(const Catalog& catalog) const;
  // Null without bundles.
  [[nodiscard]] virtual std::unique_ptr<Bundler> bundler(const Isa& isa, std::uint64_t seed) const;
  // The commits of some code, in order, and with no padding.
  [[nodiscard]] virtual std::vector<Word> commits_in(const Isa& isa, Word code) const;
  // It only fills a packet or a bundle.
  [[nodiscard]] virtual bool is_padding(const Instruction& instruction) const;
  // For shrinking: this code, each time with one thing less in it.
  [[nodiscard]] virtual std::vector<Word> simpler(const Isa& isa, Word code) const;

  // These two start a core that has no debug port. The first adds a jump to any address, and may
  // change registers. The second changes none, and stands at `from`, within kNearBytes of `target`.
  static constexpr Address kNearBytes = 0x1'c000;
  virtual void jump_far(const Isa& isa, Address target, std::vector<Word>& code) const = 0;
  virtual void jump_near(const Isa& isa, Address from, Address target,
                         std::vector<Word>& code) const = 0;

  // Null if the ISA has none.
  static const Family* of(const Isa& isa);

 private:
  int elf_machine_;
};

// Null unless the ISA has bundles.
std::unique_ptr<Bundler> make_bundler(const Isa& isa, std::uint64_t seed);
// As Family::commits_in, for an ISA with or without a family.
std::vector<Word> commits_in(const Isa& isa, Word code);

}  // namespace assay
