// assay-gen: turns the definitions of one instruction set into C++ and a SystemVerilog package.

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <fstream>

#include "golden_model/gen/emit.hpp"

namespace {

using namespace assay::gen;
namespace fs = std::filesystem;

// The files that llvm-tblgen -d lists after "target: ". It does not escape spaces in them.
std::vector<fs::path> included_files(const fs::path& dependency_file) {
  const std::string text = read_text(dependency_file);
  std::vector<fs::path> files;
  std::size_t start = text.find(": ");
  if (start == std::string::npos) return files;
  start += 2;
  for (std::size_t end = text.find_first_of(" \n", start); end != std::string::npos;
       end = text.find_first_of(" \n", end + 1)) {
    const fs::path candidate = text.substr(start, end - start);
    if (!fs::is_regular_file(candidate)) continue;
    files.push_back(candidate);
    start = end + 1;
  }
  return files;
}

// An unchanged file keeps its time, so that an edit of a body does not rebuild the RTL.
void write_if_changed(const fs::path& path, const std::string& text) {
  if (fs::exists(path) && read_text(path) == text) return;
  std::ofstream file(path, std::ios::binary);
  if (!(file << text).flush()) {
    throw std::runtime_error(fmt::format("{}: error: cannot write it", path.string()));
  }
}

}  // namespace

int main(int argc, char** argv) try {
  CLI::App app("Generates a golden model from instruction definitions.", "assay-gen");
  fs::path top;
  fs::path json;
  fs::path dependencies;
  fs::path out;
  fs::path project = fs::current_path();
  fs::path schema;
  std::string name;
  std::string base;
  std::string lender;
  app.add_option("definitions", top, "The top .td file")->required();
  app.add_option("--json", json, "What llvm-tblgen --dump-json made of it")->required();
  app.add_option("--dependencies", dependencies, "What llvm-tblgen -d listed")->required();
  app.add_option("--name", name, "The name of the instruction set")->required();
  app.add_option("--out", out, "The folder to write")->required();
  app.add_option("--project", project, "Reports name files from this folder");
  CLI::Option* schema_option = app.add_option("--schema", schema, "assay's own definitions");
  app.add_option("--extends", base, "The instruction set that these include and add to")
      ->needs(schema_option);
  app.add_option("--borrows", lender, "The instruction set that has the bodies that do not vary");
  CLI11_PARSE(app, argc, argv);

  std::vector<fs::path> files = included_files(dependencies);
  files.insert(files.begin(), top);
  const Definitions definitions(Record::parse(read_text(json)), Sources(files, project, schema));
  const Record& isa = definitions.isa();
  std::optional<Extension> extension;
  if (!base.empty()) extension = {base, fs::absolute(out)};
  if (extension && isa.at("Name") != base) {
    throw DefinitionError({top, 1},
                          fmt::format("this extends {}, but includes the definitions of {}", base,
                                      isa.at("Name").get<std::string>()));
  }

  // Everything is made before anything is written, so that a mistake leaves no half-new model.
  std::map<std::string, std::string> texts{
      {"tables.cpp", emit_tables(definitions, name, extension)},
      {name + "-widths.cmake",
       fmt::format("set(address_bits {})\nset(instruction_bits {})\n",
                   isa.at("AddressBits").get<int>(), 8 * isa.at("MaxBytes").get<int>())},
      {name + "_opcode_pkg.sv", emit_opcode_package(definitions, name)}};
  if (extension) texts[name + ".inc"] = emit_macros(definitions, name);
  for (const Build build : {Build::kNative, Build::kProbed, Build::kSymbolic}) {
    texts[fmt::format("{}.cpp", build_name(build))] =
        emit_bodies(definitions, name, build, extension, lender);
  }
  fs::create_directories(out);
  for (const auto& [file, text] : texts) write_if_changed(out / file, text);
  return 0;
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  std::fputc('\n', stderr);
  return 2;
}
