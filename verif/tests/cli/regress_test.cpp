// assay regress, on the real cores and on copies with planted bugs.
#include <catch2/generators/catch_generators.hpp>
#include <map>
#include <nlohmann/json.hpp>

#include "verif/tests/cli/command.hpp"

namespace assay::test {
namespace {

using Json = nlohmann::json;

class Regress {
 public:
  explicit Regress(Words command) {
    command.insert(command.end(), {"--out", out});
    result = run_tool(command);
    json = Json::parse(read_file(out / "results.json"));
  }

  [[nodiscard]] const Json& core() const { return json.at("cores").at(0); }
  [[nodiscard]] std::map<std::string, Json> tests() const {
    std::map<std::string, Json> by_name;
    for (const Json& test : core().at("tests")) by_name[test.at("name")] = test;
    return by_name;
  }

  Folder folder;
  Path out = folder / "it's out";
  ToolResult result;
  Json json;
};

Regress on_planted(const std::string& core, const std::string& instructions) {
  return Regress({kPlanted, "regress", "--core", core, "--instructions", instructions});
}

// The printed command fails on the planted core, and its file passes on the real one.
void check_replays(const Json& bug) {
  const ToolResult replay = run_tool({"sh", "-c", bug.at("replay")});
  CHECK(replay.status == 1);
  CHECK_THAT(replay.out, ContainsSubstring(bug.at("report").get<std::string>()));
  CHECK(assay({"check", bug.at("repro")}).status == 0);

  const Path waves = bug.at("waves").get<std::string>();
  CHECK_THAT(run_tool({"fst2vcd", waves}).out, ContainsSubstring(" rtl_value "));
  CHECK_THAT(read_file(Path(waves).replace_extension(".gtkw")),
             ContainsSubstring("assay.instruction"));
}

const Json& only_bug(const Regress& run) {
  CHECK(run.result.status == 1);
  CHECK(run.json.at("verdict") == "failed");
  CHECK_THAT(read_file(run.out / "junit.xml"), ContainsSubstring("<failure message="));
  REQUIRE(run.core().at("bugs").size() == 1);
  const Json& bug = run.core().at("bugs").at(0);
  CHECK(bug.at("tests").size() > 1);
  CHECK(run.core().at("passed") > 1);
  CHECK_THAT(run.result.out, ContainsSubstring(bug.at("replay").get<std::string>()));
  check_replays(bug);
  return bug;
}

TEST_CASE("a saturation bug in a shared block is one entry of one instruction") {
  const Regress run = on_planted("mips32-saturation", "60000");
  const Json& bug = only_bug(run);
  CHECK(bug.at("cause") == "a wrong result at the corner \"saturation, lane 1: below\"");
  CHECK(bug.at("instructions").size() >= 4);
  CHECK(bug.at("listing").size() == 1);
  CHECK(bug.at("waits") == "");
  CHECK_THAT(bug.at("report"), ContainsSubstring("lane 1 (bits 31:16): rtl 0x8001, model 0x8000"));
}

TEST_CASE("a forwarding bug keeps the one wait state that it needs") {
  const Regress run = on_planted("mips32-late-load", "150000");
  const Json& bug = only_bug(run);
  CHECK(bug.at("cause") == "a hazard through gpr");
  CHECK(bug.at("listing").size() == 2);
  CHECK(bug.at("waits") == "data response 1 waits 1 cycle");
}

TEST_CASE("a write that the retire port hides is traced to its instruction") {
  const Regress run({kPlanted, "regress", "--core", "mips32-hidden-write", "--instructions",
                     "100000", "--test", "random/*", "--test", "bins/addu", "--test", "bins/subu"});
  const Json& bug = only_bug(run);
  CHECK(bug.at("cause") == "a write to userlocal that the retire port does not report");
  CHECK(bug.at("listing").size() == 1);
  CHECK_THAT(bug.at("listing").at(0), ContainsSubstring("$ac3"));
}

TEST_CASE("four bugs in one core are four entries") {
  const Regress run({kPlanted, "regress", "--core", "gcn-four-bugs", "--instructions", "60000",
                     "--test", "random/*", "--test", "bins/s_add*", "--test", "bins/s_nop"});
  std::string causes;
  for (const Json& bug : run.core().at("bugs")) {
    causes += bug.at("cause").get<std::string>() + '\n';
    CHECK(bug.at("listing").size() == 1);
    check_replays(bug);
  }
  CHECK(run.core().at("bugs").size() == 4);
  CHECK_THAT(causes, ContainsSubstring("a wrong result") &&
                         ContainsSubstring("retire port is wrong about mode") &&
                         ContainsSubstring("a retire beat changed before it was accepted") &&
                         ContainsSubstring("retired nothing for 10000 cycles (--max-stall)"));
}

TEST_CASE("the regression passes, and hits every bin that is not proved unreachable") {
  const std::string isa = GENERATE("gcn", "mips32", "mips64");
  const int size = isa == "gcn" ? 50'000 : 400'000;  // With room for every directed test.
  const Regress run(
      {kAssay, "regress", "--isa", isa, "--instructions", std::to_string(size), "--seed", "2"});
  CHECK(run.result.status == 0);
  CHECK_THAT(run.result.out, ContainsSubstring("100%"));
  CHECK(run.core().at("instructions") >= size);
  CHECK(run.core().at("coverage").at("empty") == Json::array());
  CHECK(run.core().at("coverage").at("hit") > 6000);
}

TEST_CASE("a seed gives the same tests whatever the jobs, shards and other tests") {
  const auto regress = [](const Words& more) {
    Words command{kAssay, "regress", "--isa", "mips32", "--test", "random/*", "--test", "bins/l*"};
    command.insert(command.end(), more.begin(), more.end());
    if (more.front() != "--instructions")
      command.insert(command.end(), {"--instructions", "40000"});
    return Regress(command);
  };
  const Regress whole = regress({"-j", "1"});
  CHECK(regress({"-j", "3"}).json == whole.json);
  CHECK(regress({"--seed", "2"}).tests() != whole.tests());
  CHECK(regress({"--instructions", "60000"}).tests().at("random/1") ==
        whole.tests().at("random/1"));

  std::map<std::string, Json> joined;
  for (const char* shard : {"1/3", "2/3", "3/3"}) {
    for (const auto& test : regress({"--shard", shard}).tests()) CHECK(joined.insert(test).second);
  }
  CHECK(joined == whole.tests());
}

TEST_CASE("a random seed is printed") {
  const Regress run(
      {kAssay, "regress", "--isa", "gcn", "--instructions", "10", "--seed", "random"});
  CHECK(run.result.err == "assay: chose --seed " + run.json.at("seed").dump() + "\n");
}

TEST_CASE("long programs leave a short run its aimed tests") {
  const Regress run(
      {kAssay, "regress", "--isa", "mips32", "--instructions", "1000000", "--test", "near-misses"});
  CHECK(run.json.at("verdict") == "passed");
}

TEST_CASE("a shard with no test is no pass") {
  const Regress run({kAssay, "regress", "--isa", "gcn", "--instructions", "10", "--shard", "2/2"});
  CHECK(run.result.status == 1);
  CHECK(run.json.at("verdict") == "nothing checked");
  CHECK_THAT(read_file(run.out / "junit.xml"), ContainsSubstring("<error "));
}

TEST_CASE("Ctrl-C keeps the results so far, and they say that the run is incomplete") {
  // The signal waits for the first results, which are written once the handler is in place.
  const std::string script = R"(
    for out; do :; done
    "$@" & until [ -s "$out/report.html" ] || ! kill -0 $!; do sleep 0.1; done
    sleep 2; kill -INT $!; wait $!)";
  const Regress run({"sh", "-c", script, "sh", kAssay, "regress", "--isa", "mips32",
                     "--instructions", "100000000"});
  CHECK(run.result.status == 130);
  CHECK(run.json.at("complete") == false);
  CHECK(run.json.at("verdict") == "incomplete");
  CHECK(run.core().at("passed") > 0);
  CHECK(run.core().at("not_run") > 0);
  CHECK_THAT(run.result.out, ContainsSubstring("incomplete"));
  CHECK_THAT(read_file(run.out / "junit.xml"), ContainsSubstring("the run is incomplete"));
}

TEST_CASE("bad usage exits with 2") {
  const Folder folder;
  check_error(assay({}), 2, "regress");
  check_error(assay({"regress", "--frobnicate"}), 2, "--frobnicate");
  check_error(assay({"regress", "--isa", "vax"}), 2, "this build has gcn, hexagon");
  check_error(assay({"regress", "--core", "other"}), 2, "\"other\"");
  check_error(assay({"regress", "--instructions", "0"}), 2, "whole number");
  check_error(assay({"regress", "--instructions", "-5"}), 2, "whole number");
  check_error(assay({"regress", "--seed", "x"}), 2, "--seed");
  check_error(assay({"regress", "--shard", "3/2"}), 2, "K/N");
  check_error(assay({"regress", "--isa", "gcn", "--test", "none"}), 2, "no test");
  check_error(assay({"regress", "--isa", "gcn", "--out", folder.add("file", "")}), 2,
              "cannot make");
}

}  // namespace
}  // namespace assay::test
