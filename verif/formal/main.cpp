// assay-prove. See docs/proofs.md.
#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <atomic>
#include <cstdlib>

#include "verif/cli/terminal.hpp"
#include "verif/cores/named_subsets.hpp"
#include "verif/coverage/selection.hpp"
#include "verif/formal/assertions.hpp"
#include "verif/formal/cores.hpp"
#include "verif/formal/instructions.hpp"
#include "verif/formal/jobs.hpp"

namespace assay::formal {
namespace {

struct Options {
  std::string isa;
  std::string core;
  std::vector<std::string> patterns;
  bool illegal = false;
  bool assertions = false;
  bool units = false;
  Path rtl;
  Path out;
  int seconds = 300;
  std::size_t jobs = std::max(1U, std::thread::hardware_concurrency());

  [[nodiscard]] bool everything() const {
    return patterns.empty() && !illegal && !assertions && !units;
  }
};

class Prover {
 public:
  Prover(const Build& build, const Core& core, const Options& options)
      : build_(build), core_(core), options_(options), subset_(find_subset(core.name)) {}

  // Returns whether all that was asked for is proved, or out of scope.
  bool run() {
    const Path folder = options_.out / core_.name;
    const Path vector_file = folder / "counterexamples.jsonl";
    make_folder(folder);
    std::filesystem::remove(folder / "proofs.txt");
    std::filesystem::remove(vector_file);

    prove_instructions();
    if (options_.everything() || options_.assertions) {
      const Netlist design = read(core_.assertions_top, core_.binds, "--no-synthesis-define");
      add(check_handshakes(design));
      add(prove_assertions(design, build_.root, solver_, options_.jobs));
    }
    if (options_.everything() || options_.units) {
      for (const Path& unit : core_.units) {
        add(prove_unit(read(unit.stem(), {unit}), build_.root, solver_, options_.jobs));
      }
    }
    if (reports_.empty()) return true;

    std::string lines;
    std::string vectors;
    for (const Report& report : reports_) {
      lines += report.line() + '\n';
      if (!report.vector.empty()) vectors += report.vector + '\n';
    }
    write_file(folder / "proofs.txt", lines);
    fmt::print("{}{} of {} answers came from the cache. Each proof has a line in {}\n",
               summary(core_.name, reports_), solver_.cached(), solver_.asked(),
               (folder / "proofs.txt").string());
    if (!vectors.empty()) {
      write_file(vector_file, vectors);
      fmt::print("To replay the counterexamples: assay check {}\n",
                 shell_word(vector_file.string()));
    }
    std::fflush(stdout);
    return std::ranges::none_of(reports_, &Report::fails);
  }

  [[nodiscard]] bool has_checked() const { return !reports_.empty(); }

 private:
  [[nodiscard]] Netlist read(const std::string& top, const std::vector<Path>& extra,
                             const std::string& option = "") const {
    Design design{top, core_.sources, option};
    for (Path& source : design.sources) {
      const Path within = source.lexically_relative(build_.root / "rtl");
      if (*within.begin() != "..") source = options_.rtl / within;
    }
    design.sources.insert(design.sources.end(), extra.begin(), extra.end());
    return elaborate(design, options_.out / "cache");
  }

  void add(const std::vector<Report>& reports) {
    reports_.insert(reports_.end(), reports.begin(), reports.end());
  }

  void prove_instructions() {
    std::vector<const Instruction*> chosen;
    if (options_.everything() || !options_.patterns.empty()) {
      chosen = select_instructions(subset_.isa(), options_.patterns);
      std::erase_if(chosen, [&](const Instruction* one) { return !subset_.has(*one); });
    }
    if (options_.everything() || options_.illegal) chosen.push_back(nullptr);
    if (chosen.empty()) return;

    const Subject subject(read(core_.top, {}), subset_, core_.framing());
    std::vector<Report> reports(chosen.size());
    std::atomic<int> done = 0;
    in_parallel(chosen.size(), options_.jobs, [&](std::size_t i) {
      reports[i] = prove_instruction(subject, chosen[i], solver_);
      cli::show_progress(core_.name, ++done / static_cast<double>(chosen.size()), reports[i].name);
    });
    cli::clear_progress();
    add(reports);
  }

  const Build& build_;
  const Core& core_;
  const Options& options_;
  const Subset& subset_;
  Solver solver_{options_.out / "cache", options_.seconds};
  std::vector<Report> reports_;
};

int prove(const Build& build, const Options& options) {
  const std::vector<const Isa*> isas =
      options.isa.empty() ? all_isas() : std::vector{&find_isa(options.isa)};
  require_matches(isas, options.patterns);
  if (!options.core.empty() && std::ranges::count(build.cores, options.core, &Core::name) == 0) {
    throw InputError(fmt::format("there are no proofs for a core \"{}\"", options.core));
  }
  bool passed = true;
  bool checked = false;
  for (const Core& core : build.cores) {
    if (std::ranges::count(isas, &find_isa(core.isa)) == 0) continue;
    if (options.core.empty() ? !core.is_main : core.name != options.core) continue;
    Prover prover(build, core, options);
    passed = prover.run() && passed;
    checked = checked || prover.has_checked();
  }
  if (!checked) throw InputError("there is nothing to prove");
  return passed ? 0 : 1;
}

int execute(int argc, char** argv) {
  const Build build = this_build();
  Options options{.rtl = build.root / "rtl", .out = build.folder / "prove"};
  CLI::App app("Proves the cores against the definitions. With no part named, proves all.",
               "assay-prove");
  app.add_option("--isa", options.isa, "Only this instruction set")->type_name("I");
  app.add_option("--core", options.core, "This core, in place of the main one of each ISA")
      ->type_name("NAME");
  app.add_option("--instruction", options.patterns,
                 "Prove these: names, patterns such as 'mul*', or unit:NAME")
      ->type_name("NAME")
      ->delimiter(',');
  app.add_flag("--illegal", options.illegal, "Prove that every other word is illegal");
  app.add_flag("--assertions", options.assertions, "Prove the port rules and forwarding");
  app.add_flag("--units", options.units, "Prove the units that are cut out of the other proofs");
  app.add_option("--rtl", options.rtl, "A copy of rtl/ to prove in its place")
      ->type_name("DIR")
      ->check(CLI::ExistingDirectory.description(""));
  app.add_option("--out", options.out, "For the results and the cache")->type_name("DIR");
  app.add_option("--seconds", options.seconds, "CPU time for each question to the solver")
      ->type_name("N")
      ->check(CLI::Range(1, 1'000'000).description(""))
      ->capture_default_str();
  app.add_option("-j,--jobs", options.jobs, "Proofs at a time")
      ->type_name("N")
      ->check(CLI::Range(1, 4096).description(""));
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : 2;
  }

  const char* path = std::getenv("PATH");
  setenv("PATH", fmt::format("{}:{}", build.tools.string(), path ? path : "/usr/bin").c_str(), 1);
  return prove(build, options);
}

}  // namespace
}  // namespace assay::formal

int main(int argc, char** argv) {
  try {
    return assay::formal::execute(argc, argv);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "assay-prove: error: %s\n", error.what());
    return 2;
  }
}
