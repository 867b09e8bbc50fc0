// The heap, and anonymous mappings.
#include <sys/mman.h>

#include <array>
#include <cerrno>

#include "golden_model/host/call.hpp"

namespace assay {
namespace {

Result move_heap_end(const Call& call) {
  return static_cast<Result>(call.process.space.move_heap_end(call.guest, call.argument(0)));
}

Result map(const Call& call) {
  AddressSpace& space = call.process.space;
  const Address wanted = call.argument(0);
  const Address size = space.whole_pages(call.argument(1));
  const int flags = call.int_argument(3);
  const bool is_fixed = (flags & MAP_FIXED) != 0;
  if (call.argument(1) == 0 || (is_fixed && !space.is_page(wanted))) return -EINVAL;
  if ((flags & call.convention().map_anonymous) == 0) {
    return call.process.streams.contains(call.int_argument(4)) ? -ENODEV : -EBADF;
  }
  if (size == 0 || (is_fixed && !space.fits(wanted, size))) return -ENOMEM;

  const bool takes_wanted =
      is_fixed || (wanted != 0 && space.is_page(wanted) && space.is_free(wanted, size));
  const auto base = takes_wanted ? wanted : space.find_room(size);
  if (!base) return -ENOMEM;
  space.take(call.guest, *base, size);
  return static_cast<Result>(*base);
}

// The pages that the first two arguments name.
std::optional<Extent> pages_of(const Call& call) {
  const AddressSpace& space = call.process.space;
  const Extent pages{call.argument(0), space.whole_pages(call.argument(1))};
  if (pages.size == 0 || !space.is_page(pages.base) || !space.fits(pages.base, pages.size)) {
    return std::nullopt;
  }
  return pages;
}

Result unmap(const Call& call) {
  const auto pages = pages_of(call);
  if (!pages) return -EINVAL;
  call.process.space.release(pages->base, pages->size);
  return 0;
}

Result remap(const Call& call) {
  AddressSpace& space = call.process.space;
  const auto old = pages_of(call);
  const Address size = space.whole_pages(call.argument(2));
  const int flags = call.int_argument(3);
  if (!old || call.argument(2) == 0 || (flags & ~MREMAP_MAYMOVE) != 0) return -EINVAL;
  if (space.is_free(old->base, old->size)) return -EFAULT;
  if (size == 0) return -ENOMEM;

  if (size < old->size) space.release(old->base + size, old->size - size);
  if (size <= old->size) return static_cast<Result>(old->base);
  if (space.is_free(old->base + old->size, size - old->size)) {
    space.take(call.guest, old->base + old->size, size - old->size);
    return static_cast<Result>(old->base);
  }
  const auto base = flags != 0 ? space.find_room(size) : std::nullopt;
  if (!base) return -ENOMEM;
  space.take(call.guest, *base, size);
  AddressSpace::copy(call.guest, old->base, *base, old->size);
  space.release(old->base, old->size);
  return static_cast<Result>(*base);
}

Result advise(const Call& call) {
  if (call.argument(1) == 0) return 0;
  const auto pages = pages_of(call);
  if (!pages) return -EINVAL;
  if (call.int_argument(2) == MADV_DONTNEED) {
    call.process.space.clear_used(call.guest, pages->base, pages->size);
  }
  return 0;
}

constexpr auto kMemoryServices = std::to_array<Service>({
    {"brk", move_heap_end},
    {"mmap", map},
    {"munmap", unmap},
    {"mremap", remap},
    {"madvise", advise},
    {"mprotect", always<0>},
    {"cacheflush", always<0>},
});

}  // namespace

std::span<const Service> memory_services() { return kMemoryServices; }

}  // namespace assay
