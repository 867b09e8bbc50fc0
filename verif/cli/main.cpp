// The command line. It stands in one file because CLI11 is slow to compile.
#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <climits>
#include <cstdio>
#include <cstring>
#include <functional>

#include "verif/cases/interrupt.hpp"
#include "verif/cli/commands.hpp"

namespace assay::cli {
namespace {

constexpr std::uint64_t kMostInstructions = 1'000'000'000'000;
constexpr std::uint64_t kMostPlanned = 10'000'000'000;
constexpr std::uint64_t kMostMebibytes = 1 << 20;
constexpr std::uint64_t kMostJobs = 4096;
constexpr std::uint64_t kMostSeconds = 86'400;

// CLI11 would read 010 as octal.
CLI::Validator count(std::uint64_t least, std::uint64_t most) {
  const auto convert = [=](std::string& text) -> std::string {
    std::string problem =
        fmt::format("{} is not a whole number from {} to {}", in_quotes(text), least, most);
    try {
      const std::uint64_t value = parse_number("", text);
      text = std::to_string(value);
      return value < least || value > most ? problem : "";
    } catch (const InputError&) {
      return problem;
    }
  };
  return {convert, ""};
}

template <class Number>
void add_count(CLI::App& app, const std::string& name, Number& value, const std::string& help,
               std::uint64_t least, std::uint64_t most) {
  CLI::Option* option = app.add_option(name, value, help)->type_name("N");
  option->transform(count(least, most));
  if (value != 0 && std::cmp_less_equal(value, most)) option->capture_default_str();
}

void add_stall_limit(CLI::App& app, Limits& limits) {
  add_count(app, "--max-stall", limits.stall, "Fail a core that retires nothing for N cycles", 1,
            kMostInstructions);
}

void add_guest_limits(CLI::App& app, Limits& limits) {
  add_count(app, "--max-instructions", limits.instructions,
            "Fail a guest that runs more than N instructions", 1, kMostInstructions);
  add_count(app, "--max-memory", limits.memory_mib, "Fail a guest that writes more than N MiB", 1,
            kMostMebibytes);
}

void add_core(CLI::App& app, std::string& core) {
  app.add_option("--core", core, "The core, if the ISA has several")->type_name("NAME");
}

void add_seed(CLI::App& app, std::string& seed) {
  app.add_option("--seed", seed, "A number, or `random`")->type_name("N")->capture_default_str();
}

void add_sides(CLI::App& app, SideOptions& sides) {
  app.add_option("--on", sides.on, "Where to run; both is lockstep")
      ->transform(CLI::IsMember({"model", "rtl", "both"}, CLI::ignore_case))
      ->type_name("")
      ->capture_default_str();
  add_core(app, sides.core);
  CLI::Option* wave =
      app.add_option("--wave", sides.wave, "Write waves, and a GTKWave save file beside them")
          ->type_name("F.fst|F.vcd");
  app.add_option("--wave-window", sides.wave_window, "Record only these instructions, from 1")
      ->type_name("FIRST:LAST")
      ->needs(wave);
  add_guest_limits(app, sides.limits);
  add_stall_limit(app, sides.limits);
}

void add_program(CLI::App& app, ProgramOptions& program) {
  app.add_option("program", program.file, "A static ELF file, assembly (*.s) or a raw image")
      ->type_name("FILE")
      ->required();
  app.add_option("--isa", program.isa, "The ISA, unless the file is ELF")->type_name("I");
  app.add_option("--address", program.address, "Where a raw image starts [0x10000]")
      ->type_name("N");
  app.footer("Any words after -- are the program's arguments.");
}

void describe(CLI::App& app, RunCommand& command) {
  add_program(app, command.program);
  add_sides(app, command.sides);
  app.add_option("--trace", command.trace, "Write a retirement trace")->type_name("FILE");
  add_count(app, "--waits", command.waits, "Add wait states and halts from this seed", 1,
            UINT64_MAX);
  app.add_flag("--registers", command.print_registers, "Print the final registers on stderr");
}

void describe(CLI::App& app, CheckCommand& command) {
  app.add_option("files", command.files, "JSON Lines, perhaps gzipped; - is stdin")
      ->type_name("FILE")
      ->required();
  add_sides(app, command.sides);
}

void describe(CLI::App& app, DisasmCommand& command) {
  app.add_option("--isa", command.isa, "The ISA")->type_name("I")->required();
  app.add_option("hex", command.hex, "Bytes in memory order")->type_name("HEX")->required();
}

void describe(CLI::App& app, CompareCommand& command) {
  add_program(app, command.program);
  app.add_option("trace", command.trace, "JSON Lines, perhaps gzipped; - is stdin")
      ->type_name("FILE")
      ->required();
  add_guest_limits(app, command.limits);
}

void add_test_filter(CLI::App& app, std::vector<std::string>& tests) {
  app.add_option("--test", tests, "Only tests that match, as bins/add* or random/7")
      ->type_name("PATTERN");
}

void describe(CLI::App& app, RegressCommand& command) {
  app.add_option("--isa", command.isas, "Only these ISAs")->type_name("I")->delimiter(',');
  add_core(app, command.core);
  add_seed(app, command.seed);
  add_count(app, "--instructions", command.instructions, "For each ISA, over all shards", 1,
            kMostPlanned);
  add_count(app, "-j,--jobs", command.jobs, "Workers [one for each CPU]", 1, kMostJobs);
  app.add_option("--shard", command.shard, "Run part K of N")->type_name("K/N");
  app.add_option("--out", command.out, "For results")->type_name("DIR")->capture_default_str();
  app.add_flag("--resume", command.resume, "Keep the tests that the run in --out has finished");
  add_test_filter(app, command.tests);
  add_stall_limit(app, command.limits);
  add_count(app, "--max-seconds", command.seconds, "Fail a test that takes longer", 1,
            kMostSeconds);
}

void describe(CLI::App& app, MergeCommand& command) {
  app.add_option("shards", command.shards, "The --out of each shard")->type_name("DIR")->required();
  app.add_option("--out", command.out, "For results")->type_name("DIR")->capture_default_str();
}

void add_instruction_filter(CLI::App& app, const std::string& name,
                            std::vector<std::string>& list) {
  app.add_option(name, list, "Only these: names, patterns such as 'mul*', or unit:NAME")
      ->type_name("NAME")
      ->delimiter(',');
}

void describe(CLI::App& app, GenCommand& command) {
  app.add_option("--isa", command.isa, "The ISA")->type_name("I")->required();
  add_seed(app, command.seed);
  add_count(app, "--count", command.count, "How many", 1, kMostInstructions);
  add_instruction_filter(app, "--instruction,--op", command.instructions);
}

void describe(CLI::App& app, ListCommand& command) {
  app.add_option("--isa", command.isa, "Only this ISA")->type_name("I");
  add_instruction_filter(app, "instruction", command.instructions);
  app.add_flag("--markdown", command.markdown, "Write a reference, with every entry in full");
}

void describe(CLI::App& app, CrosscheckCommand& command) {
  app.add_option("--isa", command.isa, "Only this ISA")->type_name("I");
  add_seed(app, command.seed);
  add_count(app, "--count", command.count, "Cases, and encodings, for each ISA", 1, kMostPlanned);
  add_instruction_filter(app, "--instruction,--op", command.instructions);
}

void describe(CLI::App& app, BoardCommand& command) {
  app.add_option("--port", command.port, "The board's serial port")
      ->type_name("DEVICE")
      ->required();
  add_count(app, "--baud", command.baud, "The rate of its bitstream", 1, INT_MAX);
  add_count(app, "--timeout", command.timeout, "Give up after N seconds without a good reply", 1,
            kMostSeconds);
  app.add_option("--isa", command.isa, "Fail unless the board has this ISA")->type_name("I");
  CLI::Option* files = app.add_option("files", command.files,
                                      "Vectors or programs, in place of the regression's tests");
  add_seed(app, command.seed);
  add_count(app, "--instructions", command.instructions, "Of the regression's tests", 1,
            kMostPlanned);
  add_test_filter(app, command.tests);
  files->type_name("FILE")->excludes("--seed", "--instructions", "--test");
  add_count(app, "--max-instructions", command.max_instructions,
            "Fail a case that runs more than N instructions", 1, kMostInstructions);
}

class CommandLine {
 public:
  CommandLine() {
    app_.set_version_flag("--version", "assay " ASSAY_VERSION);
    app_.require_subcommand(0, 1);
    app_.footer("Exit status: 0 passed, 1 failed, 2 bad usage or input, 130 interrupted.");
  }

