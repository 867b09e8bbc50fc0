#include "golden_model/semantics/float_call.hpp"

namespace assay::fp {

Wide call(Wide operation, Wide mode, Wide a, Wide b, Wide c) {
  const Result result = compute(std::bit_cast<Operation>(operation),
                                {.rounding = static_cast<Rounding>(mode & 7),
                                 .flush_operands = (mode >> kFlushOperandsBit & 1) != 0,
                                 .flush_results = (mode >> kFlushResultsBit & 1) != 0,
                                 .precision = static_cast<std::uint8_t>(mode >> kPrecisionLsb),
                                 .range = static_cast<std::uint8_t>(mode >> kRangeLsb),
                                 .scale = static_cast<std::int32_t>(mode >> kScaleLsb)},
                                {static_cast<Word>(a), static_cast<Word>(b), static_cast<Word>(c)});
  return static_cast<Wide>(result.bits | (Word{result.events} << kEventsLsb));
}

}  // namespace assay::fp
