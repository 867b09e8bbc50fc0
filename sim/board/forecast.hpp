// What a case will ask of the board and the host, if the core runs it as the model does. It saves
// round trips and decides no verdict: a wrong forecast only costs time.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "golden_model/model/basics.hpp"

namespace assay {

struct Forecast {
  // A page that stays in use is listed again after this many commits.
  static constexpr std::uint64_t kNeedLasts = 32;

  struct Need {
    std::uint64_t commit;
    Address page;
  };
  // From a resume to a halt.
  struct Leg {
    std::optional<Address> new_pc;  // Which the host writes first.
    std::uint64_t commits = 0;
  };

  std::vector<Need> needs;  // In order.
  std::vector<Leg> legs;    // None, if the host has more to do between them than to write the pc.
};

}  // namespace assay
