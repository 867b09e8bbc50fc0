// assay check and gen.
#include <algorithm>
#include <catch2/generators/catch_generators.hpp>

#include "verif/tests/cli/command.hpp"

namespace assay::test {
namespace {

// addq_s.ph $2, $4, $5
std::string addq(const std::string& rest) {
  return R"({"name":"n","isa":"mips32","code":"9013857c",)" + rest + "}\n";
}

const std::string kInitial = R"("initial":{"r4":"7fff0001","r5":"00010001"},)";
const std::string kRight = addq(kInitial + R"("final":{"r2":"7fff0002","dspcontrol":"00100000"})");

ToolResult check(const std::string& text, const std::string& on = "both") {
  return assay({"check", "-", "--on", on}, text);
}

TEST_CASE("a vector is judged on everything that it lists and leaves out") {
  const std::string on = GENERATE("model", "rtl", "both");
  const auto check_fails = [&](const std::string& text, const std::string& report) {
    const ToolResult result = check(kRight + text, on);
    CHECK(result.status == 1);
    CHECK_THAT(result.out, ContainsSubstring("FAIL <stdin>:2: n\n") && ContainsSubstring(report) &&
                               EndsWith("\n1 passed, 1 failed\n"));
  };
  const std::string flag = R"("dspcontrol":"100000")";
  CHECK(check(kRight, on).out == "1 passed, 0 failed\n");
  check_fails(addq(kInitial + R"("final":{"r2":"7fff0003",)" + flag + "}"),
              "r2: got 0x7fff0002, expected");
  check_fails(addq(kInitial + R"("final":{"r2":"7fff0002"})"), "field ouflag");
  check_fails(addq(R"("final":{"pc":"10008"})"), "pc: got 0x00010004");
  check_fails(addq(R"("final":{"mem":{"40":"01"}})"), "byte at 0x00000040");
  check_fails(addq(R"("final":{},"trap":"overflow")"), "trap: got none, expected overflow");
  check_fails(R"({"name":"n","isa":"mips32","code":"400004ac","initial":{"r4":"1"},"final":{}})",
              "byte at 0x00000040: got 0x01");
  check_fails(R"({"name":"n","isa":"mips32","code":"0d000000","final":{}})", "trap: got break");
  check_fails(R"({"name":"n","isa":"gcn","code":"ffff82bf","final":{}})", "--max-instructions");
  CHECK(
      check(addq(kInitial + R"("final":{"r2":"7fff0003",)" + flag + R"(},"ignore":{"r2":"1"})"), on)
          .status == 0);
}

TEST_CASE("a vector file passes as users save it") {
  const Folder folder;
  const std::string typed =
      "\xef\xbb\xbf\r\n"
      R"({"ISA":"MIPS32","code":"90 13 85 7C","other":[1],"initial":{"R4":"0X7FFF0001","r5":"0x10001"},)"
      R"("final":{"r2":"000000007fff0002","DSPControl":"100000"}})"
      "\r\n \r\n";
  const std::string zipped = folder.add("v.jsonl.gz", run_tool({"gzip"}, typed).out);
  CHECK(
      assay({"check", zipped, "-", folder.add("v.jsonl", typed + typed)}, read_file(zipped)).out ==
      "4 passed, 0 failed\n");
}

TEST_CASE("each kind of line end counts as one line") {
  const std::string end = GENERATE("\n", "\r\n", "\r");
  const std::string line = kRight.substr(0, kRight.size() - 1) + end;
  CHECK(check(line + end + line).out == "2 passed, 0 failed\n");
  check_error(check(line + end + line + "[1]"), 2, "<stdin>:4: ");
}

TEST_CASE("bad vectors are refused with their line and cause") {
  const auto refused = [](const std::string& text, const std::string& cause) {
    const ToolResult result = check(kRight + "\n" + text);
    check_error(result, 2, "<stdin>:3: ");
    CHECK_THAT(result.err, ContainsSubstring(cause));
    CHECK(result.out.empty());
  };
  refused("{\"isa\":", "broken JSON");
  refused("[1]", "one JSON object");
  refused(std::string(100000, '['), "nested");
  refused(std::string("{\0}", 3), "NUL");
  refused(R"({"isa":"z80","code":"00","final":{}})", "unknown ISA \"z80\"");
  refused(R"({"isa":"gcn","final":{}})", "\"code\" is missing");
  refused(R"({"isa":"gcn","code":"","final":{}})", "0 bytes");
  refused(R"({"isa":"gcn","code":"0000zz00","final":{}})", "not hex");
  refused(addq(R"("initial":{})"), "\"final\" is missing");
  refused(addq(R"("final":{"r32":"1"})"), "unknown register \"r32\"");
  refused(addq(R"("final":{"r1":"100000000"})"), "too wide");
  refused(addq(R"("final":{"r1":10})"), "must be a string");
  refused(addq(R"("final":{"r1":"1","R1":"2"})"), "stands twice");
  refused(addq(R"("initial":{"dspcontrol":"40"},"final":{})"), "bit 6, which this register lacks");
  refused(addq(R"("initial":{"mem":{"10002":"00"}},"final":{})"), "overlap");
  refused(addq(R"("initial":{"mem":{"ffffffff":"0000"}},"final":{})"), "top of memory");
  refused(addq(R"("final":{},"trap":"oops")"), "unknown trap");
  refused(addq(R"("final":{},"assay":{"waits":{"fetch":[-1]}})"), "whole number");
  refused(addq(R"("final":{},"assay":{"future":1})"), "cannot read the key \"future\"");
}

TEST_CASE("a file with no case, or one that is cut, is no pass") {
  const Folder folder;
  check_error(check("\n\n"), 2, "holds no case");
  check_error(assay({"check", "-", folder.add("empty.jsonl", "")}, kRight), 2,
              "empty.jsonl: it holds no case");
  const std::string zipped = run_tool({"gzip"}, kRight + kRight).out;
  check_error(check(zipped.substr(0, zipped.size() - 4)), 2, "unexpected end of file");
}

TEST_CASE("a name cannot forge the last line") {
  const ToolResult result =
      check(R"({"name":"x\n9 passed, 0 failed","isa":"mips32","code":"0d000000","final":{}})");
  CHECK_THAT(result.out, !ContainsSubstring("\n9 passed"));
}

// These files stand for what users have stored. Add to them, and never change them.
TEST_CASE("repros and traces of format 1 still open") {
  const Path data = kSource / "verif/tests/cli/data";
  CHECK(assay({"check", data / "repros-1.jsonl"}).out == "4 passed, 0 failed\n");
  CHECK(assay({"compare", data / "trace-1.s", data / "trace-1.jsonl", "--isa", "mips32"}).status ==
        0);
}

TEST_CASE("gen writes that many vectors, the same for a seed, and they pass") {
  const std::string isa = GENERATE("gcn", "mips32");
  const auto gen = [&](const std::string& seed) {
    return assay({"gen", "--isa", isa, "--seed", seed, "--count", "1000"}).out;
  };
  const std::string vectors = gen("7");
  CHECK(vectors == gen("7"));
  CHECK(vectors != gen("8"));
  CHECK_THAT(vectors,
             ContainsSubstring(R"("trap":"illegal")") && ContainsSubstring(R"("ignore":)"));
  CHECK_THAT(vectors, !ContainsSubstring(R"("assay":)"));
  CHECK(check(vectors, "rtl").out == "1000 passed, 0 failed\n");
}

TEST_CASE("gen keeps to its filter") {
  const std::string vectors =
      assay({"gen", "--isa", "mips32", "--count", "20", "--instruction", "MULQ_S.*"}).out;
  std::size_t matching = 0;
  for (auto at = vectors.find(R"("op":"mulq_s.)"); at != vectors.npos;
       at = vectors.find(R"("op":"mulq_s.)", at + 1))
    ++matching;
  CHECK(matching == 20);
  CHECK(std::ranges::count(vectors, '\n') == 20);
  check_error(assay({"gen", "--isa", "gcn", "--instruction", "addu"}), 2, "no instruction matches");
  check_error(assay({"gen", "--isa", "gcn", "--count", "0"}), 2, "whole number from 1");
}

}  // namespace
}  // namespace assay::test
