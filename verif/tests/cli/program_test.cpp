// Compiled programs with a C library, the FPU and MSA, and what the host does for them.
#include <catch2/generators/catch_generators.hpp>

#include "verif/tests/cli/command.hpp"

namespace assay::test {
namespace {

struct Target {
  std::string isa;
  std::string gcc;
  std::string qemu;
  std::string cpu;
  std::string cpu_with_msa;
};

const Target kMips32{"mips32", ASSAY_GCC_MIPS32, "qemu-mipsel", "24Kf", "P5600"};
// QEMU's default CPU for mips64 ignores writes to FCSR.
const Target kMips64{"mips64", ASSAY_GCC_MIPS64, "qemu-mips64el", "MIPS64R2-generic",
                     "Loongson-3A4000"};

std::string example_for(const Target& target, const std::string& name) {
  return kBuild / "examples" / target.isa / (name + ".elf");
}

std::string compile(const Folder& folder, const Target& target, const std::string& source,
                    Words options = {}) {
  const std::string program = folder / "program";
  options.insert(options.begin(), {target.gcc, source, "-static", "-lm", "-o", program});
  const ToolResult result = run_tool(options);
  INFO(result.err);
  REQUIRE(result.status == 0);
  return program;
}

// QEMU's one 64-bit CPU with MSA before release 6 refuses a file with EF_MIPS_NAN2008.
std::string with_legacy_mark(const Folder& folder, const std::string& program) {
  constexpr int kSecondByteOfFlags = 49;
  std::string elf = read_file(program);
  elf.at(kSecondByteOfFlags) &= ~0x04;
  const std::string copy = folder.add("legacy.elf", elf);
  std::filesystem::permissions(copy, std::filesystem::perms::owner_all);
  return copy;
}

std::string legacy_warning(const std::string& program) {
  return "assay: warning: " + program +
         ": it is marked for legacy NaNs, but runs with those of IEEE 754-2008\n";
}

// `command` is a glibc program and its arguments.
void check_as_under_qemu(const Target& target, Words command, const std::string& input) {
  Words qemu = command;
  qemu.insert(qemu.begin(), {target.qemu, "-cpu", target.cpu});
  const ToolResult judge = run_tool(qemu, input);
  REQUIRE(judge.status == 0);
  REQUIRE_FALSE(judge.out.empty());

  const std::string program = command.front();
  command.insert(command.begin() + 1, "--");
  command.insert(command.begin(), "run");
  const ToolResult ours = assay(command, input);
  CHECK(ours.status == 0);
  CHECK(ours.out == judge.out);
  CHECK(ours.err == legacy_warning(program) + judge.err);
}

TEST_CASE("the glibc example prints in lockstep what it prints under QEMU") {
  const Target target = GENERATE(kMips32, kMips64);
  const std::string program = example_for(target, "statistics");
  check_as_under_qemu(target, {program}, "");
  check_as_under_qemu(target, {program}, "3 1e-310\n-4.25 0x1p70\n");
  check_as_under_qemu(target, {program, "2.5", "-7", "1e3"}, "");
}

TEST_CASE("system calls answer as they do under QEMU") {
  const Target target = GENERATE(kMips32, kMips64);
  const Folder folder;
  const std::string program =
      compile(folder, target, kSource / "verif/tests/cli/data/system_calls.c");
  check_as_under_qemu(target, {program, "--on", "", "two words", "[1,2]", "--", "check"},
                      "one two three\nfour\n");
}

TEST_CASE("the MSA examples run vector instructions, and print what they print under QEMU") {
  const Target target = GENERATE(kMips32, kMips64);
  const auto [name, mnemonics] = GENERATE(table<std::string, Words>(
      {{"msa_loops", {"ld.b", "mulv.b", "fmul.w", "fdiv.d", "ftrunc_s.w"}},
       {"msa_image", {"adds_u.b", "dpadd_u.w", "fsqrt.w", "fexdo.h", "ftq.h"}}}));
  const std::string program = example_for(target, name);
  const Folder folder;
  const std::string for_qemu = target.isa == "mips64" ? with_legacy_mark(folder, program) : program;
  const ToolResult judge = run_tool({target.qemu, "-cpu", target.cpu_with_msa, for_qemu});
  REQUIRE(judge.status == 0);
  REQUIRE_FALSE(judge.out.empty());

  const ToolResult ours = assay({"run", program, "--trace", folder / "trace"});
  CHECK(ours.status == 0);
  CHECK(ours.out == judge.out);
  CHECK(ours.err.empty());
  const std::string trace = read_file(folder / "trace");
  for (const std::string& mnemonic : mnemonics) {
    INFO(mnemonic);
    CHECK(trace.find('"' + mnemonic + ' ') != std::string::npos);
  }
}

TEST_CASE("the mips64 example prints what it prints under QEMU") {
  const std::string program = example_for(kMips64, "primes");
  const ToolResult ours = assay({"run", program});
  CHECK(ours.status == 0);
  CHECK_THAT(ours.out, EndsWith("ffffffffffffffc5 is prime\n"));
  CHECK(ours.out == run_tool({kMips64.qemu, "-cpu", kMips64.cpu, program}).out);
}

TEST_CASE("assembly may use the FPU and MSA") {
  const ToolResult result = assay({"run", kSource / "examples/programs/mips32/norm.s", "--isa",
                                   GENERATE("mips32", "mips64"), "--registers"});
  CHECK(result.status == 0);
  CHECK_THAT(result.err, ContainsSubstring("0000000d\n") && !ContainsSubstring("warning"));
}

TEST_CASE("FR follows the floating-point ABI of the file") {
  const auto [abi, is_paired] =
      GENERATE(table<std::string, bool>({{"-mfp32", true}, {"-mfpxx", false}, {"-mfp64", false}}));
  const Folder folder;
  // With pairs, the odd register is the upper half of the double.
  const std::string source = folder.add("pair.c", R"(asm(".globl __start; __start: li $8, 7;"
      "mthc1 $8, $f2; .long 0x44041800 /* mfc1 $4, $f3 */; addiu $4, 1; li $2, 4001; syscall");)");
  const std::string program = compile(folder, kMips32, source, {abi, "-nostdlib"});
  check_error(assay({"run", program}), 1, is_paired ? "status 8" : "status 1");
}

TEST_CASE("a program sees no file and no clock of the host, so its trace repeats") {
  const Folder folder;
  const std::string secret = folder.add("secret", "gold");
  const std::string program = compile(folder, kMips32, folder.add("p.c", R"(
    #include <stdio.h>
    #include <stdlib.h>
    #include <time.h>
    #include <unistd.h>
    int main(int argc, char** argv) {
      if (argc == 1) abort();
      printf("%d %d %d ", !fopen(argv[1], "r"), !fopen(argv[1], "w"), unlink(argv[1]));
      printf("%d %ld %ld %ld\n", !getenv("PATH"), time(0), syscall(4999), syscall(4999));
      return arc4random() + clock() == 0;
    })"));
  const ToolResult run = assay({"run", program, "--trace", folder / "trace", "--", secret});
  CHECK(run.out == "1 1 -1 1 1577836800 -1 -1\n");
  CHECK(run.err ==
        legacy_warning(program) + "assay: system call 4999 is not served, and returns ENOSYS\n");
  CHECK(read_file(secret) == "gold");
  CHECK(assay({"compare", program, folder / "trace", "--", secret}).status == 0);
  CHECK(assay({"compare", program, folder / "trace", "--", secret, "more"}).status == 1);
  check_error(assay({"run", program}), 1, "the program aborted");
}

TEST_CASE("arguments may be longer than the room above the stack, and need a stack") {
  const Folder folder;
  const std::string exit_with_argc = folder.add("p.s", "lw $4, 0($sp)\nli $2, 4001\nsyscall\n");
  const std::string text(70'000, 'x');
  check_error(assay({"run", exit_with_argc, "--isa", "mips32", "--", text, text}), 1, "status 3");
  check_error(assay({"run", kSource / "examples/programs/gcn/gcd.s", "--isa", "gcn", "--", "1"}), 2,
              "gcn has no stack to pass arguments on");
}

TEST_CASE("the small core is there by name, and is held to its subset") {
  const auto on_small = [](const std::string& name) {
    return assay({"run", example(name), "--core", "mips32-small"});
  };
  CHECK(on_small("fir_q15-O2").status == 0);
  check_error(on_small("msa_image"), 1, "is outside the subset of mips32-small");

  const Folder folder;
  const Words regress{"regress",  "--instructions", "1000",        "--test",
                      "random/1", "--out",          folder / "out"};
  CHECK_THAT(assay(regress).out, ContainsSubstring("mips64") && !ContainsSubstring("small"));
  const std::string vectors = assay({"gen", "--isa", "mips32-small", "--count", "400"}).out;
  CHECK(assay({"check", "-", "--core", "mips32-small"}, vectors).out == "400 passed, 0 failed\n");
}

}  // namespace
}  // namespace assay::test
