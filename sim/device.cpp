#include "sim/device.hpp"

namespace assay {

Memory Start::make_memory() const {
  Memory result(background, memory_limit);
  for (const Segment& segment : memory) result.write(segment.address, segment.bytes);
  return result;
}

}  // namespace assay
