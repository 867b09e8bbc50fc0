#include "golden_model/host/initial_stack.hpp"

#include <elf.h>

#include <algorithm>

#include "golden_model/host/abi.hpp"
#include "golden_model/host/address_space.hpp"
#include "golden_model/host/call.hpp"

namespace assay {
namespace {

constexpr std::string_view kRandomBytes =
    "\x9e\x37\x79\xb9\x7f\x4a\x7c\x15\xf3\x9c\xc0\x60\x5c\xed\xc8\x34";
constexpr Address kAlignment = 16;

// `text` is the address of the random bytes, which the arguments follow.
std::vector<std::uint64_t> table(const Program& program, std::span<const std::string> arguments,
                                 Address text) {
  std::vector<std::uint64_t> words{arguments.size()};
  const Address name = text + kRandomBytes.size();
  for (Address next = name; const std::string& argument : arguments) {
    words.push_back(next);
    next += argument.size() + 1;
  }
  words.insert(words.end(), {0, 0});  // The ends of argv and of envp.

  const auto add = [&](std::uint64_t key, std::uint64_t value) {
    words.insert(words.end(), {key, value});
  };
  add(AT_PHDR, program.headers.address);
  add(AT_PHENT, program.headers.entry_bytes);
  add(AT_PHNUM, program.headers.count);
  add(AT_PAGESZ, program.isa->abi->calls.page_bytes);
  add(AT_ENTRY, program.entry);
  for (const int key : {AT_UID, AT_EUID, AT_GID, AT_EGID}) add(key, kUserId);
  add(AT_CLKTCK, kTicksPerSecond);
  add(AT_SECURE, 0);
  add(AT_RANDOM, text);
  add(AT_EXECFN, name);
  add(AT_NULL, 0);
  return words;
}

}  // namespace

Segment initial_stack(const Program& program, std::span<const std::string> arguments) {
  Bytes text(kRandomBytes.begin(), kRandomBytes.end());
  for (const std::string& argument : arguments) {
    text.insert(text.end(), argument.c_str(), argument.c_str() + argument.size() + 1);
  }
  const int word_bytes = long_bytes(*program.isa);
  const Address table_bytes = table(program, arguments, 0).size() * word_bytes;
  const Address size = table_bytes + text.size();
  if (size > AddressSpace::kStackBytes / 4) {
    throw InputError(arguments.front() + ": its arguments are past the limit of 2 MiB");
  }
  const Address base = std::min(kStackPointer, (kStackEnd - size) & ~(kAlignment - 1));
  Segment stack{base, pack(table(program, arguments, base + table_bytes), word_bytes)};
  stack.bytes.insert(stack.bytes.end(), text.begin(), text.end());
  return stack;
}

}  // namespace assay
