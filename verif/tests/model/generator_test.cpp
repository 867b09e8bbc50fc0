// A mistake in a definition is reported at its file and line, by the generator or the compiler.

#include <fmt/format.h>
#include <sys/wait.h>

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>

namespace {

using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::StartsWith;

constexpr std::string_view kTop = R"(include "assay.td"
def R0 : Register<"r0", 0>;
def R1 : Register<"r1", 1>;
def : RegisterFile<"r", R0, 2>;
def Reg : Operand<1> {
  let Forms = [RegisterForm<"a register", 0, ["r0", "r1"], 0>];
  let Bind = "r[field]";
}
def U3 : Unsigned<3>;
class Op<string name, dag layout, string syntax = "{d}", code body = "">
    : Instruction<name, "alu", syntax, layout, body>;
class Tiny : Isa<"tiny", "Tiny"> { let AddressBits = 16; let WordBytes = 1; let MaxBytes = 1; }
def : Op<"clear", (encoding 0b0000000, Reg:$d), "{d}", [{ d = 0; }]>;
include "more.td"
)";

// A sound instruction set of 8-bit words, with more definitions in a file of their own.
class Workspace {
 public:
  struct Result {
    int status;
    std::string output;
  };

  Workspace() {
    std::string name = std::filesystem::temp_directory_path() / "assay gen XXXXXX";
    REQUIRE(mkdtemp(name.data()) != nullptr);
    folder_ = name;
    std::ofstream(folder_ / "top.td") << kTop;
  }
  ~Workspace() { std::filesystem::remove_all(folder_); }
  Workspace(const Workspace&) = delete;
  Workspace& operator=(const Workspace&) = delete;

  // `more` starts on line 2, and may bring its own Isa record.
  Result generate(std::string_view more) const {
    const bool has_isa = more.find(": Tiny") != std::string_view::npos;
    std::ofstream(folder_ / "more.td") << (has_isa ? "\n" : "def : Tiny;\n") << more << '\n';
    const Result dump = shell("'" ASSAY_TBLGEN "' --dump-json -I \"$PWD\" -I '" ASSAY_SOURCE_DIR
                              "/golden_model/isa' top.td -o records.json -d records.d");
    INFO(dump.output);
    REQUIRE(dump.status == 0);
    return shell("'" ASSAY_GEN
                 "' top.td --name tiny --json records.json --dependencies records.d --out out");
  }
  Result compile(std::string_view file) const {
    return shell(fmt::format("'{}' -std=gnu++20 -fsyntax-only -I '{}' out/{}", ASSAY_CXX,
                             ASSAY_SOURCE_DIR, file));
  }
  [[nodiscard]] std::string place(int line) const {
    return fmt::format("{}:{}:", (folder_ / "more.td").string(), line);
  }
  [[nodiscard]] std::string read(std::string_view file) const {
    return (std::ostringstream() << std::ifstream(folder_ / file).rdbuf()).str();
  }

 private:
  Result shell(std::string_view command) const {
    const auto line = fmt::format("cd '{}' && {} >log 2>&1", folder_.string(), command);
    const int status = std::system(line.c_str());
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, read("log")};
  }

  std::filesystem::path folder_;
};

struct Mistake {
  std::string_view definitions;  // The mistake is on the last line.
  std::string_view message;
};

void check_refused(std::initializer_list<Mistake> mistakes) {
  const Workspace workspace;
  for (const auto& [definitions, message] : mistakes) {
    INFO(definitions);
    const auto [status, output] = workspace.generate(definitions);
    const int line = 2 + static_cast<int>(std::ranges::count(definitions, '\n'));
    CHECK(status == 2);
    CHECK_THAT(output, StartsWith(workspace.place(line) + " error: ") &&
                           ContainsSubstring(std::string(message)));
    CHECK(workspace.read("out/tables.cpp").empty());
  }
}

TEST_CASE("Sound definitions give C++ and opcode patterns", "[generator]") {
  const Workspace workspace;
  const auto generated = workspace.generate(R"(
def : Op<"add.i", (encoding 0b1010, U3:$k, Reg:$d), "{d}, {k+1}", [{ when (d != 0) d = d + k; }]>;)");
  INFO(generated.output);
  REQUIRE(generated.status == 0);
  CHECK_THAT(workspace.read("out/tiny_opcode_pkg.sv"),
             ContainsSubstring("OP_ADD_I = 8'b1010????;"));
  CHECK(workspace.compile("native.cpp").output.empty());
  CHECK(workspace.compile("tables.cpp").output.empty());
}

