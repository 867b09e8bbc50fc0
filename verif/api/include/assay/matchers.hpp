// Catch2 matchers of an assay::Commit, for testing a unit against its definitions.
#pragma once

#include <assay/assay.hpp>
#include <catch2/catch_tostring.hpp>
#include <catch2/matchers/catch_matchers.hpp>
#include <sstream>
#include <string>

namespace assay {
inline namespace v1 {

// The commit is what the definitions give for the checker's next instruction. If so, the checker
// moves on to the one after. If not, the description is its report.
class AgreesWith : public Catch::Matchers::MatcherBase<Commit> {
 public:
  explicit AgreesWith(Checker& checker) : checker_(&checker) {}

  bool match(const Commit& commit) const override {
    report_.clear();
    try {
      checker_->check(commit);
    } catch (const CheckFailed& failed) {
      report_ = failed.what();
    }
    return report_.empty();
  }
  std::string describe() const override {
    return "agrees with the definitions" + (report_.empty() ? "" : ", but:\n" + report_);
  }

 private:
  Checker* checker_;
  mutable std::string report_;
};

// The commit leaves this value in the low 64 bits of the register, and writes all their words.
class Writes : public Catch::Matchers::MatcherBase<Commit> {
 public:
  Writes(Register reg, std::uint64_t value) : register_(std::move(reg)), value_(value) {}

  bool match(const Commit& commit) const override {
    std::uint64_t written = 0;
    for (std::uint32_t word = 0; word < std::min(register_.words(), 2U); ++word) {
      const auto last = std::find_if(commit.writes.rbegin(), commit.writes.rend(), [&](auto write) {
        return write.address == register_.address(word);
      });
      if (last == commit.writes.rend()) return false;
      written |= std::uint64_t{last->value} << (32 * word);
    }
    return written == value_;
  }
  std::string describe() const override {
    std::ostringstream text;
    text << "writes 0x" << std::hex << value_ << " to " << register_.name;
    return text.str();
  }

 private:
  Register register_;
  std::uint64_t value_;
};

class Traps : public Catch::Matchers::MatcherBase<Commit> {
 public:
  explicit Traps(Trap trap) : trap_(trap) {}

  bool match(const Commit& commit) const override { return commit.trap == trap_; }
  std::string describe() const override {
    return "has trap " + std::to_string(static_cast<int>(trap_));
  }

 private:
  Trap trap_;
};

}  // namespace v1
}  // namespace assay

template <>
struct Catch::StringMaker<assay::Commit> {
  static std::string convert(const assay::Commit& commit) {
    std::ostringstream text;
    text << std::hex << std::showbase << "{ pc " << commit.pc << ", next pc " << commit.next_pc;
    for (const assay::Write& write : commit.writes) {
      text << ", word " << write.address << " = " << write.value;
    }
    for (const assay::Access& store : commit.stores) {
      text << ", [" << store.address << "] = " << store.value;
    }
    if (commit.trap != assay::Trap::kNone) text << ", trap " << std::dec << int(commit.trap);
    return text.str() + " }";
  }
};
