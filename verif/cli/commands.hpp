// The commands of `assay`. Each returns its exit status, or throws InputError.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "sim/core_bench.hpp"
#include "verif/cases/runner.hpp"

namespace assay::cli {

inline constexpr int kPassed = 0;
inline constexpr int kFailed = 1;
inline constexpr int kBadInput = 2;
inline constexpr int kInterrupted = 130;

struct Limits {
  std::uint64_t instructions = RunOptions::kDefaultLimit;
  std::uint64_t stall = SimulationOptions::kDefaultHangLimit;
  std::uint64_t memory_mib = Memory::kDefaultLimit >> 20;
};

struct SideOptions {
  std::string on = "both";
  std::string core;
  std::string wave;
  std::string wave_window;
  Limits limits;
};

struct ProgramOptions {
  std::string file;
  std::string isa;
  std::string address;
  std::vector<std::string> arguments;
};

struct RunCommand {
  ProgramOptions program;
  SideOptions sides;
  std::string trace;
  std::uint64_t waits = 0;
  bool print_registers = false;
};
int run(const RunCommand& command);

struct CheckCommand {
  static constexpr std::uint64_t kDefaultLimit = 1'000'000;

  std::vector<std::string> files;
  SideOptions sides{.limits = {.instructions = kDefaultLimit}};
};
int run(const CheckCommand& command);

struct DisasmCommand {
  std::string isa;
  std::vector<std::string> hex;
};
int run(const DisasmCommand& command);

struct CompareCommand {
  ProgramOptions program;
  std::string trace;
  Limits limits{.instructions = UINT64_MAX};
};
int run(const CompareCommand& command);

struct RegressCommand {
  std::vector<std::string> isas;
  std::string core;
  std::string seed = "1";
  std::uint64_t instructions = 5'000'000;
  int jobs = 0;
  std::string shard = "1/1";
  std::string out = "assay-results";
  std::vector<std::string> tests;
  Limits limits;
  unsigned seconds = 600;
  bool resume = false;
  std::string program_name;  // How the user called us, for the commands that we print.
};
int run(const RegressCommand& command);

struct MergeCommand {
  std::vector<std::string> shards;
  std::string out = "assay-results";
  std::string program_name;
};
int run(const MergeCommand& command);

struct GenCommand {
  std::string isa;
  std::string seed = "1";
  std::uint64_t count = 100;
  std::vector<std::string> instructions;
};
int run(const GenCommand& command);

struct ListCommand {
  std::string isa;
  std::vector<std::string> instructions;
  bool markdown = false;
};
int run(const ListCommand& command);

struct CrosscheckCommand {
  std::string isa;  // All of them, if it is empty.
  std::string seed = "1";
  std::uint64_t count = 20'000;
  std::vector<std::string> instructions;
};
int run(const CrosscheckCommand& command);

struct BoardCommand {
  std::string port;
  std::vector<std::string> files;  // In place of the regression's tests.
  int baud = 3'000'000;
  int timeout = 2;  // In seconds.
  std::string isa;
  std::string seed = "1";
  std::uint64_t instructions = 1'000'000;
  std::vector<std::string> tests;
  std::uint64_t max_instructions = CheckCommand::kDefaultLimit;
};
int run(const BoardCommand& command);

// A decimal or 0x number. Throws InputError, naming the option.
std::uint64_t parse_number(std::string_view option, std::string_view text);
// The same, or "random", for which it prints its choice.
std::uint64_t parse_seed(std::string_view text);
// Prints its warnings.
Case load_program_case(const ProgramOptions& options, const Limits& limits);

}  // namespace assay::cli
