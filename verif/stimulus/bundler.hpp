// Puts the commits of one case into bundles as they come, for a family whose code holds several.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "golden_model/model/machine.hpp"

namespace assay {

class Bundler {
 public:
  struct Place {
    Address pc;
    Word bundle;                   // Its later slots hold padding.
    std::optional<Word> previous;  // The bundle just before, if that is new or must change.
    int padding;                   // Commits that do nothing, on the way there.
  };

  virtual ~Bundler() = default;
  [[nodiscard]] virtual std::unique_ptr<Bundler> clone() const = 0;

  // Where a commit would go, if the last one led to `pc`.
  virtual Place place(Word commit, Address pc, bool after_stop) = 0;
  // Whether a step may not share an instruction group with those since the last stop.
  [[nodiscard]] virtual bool needs_stop(const Machine& machine, const Step& step,
                                        const Observation& seen) const = 0;
  // Whether a step does the same on every correct core, as far as the model does not judge that.
  [[nodiscard]] virtual bool is_portable(const Machine& machine, const Step& step,
                                         const Observation& seen) const = 0;
  // The step takes the last place offered.
  virtual void take_place(const Step& step) = 0;
  // Ends the open bundle with a stop. Its pc is the one after it. Nothing if no bundle is open.
  virtual std::optional<Place> close(Address pc) = 0;

  // These two come before and after the commit of each step, placed or not. `unspecified` has the
  // bits of each slot that a core may hold any value in, and follows the renaming of registers.
  virtual void before_commit(const Machine& machine, const Step& step, const Observation& seen,
                             const std::vector<std::uint32_t>& unspecified) = 0;
  virtual void after_commit(const Machine& machine, std::vector<std::uint32_t>& unspecified) = 0;
};

}  // namespace assay
