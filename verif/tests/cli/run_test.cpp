// assay run, compare, disasm and list.
#include <bitset>
#include <catch2/generators/catch_generators.hpp>

#include "verif/tests/cli/command.hpp"

namespace assay::test {
namespace {

ToolResult run_mips(const std::string& source, Words options = {}) {
  const Folder folder;
  options.insert(options.begin(), {"run", folder.add("program.s", source), "--isa", "mips32"});
  return assay(options);
}

std::string replaced(std::string text, const std::string& from, const std::string& to) {
  REQUIRE(text.find(from) != std::string::npos);
  return text.replace(text.find(from), from.size(), to);
}

TEST_CASE("the C examples print what they print under QEMU") {
  const std::string name = GENERATE("calculator", "fir_q15", "records", "word_count");
  const std::string program = example(name + GENERATE("-O0", "-O2"));
  const std::string input = "two words\nand three more\n";
  const ToolResult judge = run_tool({"qemu-mipsel", "-cpu", "74Kf", program}, input);
  REQUIRE(judge.status == 0);
  REQUIRE_FALSE(judge.out.empty());
  for (const Words& side : {Words{"--on", "model"}, Words{"--on", "rtl"}, Words{"--waits", "3"}}) {
    const ToolResult ours = assay({"run", program, side[0], side[1]}, input);
    CHECK(ours.status == 0);
    CHECK(ours.out == judge.out);
    CHECK(ours.err.empty());
  }
}

TEST_CASE("assembly runs as users save it, and may end by running out") {
  CHECK(run_mips("\xef\xbb\xbfLI $2, 5\r\n\r\nADDU $3, $2, $2\r\n", {"--registers"}).err ==
        "              r2 = 0x00000005\n              r3 = 0x0000000a\n             r29 = "
        "0x7fff0000\n");
  CHECK(run_mips("break\n_start: nop\n").status == 0);
  CHECK(assay({"run", kSource / "examples/programs/gcn/gcd.s", "--isa", "GCN"}).status == 0);
  check_error(run_mips("nop\nfrobnicate $1\n"), 2, "program.s:2:1: error: unknown instruction");
  check_error(run_mips("jal nowhere\n"), 2, "undefined symbol: nowhere");
  check_error(run_mips("# nothing\n"), 2, "holds no instructions");
}

TEST_CASE("a raw image runs at its address") {
  const Folder folder;
  const std::string get_pc = folder.add("image.bin", std::string("\x00\x1f\x80\xbe", 4));
  CHECK_THAT(assay({"run", get_pc, "--isa", "gcn", "--address", "0x2000", "--registers"}).err,
             ContainsSubstring("s0 = 0x00002004"));
  check_error(assay({"run", get_pc}), 2, "needs --isa");
  check_error(assay({"run", folder.add("odd.bin", "abcde"), "--isa", "gcn"}), 2,
              "whole 4-byte words");
  check_error(assay({"run", folder.add("empty.bin", ""), "--isa", "gcn"}), 2, "empty");
}

TEST_CASE("a program that goes wrong fails, and says where") {
  const std::string on = GENERATE("model", "rtl", "both");
  const auto run = [&](const std::string& source, Words options = {}) {
    options.insert(options.end(), {"--on", on});
    return run_mips(source, options);
  };
  check_error(run("li $4, 3\nli $2, 4001\nsyscall\n"), 1, "exited with status 3");
  check_error(run("lw $2, 1($0)\n"), 1, "trapped with `address` at pc");
  check_error(run(".long 0xffffffff\n"), 1, "trapped with `illegal`");
  check_error(run("jr $0\n"), 1, "left its code for 0x00000000");
  check_error(run("again: b again\n", {"--max-instructions", "500"}), 1,
              "limit of 500 instructions (--max-instructions)");
  check_error(
      run("lui $4, 0x1000\nagain: sw $4, 0($4)\naddiu $4, 4096\nb again\n", {"--max-memory", "1"}),
      1, "limit of 1 MiB of memory");
  if (on != "rtl") {
    check_error(run(".set noreorder\nb 1f\nb 1f\n1: nop\n"), 1, "a branch in a delay slot");
  }
}

TEST_CASE("a guest reaches nothing but its standard streams") {
  const auto errno_of = [](const std::string& call, const std::string& fd) {
    return run_mips("li $2, " + call + "\nli $4, " + fd +
                    "\nmove $5, $sp\nli $6, 1\nsyscall\nmul $4, $2, $7\nli $2, 4001\nsyscall\n");
  };
  check_error(errno_of("4002", "0"), 1, "system call 4002 is not served");
  check_error(errno_of("4002", "0"), 1, "status 89");
  check_error(errno_of("4005", "0"), 1, "status 2\n");
  check_error(errno_of("4004", "3"), 1, "status 9");
  check_error(errno_of("4003", "1"), 1, "status 9");
  CHECK(errno_of("4004", "1").out == "\x01");
}

TEST_CASE("a cut or foreign ELF file is refused") {
  const Folder folder;
  const std::string elf = read_file(example("hello"));
  const auto run = [&](const std::string& content) {
    return assay({"run", folder.add("bad.elf", content)});
  };
  for (std::size_t size = 1; size < elf.size(); size += 37)
    check_error(run(elf.substr(0, size)), 2, "bad.elf: ");

  const auto with_byte = [&](std::size_t offset, char byte) {
    std::string copy = elf;
    copy[offset] = byte;
    return run(copy);
  };
  check_error(with_byte(16, 1), 2, "an object file");
  check_error(with_byte(16, 3), 2, "not a static executable");
  check_error(with_byte(18, 40), 2, "machine 40");
  check_error(with_byte(27, 0x70), 2, "entry point");
  check_error(with_byte(39, '\x90'), 2, "release 6");
  check_error(assay({"run", example("hello"), "--isa", "gcn"}), 2, "for mips32, not gcn");
  check_error(assay({"run", folder / "missing"}), 2, "No such file");
}

TEST_CASE("waves hold the core and the notes, and a window holds only its part") {
  const Folder folder;
  const std::string program = example("word_count-O0");
  REQUIRE(assay({"run", program, "--wave", folder / "all.FST"}).status == 0);
  REQUIRE(
      assay({"run", program, "--wave", folder / "part.vcd", "--wave-window", "100:110"}).status ==
      0);
  const std::string all = run_tool({"fst2vcd", folder / "all.FST"}).out;
  const std::string part = read_file(folder / "part.vcd");
  for (const char* signal : {" retire_pc_o ", " model_value ", " instruction "}) {
    CHECK_THAT(all, ContainsSubstring(signal));
    CHECK_THAT(part, ContainsSubstring(signal));
  }
  const auto has_count = [&](const std::string& waves, int count) {
    const std::size_t name = waves.find(" count [63:0]", waves.find("$scope module assay"));
    const std::size_t code = waves.rfind(' ', name - 1);
    return waves.find("b" + std::bitset<64>(count).to_string() + waves.substr(code, name - code) +
                      "\n") != std::string::npos;
  };
  CHECK((has_count(all, 1) && has_count(all, 200)));
  CHECK((has_count(part, 100) && has_count(part, 110)));
  CHECK_FALSE((has_count(part, 90) || has_count(part, 111)));

  folder.add("mine.gtkw", "my layout");
  REQUIRE(assay({"run", program, "--wave", folder / "mine.fst"}).status == 0);
  CHECK(read_file(folder / "mine.gtkw") == "my layout");
  check_error(assay({"run", program, "--wave", folder / "w.txt"}), 2, ".fst or .vcd");
  check_error(assay({"run", program, "--wave", folder / "no/w.fst"}), 2, "cannot write");
  check_error(assay({"run", program, "--wave", folder / "w.fst", "--on", "model"}), 2,
              "--on model");
  check_error(assay({"run", program, "--wave", folder / "w.fst", "--wave-window", "9:3"}), 2,
              "FIRST:LAST");
}

TEST_CASE("compare accepts our trace, and finds the line at which another goes wrong") {
  const Folder folder;
  const std::string program = example("hello");
  REQUIRE(
      assay({"run", program, "--on", GENERATE("model", "rtl"), "--trace", folder / "t"}).status ==
      0);
  const std::string trace = read_file(folder / "t");
  const auto compare = [&](const std::string& text) {
    return assay({"compare", program, "-"}, text);
  };
  const auto check_fails = [&](const std::string& text, const std::string& report) {
    const ToolResult result = compare(text);
    CHECK(result.status == 1);
    CHECK_THAT(result.out, ContainsSubstring(report));
  };

  CHECK(compare(trace).out == "13 instructions agree with the model\n");
  CHECK(compare(replaced(trace, R"("code":"01000424",)", "")).status == 0);
  check_fails(replaced(trace, R"("r4":"1")", R"("R4":"0x2")"),
              "<stdin>:2: mismatch at instruction 1");
  check_fails(trace.substr(0, trace.rfind("{\"pc\"")), "ends after 12 instructions");
  check_fails(trace + trace.substr(trace.rfind("{\"pc\"")), "goes on after the program's end");
  check_fails("", "ends after 0 instructions");
  check_error(compare(replaced(trace, "\"r4\"", "\"r44\"")), 2,
              "<stdin>:2: unknown register \"r44\"");
  check_error(compare(replaced(trace, "\"trace\":1", "\"trace\":2")), 2, "only trace format 1");
}

TEST_CASE("compare gives the program its input") {
  const Folder folder;
  const std::string program = example("word_count-O2");
  REQUIRE(assay({"run", program, "--trace", folder / "t"}, "a b\n").status == 0);
  CHECK(assay({"compare", program, folder / "t"}, "a b\n").status == 0);
  CHECK(assay({"compare", program, folder / "t"}, "a  b\n").status == 1);
}

TEST_CASE("an output never replaces the program") {
  const Folder folder;
  const std::string program = folder.add("p.s", "nop\n");
  check_error(assay({"run", program, "--isa", "mips32", "--trace", program}), 2,
              "would be overwritten");
  CHECK(read_file(program) == "nop\n");
}

TEST_CASE("disasm prints a line for each instruction") {
  CHECK(assay({"disasm", "--isa", "mips32", "9013857C", "0xffffffff"}).out ==
        "addq_s.ph $2, $4, $5\n.long 0xffffffff\n");
  CHECK(assay({"disasm", "--isa", "gcn", "[0xff,0x03,0x80,0xbe,0x78,0x56,0x34,0x12]", "413105b0"})
            .out == "s_mov_b32 s0, 0x12345678\ns_movk_i32 s5, 0x3141\n");
  check_error(assay({"disasm", "--isa", "gcn", "ff0380be"}), 2, "cut short");
  check_error(assay({"disasm", "--isa", "gcn", "ff0"}), 2, "odd number");
  check_error(assay({"disasm", "--isa", "vax", "00"}), 2, "unknown ISA \"vax\"");
}

TEST_CASE("list shows syntax, encoding and meaning") {
  const std::string entry = assay({"list", "ADDU"}).out;
  CHECK_THAT(entry,
             ContainsSubstring("addu rd, rs, rt\n  encoding  000000 rs:5 rt:5 rd:5 00000100001\n"));
  CHECK_THAT(entry, ContainsSubstring("rd = rs + rt;"));
  CHECK_THAT(assay({"list", "--isa", "gcn", "--markdown"}).out,
             ContainsSubstring("\n### s_movk_i32\n"));
  check_error(assay({"list", "--isa", "gcn", "addu"}), 2, "no instruction matches \"addu\"");
}

}  // namespace
}  // namespace assay::test
