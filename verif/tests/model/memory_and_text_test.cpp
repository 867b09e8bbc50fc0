// The sparse memory, and hex numbers and bytes.

#include <fmt/format.h>

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include <map>

#include "golden_model/model/memory.hpp"
#include "golden_model/model/random.hpp"

namespace assay {
namespace {

using Catch::Matchers::ContainsSubstring;

Bytes random_bytes(Random& random, int count) {
  Bytes bytes(count);
  for (std::uint8_t& byte : bytes) byte = random.bits(8);
  return bytes;
}

TEST_CASE("Memory holds the last write to each byte, over its background", "[memory]") {
  // These share a line of the page cache, and accesses around 0 wrap.
  constexpr std::array<Address, 4> kPlaces{0, 0x10000, Address{1} << 32, Address{1} << 63};
  for (const std::uint64_t background : {0, 7}) {
    Random random(background);
    Memory memory(background);
    const Memory untouched(background);
    std::map<Address, std::uint8_t> written;
    for (int trial = 0; trial < 3000; ++trial) {
      const Address place = random.one_of(kPlaces);
      const Address address = place + random.below(8192) - 4096;
      Bytes bytes = random_bytes(random, random.below(random.percent(95) ? 17 : 600));
      if (random.percent(30)) {
        if (bytes.size() <= sizeof(Word) && random.percent(50)) {
          const Word ignored = bytes.size() < sizeof(Word) ? ~Word{0} << (8 * bytes.size()) : 0;
          memory.store(address, static_cast<int>(bytes.size()), to_word(bytes) | ignored);
        } else {
          memory.write(address, bytes);
        }
        for (std::size_t i = 0; i < bytes.size(); ++i) written[address + i] = bytes[i];
        continue;
      }
      Bytes expected;
      for (Address at = address; expected.size() < bytes.size(); ++at) {
        expected.push_back(written.contains(at) ? written[at] : untouched.read(at, 1)[0]);
      }
      CAPTURE(background, address);
      memory.read(address, bytes);
      REQUIRE(bytes == expected);
      REQUIRE(memory.read(address, bytes.size()) == expected);
      const auto count = static_cast<int>(std::min(bytes.size(), sizeof(Word)));
      REQUIRE((memory.load(address, count) == to_word(expected)));
    }
  }
}

TEST_CASE("Memory is little-endian, and a seed fixes its background for ever", "[memory]") {
  Memory memory;
  memory.store(0xfe, 4, 0xff11223344);
  CHECK(hex_bytes(memory.read(0xfd, 6)) == "004433221100");
  CHECK(static_cast<std::uint64_t>(memory.load(0xff, 2)) == 0x2233);
  CHECK(hex_bytes(Memory(7).read(0x1004, 8)) == "70691f7be6c55562");
}

TEST_CASE("first_difference finds the lowest byte that differs", "[memory]") {
  Memory a(7);
  Memory b(7);
  a.store(0x100, 4, b.load(0x100, 4));
  CHECK(!a.first_difference(b).has_value());
  a.store(0x9005, 1, ~a.load(0x9005, 1));
  CHECK(a.first_difference(b) == 0x9005);
  b.store(0x5003, 2, ~b.load(0x5003, 2));
  CHECK(a.first_difference(b) == 0x5003);
  CHECK(b.first_difference(a) == 0x5003);
}

TEST_CASE("Writing stops at the memory limit, and reading costs nothing", "[memory]") {
  constexpr Address kLimit = 1 << 20;
  Memory memory(7, kLimit);
  CHECK(memory.read(kLimit, 2 * kLimit).size() == 2 * kLimit);
  memory.write(0, Bytes(kLimit));
  memory.store(kLimit - 1, 1, 1);
  CHECK_THROWS_AS(memory.store(kLimit, 1, 1), GuestError);
  CHECK_THROWS_WITH(memory.store(kLimit, 1, 1), ContainsSubstring("1 MiB of memory"));
}

TEST_CASE("A hex number of any width reads back as it was written", "[text]") {
  Random random(1);
  for (int bits = 1; bits <= 1030; ++bits) {
    std::vector<std::uint32_t> words((bits + 31) / 32);
    for (std::uint32_t& word : words) word = random.bits(32);
    const int top = (bits - 1) % 32;
    words.back() = (words.back() & low_bits(top)) | (1U << top);
    const std::string text = hex_words(words, bits);
    CAPTURE(bits, text);
    REQUIRE(std::ssize(text) == (bits + 3) / 4);
    REQUIRE(parse_hex_words(text, bits) == words);
    REQUIRE(parse_hex_words(" 0X000" + text + " ", bits) == words);
    REQUIRE_THROWS_WITH(parse_hex_words(text, bits - 1),
                        ContainsSubstring(fmt::format("it needs {} bits", bits)));
    const std::uint64_t value = random.bits(std::min(bits, 64));
    REQUIRE(parse_hex(fmt::format("{:X}", value), std::min(bits, 64)) == value);
  }
}

TEST_CASE("Hex bytes read back in memory order", "[text]") {
  Random random(2);
  for (int count = 0; count <= 16; ++count) {
    const Bytes bytes = random_bytes(random, count);
    CHECK(parse_hex_bytes(hex_bytes(bytes)) == bytes);
    CHECK(to_bytes(to_word(bytes), count) == bytes);
  }
  CHECK(parse_hex_bytes(" 0x0A  fF01 0X02 ") == Bytes{0x0a, 0xff, 0x01, 0x02});
  CHECK(static_cast<std::uint64_t>(to_word(Bytes{1, 2})) == 0x0201);
}

TEST_CASE("Text that is not hex is refused, and quoted safely", "[text]") {
  for (const char* text : {"", " ", "0x", "0x0x1", "-1", "+1", "1 2", "1g", "1_0", "1\n"}) {
    CAPTURE(text);
    CHECK_THROWS_AS(parse_hex(text, 32), InputError);
  }
  for (const char* text : {"0x", "01 0x", "0g", "123", "1 2", "01,02", "-1"}) {
    CAPTURE(text);
    CHECK_THROWS_AS(parse_hex_bytes(text), InputError);
  }
  CHECK_THROWS_WITH(parse_hex("\x1b[2J", 8), R"("\x1b[2J" is not a hex number)");
  CHECK(in_quotes(std::string(1000, 'z')) == '"' + std::string(48, 'z') + "\"...");
}

}  // namespace
}  // namespace assay
