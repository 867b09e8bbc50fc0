// Sorts packed records, whose fields are unaligned, and takes their CRC-32.
#include "runtime.h"

typedef struct __attribute__((packed)) {
  uint8_t id;
  int32_t key;
  int16_t weight;
} Record;

static Record records[100];

static uint32_t crc32(const void* data, size_t size) {
  uint32_t crc = UINT32_MAX;
  for (const uint8_t* byte = data; size > 0; --size) {
    crc ^= *byte++;
    for (int bit = 0; bit < 8; ++bit) crc = (crc >> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc;
}

static void swap(Record* a, Record* b) {
  Record old_a = *a;
  *a = *b;
  *b = old_a;
}

static void quicksort(Record* first, size_t count) {
  if (count < 2) return;
  size_t smaller = 0;
  for (size_t i = 1; i < count; ++i) {
    if (first[i].key < first[0].key) swap(&first[++smaller], &first[i]);
  }
  swap(&first[0], &first[smaller]);
  quicksort(first, smaller);
  quicksort(first + smaller + 1, count - smaller - 1);
}

// The same for any order of the records.
static int64_t weighted_sum(void) {
  int64_t sum = 0;
  for (size_t i = 0; i < COUNT(records); ++i) sum += (int64_t)records[i].key * records[i].weight;
  return sum;
}

int main(void) {
  check(crc32("123456789", 9) == 0xcbf43926, "CRC-32 gives its standard check value");

  uint32_t random = 2463534242;
  for (size_t i = 0; i < COUNT(records); ++i) {
    random ^= random << 13;
    random ^= random >> 17;
    random ^= random << 5;
    records[i] = (Record){.id = i, .key = (int32_t)random, .weight = (int16_t)(random >> 7)};
  }

  int64_t sum = weighted_sum();
  quicksort(records, COUNT(records));
  for (size_t i = 1; i < COUNT(records); ++i) {
    check(records[i - 1].key <= records[i].key, "the keys ascend");
  }
  check(weighted_sum() == sum, "sorting keeps the records whole");

  print("keys from ");
  print_int(records[0].key);
  print(" to ");
  print_int(records[COUNT(records) - 1].key);
  print("\nCRC-32 ");
  print_hex(crc32(records, sizeof records));
  print("\n");
  return 0;
}
