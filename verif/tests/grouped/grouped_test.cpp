#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <functional>
#include <map>
#include <set>

#include "sim/device_wrapper.hpp"
#include "sim/model_device.hpp"
#include "verif/cases/runner.hpp"
#include "verif/coverage/coverage.hpp"
#include "verif/coverage/selection.hpp"
#include "verif/hexagon/family.hpp"
#include "verif/ia64/family.hpp"
#include "verif/shrink/shrink.hpp"
#include "verif/stimulus/case_builder.hpp"
#include "verif/stimulus/directed.hpp"
#include "verif/stimulus/random_test.hpp"

namespace assay {
namespace {

using Names = std::vector<std::string>;

// One takes a second to make.
const Catalog& whole_catalog(const Isa& isa) {
  static std::map<const Isa*, Catalog> catalogs;
  return catalogs.try_emplace(&isa, isa).first->second;
}

// Each case must end as it expects, with nothing forbidden on the way. Returns the commits.
std::uint64_t run_all(const Catalog& catalog, const std::vector<Case>& cases, Coverage& coverage) {
  ModelDevice model(catalog.isa());
  Lockstep lockstep(model, OnForbidden::kThrow);
  lockstep.checker().set_observer(&coverage);
  std::uint64_t commits = 0;
  for (const Case& test : cases) {
    coverage.break_sequence();
    const Outcome outcome = run_case(lockstep, test);
    CHECK((outcome.failure ? outcome.failure->text() : "") == "");
    commits += outcome.retired;
  }
  return commits;
}

CaseBuilder builder_from_reset(const Isa& isa) {
  Start start{.registers = isa.default_state()};
  if (const Register* bsp = isa.find_register("ar.bsp")) {
    start.registers[bsp->slot + 1] = ia64::backing_store_near(0) >> 32;
  }
  return {isa, std::move(start), OnTrap::kResume, 64};
}

TEST_CASE("random tests have every shape of packet and bundle, and run as they expect") {
  const Catalog& catalog = whole_catalog(find_isa(GENERATE("hexagon", "ia64")));
  Coverage coverage(catalog);
  const auto missing = [&] {
    Names names;
    for (int bin = catalog.first_shape_bin(); bin < catalog.first_pair_bin(); ++bin) {
      if (!coverage.is_hit(bin)) names.push_back(catalog.bin_name(bin));
    }
    return names;
  };
  REQUIRE(missing().size() > 30);
  for (std::uint64_t seed = 0; seed < 200 && !missing().empty(); ++seed) {
    CHECK(run_all(catalog, random_test(catalog, seed, 3000), coverage) >= 3000);
  }
  CHECK(missing() == Names{});
}

TEST_CASE("the test of an instruction closes its bins, whatever company or data it needs") {
  const auto [isa_name, name] = GENERATE(table<std::string, std::string>({
      {"hexagon", "S4_pstorerinewtnew_io"},  // A new value, a new predicate and an extender.
      {"hexagon", "SS2_stored_sp"},
      {"hexagon", "A4_ext"},
      {"hexagon", "J2_endloop01"},
      {"hexagon", "J2_jumpr"},
      {"hexagon", "M2_vdmpys_s0"},  // No sum of its products is 2^31 - 1.
      {"ia64", "br.ret"},
      {"ia64", "br.wtop"},
      {"ia64", "ldfe"},
      {"ia64", "mov.m/from-ar.bspstore"},
  }));
  const Isa& isa = find_isa(isa_name);
  const Catalog& catalog = whole_catalog(isa);
  const InstructionFacts& facts = catalog.facts(isa.instruction(name));
  const Stimulus stimulus = bins_test(catalog, *facts.instruction, 1, 12);
  Coverage coverage(catalog);
  run_all(catalog, stimulus.cases, coverage);
  Names holes;
  for (int bin = facts.first_bin; bin < facts.first_bin + std::ssize(facts.spec.bins); ++bin) {
    if (coverage.is_hit(bin) == (std::ranges::count(stimulus.unreachable, bin) != 0))
      holes.push_back(catalog.bin_name(bin));
  }
  CHECK(holes == Names{});
}

TEST_CASE("near misses of packets and bundles are illegal") {
  const auto [isa_name, pattern] =
      GENERATE(table<std::string, std::string>({{"hexagon", "S[2A]*_add*"}, {"ia64", "ld*"}}));
  const Isa& isa = find_isa(isa_name);
  const Catalog catalog(isa, select_instructions(isa, Names{pattern}));
  ModelDevice model(isa);
  int illegal = 0;
  const RunOptions counting{
      .sink = [&](const Retirement& commit) { illegal += commit.trap == Trap::kIllegal ? 1 : 0; }};
  for (const Case& test : near_misses_test(catalog, 1, 300).cases) {
    CHECK_FALSE(run_case(model, test, counting).failure.has_value());
  }
  CHECK(illegal >= 290);
}

// The model as a core, which reports a wrong next pc after each commit that it dislikes.
class FussyCore : public DeviceWrapper {
 public:
  FussyCore(const Isa& isa, std::function<bool(const Packet&)> dislikes)
      : model_(isa), dislikes_(std::move(dislikes)) {
    wrap(model_);
  }