TEST_CASE("The generator refuses a bad encoding", "[generator]") {
  check_refused({
      {R"(def : Op<"x", (encoding 0b0000, U3:$d, 0b1)>;)", "x overlaps clear ("},
      {R"(def : Op<"x", (encoding 0b0000, U3:$d, 0b1)>;)", "top.td:13): both match the word"},
      {R"(def : Op<"x", (encoding 0b100000, Reg:$d)>;)", "assigns 7 bits, not 8"},
      {R"(def : Op<"x", (encoding 0b10000000, Reg:$d)>;)", "assigns 9 bits, not 8"},
      {R"(def : Op<"x", (encoding 0b1000000, Reg:$d, 0b00000000)>;)", "assigns 16 bits, not 8"},
      {R"(def : Op<"x", (encoding 0b1, {?}, 0b00000, Reg:$d)>;)",
       "bit 6 of the encoding is unassigned"},
      {R"(def : Op<"x", (encoding 64, Reg:$d)>;)", "cannot tell the width of 64"},
      {R"(def : Op<"x", (encoding 0b1000000, Reg)>;)", "cannot tell the width of"},
      {R"(def : Op<"x", (encoding 0b1000000, R0:$d)>;)", "the type of $d is not an Operand"},
      {R"(def : Op<"x", (encoding 0b1000, U3:$d, Reg:$d)>;)", "$d has two types"},
      {R"(def : Op<"x", (encoding 0b100000, (slice U3, 1, 0):$d)>;)", "places 2 bits of $d"},
      {R"(def : Op<"x", (encoding 0b1000, (slice U3, 3, 0):$d)>;)", "$d has no bits 3:0"},
      {R"(def : Op<"x", (encoding 0b10000, (slice U3, 2):$d)>;)", "(slice Type, msb, lsb):$d"},
      {"multiclass Two { def : Op<\"x\", (encoding 0b1, Reg:$d)>; }\ndefm : Two;",
       "assigns 2 bits"},
  });
}

TEST_CASE("A diagram takes its operands from the syntax", "[generator]") {
  const Workspace workspace;
  const auto generated = workspace.generate(R"(
def Even : Operand<2> { let Letter = "e"; let Forms = [Form<"even", 0, ["0", "2"], 2>]; }
def K : Unsigned<3> { let Letter = "k"; let Variable = "imm"; }
def : Op<"x", (diagram "10 kk ee - k"), "{Even}, {K}", [{ r[0] = Even + imm; }]>;)");
  INFO(generated.output);
  REQUIRE(generated.status == 0);
  CHECK_THAT(workspace.read("out/tiny_opcode_pkg.sv"), ContainsSubstring("= 8'b10???0??;"));
  CHECK_THAT(workspace.read("out/native.cpp"),
             ContainsSubstring("(extract(word, 0, 1) | (extract(word, 4, 2) << 1))"));
}

TEST_CASE("The generator refuses a bad diagram", "[generator]") {
  check_refused({
      {R"(def : Op<"x", (diagram "1000 000d"), "{Reg}">;)", "not an Operand with a Letter"},
      {R"(def : Op<"x", (diagram "1000 000d"), "">;)", "has the letter d, but the syntax"},
      {R"(let Letter = "k" in def K : Signed<3>; def : Op<"x", (diagram "1000 00kk"), "{K}">;)",
       "has 2 bits of K, which needs 3"},
      {R"(def : Op<"x", (diagram "1000 000"), "">;)", "assigns 7 bits, not 8"},
  });
}