  template <class Command>
  void add(const std::string& name, const std::string& help, Command initial = {}) {
    auto command = std::make_shared<Command>(std::move(initial));
    CLI::App& app = *app_.add_subcommand(name, help);
    describe(app, *command);
    app.callback([this, command] { chosen_ = [command] { return run(*command); }; });
  }

  int execute(int argc, char** argv) {
    try {
      app_.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
      return app_.exit(error) == 0 ? kPassed : kBadInput;
    }
    if (!chosen_) {
      fmt::print(stderr, "{}", app_.help());
      return kBadInput;
    }
    catch_interrupts();
    return chosen_();
  }

 private:
  CLI::App app_{"Checks instruction-set RTL in lockstep with a golden model.", "assay"};
  std::function<int()> chosen_;
};

// Cuts them off the command line. CLI11 would read a word such as [1,2] as a list.
std::vector<std::string> take_program_arguments(int& argc, char** argv) {
  const std::string_view command = argc > 1 ? argv[1] : "";
  char** const end = argv + argc;
  char** const mark = std::find(argv, end, std::string_view("--"));
  if (mark == end || (command != "run" && command != "compare")) return {};
  argc = static_cast<int>(mark - argv);
  return {mark + 1, end};
}

int execute(int argc, char** argv) {
  const ProgramOptions program{.arguments = take_program_arguments(argc, argv)};
  CommandLine line;
  line.add<RegressCommand>("regress", "Run directed and random tests in lockstep",
                           {.program_name = argv[0]});
  line.add<MergeCommand>("merge", "Join the shards of a regression", {.program_name = argv[0]});
  line.add<RunCommand>("run", "Run a program", {.program = program});
  line.add<CheckCommand>("check", "Run test vectors or replay a repro");
  line.add<DisasmCommand>("disasm", "Disassemble bytes");
  line.add<ListCommand>("list", "Show instructions: syntax, encoding and meaning");
  line.add<GenCommand>("gen", "Write random test vectors");
  line.add<CompareCommand>("compare", "Check another simulator's trace against the model",
                           {.program = program});
  line.add<CrosscheckCommand>("crosscheck", "Check the model against QEMU and LLVM");
  line.add<BoardCommand>("board", "Bring up an FPGA board, and test it against the model");
  const int status = line.execute(argc, argv);
  if (std::fflush(stdout) != 0) {
    throw InputError(fmt::format("cannot write the output: {}", std::strerror(errno)));
  }
  return status;
}

}  // namespace
}  // namespace assay::cli

int main(int argc, char** argv) {
  try {
    return assay::cli::execute(argc, argv);
  } catch (const std::exception& error) {
    std::fflush(stdout);
    std::fprintf(stderr, "assay: error: %s\n", error.what());
    return assay::cli::kBadInput;
  }
}
