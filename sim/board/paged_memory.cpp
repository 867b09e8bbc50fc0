#include "sim/board/paged_memory.hpp"

#include <algorithm>

namespace assay {
namespace {

using Target = Bridge::Target;

constexpr Address kPageBytes = Identity::kPageBytes;
constexpr Address kBytesInWord = 4;
constexpr std::ptrdiff_t kNeedsForEachPlace = 4;  // How far to look ahead.

}  // namespace

std::size_t PagedMemory::place_of(Address page) const {
  return page / kPageBytes % resident_.size();
}

// Each place goes to the page that needs it soonest.
PagedMemory::Places PagedMemory::wanted_after(std::uint64_t commits) const {
  const auto first = std::ranges::partition_point(
      needs_, [&](const auto& need) { return need.commit + Forecast::kNeedLasts <= commits; });
  const auto count = std::min(needs_.end() - first, kNeedsForEachPlace * std::ssize(resident_));
  Places wanted(resident_.size());
  for (const Forecast::Need& need : std::span(first, count)) {
    if (auto& holder = wanted[place_of(need.page)]; !holder) holder = need.page;
  }
  return wanted;
}

bool PagedMemory::has_room_for_all() const {
  const Places wanted = wanted_after(0);
  return std::ranges::all_of(
      needs_, [&](const auto& need) { return wanted[place_of(need.page)] == need.page; });
}

void PagedMemory::send(Address page) {
  for (Address offset = 0; offset < kPageBytes; offset += kBytesInWord) {
    bridge_.write(Target::kMemory, ((place_of(page) * kPageBytes) + offset) / kBytesInWord,
                  content_.load(page + offset, kBytesInWord));
  }
}

// Every page comes back, written or not, so that a store that the retire port hides is seen too.
void PagedMemory::fetch(Address page) {
  for (Address offset = 0; offset < kPageBytes; offset += kBytesInWord) {
    bridge_.read(Target::kMemory, ((place_of(page) * kPageBytes) + offset) / kBytesInWord,
                 [this, address = page + offset](std::uint32_t word) {
                   if (content_.load(address, kBytesInWord) == word) return;
                   content_.store(address, kBytesInWord, word);
                 });
  }
}

void PagedMemory::load(const Start& start) {
  content_ = start.make_memory();
  resident_ = wanted_after(0);
  for (const auto& page : resident_) {
    if (page) send(*page);
  }
  for (std::size_t place = 0; place < resident_.size(); ++place) {
    bridge_.map(place, resident_[place]);
  }
}

// The core can miss an evicted page only in a later report, by when its words have come back.
bool PagedMemory::supply(Address page, std::uint64_t commits) {
  if (resident_[place_of(page)] == page) return false;
  Places wanted = wanted_after(commits);
  wanted[place_of(page)] = page;
  // The page that the core waits for goes last, because its tag lets the core run on.
  for (std::size_t step = 1; step <= resident_.size(); ++step) {
    const std::size_t place = (place_of(page) + step) % resident_.size();
    if (!wanted[place] || wanted[place] == resident_[place]) continue;
    if (resident_[place]) fetch(*resident_[place]);
    resident_[place] = wanted[place];
    send(*wanted[place]);
    bridge_.map(place, wanted[place]);
  }
  return true;
}

void PagedMemory::read_back() {
  for (const auto& page : resident_) {
    if (page) fetch(*page);
  }
}

void PagedMemory::write(Address address, std::span<const std::uint8_t> bytes) {
  content_.write(address, bytes);
  for (const auto& page : resident_) {
    if (page && (*page - address < bytes.size() || address - *page < kPageBytes)) send(*page);
  }
}

}  // namespace assay
