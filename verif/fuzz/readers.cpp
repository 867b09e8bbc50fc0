// The readers of files. What they accept goes on to the model, as it would in a command.
#include <fmt/format.h>
#include <sys/mman.h>
#include <unistd.h>

#include "golden_model/host/files.hpp"
#include "verif/cases/runner.hpp"
#include "verif/cases/trace_file.hpp"
#include "verif/cases/vector_file.hpp"
#include "verif/fuzz/targets.hpp"
#include "verif/lockstep/checker.hpp"

namespace assay::fuzz {
namespace {

constexpr std::uint64_t kMemoryLimit = 1 << 20;

std::string as_file(std::string_view input) {
  static const std::string path = fmt::format("/proc/self/fd/{}", memfd_create("input", 0));
  write_file(path, input);
  return path;
}

void run_on_model(Case& test) {
  ModelDevice model(*test.isa);
  test.start.memory_limit = kMemoryLimit;
  run_case(model, test, {.limit = kMostCommits});
}

// The one with the longest name in the text.
const Isa& isa_named_in(std::string_view text) {
  const Isa* named = all_isas().front();
  for (const Isa* isa : all_isas()) {
    if (text.find(isa->name) != std::string_view::npos) named = isa;
  }
  return *named;
}

}  // namespace

void elf(std::string_view input) {
  Case program = program_case("input", parse_elf("input", input, nullptr));
  run_on_model(program);
  parse_assembled_elf("input", input, *program.isa);
}

void vectors(std::string_view input) {
  read_vectors(as_file(input), [](Case& test, const std::string& /*place*/) {
    run_on_model(test);
    return true;
  });
}

// Each commit is checked against the code that it claims to have run, so that some agree.
void trace(std::string_view input) {
  const Isa& isa = isa_named_in(input);
  TraceReader reader(as_file(input), isa);
  Checker checker(isa);
  checker.load({.registers = isa.default_state()});
  for (TracedCommit commit; reader.next(commit);) {
    const Retirement& retirement = commit.retirement;
    checker.machine().set_pc(retirement.pc);
    checker.machine().memory().store(isa.code_address(retirement.pc), isa.max_bytes,
                                     retirement.bits);
    try {
      checker.check(retirement);
    } catch (const CheckFailed&) {  // NOLINT(bugprone-empty-catch): the next may agree.
    }
  }
}

}  // namespace assay::fuzz