  Halt run(std::uint64_t limit, const RetireSink& sink) override {
    return DeviceWrapper::run(limit, [&](Retirement commit) {
      if (dislikes_(isa().decode_at(commit.pc, commit.bits))) commit.next_pc ^= 64;
      sink(commit);
    });
  }

 private:
  ModelDevice model_;
  std::function<bool(const Packet&)> dislikes_;
};

TEST_CASE("shrinking leaves only the instructions of a packet or bundle that a failure needs") {
  // Each of these must be in the commit. The count includes what they cannot do without.
  const auto [isa_name, prefixes, count] = GENERATE(table<std::string, Names, std::size_t>({
      {"hexagon", {"M2_mpy"}, 1},
      {"hexagon", {"M2_mpy", "L2_loadr"}, 2},
      {"hexagon", {"S2_storerinew"}, 2},
      {"ia64", {"fma"}, 1},
      {"ia64", {"br.ret"}, 1},
  }));
  const Isa& isa = find_isa(isa_name);
  const Catalog& catalog = whole_catalog(isa);
  FussyCore core(isa, [&](const Packet& packet) {
    return std::ranges::all_of(prefixes, [&](const std::string& prefix) {
      return std::ranges::any_of(packet.parts(), [&](const Packet::Part& part) {
        return part.instruction->name.starts_with(prefix);
      });
    });
  });
  Lockstep lockstep(core);
  int shrunk = 0;
  for (std::uint64_t seed = 0; seed < 40 && shrunk < 4; ++seed) {
    const Case test = random_test(catalog, seed, 1000).front();
    const Outcome outcome = run_case(lockstep, test);
    if (!outcome.failure) continue;
    ++shrunk;
    Names left;
    ModelDevice model(isa);
    const RetireSink list = [&](const Retirement& commit) {
      const Packet packet = isa.decode_at(commit.pc, commit.bits);
      for (const auto& [instruction, word] : packet.parts()) {
        if (!instruction->name.starts_with("nop")) left.push_back(instruction->disassemble(word));
      }
    };
    const Repro repro = shrink(lockstep, test, *outcome.failure).value();
    CHECK_FALSE(run_case(model, repro.test, {.sink = list}).failure.has_value());
    CAPTURE(seed, left);
    CHECK(left.size() == count);
  }
  CHECK(shrunk == 4);
}

TEST_CASE("a loop that ends is run to its end, and one that is too long leaves no trace") {
  const Isa& isa = find_isa("hexagon");
  const auto part = [&](std::string_view name, hexagon::Fields fields) {
    return hexagon::make_part(isa.instruction(name), fields);
  };
  const Word last =
      hexagon::join(std::array{part("A2_addi", {{"Rd", 1}, {"Rs", 1}, {"imm", 1}}),
                               part("S2_storeri_io", {{"Rt", 1}}), part("J2_endloop0", {})});
  CaseBuilder builder = builder_from_reset(isa);
  REQUIRE(builder.append(part("J2_loop0i", {{"target", 1}, {"imm2", 9}}).word));
  CHECK_FALSE(builder.append(last));
  CHECK_FALSE(builder.append_loop(last, 8));
  CHECK(builder.machine().state()[1] == 0);
  CHECK(builder.machine().memory().load(0, 4) == 0);

  REQUIRE(builder.append_loop(last, 9));
  ModelDevice model(isa);
  const Outcome outcome = run_case(model, builder.finish(CaseBuilder::Keep::kEverything));
  CHECK_FALSE(outcome.failure.has_value());
  CHECK(outcome.retired == 10);
  CHECK(model.read_word(1) == 9);
}

TEST_CASE("a stop parts an instruction from one that it depends on") {
  const Isa& isa = find_isa("ia64");
  const Word write = ia64::encode(isa, "adds", {{"r1", 4}, {"imm", 1}});
  const Word read = ia64::encode(isa, "adds", {{"r1", 5}, {"r3", 4}});
  const Word other = ia64::encode(isa, "adds", {{"r1", 5}, {"r3", 6}});
  CHECK(
      builder_from_reset(isa).append_code(ia64::bundle_of(isa, std::array{write, other}).value()));
  CHECK_FALSE(
      builder_from_reset(isa).append_code(ia64::bundle_of(isa, std::array{write, read}).value()));

  CaseBuilder builder = builder_from_reset(isa);
  REQUIRE((builder.append(write) && builder.append(read)));
  ModelDevice model(isa);
  Names order;
  run_case(model, builder.finish(CaseBuilder::Keep::kEverything),
           {.sink = [&](const Retirement& commit) {
             const int slot = isa.slot_of_pc(commit.pc);
             const Word word = ia64::word_at(commit.bits, slot);
             if (word == write || word == read)
               order.emplace_back(word == write ? "write" : "read");
             if (order == Names{"write"} && ia64::stops_after(commit.bits, slot))
               order.emplace_back("stop");
           }});
  CHECK(order == Names{"write", "stop", "read"});
}

TEST_CASE("a register that alloc uncovers is not read until it is written, under any name") {
  const Isa& isa = find_isa("ia64");
  CaseBuilder builder = builder_from_reset(isa);
  const auto add = [&](std::string_view name, ia64::Fields fields) {
    REQUIRE(builder.append(ia64::encode(isa, name, fields)));
    REQUIRE(builder.step().effects.trap == Trap::kNone);
  };
  const auto readable = [&] {
    std::set<int> numbers;
    for (int gr = 32; gr < 42; ++gr) {
      if (builder.attempt(ia64::encode(isa, "adds", {{"r1", 2}, {"r3", gr}}))) numbers.insert(gr);
    }
    return numbers;
  };
  add("alloc", {{"r1", 2}, {"size", 10}, {"locals", 8}, {"groups", 1}});
  CHECK(readable().empty());
  add("adds", {{"r1", 34}});
  add("adds", {{"r1", 41}});
  add("mov.i/to-ar.ec-imm", {{"imm", 1}});
  add("br.ctop", {{"target", 0x100}});
  CHECK(readable() == std::set{35, 41});
  add("br.call", {{"target", 0x100}});
  CHECK(readable() == std::set{33});
  add("br.ret", {});
  CHECK(readable() == std::set{35, 41});

  // What ar.rnat holds now depends on whether the core has spilled, even after a flush.
  add("br.call", {{"target", 0x200}});
  add("flushrs", {});
  CHECK_FALSE(builder.attempt(ia64::encode(isa, "mov.m/from-ar.rnat", {{"r1", 2}})));
}

}  // namespace
}  // namespace assay