TEST_CASE("The generator refuses a bad name, syntax or constant", "[generator]") {
  check_refused({
      {R"(def : Op<"CLEAR", (encoding 0b1000000, Reg:$d)>;)", "CLEAR is already defined at"},
      {R"(def : Op<"x", (encoding 0b1000000, Reg:$d), "{e}">;)", "names e, which is not in"},
      {R"(def : Op<"x", (encoding 0b10000, U3:$d), "{d + e}">;)", "names e, which is not in"},
      {R"(def : Op<"x", (encoding 0b1000, U3:$rd, Reg:$d), "{rd}">;)", "leaves out $d"},
      {R"(def : Op<"x", (encoding 0b1000000, Reg:$d), "{d">;)", "unmatched brace"},
      {R"(def : Op<"x", (encoding 0b1000000, Reg:$d), "{d}{}">;)", "braces without an operand"},
      {R"(def : Op<"x", (encoding 0b1000000, Reg:$d)> { let Where = (where 1); })",
       "a constant is"},
      {R"(def : Op<"x", (encoding 0b1000000, Reg:$d)> { let Body = ?; })", "Body is not set"},
  });
}

TEST_CASE("The generator refuses bad registers, operands and sizes", "[generator]") {
  check_refused({
      {R"(def X : Register<"x", 1>;)", "register x has the number of another"},
      {R"(def X : Register<"R1", 2>;)", "register R1 is defined twice"},
      {R"(def X : Register<"x", 1008>;)", "needs a number from 0 to 1007"},
      {R"(def X : Register<"x", 2, "x", 2049>;)", "needs a width from 1 to 2048"},
      {R"(def : RegisterFile<"f", R0, 3>;)", "the last register of the file does not exist"},
      {R"(def X : Register<"x", 2, "x", 64>; def : RegisterFile<"f", R0, 3>;)", "of one width"},
      {R"(def : View<"v", R1, 64>;)", "runs past the last register"},
      {R"(def : View<"v", R0, 8, 28>;)", "within one 32-bit word"},
      {R"(def X : Unsigned<65>;)", "1 to 64 bits"},
      {R"(def X : Operand<1> { let Forms = [Form<"f", 1, ["a", "b"]>]; })", "do not fit"},
      {R"(def X : Operand<2> { let Forms = [Form<"f", 0, ["a", "b"], 0>]; })", "a positive step"},
      {R"(def X : Operand<2> { let Forms = [Form<"f", 1, ["a"]>, Form<"g", 1, ["b"]>]; })",
       "must rise without overlapping"},
      {R"(def X : Operand<2> { let Forms = [RegisterForm<"f", 0, ["a", "b"], 1>]; })",
       "names a register that does not exist"},
      {R"(def Literal : Form<"f", 0, [""]> { let TrailingBytes = 1; }
          def X : Operand<1> { let Forms = [Literal]; }
          def : Op<"x", (encoding 0b1000000, X:$d)>;)",
       "does not fit in MaxBytes"},
      {"def : Tiny { let AddressBits = ?; }", "AddressBits is not set"},
      {"def : Tiny { let AddressBits = 65; }", "AddressBits must be"},
      {"def : Tiny { let WordBytes = 3; }", "a power of two"},
      {"def : Tiny { let MaxBytes = 17; }", "MaxBytes must be"},
      {"def : Tiny;\ndef : Tiny;", "a second Isa record"},
  });
}

TEST_CASE("The compiler points at the line of a mistake in a body", "[generator]") {
  const Workspace workspace;
  const auto generated = workspace.generate(R"(def : Library<[{
  Int twice(Int value) { return 2 * valeu; }
}]>;
def : Op<"typo", (encoding 0b1000000, Reg:$d), "{d}", [{
  d = 1;
  d = saturated<8>(d);
}]>;
def : Op<"if", (encoding 0b1000001, Reg:$d), "{d}", [{
  if (d == 0) d = 1;
  d = d < 0 ? 1 : 2;
}]>;
class Shared<string name, bits<7> op> : Op<name, (encoding op, Reg:$d), "{d}", [{
  when (d == 0) d = 1;
  else d = 2;
}]>;
def : Shared<"else", 0b1000010>;
let Where = (where "d + missing":$sum) in
def : Op<"constant", (encoding 0b1000011, Reg:$d), "{d}", [{ d = sum; }]>;)");
  REQUIRE(generated.status == 0);
  const auto [status, output] = workspace.compile("native.cpp");
  CHECK(status == 1);

  std::vector<int> lines;
  std::istringstream messages(output);
  for (std::string message; std::getline(messages, message);) {
    if (message.find(" error: ") == std::string::npos) continue;
    INFO(message);
    const int line = std::stoi(message.substr(message.find(':') + 1));
    CHECK(message.starts_with(workspace.place(line)));
    if (lines.empty() || lines.back() != line) lines.push_back(line);
  }
  CHECK(lines == std::vector{3, 7, 10, 11, 15, 19});
}

}  // namespace
